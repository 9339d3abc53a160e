#include <gtest/gtest.h>

#include "engine/dungeon/sight.h"
#include "tests/game/view/studio.h"

namespace delvewick::view {
namespace {

std::vector<Edge> edges_of_every_kind(Direction travel) {
  return {Opening{},
          Wall{},
          Wall{travel},
          Wall{opposite(travel)},
          Gate{{SwitchId{"lever"}}},
          Door{Open{}},
          Door{Closed{}},
          Door{Closed{}, travel},
          Door{Closed{}, opposite(travel)},
          Door{Locked{KeyId{"iron"}}},
          Door{Secret{}},
          Door{Broken{}},
          Door{Archway{}}};
}

// The party stands in the middle of a cross, so the four facings see edges from both sides on both axes.
class EdgeAhead : public testing::TestWithParam<Direction> {
 protected:
  void set_edge(const Edge& edge) { studio.level.maze.set_edge(ahead, edge); }

  Studio studio{{"  ---  ",  //
                 "  |.|  ",  //
                 "--- ---",  //
                 "|. @ .|",  //
                 "--- ---",  //
                 "  |.|  ",  //
                 "  ---  "},
                GetParam()};
  const EdgeId ahead{{1, 1}, GetParam()};
  const Cell beyond = ahead.cell + ahead.side;
};

TEST_P(EdgeAhead, ShowsAMonsterBeyondExactlyIfItLetsSightThrough) {
  for (const Edge& edge : edges_of_every_kind(GetParam())) {
    set_edge(edge);
    studio.figures.clear();
    const Image empty = studio.frame();
    studio.add_figure(beyond);
    EXPECT_EQ(studio.frame() != empty, lets_sight_through(edge)) << name_of(type_of(edge));
  }
}

TEST_P(EdgeAhead, LetsALightAndItsHaloThroughExactlyIfItLetsSightThrough) {
  for (const Edge& edge : edges_of_every_kind(GetParam())) {
    set_edge(edge);
    studio.level.lights.clear();
    studio.level.props.clear();
    const Image unlit = studio.frame();
    studio.level.lights.push_back({beyond, rgb(0x00ffff), 4});
    studio.level.props.push_back({beyond, "sconce"});
    EXPECT_EQ(studio.frame() != unlit, lets_sight_through(edge)) << name_of(type_of(edge));
  }
}

TEST_P(EdgeAhead, AWideMonsterDoesNotPokeThroughAClosedDoorAtAnyAngle) {
  set_edge(Door{Closed{}});
  for (int turn = 0; turn < 16; ++turn) {
    studio.party.angle = static_cast<float>(turn) * std::numbers::pi_v<float> / 8;
    studio.figures.clear();
    const Image empty = studio.frame();
    studio.add_figure(beyond, "ogre");
    EXPECT_TRUE(studio.frame() == empty) << turn;
  }
}

TEST_P(EdgeAhead, AnUnfoundSecretDoorLooksExactlyLikeRock) {
  set_edge(Door{Secret{}});
  const Image secret = studio.frame();
  studio.level.maze.set_floor(beyond, false);
  EXPECT_TRUE(studio.frame() == secret);
}

TEST_P(EdgeAhead, ALockShowsOnlyOnceTried) {
  set_edge(Door{Closed{}});
  const Image closed = studio.frame();
  set_edge(Door{Locked{KeyId{"iron"}}});
  EXPECT_TRUE(studio.frame() == closed);
  studio.knowledge.tried_edges.insert(studio.level.maze.canonical(ahead));
  EXPECT_FALSE(studio.frame() == closed);
}

TEST_P(EdgeAhead, ASwingRunsFromTheClosedPictureToTheOpenOne) {
  set_edge(Door{Closed{}});
  const Image closed = studio.frame();
  set_edge(Door{Open{}});
  const Image open = studio.frame();
  const auto swung = [&](float openness) {
    studio.swings = {{studio.level.maze.reversed(ahead), openness}};
    return studio.frame();
  };
  EXPECT_TRUE(swung(0) == closed);
  EXPECT_TRUE(swung(1) == open);
  EXPECT_TRUE(swung(0.5F) != closed && swung(0.5F) != open);
}

TEST_P(EdgeAhead, AGateRisesWithItsSwitch) {
  set_edge(Gate{{SwitchId{"lever"}}});
  const Image down = studio.frame();
  studio.progress.switches.insert(SwitchId{"lever"});
  EXPECT_FALSE(studio.frame() == down);
  studio.swings = {{ahead, 0}};
  EXPECT_TRUE(studio.frame() == down);
}

INSTANTIATE_TEST_SUITE_P(Facing, EdgeAhead, testing::ValuesIn(directions), testing::PrintToStringParamName());

TEST(SecretDoors, AreNotBetrayedByPostsForThePassageBehind) {
  Studio studio{{"  ---  ",  //
                 "  |.|  ",  //
                 "---#---",  //
                 "|. @ .|",  //
                 "-------"},
                Direction::north};
  const Image secret = studio.frame();
  studio.level.maze.set_floor({1, 0}, false);
  EXPECT_TRUE(studio.frame() == secret);
}

}  // namespace
}  // namespace delvewick::view
