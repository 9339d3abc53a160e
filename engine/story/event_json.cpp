#include "engine/story/event_json.h"

#include <algorithm>
#include <map>

#include "engine/core/case_folding.h"
#include "engine/core/paths.h"
#include "engine/core/text.h"
#include "engine/dungeon/level.h"
#include "engine/story/page_graph.h"

namespace delvewick::story {
namespace {

constexpr std::size_t most_pages = 200;
constexpr std::size_t most_choices = 6;
constexpr std::size_t most_alternatives = 20;
constexpr int largest_cost = 100'000;

template <class... Occasions>
bool starts_on(const StoryEvent& event, Occasions... occasions) {
  return ((event.occasion == occasions) || ...);
}

std::vector<JsonNode> few_items(JsonNode entry, std::string_view field, std::size_t most) {
  std::vector<JsonNode> items = entry.items_of(field);
  if (items.size() > most) entry[field].fail(fmt::format("past the limit of {} entries", most));
  return items;
}

/// Flattens the pages that are listed, and those written inside them, into one list.
class PageReader {
 public:
  PageReader(JsonNode event, const FieldReader& fields)
      : event_{event}, fields_{&fields}, speaker_{speaker_in(event, "")}, picture_{find_picture(event)} {}

  std::vector<Page> pages() && {
    const bool has_list = event_.find("pages").has_value();
    const std::vector<JsonNode> listed = has_list ? event_["pages"].items() : std::vector{event_};
    if (listed.empty()) event_["pages"].fail("expected at least one page");
    for (const JsonNode node : listed) add_page(node, has_list);
    for (int place = 0; place < std::ssize(listed); ++place) {
      fill_page(place, listed[place]);
      const bool runs_on = place + 1 < std::ssize(listed) && !listed[place + 1].find("id");
      if (runs_on && pages_[place].choices.empty() && !listed[place].find("then"))
        pages_[place].then = {{{}, place + 1}};
    }
    for (Page& page : pages_) resolve_names(page);
    return std::move(pages_);
  }

 private:
  std::string speaker_in(JsonNode entry, const std::string& fallback) const {
    const auto node = entry.find("speaker");
    if (!node) return fallback;
    const std::string name = plain_name(node->as_text());
    return name.empty() || name == hero_speaker ? name : fields_->id(*node, IdSort::speaker);
  }

  int add_page(JsonNode node, bool may_have_id) {
    if (pages_.size() == most_pages)
      node.fail(fmt::format("past the limit of {} pages an event", most_pages));
    const int place = static_cast<int>(pages_.size());
    const auto id = may_have_id ? node.find("id") : std::nullopt;
    pages_.push_back({.id = id ? read_own_id(*id) : std::to_string(place + 1)});
    if (!places_.emplace(pages_.back().id, place).second)
      node.fail(fmt::format(R"(two pages have the id "{}")", pages_.back().id));
    return place;
  }

  void fill_page(int place, JsonNode node) {
    Page page{.id = pages_[place].id, .speaker = speaker_in(node, speaker_), .picture = find_picture(node)};
    if (page.picture.empty() && (page.speaker == speaker_ || page.speaker.empty())) page.picture = picture_;
    if (const auto text = node.find("text")) {
      page.lines = fields_->lines(*text);
      if (page.lines.empty() || !page.lines.back().condition.empty())
        text->fail("the last text needs no 'if'");
    }
    page.actions = fields_->actions(node);
    for (const JsonNode entry : few_items(node, "choices", most_choices))
      page.choices.push_back(choice(entry));
    page.then = branches(node, "then");
    page.lost = branches(node, "lost");
    if (!page.choices.empty()) {
      if (page.lines.empty()) node.fail("a page with choices needs a 'text'");
      if (!page.then.empty() || page.has_fight())
        node.fail("a page with choices can have no 'then' and no fight");
    }
    if (!page.lost.empty() && !page.has_fight()) node["lost"].fail("only a page with a fight has 'lost'");
    pages_[place] = std::move(page);
  }

  /// A page that is named may come later, so until `resolve_names` it is a negative place in `mentions_`.
  Branch branch(JsonNode node) {
    if (!node.is_object()) {
      mentions_.push_back(node);
      return {{}, -static_cast<int>(mentions_.size())};
    }
    const int place = add_page(node, true);
    fill_page(place, node);
    return {fields_->condition(node, "if"), place};
  }

  std::vector<Branch> branches(JsonNode entry, std::string_view field) {
    const auto node = entry.find(field);
    if (!node) return {};
    if (!node->is_list()) return {branch(*node)};
    std::vector<Branch> list;
    for (const JsonNode item : few_items(entry, field, most_alternatives)) list.push_back(branch(item));
    return list;
  }

  void resolve_names(std::vector<Branch>& list) const {
    for (Branch& each : list) {
      if (each.page >= 0) continue;
      const JsonNode mention = mentions_[-each.page - 1];
      const auto found = places_.find(mention.as_name());
      if (found == places_.end())
        mention.fail(fmt::format(R"(this event has no page with the id "{}")", mention.as_name()));
      each.page = found->second;
    }
  }

  void resolve_names(Page& page) const {
    resolve_names(page.then);
    resolve_names(page.lost);
    for (Choice& each : page.choices) {
      resolve_names(each.then);
      resolve_names(each.otherwise);
    }
  }

  Cost cost(JsonNode entry) const {
    const auto node = entry.find("cost");
    if (!node) return {};
    return {node->int_or("gold", 0, 0, largest_cost), node->int_or("per_depth", 0, 0, largest_cost),
            fields_->find_id(*node, "item", IdSort::item), node->int_or("count", 1, 1, 20),
            node->int_or("health", 0, 0, 90)};
  }

  static void read_answers(JsonNode entry, Choice& read) {
    for (const JsonNode node : few_items(entry, "answers", most_alternatives)) {
      read.answers.push_back(read_words(node, longest_name));
      if (folded_letters(read.answers.back()).empty()) node.fail("expected letters or digits");
      if (!read.translated_answers.empty()) read.translated_answers += ", ";
      std::ranges::remove_copy(read.answers.back(), std::back_inserter(read.translated_answers), ',');
    }
  }

  Choice choice(JsonNode entry) {
    Choice read{.text = read_words(entry["text"], longest_choice),
                .condition = fields_->condition(entry, "if"),
                .needs = find_words(entry, "needs", longest_choice),
                .is_hidden = entry.bool_or("hidden", false),
                .is_leave = entry.bool_or("leave", false),
                .is_once = entry.bool_or("once", false),
                .cost = cost(entry),
                .clue = fields_->condition(entry, "clue")};
    if (const auto chance = entry.find("chance")) read.chance = chance->as_int(5, 95);
    for (const JsonNode bonus : few_items(entry, "bonus", most_alternatives))
      read.bonuses.push_back({fields_->condition(bonus, "if"), bonus["add"].as_int(-98, 98)});
    read_answers(entry, read);
    read.then = branches(entry, "then");
    read.otherwise = branches(entry, "else");

    const bool is_typed = !read.answers.empty();
    if (read.chance && is_typed) entry.fail("expected either a 'chance' or 'answers'");
    if (!read.chance && !read.bonuses.empty()) entry["bonus"].fail("a bonus needs a 'chance'");
    if (!read.chance && !is_typed && !read.otherwise.empty())
      entry["else"].fail("'else' needs a 'chance' or 'answers'");
    if (!is_typed && !read.clue.empty()) entry["clue"].fail("a clue needs 'answers'");
    if (read.is_leave && !is_always_open(read))
      entry.fail("the way to leave can have no 'if', 'cost' or 'answers'");
    return read;
  }

  JsonNode event_;
  const FieldReader* fields_;
  std::string speaker_;
  std::string picture_;
  std::vector<Page> pages_;
  std::map<std::string, int> places_;
  std::vector<JsonNode> mentions_;
};

void read_occasion(JsonNode entry, const FieldReader& fields, StoryEvent& event) {
  event.occasion = entry.find_as<Occasion>("on").value_or(Occasion::trigger);
  if (starts_on(event, Occasion::camp, Occasion::victory, Occasion::event))
    entry["on"].fail("only a remark comes on this");
  if (starts_on(event, Occasion::talk)) event.subject = fields.id(entry["keeper"], IdSort::speaker);
  if (starts_on(event, Occasion::boss, Occasion::boss_beaten))
    event.subject = fields.find_id(entry, "boss", IdSort::boss);
  event.depths = find_depths(entry);
  event.repeats = entry.bool_or("repeat", false);
  if (event.repeats && starts_on(event, Occasion::boss))
    entry["repeat"].fail("it would come again at every step");

  if (starts_on(event, Occasion::site, Occasion::trigger)) {
    const auto plain_name_in = [&](std::string_view field) {
      return entry.find(field) ? read_plain_name(entry[field]) : "";
    };
    event.look = starts_on(event, Occasion::site) ? read_plain_name(entry["look"]) : plain_name_in("look");
    event.look_after = plain_name_in("look_after");
    if (starts_on(event, Occasion::site)) event.vault = plain_name_in("vault");
  }
  if (starts_on(event, Occasion::site))
    event.spot = entry.find_as<SiteSpot>("where").value_or(SiteSpot::room);
}

void read_dealing(JsonNode entry, const FieldReader& fields, StoryEvent& event) {
  event.pool = fields.find_id(entry, "pool", IdSort::pool);
  event.quest = fields.find_id(entry, "quest", IdSort::quest);
  event.parent = fields.find_id(entry, "after", IdSort::event);
  const std::array given{!event.pool.empty(), !event.quest.empty(), !event.parent.empty()};
  if (std::ranges::count(given, true) > 1) entry.fail("expected only one of 'pool', 'quest' and 'after'");
  if (const auto floors = entry.find("floors")) {
    if (event.parent.empty()) floors->fail("'floors' counts from the event that 'after' names");
    event.floors = read_span(*floors, 0, greatest_depth);
  }
}

void limit_gains(JsonNode entry, StoryEvent& event) {
  if (const auto page = page_in_a_loop(event, false))
    entry.fail(
        fmt::format(R"(the page "{}" leads back to itself with no choice between)", event.pages[*page].id));
  if (event.repeats && leads_to_gain(event, std::array{Branch{}}))
    entry.fail("an event that repeats can give something, or fight, only after a choice");
  for (Page& page : event.pages) {
    if (page.has_fight() && starts_on(event, Occasion::start, Occasion::town, Occasion::talk, Occasion::exit))
      entry.fail("there are no fights in town");
    for (Choice& choice : page.choices) {
      const bool failure_gains = leads_to_gain(event, choice.otherwise);
      choice.is_one_try = failure_gains || !choice.cost.is_free();
      choice.is_once = choice.is_once || choice.is_one_try || leads_to_gain(event, choice.then);
    }
  }
}

}  // namespace

StoryEvent read_event(JsonNode entry, FieldReader fields) {
  StoryEvent event{.id = read_own_id(entry["id"]), .title = find_words(entry, "title", longest_name)};
  read_occasion(entry, fields, event);
  read_dealing(entry, fields, event);
  fields.allows_level_flags = starts_on(event, Occasion::trigger) || !event.vault.empty();
  event.condition = fields.condition(entry, "if");
  event.pages = PageReader{entry, fields}.pages();
  limit_gains(entry, event);
  return event;
}

}  // namespace delvewick::story
