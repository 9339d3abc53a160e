#pragma once

#include <string>
#include <string_view>

#include "engine/core/json_tree.h"
#include "game/designer/adventure/known_names.h"

// A condition as rows of known names. A flag that is picked or made here needs no declaring: the workbench
// settles that when the change is drafted.
namespace delvewick::designer {

/// Takes the window's width, and one line while it is empty. `name` is its caption, such as "Only if".
/// Returns whether `condition` has changed; it then is empty, or parses.
bool condition_form(const char* name, std::string& condition, const KnownNames& known,
                    NameScope scope = NameScope::story);

/// The same for a field of an entry, such as "if". An empty condition removes the field.
bool condition_form(const char* name, JsonTree& entry, std::string_view field, const KnownNames& known,
                    NameScope scope = NameScope::story);

}  // namespace delvewick::designer
