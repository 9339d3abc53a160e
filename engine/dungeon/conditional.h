#pragma once

#include <variant>

#include "engine/dungeon/features.h"
#include "engine/dungeon/occupants.h"
#include "engine/dungeon/scenery.h"

namespace delvewick {

struct Level;
struct Progress;

/// What a cell that is already dressed is filled with instead.
struct Redressing {
  Cell cell;
  Dressing dressing = Dressing::water;

  bool operator==(const Redressing&) const = default;
};

/// A thing that comes and goes with the flags, such as the gas that fills a tomb once its lid is off. It
/// never changes where the party can walk, so the proof ignores it.
struct Conditional {
  Expression condition;
  std::variant<Prop, Light, Feature, FloorItem, Redressing> thing;

  Cell cell() const;
  bool operator==(const Conditional&) const = default;
};

/// Whether a feature of this kind may be conditional.
bool may_be_conditional(const FeatureKind& kind);

/// Puts on the level each conditional thing whose condition holds, and takes off the others. A reward comes
/// only once: it stays, and leaves `Level::conditionals`.
void update_conditionals(Level& level, const Progress& progress);

/// For checking all that the level may ever hold.
Level with_every_conditional(Level level);

}  // namespace delvewick
