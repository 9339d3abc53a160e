#include <gmock/gmock.h>

#include "tests/support/results.h"
#include "tests/support/test_files.h"
#include "tools/art/model/model_reader.h"
#include "tools/art/render/field.h"
#include "tools/art/render/pictures.h"

namespace delvewick::art {
namespace {

Result<std::vector<Model>> models_from(const std::string& text) {
  const ScratchFolder folder;
  return read_models(folder.write("a.model", "material clay color=c08060\n" + text));
}

Pictures pictures_from(const std::string& text) {
  return draw_model(or_throw(models_from(text)).front(), {});
}

Color middle_of(const Image& image) { return unpack(image.at(image.width / 2, image.height / 2)); }

TEST(Models, ErrorsNameTheLineAndSuggest) {
  const auto fails_with = [](const std::string& line, const std::string& message) {
    EXPECT_THAT(error_of(models_from("prop p\n" + line)), testing::HasSubstr(message));
  };
  fails_with("sphere cley radius=1", "a.model:3: unknown material 'cley'; did you mean 'clay'?");
  fails_with("spere clay radius=1", "did you mean 'sphere'?");
  fails_with("box clay size=0", "a.model:3: size= must be above zero");
  fails_with("limb clay 0,0,0:1", "two points or more");
  fails_with("pose idle tail=1,2,3", "unknown part 'tail'");
  fails_with("piece loop\nplace loop\nend\nplace loop", "nested too deeply");
  fails_with("", "a.model:2: this picture has no shapes");
}

TEST(Models, PairsAreMirroredAndPosedApart) {
  const Model model = or_throw(models_from("monster m\npair arm at=5,0,0\nsphere clay at=10,0,0 radius=1\n"
                                           "pose attack arm_right=0,0,90"))
                          .front();
  DistanceField field{pose_model(model, "attack", Transform{1}), 1};
  EXPECT_LT(field.distance({5, 5, 0}), 0);
  EXPECT_LT(field.distance({-10, 0, 0}), 0);
  EXPECT_GT(field.distance({10, 0, 0}), 0);
}

TEST(Models, PiecesArePlacedScaledAndGivenOtherMaterials) {
  const Model model =
      or_throw(models_from("material ember color=ff0000 glow=2\npiece ball\nsphere clay radius=1\nend\n"
                           "prop p\nplace ball at=9,0,0 scale=3 clay=ember"))
          .front();
  DistanceField field{pose_model(model, "idle", Transform{1}), 1};
  EXPECT_NEAR(field.distance({13, 0, 0}), 1, 0.01);
  EXPECT_EQ(field.coating({12, 0, 0}).base->glow, 2);
}

TEST(Models, CarvingDoesNotAffectOtherParts) {
  const Model model =
      or_throw(models_from("prop p\nsphere clay radius=2\npart hood at=0,0,0\nsphere clay radius=8\n"
                           "carve sphere radius=6"))
          .front();
  DistanceField field{pose_model(model, "idle", Transform{1}), 1};
  EXPECT_LT(field.distance({1, 0, 0}), 0);
  EXPECT_GT(field.distance({4, 0, 0}), 0);
  EXPECT_LT(field.distance({7, 0, 0}), 0);
}

TEST(Models, TheOctreeAgreesWithAskingEverySolid) {
  const Model troll = or_throw(read_models(source_root() / "assets/source/monsters/troll.model")).front();
  const std::vector<Solid> solids = pose_model(troll, "idle", Transform{1});
  DistanceField fine{solids, 1};
  DistanceField single_cell{solids, 1000};
  int near_surface = 0;
  for (int x = -40; x < 40; x += 3) {
    for (int y = 0; y < 90; y += 3) {
      const float exact = single_cell.distance({x, y, 9});
      if (std::abs(exact) > 1) continue;
      ++near_surface;
      EXPECT_NEAR(fine.distance({x, y, 9}), exact, 0.1);
    }
  }
  EXPECT_GT(near_surface, 20);
}

TEST(Drawing, PosesShareAFrameAtFivePixelsAUnit) {
  const Pictures poses =
      pictures_from("monster m\nbox clay at=0,5,0 size=2,5,2\npose attack root.move=6,0,0");
  ASSERT_EQ(poses.size(), 3U);
  EXPECT_EQ(poses[1].first, "monsters/m_attack");
  const Image& idle = poses[0].second;
  EXPECT_EQ(idle.width, poses[1].second.width);
  EXPECT_NEAR(idle.width, 80, 8);
  EXPECT_NEAR(idle.height, 50, 5);
  EXPECT_EQ(unpack(idle.at(idle.width / 2, idle.height - 4)).alpha, 255);
  EXPECT_EQ(middle_of(poses[1].second).alpha, 0);
}

TEST(Drawing, WhatIsInsideShowsThroughTheTranslucent) {
  const std::string jelly =
      "material jelly color=00ff00 opacity=0.3\nicon i width=32 height=32\nsphere jelly radius=9\n";
  EXPECT_NEAR(middle_of(pictures_from(jelly).front().second).alpha, 77, 4);
  const Color cored = middle_of(pictures_from(jelly + "sphere clay radius=4").front().second);
  EXPECT_EQ(cored.alpha, 255);
  EXPECT_GT(cored.red, 60);
}

TEST(Drawing, PortraitsAndScenesAreOpaque) {
  for (const std::string kind : {"portrait", "scene"}) {
    const Image image =
        pictures_from(kind + " p width=32 height=16\nsphere clay at=0,60,0 radius=30").front().second;
    EXPECT_EQ(image.width, 32);
    EXPECT_EQ(unpack(image.at(0, 0)).alpha, 255);
    EXPECT_GT(middle_of(image).red, unpack(image.at(0, 0)).red);
  }
}

}  // namespace
}  // namespace delvewick::art
