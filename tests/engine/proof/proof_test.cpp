#include "engine/proof/proof.h"

#include <gmock/gmock.h>

#include "engine/dungeon/landings.h"
#include "engine/dungeon/route.h"
#include "tests/support/drawn_level.h"

namespace delvewick {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Direction eastward = Direction::east;
constexpr Direction westward = Direction::west;

/// The faults' messages, without what encloses a dead end or the moves that lead to it.
std::vector<std::string> fault_words(const Level& level) {
  std::vector<std::string> words;
  for (const Fault& fault : prove(level).faults)
    words.push_back(fault.words.substr(
        0, std::min(fault.words.find("; it is shut in"), fault.words.find("; the shortest"))));
  return words;
}

/// One row of cells.
Level hall(std::string_view row) { return DrawnLevel{"", row, ""}.level; }

TEST(Proof, AcceptsAKeyBeforeALockThatOpensFromBehind) {
  Level level = hall("|< kL. >|");
  level.maze.set_edge({{1, 0}, eastward}, Door{Locked{{"iron"}, westward}});
  EXPECT_THAT(fault_words(level), IsEmpty());
}

TEST(Proof, NamesAKeyBehindItsOwnDoor) {
  const Proof proof = prove(hall("|< .Lk >|"));
  ASSERT_FALSE(proof.holds());
  EXPECT_EQ(proof.faults[0].words, "key 'iron' at 2,0 lies behind its own door at 1,0");
  EXPECT_EQ(proof.faults[0].kind, FaultKind::behind_own_lock);
  EXPECT_THAT(proof.faults[0].cells, ElementsAre(Cell{2, 0}, Cell{1, 0}));
}

TEST(Proof, NamesASwitchBehindItsOwnGate) {
  EXPECT_THAT(fault_words(hall("|< .\"s >|")),
              Contains("switch 'lever' at 2,0 lies behind its own gate at 1,0"));
}

TEST(Proof, NamesAMissingKey) {
  EXPECT_THAT(fault_words(hall("|< .L. >|")),
              Contains("the door at 1,0 needs key 'iron', which is nowhere on this level"));
}

TEST(Proof, RejectsTwoLocksThatGuardEachOthersOpeners) {
  EXPECT_THAT(fault_words(hall("|sL. < .\"k >|")),
              testing::IsSupersetOf({"key 'iron' at 4,0 lies behind its own door at 1,0",
                                     "switch 'lever' at 0,0 lies behind its own gate at 3,0"}));
}

TEST(Proof, NamesAKeyThatIsWalledIn) {
  EXPECT_THAT(fault_words(hall("|k|< .L>|")),
              Contains("the door at 2,0 needs key 'iron' at 0,0, which cannot be reached"));
}

TEST(Proof, RejectsAWrongChoiceThatEndsTheRun) {
  Level level = hall("|k < . .L>|");
  level.maze.set_edge({{1, 0}, eastward}, Door{Closed{}, eastward});
  EXPECT_THAT(fault_words(level),
              ElementsAre("a party that goes from 1,0 to 2,0 with nothing cannot reach the way up at 1,0"));
}

TEST(Proof, RejectsALockThatShutsInAPartyFromBelow) {
  EXPECT_THAT(
      fault_words(hall("|< kL. >|")),
      ElementsAre(
          "a party from the down stairs that starts at 3,0 with nothing cannot reach the way up at 0,0"));
}

TEST(Proof, RejectsATeleporterIntoASealedPlace) {
  Level level = hall("|. < . >|. .|");
  level.features.add({0, 0}, Teleporter{TeleporterColor::blue, {4, 0}});
  EXPECT_THAT(fault_words(level), ElementsAre(HasSubstr("goes from 1,0 to 4,0")));
  level.features.add({5, 0}, Teleporter{TeleporterColor::blue, {2, 0}});
  EXPECT_THAT(fault_words(level), IsEmpty());
}

TEST(Proof, SeesThatASwitchCanCloseAWayByWakingATeleporter) {
  Level level = hall("|s < . . >|");
  level.features.add({3, 0}, Teleporter{TeleporterColor::green, {1, 0}, {{"lever"}}});
  EXPECT_THAT(fault_words(level), ElementsAre(HasSubstr("with switch 'lever' cannot reach the down stairs")));
}

TEST(Proof, RejectsALockThatCanBeForcedOnTheWayToADeadEnd) {
  Level level = DrawnLevel{"", "|k < .L. .|", "   L---- -", "  |> . . .|", ""}.level;
  level.maze.set_edge({{1, 1}, Direction::north}, Door{Locked{{"iron"}, Direction::north}});
  level.maze.set_edge({{3, 0}, eastward}, Door{Closed{}, eastward});
  level.maze.set_edge({{4, 1}, Direction::north}, Door{Locked{{"iron"}}});
  EXPECT_THAT(fault_words(level), IsEmpty());
  level.maze.set_edge({{2, 0}, eastward}, Door{Locked{{"iron"}, std::nullopt, true}});
  EXPECT_THAT(fault_words(level),
              ElementsAre("a party that forces the door at 2,0 and goes from 3,0 to 4,0 with "
                          "nothing cannot reach the way up at 1,0"));
}

TEST(Proof, NeverCountsOnForcingALock) {
  Level level = hall("|< .Lk >|");
  level.maze.set_edge({{1, 0}, eastward}, Door{Locked{{"iron"}, westward, true}});
  EXPECT_THAT(fault_words(level), Contains(HasSubstr("behind its own door")));
}

TEST(Proof, CountsOnADoorThatStaysOpenOnceOpenedFromItsFreeSide) {
  Level level = hall("|> . < . .|");
  level.maze.set_edge({{3, 0}, eastward}, Door{Locked{{"lost"}, eastward}});
  EXPECT_THAT(fault_words(level), IsEmpty());
  level.maze.set_edge({{3, 0}, eastward}, Gate{{{"lost"}}, eastward});
  EXPECT_THAT(fault_words(level), ElementsAre(HasSubstr("goes from 3,0 to 4,0")));
}

TEST(Proof, FollowsAPartyThatComesBackWithItsSwitchesThrown) {
  // Once the lever is thrown, the teleporter sends back anyone who comes from the waystone's side.
  Level level = hall("|. . . < . s >|");
  level.features.add({1, 0}, Teleporter{TeleporterColor::blue, {0, 0}, {{"lever"}}});
  level.features.add({2, 0}, Teleporter{TeleporterColor::green, {3, 0}, {{"lever"}}});
  EXPECT_THAT(fault_words(level), IsEmpty());
  level.features.add({0, 0}, Waystone{});
  EXPECT_THAT(fault_words(level), ElementsAre("a party back by the waystone that starts at 0,0 with switch "
                                              "'lever' cannot reach the way up at 3,0"));
}

TEST(Proof, SeesThatASwitchOnATeleporterIsThrownInPassing) {
  Level level = hall("|s < . . >|");
  level.features.add({0, 0}, Teleporter{TeleporterColor::blue, {2, 0}});
  level.features.add({3, 0}, Teleporter{TeleporterColor::green, {1, 0}, {{"lever"}}});
  EXPECT_THAT(fault_words(level), ElementsAre(HasSubstr("with switch 'lever' cannot reach the down stairs")));
}

TEST(Proof, LetsAPartyGoRoundByASpareFlightOfStairs) {
  Level level = hall("|> . < . <|");
  level.maze.set_edge({{3, 0}, eastward}, Door{Closed{}, eastward});
  EXPECT_THAT(fault_words(level), IsEmpty());
}

TEST(Proof, NamesStairsOnWhichNobodyCanStand) {
  Level level = hall("|< . >|");
  level.features.add({2, 0}, Teleporter{TeleporterColor::blue, {0, 0}});
  EXPECT_THAT(fault_words(level), ElementsAre(HasSubstr("the down stairs at 2,0 cannot be used")));
}

TEST(Proof, RejectsProgressThatNeedsASecretDoor) {
  EXPECT_THAT(
      fault_words(hall("|< .#. >|")),
      ElementsAre("the down stairs at 3,0 cannot be reached without a secret door, such as the one at 1,0"));
  EXPECT_THAT(fault_words(hall("|&#< . >|")), ElementsAre(HasSubstr("the goal at 0,0")));
  EXPECT_THAT(fault_words(hall("|.#< . >|")), IsEmpty());
}

TEST(Proof, RejectsASecretDoorWithNoWayBack) {
  Level level = hall("|. < . >|");
  level.maze.set_edge({{1, 0}, westward}, Door{Secret{}, westward});
  EXPECT_THAT(fault_words(level), ElementsAre(HasSubstr("once secret doors are found")));
}

TEST(Proof, RejectsFloorThatCannotBeReached) {
  EXPECT_THAT(fault_words(hall("|< . >|. .|")),
              ElementsAre("2 floor cells cannot be reached, the first at 3,0"));
}

TEST(Proof, RejectsStairsThatAreMissingOrCrowded) {
  EXPECT_THAT(fault_words(hall("|. . >|")), ElementsAre(HasSubstr("no up stairs")));
  EXPECT_THAT(fault_words(hall("|< . .|")), ElementsAre("there are no down stairs"));
  EXPECT_THAT(fault_words(hall("|< > .|")),
              ElementsAre("the down stairs at 1,0 stand beside the way up at 0,0"));
  Level level = hall("|< . .|");
  level.features.add({0, 0}, StairsDown{});
  EXPECT_THAT(fault_words(level), ElementsAre("the down stairs at 0,0 stand on the way up at 0,0"));
}

TEST(Proof, WalksRoundTheBordersOfALevelThatWraps) {
  Level level = hall("|< . . > .|");
  level.maze = Maze{5, 1, true};
  for (const Cell cell : level.maze.area()) level.maze.set_floor(cell);
  level.maze.set_edge({{1, 0}, eastward}, Wall{});
  EXPECT_THAT(fault_words(level), IsEmpty());
  EXPECT_THAT(route_to_goal(level),
              testing::Optional(ElementsAre(EdgeId{{0, 0}, westward}, EdgeId{{4, 0}, westward})));
}

/// An open hall of two rows with stairs at its ends. `furnish(level, x)` fills each column, and the closet
/// south of it.
template <class Furnish>
Level hall_of_closets(int width, const Furnish& furnish) {
  Level level;
  level.maze = Maze{width, 3};
  for (const Cell cell : level.maze.area()) level.maze.set_floor(cell);
  level.features.add({0, 1}, StairsUp{});
  level.features.add({width - 1, 1}, StairsDown{});
  for (int x = 0; x < width; ++x) {
    level.maze.set_edge({{x, 2}, eastward}, Wall{});
    furnish(level, x);
  }
  return level;
}

void expect_cheap_proof(const Level& level, int most_steps) {
  const Proof proof = prove(level, most_steps);
  EXPECT_TRUE(proof.holds()) << proof.faults.front().words;
}

TEST(Proof, CopiesOfOneKeyOrSwitchCostNoMoreThanTheirCells) {
  const Level level = hall_of_closets(200, [](Level& made, int x) {
    made.features.add({x, 0}, x % 2 == 0 ? FeatureKind{Key{{"iron"}}} : Switch{{"lever"}});
    made.maze.set_edge({{x, 1}, Direction::south},
                       x % 2 == 0 ? Edge{Door{Locked{{"iron"}}}} : Gate{{{"lever"}}});
    if (x == 7) made.features.add({x, 2}, Teleporter{TeleporterColor::blue, {0, 1}, {{"lever"}}});
  });
  expect_cheap_proof(level, 100'000);
  EXPECT_THAT(route_to_goal(level), testing::Optional(testing::SizeIs(199)));
}

TEST(Proof, HelpfulKeysAreNotSearchedInEveryOrder) {
  expect_cheap_proof(hall_of_closets(60,
                                     [](Level& made, int x) {
                                       const KeyId key{std::to_string(x)};
                                       const auto free_way =
                                           x % 3 == 0 ? std::optional{Direction::north} : std::nullopt;
                                       made.features.add({x, 0}, Key{key});
                                       made.maze.set_edge({{x, 1}, Direction::south},
                                                          Door{Locked{key, free_way, x % 2 == 0}});
                                     }),
                     100'000);
}

TEST(Proof, SwitchesOrderedByLocksAreSearchedInThatOrderOnly) {
  // Each switch wakes a teleporter, which leads to the key of the closet that holds the next switch.
  Level level;
  level.maze = Maze{120, 3};
  const auto dig = [&](Cell cell, FeatureKind kind) {
    level.maze.set_floor(cell);
    level.features.add(cell, std::move(kind));
  };
  for (int x = 0; x < 120; ++x) level.maze.set_floor({x, 1});
  dig({0, 1}, StairsUp{});
  dig({119, 1}, StairsDown{});
  for (int link = 0; link < 28; ++link) {
    const std::string name = std::to_string(link);
    const int x = 2 + 4 * link;
    dig({x, 0}, Switch{{name}});
    if (link > 0) level.maze.set_edge({{x, 0}, Direction::south}, Door{Locked{{std::to_string(link - 1)}}});
    dig({x, 2}, Teleporter{TeleporterColor::blue, {x + 2, 2}, {{name}}});
    dig({x + 2, 2}, Key{{name}});
    level.maze.set_edge({{x + 2, 2}, Direction::north}, Wall{Direction::north});
  }
  expect_cheap_proof(level, 400'000);
}

TEST(Proof, ReportsExceedingItsBudget) {
  const Level level = hall_of_closets(40, [](Level& made, int x) {
    const SwitchId lever{std::to_string(x)};
    made.features.add({x, 0}, Switch{lever});
    made.features.add({x, 2}, Teleporter{TeleporterColor::blue, {0, 1}, {lever}});
  });
  const Proof proof = prove(level, 200'000);
  ASSERT_EQ(proof.faults.size(), 1U);
  EXPECT_EQ(proof.faults[0].kind, FaultKind::over_budget);
  EXPECT_THAT(proof.faults[0].words, HasSubstr("budget of 200000 steps"));
  EXPECT_LT(proof.steps, 201'000);
}

TEST(TrapLandings, LeaveOutWhatAWokenTeleporterHasCutOff) {
  Level level = hall("|. . . < . s >|");
  level.features.add({2, 0}, Teleporter{TeleporterColor::green, {3, 0}, {{"lever"}}});
  EXPECT_THAT(trap_landings(level), ElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{4, 0}));
  EXPECT_THAT(trap_landings(level, {.switches = {{"lever"}}}), ElementsAre(Cell{4, 0}));
}

TEST(TrapLandings, NeverLieBeyondALockThatThePartyHasNotOpened) {
  Level level = hall("|> . < . .|");
  level.maze.set_edge({{3, 0}, eastward}, Door{Locked{{"lost"}, eastward}});
  EXPECT_THAT(trap_landings(level), ElementsAre(Cell{1, 0}, Cell{3, 0}));
}

TEST(TrapLandings, NeverSkipAKeyThatLiesOnTheStairs) {
  Level level = hall("|< . . >|");
  level.features.add({0, 0}, Key{{"iron"}});
  EXPECT_THAT(trap_landings(level), ElementsAre(Cell{0, 0}));
  EXPECT_THAT(trap_landings(level, {.keys = {{"iron"}}}), ElementsAre(Cell{1, 0}, Cell{2, 0}));
}

TEST(TrapLandings, NeedNoKeySwitchOrSecret) {
  EXPECT_THAT(trap_landings(hall("|.#. < ^+.L. >|")), ElementsAre(Cell{1, 0}, Cell{4, 0}));
  EXPECT_THAT(trap_landings(hall("|. k <L>|")), ElementsAre(Cell{2, 0}));
}

TEST(Route, TurnsBackForTheKey) {
  EXPECT_THAT(route_to_goal(hall("|k <L>|")),
              testing::Optional(
                  ElementsAre(EdgeId{{1, 0}, westward}, EdgeId{{0, 0}, eastward}, EdgeId{{1, 0}, eastward})));
}

TEST(Route, UsesWhatIsHeldAndKnown) {
  const Level level = hall("|<L.#>|");
  EXPECT_EQ(route_to_goal(level), std::nullopt);
  EXPECT_EQ(find_route(level, {0, 0}, {2, 0}, {.keys = {{"iron"}}}), std::nullopt);
  EXPECT_THAT(find_route(level, {0, 0}, {2, 0}, {.keys = {{"iron"}}}, Secrets::found),
              testing::Optional(testing::SizeIs(2)));
}

}  // namespace
}  // namespace delvewick
