#pragma once

#include "engine/core/names.h"
#include "tools/art/surface/noise.h"

namespace delvewick::art::surface {

enum class Bond { none, bricks, tiles, rocks, columns, wedges };
constexpr auto names_of(Bond) { return names("none", "bricks", "tiles", "rocks", "columns", "wedges"); }

/// How a shape is split into pieces.
struct MasonrySplit {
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
struct MasonryPiece {
  float inset = 0;  ///< Texels to its nearest joint.
  glm::vec2 from_centre{0};
  Seed seed = 0;
};

/// Lays out the pieces of a tile once, then finds them quickly. Not for wedges.
class Masonry {
 public:
  Masonry(const MasonrySplit& split, const Variety& variety);

  MasonryPiece piece_at(glm::vec2 point) const;

 private:
  /// A rock's centre or a brick's lower left corner, measured in cells from its own cell.
  struct PieceSite {
    glm::vec2 offset;
    Seed seed;
  };

  const PieceSite& site(int column, int row) const;
  MasonryPiece brick_at(glm::vec2 cell) const;
  MasonryPiece rock_at(glm::vec2 cell) const;

  MasonrySplit split_;
  glm::vec2 cell_size_;
  std::vector<PieceSite> sites_;
};

/// The stones of an arch: `split.across` wedges above the origin, and level courses below it,
/// `split.up` to a tile.
MasonryPiece wedge_at(const MasonrySplit& split, Seed seed, glm::vec2 point);

}  // namespace delvewick::art::surface
