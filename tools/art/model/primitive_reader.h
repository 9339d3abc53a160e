#pragma once

#include "tools/art/model/model.h"
#include "tools/art/source/statement.h"

namespace delvewick::art {

enum class ShapeWord { sphere, ellipsoid, box, cylinder, ring, limb, tube, row, plate };
constexpr auto names_of(ShapeWord) {
  return names("sphere", "ellipsoid", "box", "cylinder", "ring", "limb", "tube", "row", "plate");
}

/// The primitives that one line describes, before any copies. All of the line's words must be points.
std::vector<Primitive> read_primitives(const Statement& line);

}  // namespace delvewick::art
