#include "game/rules/routes/trips.h"

#include "game/rules/explore/monster_movement.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/rules/random_scene.h"

namespace delvewick::game {
namespace {

// Walks until the trip halts, or a fight begins.
Halt follow(Scenario& scene, const Trip& trip) {
  scene.run(Face{scene.state.facing});
  for (int steps = 0; steps < 200 && !scene.state.fight; ++steps) {
    const auto next = next_step(scene, trip);
    if (const auto* halt = std::get_if<Halt>(&next)) return *halt;
    scene.run(Step{std::get<Direction>(next)}).events();
  }
  throw Failure{scene.state.fight ? "the trip walked into a fight" : "the trip does not end"};
}

Halt explore_from_here(Scenario& scene) {
  return follow(scene, {Destination::anything_new, scene.state.cell});
}

Scenario mapped(std::initializer_list<std::string_view> rows) {
  Scenario scene{rows};
  for (const Cell cell : scene.level().maze.floor_cells()) scene.state.here().knowledge.explored[cell] = true;
  scene.tuning().wake_chance = 100;
  return scene;
}

Scenario two_ways_to_the_stairs() {
  return mapped({"-----------------", "|@ . . . . . . >|", "| ------------- |", "|. . . . . . . .|",
                 "-----------------"});
}

Scenario one_way_to_the_stairs() {
  return mapped({"-----------------", "|@ . . . . . . >|", "-----------------"});
}

TEST(Trips, StopBeforeAHazardHoweverOftenTheyAreAsked) {
  Scenario scene{"-------------------", "|@ . . . . . . . .|", "-------------------"};
  scene.level().features.add({3, 0}, Hazard{});
  for (int press = 0; press < 2; ++press) {
    EXPECT_EQ(explore_from_here(scene).reason, StopReason::hazard);
    EXPECT_EQ(scene.state.cell, (Cell{2, 0}));
  }
  EXPECT_TRUE(scene.step(Direction::east).has<HazardMet>());
  EXPECT_EQ(explore_from_here(scene).reason, StopReason::no_route);
}

TEST(Trips, GoRoundAHazardOrFloatOverItWhileTheSpellHasLongToRun) {
  Scenario round = two_ways_to_the_stairs();
  round.level().features.add({3, 0}, Hazard{});
  EXPECT_EQ(std::get<Direction>(next_step(round, {Destination::way_down})), Direction::south);
  for (const auto& [turns, stop] : {std::pair{100, StopReason::arrived}, {4, StopReason::hazard}}) {
    Scenario scene = one_way_to_the_stairs();
    scene.level().features.add({3, 0}, Hazard{});
    scene.state.party.blessings[Blessing::levitation] = turns;
    EXPECT_EQ(follow(scene, {Destination::way_down}).reason, stop);
  }
}

TEST(Trips, FinishACrossingThatTheyBeganByLevitation) {
  Scenario scene = one_way_to_the_stairs();
  for (int x = 1; x <= 6; ++x) scene.level().features.add({x, 0}, Hazard{});
  scene.state.party.blessings[Blessing::levitation] = 22;
  EXPECT_EQ(follow(scene, {Destination::way_down}).reason, StopReason::arrived);
}

TEST(Trips, GoRoundASleeperAndRememberItOutOfSight) {
  Scenario scene = two_ways_to_the_stairs();
  scene.place_group({3, 0}, "yeti", Activity::sleeping);
  EXPECT_EQ(follow(scene, {Destination::way_down}).reason, StopReason::arrived);
  EXPECT_EQ(scene.level().monsters.at(0).activity, Activity::sleeping);
}

TEST(Trips, KeepOutOfHearingAndWatchButWalkUpToWhatIsRooted) {
  for (const auto& [kind, activity, stop, x] :
       {std::tuple{"yeti", Activity::sleeping, StopReason::would_notice, 2},
        {"yeti", Activity::guarding, StopReason::would_notice, 1},
        {"fungus", Activity::guarding, StopReason::blocked, 4}}) {
    Scenario scene = one_way_to_the_stairs();
    scene.place_group({5, 0}, kind, activity);
    EXPECT_TRUE((follow(scene, {Destination::way_down}) == Halt{stop, {kind}})) << kind;
    EXPECT_EQ(scene.state.cell.x, x);
  }
}

TEST(Trips, LeadAwayFromASleeperThatThePartyHasCreptUpTo) {
  Scenario scene = one_way_to_the_stairs();
  scene.tuning().wake_chance = 0;
  scene.step(Direction::east);
  scene.place_group({0, 0}, "yeti", Activity::sleeping);
  EXPECT_EQ(follow(scene, {Destination::way_down}).reason, StopReason::arrived);
}

TEST(Trips, DoNotSetOutWhileAGroupInViewIsOnTheMove) {
  for (const Activity activity : {Activity::patrolling, Activity::chasing}) {
    Scenario scene = two_ways_to_the_stairs();
    scene.place_group({4, 0}, "emu", activity);
    EXPECT_TRUE((follow(scene, {Destination::way_down}) == Halt{StopReason::threat, {"emu"}}));
    EXPECT_EQ(scene.state.run_stats.turns, 0);
  }
}

TEST(Trips, LeaveAnUntriedTeleporterToThePlayer) {
  Scenario scene = one_way_to_the_stairs();
  scene.level().features.add({2, 0}, Teleporter{.to = {6, 0}});
  scene.level().features.add({6, 0}, Teleporter{.to = {2, 0}});
  EXPECT_EQ(follow(scene, {Destination::cell, {2, 0}}).reason, StopReason::teleporter);
  scene.state.here().knowledge.used_teleporters.insert({2, 0});
  EXPECT_EQ(follow(scene, {Destination::way_down}).reason, StopReason::arrived);
}

TEST(Trips, PassAKnownOneWayDoorOnlyWithAKnownWayBack) {
  for (const bool way_back : {true, false}) {
    Scenario scene = way_back ? two_ways_to_the_stairs() : one_way_to_the_stairs();
    const EdgeId door{{2, 0}, Direction::east};
    scene.level().maze.set_edge(door, Door{Closed{}, Direction::east});
    scene.state.here().knowledge.tried_edges.insert(door);
    EXPECT_EQ(follow(scene, {Destination::cell, {3, 0}}).reason,
              way_back ? StopReason::arrived : StopReason::no_way_back);
  }
}

TEST(Trips, FindTheStairsThatThePartyHasSeenAmongSeveral) {
  Scenario scene{"-----------", "|>|@ . . >|", "-----------"};
  EXPECT_EQ(follow(scene, {Destination::way_down}).reason, StopReason::arrived);
  EXPECT_EQ(scene.state.cell, (Cell{4, 0}));
}

TEST(Trips, ExploreFetchesLootOnceAndNotWhatWasDroppedOrLeft) {
  Scenario scene = one_way_to_the_stairs();
  scene.run(Drop{0});
  scene.level().items.push_back({{5, 0}, "dagger"});
  scene.level().features.add({3, 0}, Chest{});
  scene.step(Direction::east, 2);
  scene.run(Use{});
  scene.run(LeaveChest{});
  EXPECT_EQ(explore_from_here(scene).reason, StopReason::arrived);
  EXPECT_EQ(scene.state.cell, (Cell{5, 0}));
  scene.step(Direction::east);
  EXPECT_EQ(explore_from_here(scene).reason, StopReason::no_route);
}

// Takes a trip's step, and fails the test if anything that the party knew of does it harm.
void take_checked_step(Scenario& scene, Direction way) {
  const State before = scene.state;
  const LevelState& known = before.here();
  const Cell next = known.level.maze.beyond({before.cell, way});
  const std::vector<SeenGroup> seen = groups_in_view(scene, cells_in_view(scene));
  const Story story = scene.run(Step{way});
  EXPECT_FALSE(story.has<HazardMet>() && known.knowledge.has_explored(scene.state.cell));
  EXPECT_FALSE(story.has<Teleported>() && known.knowledge.has_explored(next) &&
               !known.knowledge.used_teleporters.contains(next));
  EXPECT_TRUE(std::ranges::find(seen, next, &SeenGroup::cell) == seen.end());
  for (const GroupAlerted& alerted : story.all<GroupAlerted>()) {
    const auto lair = std::ranges::find(known.sightings, alerted.cell, &Sighting::cell);
    if (lair == known.sightings.end() || lair->kind != alerted.kind || story.has<Teleported>()) continue;
    EXPECT_LE(manhattan_distance(before.cell, alerted.cell),
              lair->activity == Activity::sleeping ? sleepers_hearing : guards_watch);
  }
}

// Returns how many steps it took.
int take_checked_trip(Scenario& scene, const Trip& trip) {
  constexpr int most_steps = 400;
  for (int steps = 0; steps < most_steps; ++steps) {
    if (phase_of(scene.state) != Phase::exploring) return steps;
    const auto next = next_step(scene, trip);
    if (is<Halt>(next)) return steps;
    take_checked_step(scene, std::get<Direction>(next));
  }
  ADD_FAILURE() << "the trip does not end";
  return most_steps;
}

TEST(Trips, AlwaysEndAndMeetNoHarmThatThePartyKnewOf) {
  int steps = 0;
  for (int seed = 0; seed < 80; ++seed) {
    SCOPED_TRACE(seed);
    Random dice = Random::stream("trips", "", seed);
    Scenario scene = random_scene(dice);
    scene.tuning().wake_chance = 100;
    for (int press = 0; press < 12 && scene.state.depth == 1; ++press) {
      if (scene.state.fight) scene.fight_it_out();
      const Cell somewhere{dice.below(11), dice.below(8)};
      steps += take_checked_trip(scene, dice.chance(60) ? Trip{Destination::anything_new, scene.state.cell}
                                                        : Trip{Destination::cell, somewhere});
    }
  }
  EXPECT_GT(steps, 1000);
}

}  // namespace
}  // namespace delvewick::game
