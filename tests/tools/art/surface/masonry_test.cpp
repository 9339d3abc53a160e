#include "tools/art/surface/masonry.h"

#include <gtest/gtest.h>

#include <set>

namespace delvewick::art::surface {
namespace {

constexpr std::array tiling_bonds{Bond::bricks, Bond::tiles, Bond::rocks, Bond::columns};

TEST(Masonry, ATileHoldsAsManyPiecesAsItsCountAndRepeatsBothWays) {
  for (const Bond bond : tiling_bonds) {
    const Masonry masonry{{bond, 4, 6, 0.8f}, {.seed = 7}};
    std::set<Seed> pieces;
    for (int index = 0; index < 32 * 32; ++index) {
      const glm::vec2 point = glm::vec2{index % 32, index / 32} * 16.0f + 0.5f;
      const MasonryPiece piece = masonry.piece_at(point);
      pieces.insert(piece.seed);
      ASSERT_NEAR(masonry.piece_at(point - tile_span).inset, piece.inset, 0.01) << name_of(bond);
    }
    EXPECT_EQ(pieces.size(), 24U) << name_of(bond);
  }
}

TEST(Masonry, VariantsShareTheirBorderAndDifferWithin) {
  for (const Bond bond : tiling_bonds) {
    const Masonry first{{bond, 4, 6, 0.8f}, {.seed = 7, .variant = 1}};
    const Masonry second{{bond, 4, 6, 0.8f}, {.seed = 7, .variant = 2}};
    for (int y = 0; y < tile_texels; y += 8) {
      ASSERT_EQ(first.piece_at({0, y}).seed, second.piece_at({0, y}).seed) << name_of(bond);
    }
    EXPECT_NE(first.piece_at({256, 256}).seed, second.piece_at({256, 256}).seed) << name_of(bond);
  }
}

TEST(Masonry, AnOddArchHasAKeystone) {
  const MasonrySplit arch{Bond::wedges, 5, 8};
  EXPECT_EQ(wedge_at(arch, 1, {-10, 100}).seed, wedge_at(arch, 1, {10, 100}).seed);
  EXPECT_NE(wedge_at(arch, 1, {50, 100}).seed, wedge_at(arch, 1, {10, 100}).seed);
  EXPECT_NEAR(wedge_at(arch, 1, {100, -64}).inset, 0, 0.01);
}

TEST(NoiseTile, RepeatsEveryTileAndVariesWithinOne) {
  const NoiseTile noise;
  EXPECT_FLOAT_EQ(noise.at({10.5f, 20.25f}, 3), noise.at({10.5f - tile_span, 20.25f + tile_span}, 3));
  EXPECT_NE(noise.at({10.5f, 20.25f}), noise.at({110.5f, 20.25f}));
}

}  // namespace
}  // namespace delvewick::art::surface
