#include <gtest/gtest.h>

#include "tests/game/view/studio.h"

namespace delvewick::view {
namespace {

DrawnLevel plain_corridor() {
  return {"-----------",  //
          "|. @ . . .|",  //
          "-----------"};
}

TEST(Staging, ATrapShowsOnlyOnceKnown) {
  for (const TrapType type : {TrapType::dart, TrapType::pit}) {
    Studio studio{plain_corridor()};
    const Image bare = studio.frame();
    studio.level.features.add({2, 0}, Trap{type});
    EXPECT_TRUE(studio.frame() == bare);
    studio.knowledge.known_traps.insert({2, 0});
    EXPECT_FALSE(studio.frame() == bare);
  }
}

TEST(Staging, TheLastStairsAreHiddenWhileTheAmuletLies) {
  Studio studio{plain_corridor()};
  studio.level.features.add({0, 0}, Amulet{});
  const Image without_stairs = studio.frame();
  studio.level.features.add({2, 0}, StairsDown{});
  EXPECT_TRUE(studio.frame() == without_stairs);
}

TEST(Staging, AKeyGoesWhenTaken) {
  Studio studio{plain_corridor()};
  const Image bare = studio.frame();
  studio.level.features.add({2, 0}, Key{KeyId{"iron"}});
  EXPECT_FALSE(studio.frame() == bare);
  studio.progress.keys.insert(KeyId{"iron"});
  EXPECT_TRUE(studio.frame() == bare);
}

TEST(Staging, WhatLiesUnderfootShowsButAMonsterBehindDoesNot) {
  Studio studio{plain_corridor()};
  const Image bare = studio.frame();
  studio.add_figure({0, 0});
  EXPECT_TRUE(studio.frame() == bare);
  studio.level.items.push_back({{1, 0}, "gold"});
  EXPECT_FALSE(studio.frame() == bare);
}

TEST(Staging, APropOnThePartysCellShowsOnlyAtTheWallAhead) {
  Studio studio{plain_corridor()};
  for (const Direction facing : directions) {
    studio.party = pose_at({1, 0}, facing);
    studio.level.props.clear();
    const Image bare = studio.frame();
    studio.level.props.push_back({{1, 0}, "key", Direction::north});
    EXPECT_EQ(studio.frame() != bare, facing == Direction::north) << name_of(facing);
  }
}

TEST(Staging, AWiderLightAndTheBrightnessOptionShowMore) {
  Studio studio{plain_corridor()};
  double dimmer = 0;
  for (const float radius : {1.0F, 4.0F, 7.0F}) {
    studio.light_radius = radius;
    const double brighter = brightness_of(studio.frame());
    EXPECT_GT(brighter, dimmer) << radius;
    dimmer = brighter;
  }
  studio.options.brightness = 1.5F;
  EXPECT_GT(brightness_of(studio.frame()), 1.3 * dimmer);
}

TEST(Staging, TheLightFlickersOnlyIfAllowed) {
  for (const bool flicker : {true, false}) {
    Studio studio{showroom()};
    studio.options.flicker = flicker;
    const Image earlier = studio.frame();
    studio.seconds = 0.3;
    EXPECT_EQ(studio.frame() != earlier, flicker);
  }
}

TEST(Staging, ADarkCellHidesWhatStandsInIt) {
  Studio studio{plain_corridor()};
  studio.level.features.add({2, 0}, Darkness{});
  const Image empty = studio.frame();
  studio.add_figure({2, 0});
  EXPECT_TRUE(studio.frame() == empty);
}

TEST(Staging, FromADarkCellNothingElseShows) {
  Studio studio{plain_corridor()};
  const double lit = brightness_of(studio.frame());
  studio.level.features.add({1, 0}, Darkness{});
  const Image dark = studio.frame();
  EXPECT_LT(brightness_of(dark), lit / 2);
  EXPECT_GT(brightness_of(dark), 0);
  studio.level.lights.push_back({{3, 0}, rgb(0xffffff), 4});
  studio.level.items.push_back({{3, 0}, "gold"});
  EXPECT_TRUE(studio.frame() == dark);
}

TEST(Staging, ALevelThatWrapsLooksTheSameFromBeyondItsBorder) {
  Studio studio{plain_corridor()};
  studio.level.maze = Maze{5, 1, true};
  for (const Cell cell : studio.level.maze.area()) studio.level.maze.set_floor(cell);
  studio.party = pose_at({4, 0}, Direction::east);
  const Image empty = studio.frame();
  studio.add_figure({0, 0});
  const Image inside = studio.frame();
  EXPECT_FALSE(inside == empty);
  studio.party = pose_at({-1, 0}, Direction::east);
  EXPECT_TRUE(studio.frame() == inside);
}

TEST(Staging, NothingLingersFromEarlierFrames) {
  Studio used{showroom()};
  used.frame();
  Studio fresh{showroom()};
  for (Studio* studio : {&used, &fresh}) {
    studio->level.maze.set_edge({{1, 0}, Direction::south}, Door{Closed{}});
    studio->level.lights.pop_back();
  }
  EXPECT_TRUE(used.frame() == fresh.frame());
}

}  // namespace
}  // namespace delvewick::view
