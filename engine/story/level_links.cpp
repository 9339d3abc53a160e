#include "engine/story/level_links.h"

#include <set>

namespace delvewick::story {

std::vector<FlagId> campaign_flags_of(const Story& story, const Level& level) {
  if (story.flags.empty()) return {};
  std::set<FlagId> used;
  const auto add = [&](const std::string& name) {
    if (story.flags.contains(name)) used.insert({name});
  };
  const auto add_names = [&](const Expression& condition) { std::ranges::for_each(condition.names(), add); };
  const auto add_switches = [&](const std::vector<SwitchId>& ids) {
    std::ranges::for_each(ids, add, &SwitchId::name);
  };
  for (const Edge& edge : level.maze.edge_palette()) {
    const auto* gate = std::get_if<Gate>(&edge);
    if (gate == nullptr) continue;
    add_switches(gate->switches);
    add_names(gate->open_if);
  }
  for (const Feature& feature : level.features) {
    if (const auto* teleporter = std::get_if<Teleporter>(&feature.kind)) add_switches(teleporter->switches);
    if (const auto* trap = std::get_if<Trap>(&feature.kind)) add_switches(trap->switches);
    if (const auto* lever = std::get_if<Switch>(&feature.kind)) add(lever->id.name);
  }
  for (const Trigger& trigger : level.triggers) {
    add_names(trigger.condition);
    for (const TriggerAction& action : trigger.actions) {
      if (changes_flag(action.verb)) add(action.text);
    }
  }
  for (const Conditional& conditional : level.conditionals) add_names(conditional.condition);
  return {used.begin(), used.end()};
}

void copy_flags(const std::vector<FlagId>& flags, const Progress& from, Progress& to) {
  for (const FlagId& flag : flags) to.set(flag, from.value_of(flag));
}

std::set<std::string> level_flags_set_by(const Story& story, const StoryEvent& event) {
  std::set<std::string> flags;
  // No other event can name one, and the generator asks for each site of each level.
  if (event.occasion != Occasion::trigger && event.vault.empty()) return flags;
  for (const Page& page : event.pages) {
    for (const TriggerAction& action : page.actions) {
      if (changes_flag(action.verb) && !story.flags.contains(action.text)) flags.insert(action.text);
    }
  }
  return flags;
}

bool is_story_action(const TriggerAction& action) {
  using enum TriggerVerb;
  constexpr std::array verbs{event, journal, quest, finish, close, service, ending};
  return std::ranges::count(verbs, action.verb) > 0;
}

}  // namespace delvewick::story
