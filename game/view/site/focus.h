#pragma once

#include <optional>

#include "engine/looks/looks.h"
#include "game/view/site/site.h"

namespace delvewick::view {

/// Set if the prop is tall enough to be a room's focal point.
std::optional<Focus> focus_of(const Prop& prop, const Looks& looks);

}  // namespace delvewick::view
