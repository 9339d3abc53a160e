#pragma once

#include "game/designer/adventure/own_things.h"
#include "game/designer/panels/panels.h"

namespace delvewick::designer {

/// Under `art`, such as "monsters/bat_idle".
std::string picture_of_thing(ThingSort sort, const JsonTree& thing);

/// Beside the form: its picture, how hard it is, where it is used, and what can be done with it.
void show_thing_side(const PanelContext& frame, ThingSort sort, const JsonTree& thing);

}  // namespace delvewick::designer
