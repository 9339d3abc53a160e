#include <gtest/gtest.h>

#include "tests/game/view/view_fixture.h"

namespace delvewick::view {
namespace {

DrawnLevel plain_corridor() {
  return {"-----------",  //
          "|. @ . . .|",  //
          "-----------"};
}

TEST(SceneBuilding, ATrapShowsOnlyOnceKnown) {
  for (const TrapType type : {TrapType::dart, TrapType::pit}) {
    ViewFixture fixture{plain_corridor()};
    const Image bare = fixture.frame();
    fixture.level.features.add({2, 0}, Trap{type});
    EXPECT_TRUE(fixture.frame() == bare);
    fixture.knowledge.known_traps.insert({2, 0});
    EXPECT_FALSE(fixture.frame() == bare);
  }
}

TEST(SceneBuilding, TheLastStairsAreHiddenWhileTheAmuletLies) {
  ViewFixture fixture{plain_corridor()};
  fixture.level.features.add({0, 0}, GoalItem{});
  const Image without_stairs = fixture.frame();
  fixture.level.features.add({2, 0}, StairsDown{});
  EXPECT_TRUE(fixture.frame() == without_stairs);
}

TEST(SceneBuilding, AKeyGoesWhenTaken) {
  ViewFixture fixture{plain_corridor()};
  const Image bare = fixture.frame();
  fixture.level.features.add({2, 0}, Key{KeyId{"iron"}});
  EXPECT_FALSE(fixture.frame() == bare);
  fixture.progress.keys.insert(KeyId{"iron"});
  EXPECT_TRUE(fixture.frame() == bare);
}

TEST(SceneBuilding, WhatLiesUnderfootShowsButAMonsterBehindDoesNot) {
  ViewFixture fixture{plain_corridor()};
  const Image bare = fixture.frame();
  fixture.add_figure({0, 0});
  EXPECT_TRUE(fixture.frame() == bare);
  fixture.level.items.push_back({{1, 0}, "gold"});
  EXPECT_FALSE(fixture.frame() == bare);
}

TEST(SceneBuilding, APropOnThePartysCellShowsOnlyAtTheWallAhead) {
  ViewFixture fixture{plain_corridor()};
  for (const Direction facing : directions) {
    fixture.party = pose_at({1, 0}, facing);
    fixture.level.props.clear();
    const Image bare = fixture.frame();
    fixture.level.props.push_back({{1, 0}, "key", Direction::north});
    EXPECT_EQ(fixture.frame() != bare, facing == Direction::north) << name_of(facing);
  }
}

TEST(SceneBuilding, AWiderLightAndTheBrightnessOptionShowMore) {
  ViewFixture fixture{plain_corridor()};
  double dimmer = 0;
  for (const float radius : {1.0F, 4.0F, 7.0F}) {
    fixture.light_radius = radius;
    const double brighter = brightness_of(fixture.frame());
    EXPECT_GT(brighter, dimmer) << radius;
    dimmer = brighter;
  }
  fixture.options.brightness = 1.5F;
  EXPECT_GT(brightness_of(fixture.frame()), 1.3 * dimmer);
}

TEST(SceneBuilding, TheLightFlickersOnlyIfAllowed) {
  for (const bool flicker : {true, false}) {
    ViewFixture fixture{showroom()};
    fixture.options.flicker = flicker;
    const Image earlier = fixture.frame();
    fixture.seconds = 0.3;
    EXPECT_EQ(fixture.frame() != earlier, flicker);
  }
}

TEST(SceneBuilding, LetsGoOfTheMonstersThatWereDrawnLongestAgo) {
  TextureCache cache{SearchPath::shipped(source_root())};
  const TrimmedSprite* const in_view = &cache.monster("bat", "idle");
  std::size_t kinds = 0;
  for (const PackFile& file : SearchPath::shipped(source_root()).files_in("art/monsters", "_hurt.png")) {
    const std::size_t start = file.name.rfind('/') + 1;
    cache.monster(file.name.substr(start, file.name.rfind('_') - start), "hurt");
    ASSERT_EQ(&cache.monster("bat", "idle"), in_view);
    cache.collect();
    if (++kinds > TextureCache::most_monster_pictures) break;
  }
  EXPECT_GT(kinds, TextureCache::most_monster_pictures);
  EXPECT_EQ(cache.monster_pictures_held(), TextureCache::most_monster_pictures);
}

TEST(SceneBuilding, ADarkCellHidesWhatStandsInIt) {
  ViewFixture fixture{plain_corridor()};
  fixture.level.features.add({2, 0}, Darkness{});
  const Image empty = fixture.frame();
  fixture.add_figure({2, 0});
  EXPECT_TRUE(fixture.frame() == empty);
}

TEST(SceneBuilding, FromADarkCellNothingElseShows) {
  ViewFixture fixture{plain_corridor()};
  const double lit = brightness_of(fixture.frame());
  fixture.level.features.add({1, 0}, Darkness{});
  const Image dark = fixture.frame();
  EXPECT_LT(brightness_of(dark), lit / 2);
  EXPECT_GT(brightness_of(dark), 0);
  fixture.level.lights.push_back({{3, 0}, rgb(0xffffff), 4});
  fixture.level.items.push_back({{3, 0}, "gold"});
  EXPECT_TRUE(fixture.frame() == dark);
}

TEST(SceneBuilding, ALevelThatWrapsLooksTheSameFromBeyondItsBorder) {
  ViewFixture fixture{plain_corridor()};
  fixture.level.maze = Maze{5, 1, true};
  for (const Cell cell : fixture.level.maze.area()) fixture.level.maze.set_floor(cell);
  fixture.party = pose_at({4, 0}, Direction::east);
  const Image empty = fixture.frame();
  fixture.add_figure({0, 0});
  const Image inside = fixture.frame();
  EXPECT_FALSE(inside == empty);
  fixture.party = pose_at({-1, 0}, Direction::east);
  EXPECT_TRUE(fixture.frame() == inside);
}

TEST(SceneBuilding, NothingLingersFromEarlierFrames) {
  ViewFixture used{showroom()};
  used.frame();
  ViewFixture fresh{showroom()};
  for (ViewFixture* fixture : {&used, &fresh}) {
    fixture->level.maze.set_edge({{1, 0}, Direction::south}, Door{Closed{}});
    fixture->level.lights.pop_back();
  }
  EXPECT_TRUE(used.frame() == fresh.frame());
}

}  // namespace

}  // namespace delvewick::view
