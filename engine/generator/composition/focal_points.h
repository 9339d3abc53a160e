#pragma once

#include <span>

#include "engine/generator/composition/hollow.h"

namespace delvewick::generator {

/// Hands out focal points in turn, so that none repeats until all have been used.
class FocalRota {
 public:
  FocalRota(std::span<const FocalPoint> choices, std::size_t first) : choices_{choices}, turn_{first} {}

  const FocalPoint& next() { return choices_[turn_++ % choices_.size()]; }
  /// Null if none stands that way.
  const FocalPoint* next(PropStance stands);

 private:
  std::span<const FocalPoint> choices_;
  std::size_t turn_;
};

struct FocalRotas {
  FocalRota& giants;
  FocalRota& lesser;
};

/// Stands the focal point in a free cell of the hollow, or fixes it to the wall behind that cell. What goes
/// behind and beside it is added where it fits.
void place_focal_point(Draft& draft, Hollow& hollow, const RoomAxis& axis, Cell cell,
                       const FocalPoint& focal);

/// Gives a room that is no hall a focal point ahead of its entrance, in a recess if there is rock to spare.
void compose_lesser_room(Draft& draft, const LevelSpec& spec, const Site& room, const RoomAxis& entrance,
                         FocalRotas rotas, Hollow& hollow, Random& random);

}  // namespace delvewick::generator
