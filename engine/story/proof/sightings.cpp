#include "engine/story/proof/sightings.h"

#include <algorithm>

namespace delvewick::story {
namespace {

using Stage = StoryNode::Stage;
using SightingTest = decltype(Sighting::is_at);

/// By page, the choices on a shortest way there from the first.
std::vector<std::string> ways_to_pages(const StoryEvent& event) {
  std::vector<std::string> ways(event.pages.size());
  std::vector<int> order{0};
  const auto add = [&](const std::vector<Branch>& branches, const std::string& way) {
    for (const Branch& branch : branches) {
      if (std::ranges::count(order, branch.page) > 0) continue;
      order.push_back(branch.page);
      ways[branch.page] =
          branch.condition.empty() ? way : fmt::format("{}, if '{}'", way, branch.condition.text());
    }
  };
  if (!event.condition.empty()) ways[0] = fmt::format(", if '{}'", event.condition.text());
  for (std::size_t next = 0; next < order.size();) {
    const Page& page = event.pages[order[next]];
    const std::string& way = ways[order[next++]];
    add(page.then, way);
    add(page.lost, way + ", after a lost fight");
    for (const Choice& choice : page.choices) {
      const std::string chosen =
          fmt::format(R"({}, after "{}"{})", way, choice.text,
                      choice.condition.empty() ? "" : fmt::format(" if '{}'", choice.condition.text()));
      add(choice.then, chosen);
      add(choice.otherwise, chosen + " fails");
    }
  }
  return ways;
}

bool is_remark_due(const Remark& remark, const StoryNode& node) {
  if (!remark.depths.contains(node.depth)) return false;
  if (remark.occasion == Occasion::event) return true;
  if (remark.occasion == Occasion::town) return node.depth == 0;
  if (remark.occasion == Occasion::arrive) return node.depth > 0 && !node.has_goal;
  return node.depth > 0 &&
         (node.has_goal || (remark.occasion != Occasion::climb && remark.occasion != Occasion::goal));
}

class SightingList {
 public:
  explicit SightingList(const CampaignModel& model)
      : story_{&model.story()}, variables_{&model.variables()}, has_town_{model.map().has_town} {}

  std::vector<Sighting> all() && {
    for (const StoryEvent& event : story_->events) add_event(event);
    for (const Quest& quest : story_->quests) add_quest(quest);
    for (const StoryEnding& ending : story_->endings) add_ending(ending);
    for (const Remark& remark : story_->remarks) add_remark(remark);
    for (const JournalEntry& entry : story_->journal)
      add_value(&entry.text, fmt::format("the journal entry '{}'", entry.id),
                variables_->of_entry(place_in(story_->journal, entry)), {1, 1});
    for (const TownService& service : story_->services)
      add_value(&service.description, fmt::format("the service '{}'", service.id),
                variables_->of_service(place_in(story_->services, service)), {1, 1});
    for (const std::string& flag : story_->flags)
      add_value(nullptr, flag, variables_->of_flag(flag), {1, largest_count});
    for (const Speaker& speaker : story_->speakers) {
      add_lines(speaker.greetings, true, fmt::format("a greeting of '{}'", speaker.id), {},
                [&speaker](const StoryMachine&, const StoryNode& node) {
                  return speaker.keeps && node.depth == 0 && node.is_at_rest();
                });
    }
    add_lines(story_->aims, true, "an aim", {},
              [](const StoryMachine&, const StoryNode& node) { return node.is_at_rest(); });
    add_lines(story_->recap, false, "a line of the recap", {},
              [](const StoryMachine&, const StoryNode&) { return true; });
    return std::move(list_);
  }

 private:
  void add_value(const std::string* line, std::string description, int variable, Span values) {
    if (line != nullptr && line->empty()) return;
    list_.push_back(
        {line, std::move(description), {variable}, [=](const StoryMachine& machine, const StoryNode& node) {
           return values.contains(machine.value(node, variable));
         }});
  }

  /// With `only_first`, a line is hidden by any before it that holds.
  void add_lines(std::span<const Line> lines, bool only_first, const std::string& owner,
                 const std::set<int>& variables, const SightingTest& is_time) {
    for (std::size_t at = 0; at < lines.size(); ++at) {
      const Line& line = lines[at];
      const std::span<const Line> rivals = lines.first(only_first ? at : 0);
      Sighting sighting{
          &line.text,
          line.condition.empty() ? owner : fmt::format("{}, if '{}'", owner, line.condition.text()),
          variables};
      variables_->add_read_by(line.condition, sighting.variables);
      for (const Line& rival : rivals) variables_->add_read_by(rival.condition, sighting.variables);
      sighting.is_at = [&line, rivals, is_time](const StoryMachine& machine, const StoryNode& node) {
        return is_time(machine, node) && machine.verdict(node, line.condition) != false &&
               std::ranges::none_of(
                   rivals, [&](const Line& rival) { return machine.verdict(node, rival.condition) == true; });
      };
      list_.push_back(std::move(sighting));
    }
  }

  void add_choice(const Choice& choice, const std::string& owner, int event, int page) {
    const int used = variables_->of_choice(choice);
    Sighting sighting{
        &choice.text,
        fmt::format("a choice of {}{}", owner,
                    choice.condition.empty() ? "" : fmt::format(", if '{}'", choice.condition.text())),
        {Variables::of_event(event)}};
    sighting.is_at = [=, &choice](const StoryMachine& machine, const StoryNode& node) {
      if (node.stage != Stage::choosing || node.event != event || node.page != page) return false;
      if (used != no_variable && machine.value(node, used) != 0) return false;
      return (!choice.needs.empty() && !choice.is_hidden) || machine.verdict(node, choice.condition) != false;
    };
    list_.push_back(std::move(sighting));
  }

  void add_event(const StoryEvent& event) {
    // Only a game from outside the story joins it, and a shared event need not suit this campaign.
    if (event.occasion == Occasion::join || event.is_shared) return;
    const int place = place_in(story_->events, event);
    const std::vector<std::string> ways = ways_to_pages(event);
    const bool needs_town = event.occasion == Occasion::town || event.occasion == Occasion::talk;
    for (int page = 0; page < std::ssize(event.pages); ++page) {
      const std::string owner =
          fmt::format("the event '{}'{}{}", event.id, ways[page],
                      needs_town && !has_town_ ? "; it happens in town, and this adventure has none" : "");
      add_lines(event.pages[page].lines, true, owner, {Variables::of_event(place)},
                [=](const StoryMachine&, const StoryNode& node) {
                  return (node.stage == Stage::entering || node.stage == Stage::resuming) &&
                         node.event == place && node.page == page;
                });
      for (const Choice& choice : event.pages[page].choices) add_choice(choice, owner, place, page);
    }
  }

  void add_quest(const Quest& quest) {
    const int variable = variables_->of_quest(place_in(story_->quests, quest));
    const auto add = [&](const std::string& text, std::string_view part, int value) {
      add_value(&text, fmt::format("{} of the quest '{}'", part, quest.id), variable, {value, value});
    };
    for (const QuestStep& step : quest.steps)
      add(step.text, "a step", quest_at_step + place_in(quest.steps, step));
    add(quest.finished, "the finish", quest_finished);
    add(quest.closed, "the close", quest_closed);
  }

  void add_ending(const StoryEnding& ending) {
    const int variable = variables_->of_ending();
    const int value = 1 + place_in(story_->endings, ending);
    const std::string owner = fmt::format("the ending '{}'", ending.id);
    const SightingTest is_reached = [=](const StoryMachine& machine, const StoryNode& node) {
      return node.stage == Stage::over && machine.value(node, variable) == value;
    };
    list_.push_back({&ending.text, owner, {variable}, is_reached});
    add_lines(ending.lines, false, owner, {variable}, is_reached);
  }

  void add_remark(const Remark& remark) {
    const StoryEvent* event =
        remark.occasion == Occasion::event ? find_id(story_->events, remark.subject) : nullptr;
    const int after = event == nullptr ? no_variable : Variables::of_event(place_in(story_->events, *event));
    add_lines({&remark.line, 1}, false, fmt::format("the remark '{}'", remark.id),
              event == nullptr ? std::set<int>{} : std::set{after},
              [&remark, after](const StoryMachine& machine, const StoryNode& node) {
                return node.stage == Stage::roaming && is_remark_due(remark, node) &&
                       (after == no_variable || machine.value(node, after) != 0);
              });
  }

  const Story* story_;
  const Variables* variables_;
  bool has_town_;
  std::vector<Sighting> list_;
};

}  // namespace

std::vector<Sighting> sightings_of(const CampaignModel& model) { return SightingList{model}.all(); }

std::vector<Sighting> visits_to(const CampaignModel& model, int depth) {
  std::vector<Sighting> visits(model.graph(depth)->region_count());
  for (int region = 0; Sighting & visit : visits) {
    visit.depth = depth;
    visit.is_at = [depth, region](const StoryMachine& machine, const StoryNode& node) {
      if (node.depth != depth) return false;
      if (!node.is_at_rest()) return machine.walker(depth).graph().region_at(node.cell) == region;
      const FloorPlace& place = machine.place_of(node);
      return place.regions.contains(region) || place.pads.contains(region);
    };
    ++region;
  }
  return visits;
}

}  // namespace delvewick::story
