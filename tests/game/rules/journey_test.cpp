#include "game/rules/queries/score.h"
#include "game/rules/queries/surroundings.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

using enum Direction;

Story be_wiped_out(Scenario& scene) {
  for (Hero& hero : scene.state.party.heroes) hero.hit_points = 1;
  scene.meet({{"dragon", 2}});
  for (;;) {
    Story story = scene.round();
    if (!scene.state.fight) return story;
  }
}

TEST(Stairs, LeadDownAndBackToWhereThePartyLeft) {
  Scenario scene{"-----", "|@ >|", "-----"};
  scene.set_depth(4);
  EXPECT_EQ(scene.run(Descend{}).refusal(), Refusal::no_stairs);
  scene.step(east);
  const auto arrived = scene.run(Use{}).first<Arrived>();
  EXPECT_EQ(arrived.depth, 5);
  EXPECT_EQ(arrived.theme.name, "catacombs");
  EXPECT_EQ(scene.state.run_stats.deepest, 5);
  EXPECT_EQ(use_here(scene), UseAction::ascend);
  scene.run(Ascend{});
  EXPECT_EQ(scene.state.cell, (Cell{1, 0}));
}

TEST(Stairs, ALevelThatCannotBeMadeIsReportedAndThePartyStays) {
  Scenario scene{"---", "|>|", "---"};
  scene.world.make_level = [](const std::string&, int, const std::string&) -> Result<Level> {
    return failure("no room");
  };
  EXPECT_EQ(scene.run(Descend{}).first<LevelFailed>().message, "no room");
  EXPECT_EQ(scene.state.depth, 1);
}

TEST(Entrance, LeadsToTownAndWinsOnlyWithTheAmulet) {
  Scenario scene{"-----", "|E &|", "-----"};
  EXPECT_FALSE(scene.run(Ascend{}).has<GameEnded>());
  EXPECT_EQ(phase_of(scene.state), Phase::town);
  scene.run(EnterDungeon{});
  EXPECT_TRUE(scene.run(Use{}).has(NoticeKind::goal_taken));
  const int before = score_of(scene.state);
  EXPECT_EQ(scene.run(Use{}).first<GameEnded>().ending, Ending::won);
  EXPECT_GT(score_of(scene.state), before);
  EXPECT_EQ(scene.run(EnterDungeon{}).refusal(), Refusal::game_over);
}

TEST(GoalItem, HidesTheStairsToTheEndlessForgeUntilTakenAndRousesItsKeeper) {
  Scenario scene{"-----------", "|@ > . &|.|", "-----------"};
  scene.set_depth(10);
  scene.place_group({4, 0}, "forge_tyrant");
  scene.step(east);
  EXPECT_EQ(use_here(scene), std::nullopt);
  EXPECT_EQ(scene.run(Descend{}).refusal(), Refusal::no_stairs);
  scene.step(east, 2);
  EXPECT_TRUE(scene.run(PickUp{}).has(NoticeKind::stairs_revealed));
  EXPECT_EQ(scene.level().monsters[0].activity, Activity::chasing);
  scene.step(west, 2);
  const int before = score_of(scene.state);
  EXPECT_EQ(scene.run(Descend{}).first<Arrived>().theme.name, "forge");
  EXPECT_GT(score_of(scene.state), before);
}

TEST(GoalItem, ASecondOneStaysWhereItIs) {
  Scenario scene{"-------", "|@ & &|", "-------"};
  scene.run(PickUp{});
  scene.step(east);
  EXPECT_EQ(scene.run(PickUp{}).refusal(), Refusal::nothing_here);
  EXPECT_TRUE(scene.level().features.find<GoalItem>({2, 0}));
}

TEST(AuthoredGroups, ComeInFullOnAnyDepth) {
  Scenario scene;
  scene.toughen_party();
  scene.meet({{"bat", 1}, {"kobold", 1}, {"orc", 1}, {"snake", 1}});
  EXPECT_EQ(scene.state.fight.value().ranks.size(), 4);
}

TEST(Waystones, LinkToTownOnceReachedButTheAmuletSilencesThemAndRecall) {
  Scenario scene;
  scene.set_depth(5);
  scene.level().features.add({3, 0}, Waystone{});
  EXPECT_TRUE(scene.step(east).has(NoticeKind::waystone_woke));
  EXPECT_EQ(scene.run(Use{}).first<ReachedTown>().by, TravelMethod::waystone);
  EXPECT_EQ(scene.run(EnterDungeon{8}).refusal(), Refusal::no_waystone);
  scene.run(EnterDungeon{5});
  EXPECT_EQ(scene.state.cell, (Cell{3, 0}));

  scene.state.party.has_goal = true;
  EXPECT_EQ(scene.run(Use{}).refusal(), Refusal::goal_forbids);
  EXPECT_EQ(scene.run(UseItem{0, InBag{scene.give("scroll_of_recall")}}).refusal(), Refusal::goal_forbids);
}

TEST(Wipes, InStandardModeThePartyWakesInTownPoorerAndTheAmuletGoesBack) {
  Scenario scene{"-------", "|@ & .|", "-------"};
  scene.run(PickUp{});
  scene.state.party.gold = 1000;
  const auto wipe = be_wiped_out(scene).first<PartyWiped>();
  EXPECT_EQ(wipe.killer, "dragon");
  EXPECT_GT(wipe.gold_lost, 0);
  EXPECT_EQ(scene.state.party.gold, 1000 - wipe.gold_lost);
  EXPECT_EQ(phase_of(scene.state), Phase::town);
  EXPECT_TRUE(scene.hero(0).statuses.empty());
  EXPECT_FALSE(scene.state.party.has_goal);
  const Level& level = scene.state.levels.at(1).level;
  EXPECT_EQ(level.features.locate<GoalItem>(), (Cell{1, 0}));
  EXPECT_EQ(level.monsters.size(), 1);
}

TEST(Wipes, ATrapCanCauseOne) {
  Scenario scene{"-----", "|@ ^|", "-----"};
  scene.state.party.heroes.resize(1);
  scene.hero(0).hit_points = 1;
  EXPECT_EQ(scene.step(east).first<PartyWiped>().killer, "dart");
}

TEST(Wipes, InClassicModeAnotherPartyMustRecoverTheLost) {
  Scenario scene{"-------", "|E @ .|", "-------"};
  scene.state.mode = Mode::classic;
  const std::vector<Item> bag = scene.state.party.bag;
  const std::size_t waiting = scene.state.roster.size();
  EXPECT_FALSE(be_wiped_out(scene).has<GameEnded>());
  EXPECT_TRUE(scene.state.party.heroes.empty());
  EXPECT_TRUE(scene.state.party.bag.empty());

  scene.state.levels.at(1).level.monsters.clear();
  scene.run(Enlist{0});
  scene.run(EnterDungeon{});
  EXPECT_TRUE(scene.step(east).has(NoticeKind::lost_party_here));
  EXPECT_TRUE(scene.run(Use{}).has(NoticeKind::lost_party_recovered));
  EXPECT_EQ(scene.state.roster.size(), waiting - 1 + 6);
  EXPECT_TRUE(scene.state.roster.back().statuses.is_dead());
  EXPECT_TRUE(scene.state.lost_parties.empty());
  for (const Item& item : bag) EXPECT_GE(scene.count_of(item.kind.name), item.count);
}

TEST(Wipes, InClassicModeTheGameIsLostWhenNobodyIsLeftToGo) {
  Scenario scene;
  scene.state.mode = Mode::classic;
  scene.state.roster.clear();
  EXPECT_EQ(be_wiped_out(scene).first<GameEnded>().ending, Ending::lost);
}

TEST(Endings, APlayerMayRetire) {
  EXPECT_EQ(Scenario{}.run(Retire{}).first<GameEnded>().ending, Ending::retired);
}

TEST(DesignersTools, WorkInAFightAndMarkTheGame) {
  Scenario scene;
  scene.meet({{"bat", 1}});
  EXPECT_EQ(scene.run(Warp{1, Cell{9, 9}}).refusal(), Refusal::no_such_cell);
  EXPECT_FALSE(scene.state.workbench_used);
  scene.run(Warp{7});
  EXPECT_EQ(phase_of(scene.state), Phase::exploring);
  EXPECT_EQ(scene.state.levels.at(1).level.monsters.size(), 1);
  EXPECT_TRUE(scene.state.workbench_used);
}

}  // namespace
}  // namespace delvewick::game
