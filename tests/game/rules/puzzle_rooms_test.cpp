#include <gmock/gmock.h>

#include "game/rules/model/puzzle_changes.h"
#include "game/rules/new_game.h"
#include "game/rules/queries/puzzle_rooms.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/routes/trips.h"
#include "tests/game/support/scenario.h"
#include "tests/support/drawn_puzzle.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;
using enum Direction;

Scenario outside_puzzle(const DrawnLevel& drawn) {
  Scenario scene;
  scene.state.levels[1] = {.level = drawn.level, .knowledge = no_knowledge_of(drawn.level)};
  scene.state.cell = drawn.party;
  scene.run(Face{east});
  return scene;
}

Scenario inside_puzzle(const DrawnLevel& drawn) {
  Scenario scene = outside_puzzle(drawn);
  scene.step(east);
  return scene;
}

std::vector<PuzzleChange> changes_in(const Story& story) {
  std::vector<PuzzleChange> changes;
  for (const PuzzleChanged& event : story.all<PuzzleChanged>()) changes.push_back(event.change);
  return changes;
}

/// `n`, `e`, `s` and `w` step, and `u` uses. Returns the last.
Story play_letters(Scenario& scene, std::string_view letters) {
  const auto command = [](char letter) -> Command {
    if (letter == 'u') return Use{};
    return Step{directions.at(std::string_view{"nesw"}.find(letter))};
  };
  for (const char letter : letters.substr(0, letters.size() - 1))
    EXPECT_EQ(scene.run(command(letter)).refusal(), std::nullopt) << letter;
  return scene.run(command(letters.back()));
}

bool is_room_solved(Scenario& scene) {
  return is_solved(scene.level().puzzles[0], scene.state.here().progress);
}

Halt end_of_puzzle_trip(Scenario& scene, const Trip& trip) {
  for (int steps = 0; steps < 50; ++steps) {
    const auto next = next_step(scene, trip);
    if (const auto* halt = std::get_if<Halt>(&next)) return *halt;
    scene.step(std::get<Direction>(next));
  }
  throw std::logic_error{"the trip never ended"};
}

TEST(PuzzleRooms, ALeverIsPulledFromItsCellOrFromTheOneBeforeIt) {
  Scenario scene = inside_puzzle(lever_room());
  EXPECT_THAT(changes_in(scene.run(Use{})),
              ElementsAre(PuzzleChange::lever_pulled, PuzzleChange::gates_opened));
  EXPECT_EQ(scene.state.cell, (Cell{3, 0}));
  EXPECT_THAT(changes_in(play_letters(scene, "eu")),
              ElementsAre(PuzzleChange::lever_pulled, PuzzleChange::gates_shut));
  EXPECT_EQ(scene.step(east).refusal(), Refusal::gate_down);
  EXPECT_EQ(scene.step(south).refusal(), Refusal::railing);
  EXPECT_EQ(scene.step(north).refusal(), Refusal::blocked);
}

TEST(PuzzleRooms, NothingIsReachedThroughAGateOrOverARailing) {
  Scenario scene = inside_puzzle(lever_room());
  scene.run(Face{south});
  EXPECT_EQ(use_here(scene), std::nullopt) << "the prize is beyond that railing";
  play_letters(scene, "euesuw");
  scene.run(Face{east});
  EXPECT_EQ(use_here(scene), std::nullopt) << "pulling it from here would drop the gate behind the party";
}

TEST(PuzzleRooms, TheGoalSolvesTheRoomAndLeavesAShortWayBack) {
  Scenario scene = inside_puzzle(lever_room());
  EXPECT_THAT(changes_in(play_letters(scene, "euesuww")), ElementsAre(PuzzleChange::solved));
  EXPECT_EQ(use_here(scene), UseAction::open_chest);
  EXPECT_EQ(std::get<Direction>(next_step(scene, {Destination::cell, {0, 0}})), north);
  EXPECT_EQ(end_of_puzzle_trip(scene, {Destination::cell, {0, 0}}).reason, StopReason::arrived);
  EXPECT_EQ(end_of_puzzle_trip(scene, {Destination::cell, {5, 1}}).reason, StopReason::arrived);
}

TEST(PuzzleRooms, ExploreStopsAtTheDoorAndTravelWalksOnlyWhereNothingChanges) {
  Scenario scene = outside_puzzle(lever_room());
  scene.state.cell = {0, 0};
  scene.run(Face{east});
  EXPECT_EQ(end_of_puzzle_trip(scene, {Destination::anything_new, {0, 0}}).reason, StopReason::puzzle);
  EXPECT_EQ(scene.state.cell, (Cell{2, 0}));
  scene.step(east);
  EXPECT_EQ(end_of_puzzle_trip(scene, {Destination::cell, {5, 1}}).reason, StopReason::puzzle);
  scene.run(Use{});
  EXPECT_EQ(end_of_puzzle_trip(scene, {Destination::cell, {5, 1}}).reason, StopReason::arrived);
  EXPECT_EQ(end_of_puzzle_trip(scene, {Destination::way_up}).reason, StopReason::puzzle);
}

TEST(PuzzleRooms, OneStoneIsCarriedFromPlateToPlate) {
  Scenario scene = inside_puzzle(weight_room());
  EXPECT_EQ(play_letters(scene, "eeu").refusal(), Refusal::hands_empty);
  EXPECT_THAT(changes_in(play_letters(scene, "wu")), ElementsAre(PuzzleChange::stone_lifted));
  EXPECT_THAT(changes_in(play_letters(scene, "eu")),
              ElementsAre(PuzzleChange::stone_placed, PuzzleChange::gates_opened));
}

TEST(PuzzleRooms, FromAnEmptyPlateThePartyLiftsTheStoneThatItFaces) {
  Scenario scene = inside_puzzle(weight_room());
  play_letters(scene, "ee");
  scene.run(Face{west});
  EXPECT_THAT(changes_in(scene.run(Use{})), ElementsAre(PuzzleChange::stone_lifted));
}

TEST(PuzzleRooms, AMirrorSendsTheBeamToTheCrystalThatOpensAGate) {
  Scenario scene = inside_puzzle(mirror_room());
  const Story story = scene.run(Use{});
  EXPECT_THAT(changes_in(story), ElementsAre(PuzzleChange::mirror_turned, PuzzleChange::gates_opened));
  EXPECT_EQ(story.all<PuzzleChanged>().back().sign, 1);
}

TEST(PuzzleRooms, ThePartySlidesOverIceUntilTheRoomIsSolved) {
  Scenario scene = inside_puzzle(ice_room());
  EXPECT_EQ(scene.step(east).first<Slid>().to, (Cell{6, 0}));
  EXPECT_EQ(scene.state.cell, (Cell{6, 0}));
  play_letters(scene, "sw");
  EXPECT_TRUE(is_room_solved(scene));
  scene.step(east);
  EXPECT_EQ(scene.state.cell, (Cell{5, 1}));
}

TEST(PuzzleRooms, TheSentinelMovesAsThePartyWaitsAndThrowsItBackToTheDoor) {
  Scenario scene = inside_puzzle(sentinel_room());
  EXPECT_THAT(scene.run(Use{}).first<SentinelMoved>().path, ElementsAre(Cell{6, 4}, Cell{5, 4}, Cell{4, 4}));
  scene.run(Face{south});
  EXPECT_THAT(changes_in(play_letters(scene, "ss")), ElementsAre(PuzzleChange::caught));
  EXPECT_EQ(puzzle_visit(scene.state)->state, start_of(scene.level().puzzles[0]));
  EXPECT_EQ(scene.state.facing, east);
}

TEST(PuzzleRooms, AWrongOrderHurtsButNeverKillsAndTheRightOneOpensTheRoom) {
  Scenario scene = inside_puzzle(order_room());
  scene.toughen_party();
  scene.hero(1).hit_points = 5;
  EXPECT_EQ(play_letters(scene, "uu").refusal(), Refusal::already_pulled);
  EXPECT_THAT(changes_in(play_letters(scene, "eueu")),
              ElementsAre(PuzzleChange::lever_pulled, PuzzleChange::wrong_answer));
  EXPECT_EQ(scene.hero(0).hit_points, 750);
  EXPECT_EQ(scene.hero(1).hit_points, 1);
  play_letters(scene, "uwwueu");
  EXPECT_TRUE(is_room_solved(scene));
}

TEST(PuzzleRooms, TheBellGivesTheVerdictOnTheStatues) {
  Scenario scene = inside_puzzle(liar_room());
  EXPECT_THAT(changes_in(play_letters(scene, "eeesu")), ElementsAre(PuzzleChange::wrong_answer));
  EXPECT_THAT(changes_in(play_letters(scene, "nu")), ElementsAre(PuzzleChange::marked_honest));
  EXPECT_THAT(changes_in(play_letters(scene, "su")),
              ElementsAre(PuzzleChange::solved, PuzzleChange::prize_waits));
  EXPECT_EQ(scene.state.facing, west);
}

TEST(PuzzleRooms, UseTakesWhatThePartyFacesButNeverTheBellInPlaceOfAStatue) {
  Scenario scene = inside_puzzle(liar_room());
  EXPECT_EQ(play_letters(scene, "eu").first<PuzzleChanged>().sign, 1);
  play_letters(scene, "ee");
  scene.run(Face{south});
  EXPECT_THAT(changes_in(scene.run(Use{})), ElementsAre(PuzzleChange::marked_honest));
  scene.step(south);
  scene.run(Face{north});
  EXPECT_THAT(changes_in(scene.run(Use{})), ElementsAre(PuzzleChange::unmarked));
}

TEST(PuzzleRooms, TheTabletTakesBackAHalfGivenOrder) {
  DrawnLevel room = order_room();
  room.level.puzzles[0].parts.push_back({PuzzlePartKind::tablet, {4, 1}});
  Scenario scene = inside_puzzle(room);
  EXPECT_THAT(changes_in(play_letters(scene, "uesu")), ElementsAre(PuzzleChange::answer_cleared));
  EXPECT_EQ(scene.state.here().progress, Progress{});
}

TEST(PuzzleRooms, ResetLeavingRecallAndAWipeAllPutTheRoomBack) {
  const std::vector<std::function<void(Scenario&)>> ways_out{
      [](Scenario& scene) { scene.run(ResetPuzzle{}); }, [](Scenario& scene) { play_letters(scene, "ww"); },
      [](Scenario& scene) { scene.run(UseItem{0, InBag{scene.give("scroll_of_recall")}}); },
      [](Scenario& scene) {
        for (Hero& hero : scene.state.party.heroes) hero.statuses = {Life::dead};
        scene.run(Face{east});
      }};
  for (const auto& way_out : ways_out) {
    Scenario scene = inside_puzzle(weight_room());
    play_letters(scene, "eu");
    ASSERT_NE(scene.state.here().progress, Progress{});
    way_out(scene);
    EXPECT_EQ(scene.state.levels.at(1).progress, Progress{});
    EXPECT_NE(scene.state.cell, (Cell{4, 0}));
  }
}

TEST(PuzzleRooms, AWarpIntoOneLandsAtItsDoor) {
  Scenario scene = outside_puzzle(lever_room());
  scene.run(Warp{1, Cell{4, 1}});
  EXPECT_EQ(scene.state.cell, (Cell{3, 0}));
}

TEST(PuzzleRooms, NoTurnPassesAndNoMonsterFollowsThePartyIn) {
  Scenario scene = outside_puzzle(lever_room());
  scene.place_group({1, 0}, "kobold", Activity::chasing).alert_turns = 50;
  scene.step(east);
  play_letters(scene, "eu");
  scene.run(Search{});
  scene.hero(0).hit_points = 1;
  EXPECT_EQ(scene.run(Camp{}).refusal(), Refusal::in_puzzle);
  EXPECT_EQ(scene.state.run_stats.turns, 0);
  EXPECT_EQ(scene.level().monsters.at(0).cell, (Cell{1, 0}));
}

TEST(PuzzleRooms, AGroupOutsideCannotWanderIn) {
  Scenario scene = outside_puzzle(lever_room());
  scene.state.cell = {0, 0};
  scene.level().maze.set_edge({{1, 0}, east}, Wall{});
  scene.place_group({2, 0}, "kobold", Activity::patrolling).facing = east;
  scene.run(Search{});
  EXPECT_EQ(scene.level().monsters.at(0).cell, (Cell{2, 0}));
}

TEST(PuzzleRooms, ForcingOneOpensItAndWakesMonstersWhoStrikeFirst) {
  Scenario scene = outside_puzzle(lever_room());
  EXPECT_EQ(scene.run(BypassPuzzle{}).refusal(), Refusal::no_puzzle);
  scene.step(east);
  scene.toughen_party();
  Scenario treasury = scene;
  treasury.level().puzzles[0].is_on_main_route = false;
  EXPECT_EQ(treasury.run(BypassPuzzle{}).refusal(), Refusal::no_bypass);

  const auto fight = scene.run(BypassPuzzle{}).first<FightBegan>();
  EXPECT_TRUE(is_room_solved(scene));
  EXPECT_EQ(fight.surprise, Surprise::party);
  EXPECT_EQ(scene.state.fight.value().group.value().level, 1);
}

}  // namespace

}  // namespace delvewick::game
