#pragma once

#include "game/designer/forms/effect_forms.h"

// All the fields of a monster and of an item, but for the name and the picture.
namespace delvewick::designer {

bool monster_rows(JsonTree& monster, const ContentOptions& options);
bool item_rows(JsonTree& item, const ContentOptions& options);

/// `after`, with its pattern following an ability that was renamed, added or removed.
JsonTree with_pattern_following(const JsonTree& before, const JsonTree& after);

/// The item in another category, with the fields that that one needs and none that it has no use for.
JsonTree with_item_category(const JsonTree& item, const std::string& category);

}  // namespace delvewick::designer
