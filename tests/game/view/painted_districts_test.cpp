#include "engine/dungeon/painted_districts.h"

#include <gmock/gmock.h>

#include "engine/looks/district_look.h"
#include "tests/game/view/view_fixture.h"

namespace delvewick::view {
namespace {

/// A hall whose eastern half has a district with red floors and thick fog.
struct TwoDistricts : ViewFixture {
  TwoDistricts() : ViewFixture{open_plan({"......", "@.....", "......"})} {
    DistrictLook look;
    for (const MaterialUse use : {MaterialUse::floors, MaterialUse::hall_floors})
      look.materials[index_of(use)] = {{.texture = "floor_1", .tint = {1, 0, 0}}};
    look.air.fog_rate = 0.5F;
    looks.put_district({.id = "red", .theme = "caves", .look = std::make_shared<DistrictLook>(look)});
  }

  void paint(std::string_view id) {
    for (const Cell cell : Area{3, 0, 3, 3}) paint_district(level, cell, id);
    tidy_districts(level);
  }
  bool is_red(int steps_ahead) {
    return scene().grid.tiles[GridWindow::middle + Cell{steps_ahead, 0}].floor->tint.g == 0;
  }
};

TEST(PaintedDistricts, ShowFromAfarAndOnlyOnTheirOwnCells) {
  TwoDistricts fixture;
  const Image plain = fixture.frame();
  fixture.paint("red");
  EXPECT_FALSE(fixture.is_red(2));
  EXPECT_TRUE(fixture.is_red(3));
  const int grids = fixture.builder.grids_built();
  fixture.scene();
  EXPECT_EQ(fixture.builder.grids_built(), grids);
  for (const char* id : {"unknown", ""}) {
    fixture.paint(id);
    EXPECT_TRUE(fixture.frame() == plain);
  }
}

TEST(PaintedDistricts, TheAirChangesAsThePartyStepsIn) {
  TwoDistricts fixture;
  fixture.paint("red");
  const auto fog_at = [&](float x) {
    fixture.party.x = x;
    return fixture.scene().atmosphere.fog_rate;
  };
  EXPECT_FLOAT_EQ(fog_at(2.5F), AirLook{}.fog_rate);
  EXPECT_FLOAT_EQ(fog_at(3), (AirLook{}.fog_rate + 0.5F) / 2);
  EXPECT_FLOAT_EQ(fog_at(3.5F), 0.5F);
}

}  // namespace
}  // namespace delvewick::view
