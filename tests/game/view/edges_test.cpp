#include <gtest/gtest.h>

#include "engine/dungeon/sight.h"
#include "tests/game/view/view_fixture.h"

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
  void set_edge(const Edge& edge) { fixture.level.maze.set_edge(ahead, edge); }

  ViewFixture fixture{{"  ---  ",  //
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
    fixture.figures.clear();
    const Image empty = fixture.frame();
    fixture.add_figure(beyond);
    EXPECT_EQ(fixture.frame() != empty, lets_sight_through(edge)) << name_of(type_of(edge));
  }
}

TEST_P(EdgeAhead, LetsALightAndItsHaloThroughExactlyIfItLetsSightThrough) {
  for (const Edge& edge : edges_of_every_kind(GetParam())) {
    set_edge(edge);
    fixture.level.lights.clear();
    fixture.level.props.clear();
    const Image unlit = fixture.frame();
    fixture.level.lights.push_back({beyond, rgb(0x00ffff), 4});
    fixture.level.props.push_back({beyond, "sconce"});
    EXPECT_EQ(fixture.frame() != unlit, lets_sight_through(edge)) << name_of(type_of(edge));
  }
}

TEST_P(EdgeAhead, AWideMonsterDoesNotPokeThroughAClosedDoorAtAnyAngle) {
  set_edge(Door{Closed{}});
  for (int turn = 0; turn < 16; ++turn) {
    fixture.party.angle = static_cast<float>(turn) * std::numbers::pi_v<float> / 8;
    fixture.figures.clear();
    const Image empty = fixture.frame();
    fixture.add_figure(beyond, "ogre");
    EXPECT_TRUE(fixture.frame() == empty) << turn;
  }
}

TEST_P(EdgeAhead, AnUnfoundSecretDoorLooksExactlyLikeRock) {
  set_edge(Door{Secret{}});
  const Image secret = fixture.frame();
  fixture.level.maze.set_floor(beyond, false);
  EXPECT_TRUE(fixture.frame() == secret);
}

TEST_P(EdgeAhead, ALockShowsOnlyOnceTried) {
  set_edge(Door{Closed{}});
  const Image closed = fixture.frame();
  set_edge(Door{Locked{KeyId{"iron"}}});
  EXPECT_TRUE(fixture.frame() == closed);
  fixture.knowledge.tried_edges.insert(fixture.level.maze.canonical(ahead));
  EXPECT_FALSE(fixture.frame() == closed);
}

TEST_P(EdgeAhead, ASwingRunsFromTheClosedPictureToTheOpenOne) {
  set_edge(Door{Closed{}});
  const Image closed = fixture.frame();
  set_edge(Door{Open{}});
  const Image open = fixture.frame();
  const auto swung = [&](float openness) {
    fixture.swings = {{fixture.level.maze.reversed(ahead), openness}};
    return fixture.frame();
  };
  EXPECT_TRUE(swung(0) == closed);
  EXPECT_TRUE(swung(1) == open);
  EXPECT_TRUE(swung(0.5F) != closed && swung(0.5F) != open);
}

TEST_P(EdgeAhead, AGateRisesWithItsSwitch) {
  set_edge(Gate{{SwitchId{"lever"}}});
  const Image down = fixture.frame();
  fixture.progress.switches.insert(SwitchId{"lever"});
  EXPECT_FALSE(fixture.frame() == down);
  fixture.swings = {{ahead, 0}};
  EXPECT_TRUE(fixture.frame() == down);
}

INSTANTIATE_TEST_SUITE_P(Facing, EdgeAhead, testing::ValuesIn(directions), testing::PrintToStringParamName());

TEST(SecretDoors, AreNotRevealedByPostsOfThePassageBehind) {
  ViewFixture fixture{{"  ---  ",  //
                       "  |.|  ",  //
                       "---#---",  //
                       "|. @ .|",  //
                       "-------"},
                      Direction::north};
  const Image secret = fixture.frame();
  fixture.level.maze.set_floor({1, 0}, false);
  EXPECT_TRUE(fixture.frame() == secret);
}

}  // namespace
}  // namespace delvewick::view
