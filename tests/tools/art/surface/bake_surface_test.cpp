#include "tools/art/surface/bake_surface.h"

#include <gmock/gmock.h>

#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::art::surface {
namespace {

using testing::HasSubstr;

constexpr std::string_view palette = "material red color=ff0000\nmaterial lamp color=ffffff glow=1\n";

/// A small texture with the given layers, read with y up as in its source.
class TestTexture {
 public:
  explicit TestTexture(std::string_view layers, std::string_view parts = "") {
    const ScratchFolder folder;
    const std::string text = fmt::format("{}{}\ntexture swatch size=64\n{}\nend", palette, parts, layers);
    pictures_ = or_throw(bake_surfaces(folder.write("swatch.surface", text)));
  }

  Color color(int x, int y) const { return unpack(pictures_[0].second.at(x, 63 - y)); }
  int height(int x, int y) const { return unpack(pictures_[1].second.at(x, 63 - y)).red; }
  int glow(int x, int y) const { return unpack(pictures_[1].second.at(x, 63 - y)).green; }

 private:
  std::vector<std::pair<std::string, Image>> pictures_;
};

std::string surface_error(std::string_view text) {
  const ScratchFolder folder;
  return error_of(bake_surfaces(folder.write("bad.surface", text)));
}

TEST(Surfaces, ATextureBakesToAColourPictureAndAReliefMapInItsFolder) {
  const ScratchFolder folder;
  const auto source = folder.write(
      "a.surface", "folder themes/ice\ntexture wall size=8\nend\ntexture flat size=8 relief=none\nend");
  using testing::Key;
  EXPECT_THAT(
      or_throw(bake_surfaces(source)),
      testing::ElementsAre(Key("themes/ice/wall"), Key("themes/ice/wall_relief"), Key("themes/ice/flat")));
}

TEST(Surfaces, AShapeIsOpaqueInsideAndClearOutside) {
  const TestTexture swatch{"box at=16,10 size=20,12 material=red"};
  EXPECT_EQ(swatch.color(16, 10), rgb(0xff0000));
  EXPECT_EQ(swatch.color(16, 20).alpha, 0);
}

TEST(Surfaces, ReliefHoldsHeightInRedAndGlowInGreen) {
  const TestTexture swatch{"fill material=red\nbox at=32,32 size=30 height=4 rise=6 bevel=2 material=lamp"};
  EXPECT_EQ(swatch.height(2, 2), 128);
  EXPECT_EQ(swatch.height(32, 32), 128 + 2 * 10);
  EXPECT_EQ(swatch.glow(2, 2), 0);
  EXPECT_EQ(swatch.glow(32, 32), 255);
}

TEST(Surfaces, CreasesDarkenEquallyOnEverySide) {
  const TestTexture swatch{"fill material=red\nbox at=32,32 size=20 height=12 material=red"};
  EXPECT_LT(swatch.color(20, 32).red, 200);
  EXPECT_EQ(swatch.color(20, 32), swatch.color(43, 32));
  EXPECT_EQ(swatch.color(20, 32), swatch.color(32, 43));
}

TEST(Surfaces, MergingOnlyShowsWhereItIsHigher) {
  const TestTexture swatch{
      "fill material=red\nbox at=16,32 size=32,99 height=9\nfill height=4 mode=merge material=lamp"};
  EXPECT_EQ(swatch.glow(16, 32), 0);
  EXPECT_EQ(swatch.glow(48, 32), 255);
}

TEST(Surfaces, PaintCanBeKeptToLowGround) {
  const TestTexture swatch{"fill\nbox at=16,32 size=32,99 height=9\nfill below=4 mode=paint material=lamp"};
  EXPECT_EQ(swatch.glow(16, 32), 0);
  EXPECT_EQ(swatch.glow(48, 32), 255);
  EXPECT_EQ(swatch.height(48, 32), 128);
}

TEST(Surfaces, EraseAndKeepCutOppositeWays) {
  const TestTexture erased{"fill\narch at=32,30 size=20,30 mode=erase"};
  const TestTexture kept{"fill\narch at=32,30 size=20,30 mode=keep"};
  EXPECT_EQ(erased.color(32, 37).alpha, 0);
  EXPECT_EQ(erased.color(40, 39).alpha, 255);
  EXPECT_EQ(kept.color(32, 37).alpha, 255);
  EXPECT_EQ(kept.color(40, 39).alpha, 0);
}

TEST(Surfaces, APartIsMovedTurnedScaledAndGivenAMaterial) {
  const TestTexture swatch{"place dots at=32,8 turn=90 scale=2 material=red",
                           "part dots\nellipse at=10,0 size=4 copies=2 step=10,0\nend"};
  EXPECT_EQ(swatch.color(32, 28), rgb(0xff0000));
  EXPECT_EQ(swatch.color(32, 48), rgb(0xff0000));
  EXPECT_EQ(swatch.color(32, 38).alpha, 0);
}

TEST(Surfaces, MirrorCopiesAcrossThePartsAxis) {
  const TestTexture swatch{"place wings at=32,32", "part wings\npolygon points=8,0,28,0,28,20 mirror\nend"};
  EXPECT_EQ(swatch.color(56, 38).alpha, 255);
  EXPECT_EQ(swatch.color(7, 38).alpha, 255);
  EXPECT_EQ(swatch.color(20, 46).alpha, 0);
}

TEST(Surfaces, ThePreviewIsTiledAndShadesSlopesFacingAwayFromTheTorch) {
  const ScratchFolder folder;
  const auto source =
      folder.write("a.surface", "texture boss size=64\nfill\nellipse at=32,32 size=40 rise=20\nend");
  const Image lit = or_throw(preview_surfaces(source)).front().second;
  ASSERT_EQ(lit.width, 128);
  EXPECT_GT(unpack(lit.at(82, 96)).red, unpack(lit.at(109, 96)).red + 40);
}

TEST(Surfaces, ErrorsNameTheFileTheLineAndTheCause) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"elipse size=4", "ellipse"},
      {"box size=4 bevle=2", "bevel"},
      {"box size=4 mirorr", "mirror"},
      {"box", "needs a 'size'"},
      {"box size=0", "'size' must be from"},
      {"box size=1,2,3", "one or two numbers"},
      {"line size=2 points=1,2,3", "at least 2 points"},
      {"fill material=granite", "granite"},
      {"fill split=bricks count=2.5", "whole numbers"},
      {"fill copies=1.5", "whole number"},
      {"place skull", "skull"}};
  for (const auto& [layer, cause] : cases) {
    EXPECT_THAT(surface_error(fmt::format("texture a\n{}\nend", layer)),
                testing::AllOf(HasSubstr("bad.surface:2"), HasSubstr(cause)));
  }
}

TEST(Surfaces, FilesThatIncludeEachOtherAreRefused) {
  const ScratchFolder folder;
  folder.write("egg.surface", "include hen");
  EXPECT_THAT(error_of(bake_surfaces(folder.write("hen.surface", "include egg"))), HasSubstr("too deeply"));
}

TEST(Surfaces, FaultsOfStructureAreRefused) {
  EXPECT_THAT(surface_error("texture a\nfill\ntexture b\nend"), HasSubstr("no 'end'"));
  EXPECT_THAT(surface_error("texture a\nend\ntexture a\nend"), HasSubstr("already a texture"));
  EXPECT_THAT(surface_error("part a\nend\npart a\nend"), HasSubstr("already a part"));
  EXPECT_THAT(surface_error("folder ../elsewhere"), HasSubstr("relative path"));
  EXPECT_THAT(surface_error("part a\nfill copies=999\nend\npart b\nplace a copies=999\nend"),
              HasSubstr("more than"));
}

}  // namespace
}  // namespace delvewick::art::surface
