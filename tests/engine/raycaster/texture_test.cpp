#include "engine/raycaster/texture.h"

#include <gtest/gtest.h>

namespace delvewick::raycaster {
namespace {

Color color_in(const Mip& mip, int x, int y) { return unpack(mip.colors[mip.index(x, y)]); }

TEST(UprightTexture, ClearTexelsDoNotTintTheSmallerMips) {
  Image picture{2, 2, pack(rgb(0x00ff00).with_alpha(0))};
  picture.at(0, 0) = picture.at(1, 0) = pack(rgb(0xc80000));
  EXPECT_EQ(color_in(UprightTexture{picture}.mip_within(1), 0, 0), (Color{100, 0, 0, 128}));
}

TEST(UprightTexture, AMipNeverHasMoreTexelsThanThePixelsAskedFor) {
  const UprightTexture texture{Image{7, 45, pack(Color{})}};
  EXPECT_EQ(texture.mip_within(1000).height, 45);
  EXPECT_EQ(texture.mip_within(44).height, 22.5F);
  EXPECT_EQ(texture.mip_within(44).rows, 23);
  EXPECT_EQ(texture.mip_within(0).rows, 1);
}

TEST(UprightTexture, ASlopeThatRisesToTheRightHasALeftwardNormal) {
  Image heights{512, 2};
  // A rise of two height levels for each texel is a 45-degree slope.
  for (int x = 0; x < 100; ++x)
    heights.at(x, 0) = heights.at(x, 1) = pack({static_cast<std::uint8_t>(2 * x), 77, 0});
  const UprightTexture texture{Image{512, 2}, heights};
  const Mip& mip = texture.full_size();
  EXPECT_EQ(unpack(mip.relief[mip.index(50, 0)]), (Color{77, level_relief - 90, 77, level_relief}));
}

TEST(FlatTexture, ItsBorderWrapsRound) {
  Image picture{2, 2, pack(rgb(0x111111))};
  picture.at(1, 1) = pack(rgb(0x999999));
  const FlatTexture flat{UprightTexture{picture, Image{1, 1}}};
  for (const int level : {1, FlatTexture::largest_level}) {
    EXPECT_EQ(unpack(flat.texels()[FlatTexture::start_of(level)].color), rgb(0x999999).with_alpha(0));
  }
}

}  // namespace
}  // namespace delvewick::raycaster
