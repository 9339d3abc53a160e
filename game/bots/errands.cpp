#include "game/bots/errands.h"

#include <algorithm>
#include <functional>

#include "engine/dungeon/mechanisms.h"
#include "engine/story/condition_names.h"
#include "engine/story/level_links.h"
#include "engine/story/page_graph.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::sim {
namespace {

constexpr int most_fresh_attempts = 6;
constexpr int most_attempts = 12;

TouchResult result_of_errand(const Level& level, const Progress& progress, const Errand& errand) {
  Touch touch = errand.side ? Touch::using_side({errand.place.cell, *errand.side})
                            : Touch::stepping_into(errand.place.cell);
  touch.trusts_events = false;
  return result_of(level, progress, touch);
}

/// As it would be with the party on that floor.
bool holds_on(game::Situation situation, int depth, const Progress& progress, const Expression& condition) {
  return condition.holds([&](std::size_t index) {
    const std::string& name = condition.names()[index];
    const story::NameKind kind = story::parse_name(name).kind;
    if (kind == story::NameKind::depth) return depth;
    if (kind != story::NameKind::flag || game::story_of(situation).flags.contains(name))
      return game::value_of_name(situation, name);
    return progress.keys.contains({name}) ? 1 : progress.value_of({name});
  });
}

/// Null unless the trigger would open one.
const story::StoryEvent* event_waiting(game::Situation situation, int depth, const Progress& progress,
                                       const Trigger& trigger) {
  const story::StoryEvent* event = game::event_of(game::story_of(situation), trigger);
  if (event == nullptr) return nullptr;
  const game::SeenEvent* seen = game::find_seen(situation.state.story, event->id);
  const bool is_over = seen != nullptr && seen->is_done;
  return !is_over && holds_on(situation, depth, progress, event->condition) ? event : nullptr;
}

std::vector<bool> circumstances_of(game::Situation situation, const Errand& errand,
                                   const Progress& progress) {
  const int depth = errand.place.depth;
  const Level& level = situation.state.levels.at(depth).level;
  const Trigger* running = result_of_errand(level, progress, errand).trigger_run;
  std::vector<bool> held;
  for (const Trigger& trigger : level.triggers.at(errand.place.cell, errand.side))
    held.push_back(&trigger == running);
  const story::StoryEvent* event =
      running == nullptr ? nullptr : event_waiting(situation, depth, progress, *running);
  if (event == nullptr) return held;
  const auto note = [&](const Expression& condition) {
    held.push_back(holds_on(situation, depth, progress, condition));
  };
  story::for_each_deciding_condition(*event, note);
  for (const story::Page& page : event->pages) {
    for (const story::Choice& choice : page.choices) {
      note(choice.clue);
      held.push_back(choice.cost.gold + choice.cost.gold_per_depth * depth <= situation.state.party.gold);
      held.push_back(choice.cost.item.empty() ||
                     game::value_of_name(situation, "item." + choice.cost.item) >= choice.cost.count);
    }
  }
  return held;
}

/// The campaign's flags after the trigger has run.
Progress setting_after(game::Situation situation, const TouchResult& result) {
  Progress setting = situation.state.story.flags;
  if (!result.progress) return setting;
  for (const TriggerAction& action : result.trigger_run->actions) {
    if (changes_flag(action.verb) && game::story_of(situation).flags.contains(action.text))
      setting.set({action.text}, result.progress->value_of({action.text}));
  }
  return setting;
}

/// Whether it does something for the story other than by a flag or an event.
bool tells_or_gives(const Trigger& trigger) {
  return std::ranges::any_of(trigger.actions, [](const TriggerAction& action) {
    return action.verb == TriggerVerb::give ||
           (action.verb != TriggerVerb::event && story::is_story_action(action));
  });
}

/// Calls `visit` for each place with triggers that the party has seen and can come to, nearest first.
void for_each_errand(game::Situation situation, const KnownWays& ways, const std::set<FloorCell>& barred,
                     const std::function<void(const Errand&)>& visit) {
  for (const FloorCell place : ways.reached()) {
    const game::LevelState& floor = situation.state.levels.at(place.depth);
    if (floor.level.triggers.empty() || !floor.knowledge.has_explored(place.cell) || barred.contains(place))
      continue;
    if (!floor.level.triggers.at(place.cell).empty()) visit({place});
    for (const Direction side : directions) {
      if (!floor.level.triggers.at(place.cell, side).empty()) visit({place, side});
    }
  }
}

}  // namespace

void Errands::watch(const game::State& state) {
  if (state.story.flags == last_setting_) return;
  last_setting_ = state.story.flags;
  ++settings_seen_[last_setting_];
  for (const FlagId& flag : last_setting_.switches)
    flag_values_seen_.emplace(flag, last_setting_.value_of(flag));
}

void Errands::note_done(game::Situation situation, const Errand& errand) {
  Attempts& attempts = attempts_[errand];
  ++attempts.count;
  attempts.circumstances.insert(
      circumstances_of(situation, errand, progress_on(situation, errand.place.depth)));
}

int Errands::attempts_at(const Errand& errand) const {
  const auto found = attempts_.find(errand);
  return found == attempts_.end() ? 0 : found->second.count;
}

bool Errands::is_fresh(game::Situation situation, const Errand& errand, const Progress& progress) const {
  const game::LevelState& floor = situation.state.levels.at(errand.place.depth);
  const TouchResult result = result_of_errand(floor.level, progress, errand);
  if (result.trigger_run == nullptr || attempts_at(errand) >= most_fresh_attempts) return false;
  const story::StoryEvent* event =
      event_waiting(situation, errand.place.depth, progress, *result.trigger_run);
  const bool shows = !apparent_look(floor.level, errand.place.cell, errand.side, floor.knowledge).empty() ||
                     (event != nullptr &&
                      (!event->look.empty() || game::find_seen(situation.state.story, event->id) != nullptr));
  if (!shows) return false;
  const Progress setting = setting_after(situation, result);
  const auto is_new_value = [&](const FlagId& flag) {
    return !flag_values_seen_.contains({flag, setting.value_of(flag)});
  };
  if (std::ranges::any_of(setting.switches, is_new_value)) return true;
  if (event == nullptr && !tells_or_gives(*result.trigger_run)) return false;
  return attempts_at(errand) == 0 ||
         !attempts_.at(errand).circumstances.contains(circumstances_of(situation, errand, progress));
}

std::optional<Errand> Errands::fresh(game::Situation situation, const KnownWays& ways,
                                     const std::set<FloorCell>& barred) const {
  std::optional<Errand> nearest;
  for_each_errand(situation, ways, barred, [&](const Errand& errand) {
    if (!nearest && is_fresh(situation, errand, ways.progress(errand.place.depth))) nearest = errand;
  });
  return nearest;
}

std::optional<Errand> Errands::worth_another_try(game::Situation situation, const KnownWays& ways,
                                                 const std::set<FloorCell>& barred) const {
  std::optional<Errand> best;
  std::pair<int, int> least;
  for_each_errand(situation, ways, barred, [&](const Errand& errand) {
    const int depth = errand.place.depth;
    const TouchResult result =
        result_of_errand(situation.state.levels.at(depth).level, ways.progress(depth), errand);
    const int attempts = attempts_at(errand);
    if (result.trigger_run == nullptr || attempts >= most_attempts) return;
    const Progress setting = setting_after(situation, result);
    int staleness = attempts;
    if (setting != situation.state.story.flags) {
      const auto seen = settings_seen_.find(setting);
      staleness = seen == settings_seen_.end() ? 0 : seen->second;
    } else if (event_waiting(situation, depth, ways.progress(depth), *result.trigger_run) == nullptr &&
               (attempts > 0 || !tells_or_gives(*result.trigger_run))) {
      return;
    }
    if (best && std::pair{staleness, attempts} >= least) return;
    best = errand;
    least = {staleness, attempts};
  });
  return best;
}

}  // namespace delvewick::sim
