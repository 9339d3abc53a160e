#pragma once

#include <string>
#include <string_view>

#include "engine/story/story.h"
#include "game/rules/queries/event_view.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {

/// Reads the sections of one story file, such as `"events": [...]`, against the shipped content. A warning is
/// an error.
Result<story::Story> story_from(std::string_view sections);

/// Conditions and actions as a level file has them.
Expression condition_from(std::string_view text);
std::vector<TriggerAction> actions_from(std::string_view list);

/// A Scenario whose story is these sections, and has begun.
class ToldScenario : public Scenario {
 public:
  explicit ToldScenario(std::string_view sections);
  ToldScenario(std::string_view sections, std::initializer_list<std::string_view> rows);

  /// Puts a trigger with these actions on the north wall of the party's cell.
  void put_trigger(std::string_view actions, const std::string& look = "lever");
  Story use_trigger();
  /// Does both for a trigger that starts the event.
  Story start(const std::string& event);

  EventView view() const { return event_view(*this); }
  Phase phase() const { return phase_of(state); }
  int flag(const std::string& name) const { return state.story.flags.value_of({name}); }
  /// Walks to those stairs and takes them.
  Story descend();
  Story ascend();
};

}  // namespace delvewick::game
