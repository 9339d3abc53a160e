#include <gmock/gmock.h>

#include "engine/platform/image_file.h"
#include "tests/game/view/view_fixture.h"
#include "tests/support/test_files.h"

namespace delvewick::view {
namespace {

class Omen : public testing::Test {
 public:
  Omen() {
    write_test_art(folder.path());
    int width = 40;
    for (const std::string_view name : {"telltale_bear", "telltale_dart", "telltale_pit", "telltale_teleport",
                                        "telltale_alarm", "telltale_door", "struck_ground", "flood"}) {
      or_throw(platform::save_png(folder.path() / "art" / "props" / fmt::format("{}.png", name),
                                  Image{width += 20, 40, pack(rgb(0xc0a040))}));
    }
    builder.emplace(search_path_of(folder_pack(folder.path())));
  }

  const raycaster::RenderScene& scene(Omens omens = {}) {
    ViewInput input = fixture.input();
    input.omens = omens;
    or_throw(builder->build(input));
    return builder->scene();
  }

  ScratchFolder folder;
  ViewFixture fixture{DrawnLevel{"-----------------", "|@ . . . . . . .|", "-----------------"}};
  std::optional<RenderSceneBuilder> builder;
};

TEST_F(Omen, EachHiddenTrapHasASignOfItsOwnWhichShowsOnlyFromNearby) {
  std::set<float> widths;
  for (const TrapType type : every<TrapType>()) {
    fixture.level.features.add({2, 0}, Trap{type});
    ASSERT_EQ(scene().sprites.size(), 1);
    widths.insert(scene().sprites.front().width);
  }
  EXPECT_EQ(widths.size(), count_of<TrapType>);
  fixture.party = pose_at({7, 0}, Direction::west);
  EXPECT_TRUE(scene().sprites.empty());
}

TEST_F(Omen, ASecretDoorHasScrapesAndADraughtUntilItIsFound) {
  fixture.level.maze.set_edge({{2, 0}, Direction::east}, Door{Secret{}});
  EXPECT_EQ(scene().sprites.size(), 1);
  EXPECT_FALSE(scene().glares.empty());
  fixture.level.maze.set_edge({{2, 0}, Direction::east}, Door{Closed{}});
  EXPECT_TRUE(scene().sprites.empty() && scene().glares.empty());
}

TEST_F(Omen, TheFinaleTurnsTheLightAndItsPursuerBringsItsOwn) {
  const raycaster::Rgb torch = scene().moving_lamps.at(0).color;
  ASSERT_GT(torch.r, torch.b);
  const raycaster::RenderScene& late =
      scene({.pursuer = Apparition{"flood", 3.5F, 0.5F}, .light = rgb(0x0000ff)});
  EXPECT_GT(late.moving_lamps.at(0).color.b, late.moving_lamps.at(0).color.r);
  EXPECT_EQ(late.sprites.size(), 1);
  EXPECT_EQ(late.grid.lamps.size(), 1);
}

}  // namespace
}  // namespace delvewick::view
