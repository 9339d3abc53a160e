#pragma once

#include "engine/core/names.h"
#include "tools/art/surface/noise.h"

namespace delvewick::art::surface {

enum class Bond { none, bricks, tiles, rocks, columns, wedges };
constexpr auto names_of(Bond) { return names("none", "bricks", "tiles", "rocks", "columns", "wedges"); }

/// How a shape is split into pieces.
struct Split {
  Bond bond = Bond::none;
  int across = 1;
  int up = 1;
  float uneven = 0.5f;
};

/// Textures that must join share a seed and differ in `variant`, which only changes pieces off the border.
struct Variety {
  Seed seed = 0;
  int variant = 0;
  bool joins_vertically = false;
};

/// The piece that a point lies in.
struct Piece {
  float inset = 0;  ///< Texels to its nearest joint.
  glm::vec2 from_centre{0};
  Seed seed = 0;
};

/// Lays out the pieces of a tile once, then finds them quickly. Not for wedges.
class Masonry {
 public:
  Masonry(const Split& split, const Variety& variety);

  Piece piece_at(glm::vec2 point) const;

 private:
  /// A rock's centre or a brick's lower left corner, measured in cells from its own cell.
  struct Site {
    glm::vec2 offset;
    Seed seed;
  };

  const Site& site(int column, int row) const;
  Piece brick_at(glm::vec2 cell) const;
  Piece rock_at(glm::vec2 cell) const;

  Split split_;
  glm::vec2 cell_size_;
  std::vector<Site> sites_;
};

/// The stones of an arch: `split.across` wedges above the origin, and level courses below it,
/// `split.up` to a tile.
Piece wedge_at(const Split& split, Seed seed, glm::vec2 point);

}  // namespace delvewick::art::surface
