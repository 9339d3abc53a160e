#include "engine/story/story_file.h"

#include <algorithm>
#include <map>
#include <memory>

#include "engine/story/condition_names.h"
#include "engine/story/event_json.h"
#include "engine/story/strands.h"

namespace delvewick::story {
namespace {

constexpr std::size_t most_entries = 2000;
constexpr std::size_t most_steps = 50;

Speaker read_speaker(JsonNode entry, const FieldReader& fields) {
  Speaker speaker{read_own_id(entry["id"]), read_words(entry["name"], longest_name), find_picture(entry),
                  entry.find_as<TownPlace>("keeps")};
  if (speaker.id == hero_speaker) entry["id"].fail("this id stands for a hero of the party");
  if (const auto greetings = entry.find("greetings")) speaker.greetings = fields.lines(*greetings);
  return speaker;
}

Pool read_pool(JsonNode entry, const FieldReader&) {
  return {read_own_id(entry["id"]), entry["deal"].as_int(0, most_entries)};
}

Quest read_quest(JsonNode entry, const FieldReader& fields) {
  Quest quest{.id = read_own_id(entry["id"]),
              .name = read_words(entry["name"], longest_name),
              .pool = fields.find_id(entry, "pool", IdSort::pool),
              .finished = find_words(entry, "finished", longest_text),
              .closed = find_words(entry, "closed", longest_text),
              .closes_if = fields.condition(entry, "closes_if")};
  for (const JsonNode node : entry["steps"].items()) {
    if (quest.steps.size() == most_steps) node.fail(fmt::format("past the limit of {} steps", most_steps));
    QuestStep step{read_own_id(node["id"]), read_words(node["text"], longest_text),
                   fields.find_id(node, "mark", IdSort::event)};
    if (find_id(quest.steps, step.id) != nullptr)
      node.fail(fmt::format(R"(two steps have the id "{}")", step.id));
    quest.steps.push_back(std::move(step));
  }
  for (const std::string& name : quest.closes_if.names()) {
    if (!is_followed_by_proof(parse_name(name).kind))
      entry["closes_if"].fail(
          fmt::format(R"(a quest cannot close by "{}", since the proof cannot follow it)", name));
  }
  return quest;
}

JournalEntry read_journal_entry(JsonNode entry, const FieldReader&) {
  return {read_own_id(entry["id"]), entry.find_as<EntryKind>("kind").value_or(EntryKind::story),
          read_words(entry["text"], longest_text)};
}

Remark read_remark(JsonNode entry, const FieldReader& fields) {
  using enum Occasion;
  Remark remark{.id = read_own_id(entry["id"]),
                .occasion = entry["on"].as<Occasion>(),
                .depths = find_depths(entry),
                .hero = fields.find_id(entry, "hero", IdSort::hero),
                .speaker = fields.find_id(entry, "speaker", IdSort::speaker),
                .line = {fields.condition(entry, "if"), read_words(entry["text"], longest_text)}};
  constexpr std::array prompts{arrive, climb, town, boss_beaten, goal, camp, victory, event};
  if (std::ranges::count(prompts, remark.occasion) == 0)
    entry["on"].fail("expected arrive, climb, town, boss_beaten, goal, camp, victory or event");
  if (!remark.hero.empty() && !remark.speaker.empty()) entry.fail("expected either a 'hero' or a 'speaker'");
  if (remark.occasion == event) remark.subject = fields.id(entry["event"], IdSort::event);
  if (remark.occasion == boss_beaten) remark.subject = fields.find_id(entry, "boss", IdSort::boss);
  return remark;
}

TownService read_service(JsonNode entry, const FieldReader& fields) {
  TownService service{read_own_id(entry["id"]), read_words(entry["name"], longest_name),
                      read_words(entry["description"], longest_text), entry["place"].as<TownPlace>()};
  if (const auto discounts = entry.find("discounts")) {
    for (const Charge charge : every<Charge>())
      service.discounts[index_of(charge)] = discounts->int_or(name_of(charge), 0, 0, 100);
  }
  for (const JsonNode ware : entry.items_of("wares"))
    service.wares.push_back({fields.id(ware["item"], IdSort::item), ware.int_or("enchantment", 0, 0, 9)});
  return service;
}

StoryEnding read_ending(JsonNode entry, const FieldReader& fields) {
  StoryEnding ending{.id = read_own_id(entry["id"]),
                     .name = read_words(entry["name"], longest_name),
                     .picture = find_picture(entry),
                     .text = read_words(entry["text"], longest_text),
                     .condition = fields.condition(entry, "if"),
                     .is_won = entry.bool_or("won", true)};
  if (const auto lines = entry.find("lines")) ending.lines = fields.lines(*lines);
  return ending;
}

/// Reads files that may refer to each other, so it learns every id before it reads an entry.
class StoryReader {
 public:
  StoryReader(Story& story, KnownIds ids) : story_{&story}, ids_{std::move(ids)} { ids_.add_all_of(story); }

  void read(const std::vector<JsonNode>& roots) {
    for (const JsonNode root : roots) learn_names(root);
    std::vector<Line> aims;
    for (const JsonNode root : roots) read_sections(root, aims);
    // The first aim that holds is shown, so those of a later pack go in front.
    story_->aims.insert(story_->aims.begin(), aims.begin(), aims.end());
    if (const auto fault = link_events(*story_)) {
      const auto entry = event_entries_.find(fault->event);
      if (entry != event_entries_.end()) entry->second.fail(fault->words);
      roots.back().fail(fmt::format(R"(with this file, in the event "{}": {})", fault->event, fault->words));
    }
  }

 private:
  void learn_names(JsonNode root) {
    for (const JsonNode flag : root.items_of("flags")) {
      const std::string name = read_own_id(flag);
      const auto alone = Expression::parse(name, "flag");
      if (!alone || alone->names().size() != 1 || parse_name(name).kind != NameKind::flag)
        flag.fail(fmt::format(R"("{}" means something else in a condition)", name));
      story_->flags.insert(name);
      if (story_->flags.size() > most_entries)
        flag.fail(fmt::format("past the limit of {} flags", most_entries));
    }
    constexpr auto sections =
        std::to_array<std::pair<std::string_view, IdSort>>({{"speakers", IdSort::speaker},
                                                            {"pools", IdSort::pool},
                                                            {"events", IdSort::event},
                                                            {"quests", IdSort::quest},
                                                            {"journal", IdSort::entry},
                                                            {"services", IdSort::service},
                                                            {"endings", IdSort::ending}});
    for (const auto& [section, sort] : sections) {
      for (const JsonNode entry : root.items_of(section)) ids_.add(sort, read_own_id(entry["id"]));
    }
    for (const JsonNode quest : root.items_of("quests")) {
      for (const JsonNode step : quest["steps"].items())
        ids_.add(IdSort::step, quest["id"].as_name() + '.' + read_own_id(step["id"]));
    }
  }

  template <class Entry, class Read>
  void read_list(JsonNode root, std::string_view section, std::vector<Entry>& entries,
                 const Read& read_entry) {
    for (const JsonNode node : root.items_of(section)) {
      const std::string id = read_own_id(node["id"]);
      if (!read_so_far_.emplace(section, id).second)
        node.fail(fmt::format(R"(two {} have the id "{}")", section, id));
      if (entries.size() == most_entries)
        node.fail(fmt::format("past the limit of {} {}", most_entries, section));
      Result<Entry> entry = catching([&] { return read_entry(node, FieldReader{ids_, *story_}); });
      // A JSON path gives only the entry's number.
      if (!entry) throw Failure{fmt::format(R"({} (in "{}"))", entry.error().message, id)};
      const auto earlier = std::ranges::find(entries, id, &Entry::id);
      (earlier == entries.end() ? entries.emplace_back() : *earlier) = *std::move(entry);
    }
  }

  void read_sections(JsonNode root, std::vector<Line>& aims) {
    read_list(root, "speakers", story_->speakers, read_speaker);
    read_list(root, "pools", story_->pools, read_pool);
    read_list(root, "quests", story_->quests, read_quest);
    read_list(root, "journal", story_->journal, read_journal_entry);
    read_list(root, "remarks", story_->remarks, read_remark);
    read_list(root, "services", story_->services, read_service);
    read_list(root, "endings", story_->endings, read_ending);
    read_list(root, "events", story_->events, [&](JsonNode entry, const FieldReader& fields) {
      StoryEvent event = read_event(entry, fields);
      event.is_shared = root.bool_or("shared", false);
      event_entries_.emplace(event.id, entry);
      return event;
    });
    const FieldReader fields{ids_, *story_};
    if (const auto list = root.find("aims")) std::ranges::move(fields.lines(*list), std::back_inserter(aims));
    if (const auto list = root.find("recap"))
      std::ranges::move(fields.lines(*list), std::back_inserter(story_->recap));
  }

  Story* story_;
  KnownIds ids_;
  std::set<std::pair<std::string_view, std::string>> read_so_far_;
  std::map<std::string, JsonNode> event_entries_;
};

}  // namespace

Result<Stories> read_story(Stories earlier, const std::vector<StoryFile>& files, const KnownIds& game_ids,
                           Warnings& warnings) {
  return catching([&] {
    std::vector<std::unique_ptr<JsonDocument>> documents;
    std::vector<JsonNode> roots;
    std::vector<JsonNode> shared_roots;
    for (const StoryFile& file : files) {
      const JsonNode root =
          documents.emplace_back(std::make_unique<JsonDocument>(file.text, file.source))->root();
      root.expect_format(story_format, 1);
      roots.push_back(root);
      if (root.bool_or("shared", false)) shared_roots.push_back(root);
    }
    if (!roots.empty()) StoryReader{earlier.whole, game_ids}.read(roots);
    if (!shared_roots.empty()) StoryReader{earlier.shared, game_ids}.read(shared_roots);
    for (const auto& document : documents) document->report_unknown_fields(warnings);
    return std::move(earlier);
  });
}

}  // namespace delvewick::story
