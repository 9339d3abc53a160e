#pragma once

#include <string>
#include <vector>

#include "engine/core/json_tree.h"
#include "game/designer/adventure/known_names.h"

// A list of actions as a form. Whatever it adds is valid at once.
namespace delvewick::designer {

/// Edits the "do" of a page, and removes the field with its last action. `name` is its caption. Returns
/// whether `entry` has changed.
bool actions_form(const char* name, JsonTree& entry, const KnownNames& known,
                  NameScope scope = NameScope::story);

/// The same for a trigger's.
bool actions_form(const char* name, std::vector<TriggerAction>& actions, const KnownNames& known);

/// One entry of a "do", such as "Give 2 Rope".
std::string action_in_words(const JsonTree& action, const KnownNames& known);

}  // namespace delvewick::designer
