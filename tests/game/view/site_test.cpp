#include <gmock/gmock.h>

#include <glm/geometric.hpp>

#include "engine/looks/prop_form.h"
#include "game/view/site/wall_lines.h"
#include "tests/game/view/view_fixture.h"

namespace delvewick::view {
namespace {

using raycaster::Vec2;

DrawnLevel passage_to_halls() {
  return open_plan({"########.........",  //
                    "########.........",  //
                    "...#####.........",  //
                    "....@............",  //
                    "...#####.........",  //
                    "########.........",  //
                    "########........."});
}

struct SiteFixture : ViewFixture {
  SiteFixture(const DrawnLevel& drawn, std::string_view look) : ViewFixture{drawn} { use_look(look); }

  SitePlan site() const { return site_round(looks, level, raycaster::cell_at({party.x, party.y})); }
  Plot plot(Cell cell) const {
    const SitePlan planned = site();
    return planned[cell - planned.origin];
  }
  void add_giant(Cell cell, std::optional<Direction> side, float top) {
    Warnings warnings;
    const std::string row = fmt::format(
        R"({{"looks": [{{"kind": "prop", "id": "giant", "form": {{"pieces": [{{"picture": "key", "height": {}}}]}}}}]}})",
        top);
    looks.put(*or_throw(modded_looks(row, warnings)).find(LookKind::prop, "giant"));
    level.props.push_back({cell, "giant", side});
  }
};

class EveryKindOfSite : public testing::TestWithParam<std::string_view> {};

TEST_P(EveryKindOfSite, ALowPassageOpensIntoAHallAsHighAsItsSizeAllows) {
  const SiteFixture fixture{passage_to_halls(), GetParam()};
  ASSERT_THAT(fixture.level.rooms, testing::IsEmpty());
  const float passage = fixture.plot({5, 3}).height();
  const float chamber = fixture.plot({1, 3}).height();
  EXPECT_LT(passage, 1.5F);
  EXPECT_GT(chamber, passage + 0.3F);
  // It shows from the far end.
  EXPECT_LT(1.55F * (chamber - 0.5F), 3.0F);
  EXPECT_GT(fixture.plot({12, 3}).height(), 2.8F);
}

TEST_P(EveryKindOfSite, DressedCellsCountTowardsAHall) {
  SiteFixture fixture{open_plan({"wwwwwww", "wwwwwww", "wwwwwww", "..@....", "wwwwwww", "wwwwwww"}),
                      GetParam()};
  EXPECT_GT(fixture.plot({3, 3}).height(), 2.5F);
  EXPECT_TRUE(fixture.plot({3, 3}).is_bridge);
  EXPECT_EQ(fixture.plot({3, 3}).floor_height, 0);
  EXPECT_LT(fixture.plot({3, 2}).floor_height, 0);
  fixture.level.dressing = {};
  EXPECT_LT(fixture.plot({3, 3}).height(), 1.5F);
}

TEST_P(EveryKindOfSite, TheLevelsOwnCeilingsWin) {
  SiteFixture fixture{passage_to_halls(), GetParam()};
  set_ceiling(fixture.level, {5, 3}, 25);
  for (const Cell cell : Area{8, 0, 9, 7}) set_ceiling(fixture.level, cell, 14);
  EXPECT_NEAR(fixture.plot({5, 3}).height(), 2.5F, 0.25F);
  EXPECT_NEAR(fixture.plot({12, 3}).height(), 1.4F, 0.16F);
}

TEST_P(EveryKindOfSite, TheRoofClearsAGiantAndItsWallIsFlatAndAsHigh) {
  SiteFixture fixture{passage_to_halls(), GetParam()};
  fixture.add_giant({0, 3}, Direction::west, 3);
  const Plot plot = fixture.plot({0, 3});
  EXPECT_GT(plot.ceiling[3], 2.85F);
  for (const int y : {2, 3, 4}) EXPECT_EQ(fixture.plot({0, y}).recess[index_of(Direction::west)], 0) << y;
  EXPECT_EQ(fixture.site().halls.at(plot.hall).axis, Direction::west);
}

TEST_P(EveryKindOfSite, AWallIsFlatOnItsEdgeWhereSomethingHangs) {
  SiteFixture fixture{passage_to_halls(), GetParam()};
  fixture.level.features.add({4, 3}, Inscription{.side = Direction::north, .text = "Beware"});
  fixture.level.triggers.add({.cell = {5, 3}, .side = Direction::north, .look = "lever"});
  fixture.level.props.push_back({{6, 3}, "sconce", Direction::north});
  const SitePlan site = fixture.site();
  for (const int x : {4, 5, 6}) {
    const Cell tile = Cell{x, 3} - site.origin;
    for (const float share : {0.0F, 0.25F, 0.5F, 1.0F})
      EXPECT_EQ(wall_point(site, tile, Direction::north, share).y, static_cast<float>(tile.y)) << x;
  }
}

TEST_P(EveryKindOfSite, AVastSpaceLooksTheSameFromEverywhere) {
  SiteFixture fixture{passage_to_halls(), GetParam()};
  fixture.level.maze = Maze{70, 70};
  for (const Cell cell : fixture.level.maze.area())
    fixture.level.maze.set_floor(cell, cell.x * cell.y % 17 != 3);
  const SitePlan first = site_round(fixture.looks, fixture.level, {30, 30});
  const SitePlan second = site_round(fixture.looks, fixture.level, {39, 35});
  for (const Cell cell : Area{29, 25, 12, 16}) {
    EXPECT_EQ(first[cell - first.origin].ceiling, second[cell - second.origin].ceiling);
    EXPECT_EQ(first[cell - first.origin].recess, second[cell - second.origin].recess);
  }
}

INSTANTIATE_TEST_SUITE_P(Look, EveryKindOfSite, testing::ValuesIn(looks_of_every_kind));

TEST(BuiltHalls, HavePillarsAtCornersThatMirrorEachOther) {
  const SitePlan site = SiteFixture{passage_to_halls(), looks_of_every_kind[0]}.site();
  const Vec2 middle = raycaster::middle_of(Cell{12, 3} - site.origin);
  std::vector<Vec2> offsets;
  for (const Pillar& pillar : site.pillars) {
    EXPECT_EQ(pillar.place, glm::floor(pillar.place));
    offsets.push_back(pillar.place - middle);
  }
  EXPECT_GE(offsets.size(), 6U);
  for (const Vec2 offset : offsets) {
    EXPECT_EQ(std::ranges::count(offsets, Vec2{-offset.x, offset.y}), 1);
    EXPECT_EQ(std::ranges::count(offsets, Vec2{offset.x, -offset.y}), 1);
  }
}

TEST(BuiltHalls, LayTheRunnerTowardsTheFocalPoint) {
  SiteFixture fixture{passage_to_halls(), looks_of_every_kind[0]};
  EXPECT_TRUE(fixture.plot({9, 3}).has_runner);
  fixture.add_giant({11, 0}, Direction::north, 3);
  EXPECT_FALSE(fixture.plot({9, 3}).has_runner);
  EXPECT_TRUE(fixture.plot({11, 5}).has_runner);
}

TEST(BuiltHalls, PutNoPillarInFrontOfAnyGiant) {
  SiteFixture fixture{open_plan({"wwwww.............",  //
                                 "wwwww.............",  //
                                 "wwwww.............",  //
                                 "wwwww.....@.......",  //
                                 "wwwww.............",  //
                                 "wwwww.............",  //
                                 "wwwww.............",  //
                                 "#########wwwwwww##",  //
                                 "#########wwwwwww##"}),
                      looks_of_every_kind[0]};
  fixture.add_giant({1, 3}, std::nullopt, 3.2F);
  fixture.add_giant({12, 8}, std::nullopt, 2.5F);
  const SitePlan site = fixture.site();
  EXPECT_EQ(site.halls.at(0).axis, Direction::west);
  EXPECT_GT(site.pillars.size(), 6U);
  for (const Pillar& pillar : site.pillars) {
    const Vec2 place = pillar.place + raycaster::corner_of(site.origin);
    EXPECT_GT(std::abs(place.y - 3.5F), 1);
    EXPECT_TRUE(std::abs(place.x - 12.5F) > 1 || place.y < 1) << place.x << ',' << place.y;
  }
}

TEST(RockColumns, KeepOutOfLineWithAGiant) {
  SiteFixture fixture{passage_to_halls(), looks_of_every_kind[2]};
  fixture.party = pose_at({12, 3}, Direction::east);
  const auto columns_in_line = [&] {
    std::ptrdiff_t count = 0;
    for (fixture.level.depth = 1; fixture.level.depth <= 20; ++fixture.level.depth) {
      const SitePlan site = fixture.site();
      count += std::ranges::count_if(site.pillars, [&](const Pillar& pillar) {
        const Vec2 off = glm::abs(pillar.place - raycaster::middle_of(Cell{14, 1} - site.origin));
        return std::min(off.x, off.y) < 2;
      });
    }
    return count;
  };
  EXPECT_GT(columns_in_line(), 0);
  fixture.add_giant({14, 1}, std::nullopt, 3);
  EXPECT_EQ(columns_in_line(), 0);
}

TEST(RoughWalls, AreNeverStraightButStayInTheirOwnHalfOfTheRock) {
  const SitePlan site = SiteFixture{passage_to_halls(), looks_of_every_kind[2]}.site();
  int walls = 0;
  for (const Cell tile : site.plots.area().grown(-1)) {
    for (const Direction side : directions) {
      if (site[tile].ground == Terrain::rock || site[tile].is_open(side)) continue;
      ++walls;
      const auto behind_edge = [&](float share) {
        return glm::dot(wall_point(site, tile, side, share) - raycaster::middle_of(tile),
                        raycaster::vector_of(side)) -
               0.5F;
      };
      EXPECT_GT(std::abs(behind_edge(0.5F)), 0.02F);
      for (const float share : {0.0F, 0.2F, 0.5F, 0.8F, 1.0F})
        EXPECT_THAT(behind_edge(share), testing::FloatNear(0.15F, 0.27F));
    }
  }
  EXPECT_GT(walls, 40);
}

}  // namespace
}  // namespace delvewick::view
