#pragma once

#include "engine/core/image.h"
#include "game/content/monster_kinds.h"

namespace delvewick::game {

Color color_of(Element element);

/// The colour of a boss's light once so many of its phases have begun. It is that of an element which the
/// boss uses in that phase, and always differs from the phase before.
Color aura_of(const MonsterKind& kind, int phase);

}  // namespace delvewick::game
