#include "engine/dungeon/shape.h"
#include "game/designer/editing/words.h"
#include "game/designer/map/map_painter.h"
#include "game/designer/map/room_graph.h"
#include "tests/game/designer/workbench_fixture.h"
#include "tests/support/shipped_looks.h"

namespace delvewick::designer {
namespace {

Image picture_of(const MapInput& map_input) {
  Image image{240, 240};
  paint_map(image, MapCamera::fitting(map_input.level.maze.area(), {240, 240}), map_input);
  return image;
}

TEST(Cameras, KeepWhatIsUnderThePointerAsTheyZoom) {
  MapCamera camera = MapCamera::fitting({0, 0, 24, 24}, {500, 600});
  const Point pointer = camera.pixel_of({7.5F, 9.5F});
  for (const float notches : {1.0F, 1.0F, 3.0F, -2.0F}) {
    camera = camera.zoomed(notches, pointer);
    EXPECT_EQ(camera.spot_at(pointer).cell, (Cell{7, 9}));
  }
  EXPECT_GT(camera.scale, 20);
  EXPECT_EQ(camera.spot_at(camera.pixel_of({7.9F, 9.5F})), (Spot{{7, 9}, Direction::east, true}));
  EXPECT_EQ(camera.spot_at(camera.pixel_of({-0.5F, 9.4F})), (Spot{{-1, 9}, Direction::north, false}));
}

TEST(RoomGraphs, HaveAsManyLoopsAsTheMetric) {
  for (int seed = 1; seed <= 10; ++seed) {
    const Level level = players_level(seed, seed);
    EXPECT_EQ(std::ssize(room_graph_of(level).loops), count_loops(level)) << seed;
  }
}

TEST(Maps, EveryLayerShowsSomething) {
  const Level level = players_level(5, 7);
  const Route route = route_to_goal(level).value();
  const Image bare = picture_of({level, shipped_looks(), {}, route});
  for (const Layer layer : every<Layer>())
    EXPECT_FALSE(picture_of({level, shipped_looks(), {layer}, route}) == bare) << name_of(layer);
}

TEST(Maps, WithAFieldOfViewRevealNothingUnseen) {
  const Level level = DrawnLevel{"-----------", "|< k+.L. >|", "-----------"}.level;
  const Level other = DrawnLevel{"-----------", "|< k+^ . .|", "-----------"}.level;
  const PreviewWalker walker{level};
  EXPECT_TRUE(picture_of({.level = level, .looks = shipped_looks(), .viewer = &walker}) ==
              picture_of({.level = other, .looks = shipped_looks(), .viewer = &walker}));
  EXPECT_FALSE(picture_of({level, shipped_looks()}) == picture_of({other, shipped_looks()}));
}

TEST(Maps, MarkWhereTheProofFails) {
  const Level level = DrawnLevel{"---------", "|< .Lk >|", "---------"}.level;
  const auto reds = [](const Image& image) {
    return std::ranges::count(image.pixels, pack(map_colors::fault));
  };
  EXPECT_EQ(reds(picture_of({level, shipped_looks()})), 0);
  EXPECT_GT(reds(picture_of({.level = level, .looks = shipped_looks(), .faults = prove(level).faults})), 0);
}

TEST(Words, SayWhereAnEdgesOpenerIs) {
  const Level level = DrawnLevel{"---------", "|< kL.\">|", "---------"}.level;
  EXPECT_THAT(describe_edge(level, {{1, 0}, Direction::east}),
              testing::ElementsAre("1,0 east: locked door", "  opened by key 'iron', at 1,0"));
  EXPECT_THAT(describe_edge(level, {{2, 0}, Direction::east}).back(), testing::HasSubstr("nowhere"));
}

}  // namespace
}  // namespace delvewick::designer
