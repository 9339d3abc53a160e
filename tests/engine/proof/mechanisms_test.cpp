#include <gmock/gmock.h>

#include "engine/dungeon/route.h"
#include "engine/proof/proof.h"
#include "tests/support/drawn_level.h"
#include "tests/support/scripts.h"

namespace delvewick {
namespace {

using enum TriggerVerb;

std::string first_fault(const Level& level) {
  const Proof proof = prove(level);
  return proof.holds() ? "ok" : proof.faults.front().words;
}

/// A corridor along the top row, from the stairs up to the stairs down, with rock below it.
Level long_corridor(int length) {
  Level level{.maze = {length, 2}};
  for (int x = 0; x < length; ++x) level.maze.set_floor({x, 0});
  level.features.add({0, 0}, StairsUp{});
  level.features.add({length - 1, 0}, StairsDown{});
  return level;
}

std::string flag_for(int room) { return fmt::format("sluice_{}", room); }

/// Gates in a row, each with a lever on either side.
Level row_of_sluices(int count) {
  Level level = long_corridor(2 * count + 2);
  for (int room = 0; room < count; ++room) {
    level.maze.set_edge({{2 * room + 1, 0}, Direction::east}, gate_open_if(flag_for(room)));
    for (const int x : {2 * room + 1, 2 * room + 2})
      level.triggers.add(lever_at({x, 0}, toggle, flag_for(room)));
  }
  return level;
}

/// Closets with a lever inside that shuts them, permanently if the party then leaves by magic.
Level row_of_closets(int count) {
  Level level = long_corridor(2 * count + 4);
  for (int room = 0; room < count; ++room) {
    level.maze.set_floor({2 * room + 1, 1});
    level.maze.set_edge({{2 * room + 1, 0}, Direction::south}, gate_open_if("not " + flag_for(room)));
    level.triggers.add(lever_at({2 * room + 1, 1}, toggle, flag_for(room)));
  }
  return level;
}

TEST(ProofOfMechanisms, GivesTheShortestWayToALeverThatShutsAGateForGood) {
  Level level = long_corridor(5);
  level.maze.set_edge({{2, 0}, Direction::east}, gate_open_if("not jammed"));
  level.triggers.add(lever_at({2, 0}, set, "jammed"));
  EXPECT_EQ(first_fault(level),
            "a party that uses the lever at 2,0 with flag 'jammed' cannot reach the down stairs at 4,0; it "
            "is shut in by the gate east of 2,0; the "
            "shortest way into this dead end is 3 moves: east, east, use north at 2,0");
}

TEST(ProofOfMechanisms, NamesTheGateThatShutsInAPartyFromBelow) {
  Level level = long_corridor(5);
  level.maze.set_edge({{1, 0}, Direction::east}, gate_open_if("sand"));
  level.triggers.add(lever_at({1, 0}, toggle, "sand"));
  EXPECT_EQ(
      first_fault(level),
      "a party from the down stairs that starts at 4,0 with nothing cannot reach the way up at 0,0; it is "
      "shut in by the gate west of 2,0; the shortest way into this dead end is 1 move: come up the down "
      "stairs");
}

TEST(ProofOfMechanisms, DoesNotBlameAGateThatTheStrandedPartyCanOpen) {
  Level level = long_corridor(6);
  level.maze.set_edge({{1, 0}, Direction::east}, gate_open_if("sand"));
  level.triggers.add(lever_at({1, 0}, toggle, "sand"));
  level.maze.set_edge({{3, 0}, Direction::east}, gate_open_if("water", Direction::east));
  level.triggers.add(lever_at({4, 0}, toggle, "water"));
  EXPECT_THAT(first_fault(level), testing::AllOf(testing::HasSubstr("starts at 5,0"),
                                                 testing::Not(testing::HasSubstr("west of 4,0"))));
}

TEST(ProofOfMechanisms, FollowsAPartyThatLeavesWithTheGateShutAndComesBack) {
  Level level = long_corridor(5);
  level.maze.set_edge({{1, 0}, Direction::east}, gate_open_if("not sluice"));
  level.triggers.add(lever_at({3, 0}, toggle, "sluice"));
  EXPECT_THAT(first_fault(level),
              testing::EndsWith("use north at 3,0, leave by recall or a wipe and come back by the way up"));
  level.triggers.add(lever_at({1, 0}, toggle, "sluice"));
  EXPECT_EQ(first_fault(level), "ok");
}

TEST(ProofOfMechanisms, SeesACounterRunPastWhatItsGateWants) {
  Level level = long_corridor(4);
  level.maze.set_edge({{1, 0}, Direction::east}, gate_open_if("turns = 3", Direction::west));
  level.triggers.add(lever_at({0, 0}, add, "turns"));
  EXPECT_THAT(first_fault(level), testing::HasSubstr("with counter 'turns' at 4 cannot reach"));
  level.triggers.add(lever_at({1, 0}, clear, "turns"));
  EXPECT_EQ(first_fault(level), "ok");
}

TEST(ProofOfMechanisms, NamesAFlagThatNothingSetsAndATriggerThatChangesAKey) {
  Level level = DrawnLevel{"", "|< k . >|", ""}.level;
  level.maze.set_edge({{1, 0}, Direction::east}, gate_open_if("sluise"));
  level.triggers.add(lever_at({0, 0}, toggle, "sluice"));
  EXPECT_THAT(first_fault(level), testing::EndsWith("nothing on this level sets 'sluise'"));
  level.triggers.add(lever_at({1, 0}, clear, "iron"));
  EXPECT_THAT(first_fault(level), testing::HasSubstr("changes 'iron', which is a key"));
}

// Searched together, forty of them would have 2^40 states.
TEST(ProofOfMechanisms, IndependentOnesAreProvedApart) {
  for (const auto make : {row_of_sluices, row_of_closets}) {
    const Proof few = prove(make(20));
    const Proof many = prove(make(40));
    ASSERT_TRUE(many.holds()) << many.faults.front().words;
    EXPECT_LT(many.steps, 8 * few.steps);
  }
}

TEST(ProofOfMechanisms, LeversInOneHallMayWorkGatesInARow) {
  Level level = long_corridor(62);
  for (int room = 0; room < 30; ++room) {
    level.triggers.add(lever_at({room, 0}, toggle, flag_for(room)));
    level.maze.set_edge({{30 + room, 0}, Direction::east}, gate_open_if(flag_for(room), Direction::west));
  }
  EXPECT_EQ(first_fault(level), "ok");
}

TEST(ProofOfMechanisms, OneTrapAmongManySoundMechanismsIsFoundWithItsMoves) {
  for (const auto make : {row_of_sluices, row_of_closets}) {
    Level level = make(30);
    const Cell last{level.maze.width() - 2, 0};
    level.maze.set_edge({last, Direction::east}, gate_open_if("not jammed"));
    level.triggers.add({last, Direction::south, {{set, "jammed"}}});
    const Proof proof = prove(level, proof_step_budget / 10);
    ASSERT_FALSE(proof.holds());
    EXPECT_EQ(proof.faults[0].kind, FaultKind::stranded);
    EXPECT_THAT(proof.faults[0].words, testing::HasSubstr("the shortest way into this dead end is 3 moves"));
    EXPECT_THAT(proof.faults[0].words, testing::EndsWith(fmt::format("use south at {},0", last.x)));
  }
}

TEST(ProofOfMechanisms, ManyLeversOfOneGateExceedTheBudgetAndAreRefused) {
  Level level = long_corridor(42);
  std::string condition = "1";
  for (int room = 0; room < 40; ++room) {
    level.triggers.add(lever_at({room, 0}, toggle, flag_for(room)));
    condition += " and not " + flag_for(room);
  }
  level.maze.set_edge({{40, 0}, Direction::east}, gate_open_if(condition, Direction::west));
  const Proof proof = prove(level, 200'000);
  ASSERT_FALSE(proof.holds());
  EXPECT_EQ(proof.faults[0].kind, FaultKind::over_budget);
  EXPECT_LT(proof.steps, 201'000);
}

/// Whether some use of the levers along the route lets a party walk it to the goal. Each lever of these
/// levels toggles a flag of its own, so it is enough that the route passes that flag's lever before each
/// gate.
bool passes_each_lever_before_its_gate(const Level& level, const Route& route) {
  Cell cell = arrival(level);
  std::set<std::string> at_hand;
  for (const EdgeId step : route) {
    if (step.cell != cell) return false;
    for (const Trigger& lever : level.triggers.at(cell, Direction::north))
      at_hand.insert(lever.actions[0].text);
    const auto* gate = std::get_if<Gate>(&level.maze.edge(step));
    if (gate != nullptr && !std::ranges::all_of(gate->open_if.names(), [&](const std::string& name) {
          return at_hand.contains(name);
        }))
      return false;
    cell = level.maze.beyond(step);
  }
  return cell == goal_of(level);
}

TEST(RoutesAmongManyLevers, ARowOfSluicesIsWalkedStraightThrough) {
  const auto few = distance_to_goal(row_of_sluices(4));
  ASSERT_TRUE(few);
  EXPECT_TRUE(few->is_exact);
  const auto many = distance_to_goal(row_of_sluices(30));
  ASSERT_TRUE(many);
  EXPECT_EQ(many->steps, 61);
  EXPECT_FALSE(many->is_exact);
}

TEST(RoutesAmongManyLevers, LeversInAHallAreSetAsTheGatesBeyondWantThem) {
  Level level = long_corridor(62);
  for (int room = 0; room < 30; ++room) {
    level.triggers.add(lever_at({room, 0}, toggle, flag_for(room)));
    level.maze.set_edge({{30 + room, 0}, Direction::east},
                        gate_open_if((room % 3 == 1 ? "not " : "") + flag_for(room), Direction::west));
  }
  const auto route = route_to_goal(level);
  ASSERT_TRUE(route);
  EXPECT_TRUE(passes_each_lever_before_its_gate(level, *route));
}

}  // namespace
}  // namespace delvewick
