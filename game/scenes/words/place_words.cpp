#include "game/scenes/words/place_words.h"

#include <cstdlib>

namespace delvewick::scenes {
namespace {

// One of eight: a slant of less than one in two counts as straight.
std::string compass_point(Cell offset) {
  std::string point;
  if (2 * std::abs(offset.y) >= std::abs(offset.x)) point = offset.y < 0 ? "north" : "south";
  if (2 * std::abs(offset.x) >= std::abs(offset.y))
    point += fmt::format("{}{}", point.empty() ? "" : "_", offset.x < 0 ? "west" : "east");
  return point;
}

}  // namespace

std::string place_of(const Phrases& phrases, const game::Bearing& bearing) {
  if (std::abs(bearing.offset.x) + std::abs(bearing.offset.y) <= 1) return phrases("where.near");
  if (bearing.is_here) return phrases("where.this_room");
  return phrases(bearing.in_room ? "where.room" : "where.passage",
                 {{"direction", phrases("direction." + compass_point(bearing.offset))}});
}

}  // namespace delvewick::scenes
