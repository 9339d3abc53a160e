#include "game/designer/model/trial_observer.h"

#include <algorithm>
#include <map>

#include "engine/proof/diagnosis.h"
#include "game/designer/adventure/script_words.h"
#include "game/designer/editing/words.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::designer {
namespace {

std::string name_of_tried_event(const story::StoryEvent& event) {
  return event.title.empty() ? spaced(event.id) : event.title;
}

}  // namespace

void TrialObserver::on_touch(game::Situation situation, const Touch& touch) {
  const game::LevelState& here = situation.state.here();
  log_.add_touch(here.level, here.progress, {touch.kind, touch.cell, touch.side, false}, known_);
}

void TrialObserver::on_event(game::Situation situation, const story::StoryEvent& event, bool starts) {
  const game::State& state = situation.state;
  const game::SeenEvent* seen = game::find_seen(state.story, event.id);
  const bool is_over = !starts && seen != nullptr && seen->is_done;
  // Every arrival raises the events of arriving again, which is no news.
  if (is_over && event.occasion != story::Occasion::trigger) return;
  const std::string place = state.depth == game::town_depth
                                ? "in town"
                                : fmt::format("at {} on floor {}", place_name(state.cell), state.depth);
  const auto value_of = [&](const std::string& name) { return game::value_of_name(situation, name); };
  log_.add({fmt::format("The event '{}' ({}) {}", name_of_tried_event(event), spaced(name_of(event.occasion)),
                        place),
            starts,
            is_over ? "it has run, and does not repeat" : condition_with_values(event.condition, value_of)});
}

void TrialObserver::on_page(game::Situation situation, const story::Page& page) {
  if (page.actions.empty()) return;
  Firing firing{fmt::format("A page of '{}'", name_of_tried_event(game::open_event(situation))), true};
  std::map<std::string, int> values;
  for (const TriggerAction& action : page.actions) {
    if (!changes_flag(action.verb)) {
      firing.effects.push_back(action_in_words(action, known_));
      continue;
    }
    int& value = values.try_emplace(action.text, game::value_of_name(situation, action.text)).first->second;
    const int before = std::exchange(value, std::clamp(value_after(action, value), 0, largest_count));
    firing.effects.push_back(flag_change_words(action.text, before, value));
  }
  log_.add(std::move(firing));
}

}  // namespace delvewick::designer
