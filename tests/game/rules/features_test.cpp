#include "game/rules/queries/journal.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

using enum Direction;

constexpr Cell next_cell{3, 0};

Scenario facing_a(const FeatureKind& feature) {
  Scenario scene;
  scene.toughen_party();
  scene.level().features.add(next_cell, feature);
  return scene;
}

TEST(Traps, ADartIsHiddenUntilItStrikesAndIsThenSteppedOver) {
  Scenario scene = facing_a(Trap{TrapType::dart});
  EXPECT_EQ(scene.run(DisarmTrap{}).refusal(), Refusal::no_trap);
  const Story story = scene.step(east);
  EXPECT_EQ(story.first<TrapSprung>().trap.name, "dart");
  EXPECT_EQ(story.first<TrapSprung>().victim, std::get<HeroRef>(story.first<Damaged>().target).index);
  scene.step(west);
  EXPECT_TRUE(scene.step(east).has<TrapAvoided>());
}

TEST(Traps, ASearchFindsOneAndItCanBeDisarmedForExperience) {
  Scenario scene = facing_a(Trap{TrapType::dart});
  EXPECT_EQ(scene.run(Search{}).first<TrapFound>().cell, next_cell);
  EXPECT_EQ(use_here(scene), UseAction::disarm_trap);
  while (!scene.run(Use{}).has<TrapDisarmed>()) EXPECT_EQ(scene.hero(0).experience, 0);
  EXPECT_GT(scene.hero(0).experience, 0);
  EXPECT_EQ(scene.level().features.find<Trap>(next_cell), nullptr);
}

TEST(Traps, NotEvenAThiefNoticesOneInPassing) {
  Scenario scene;
  scene.tuning().notice_chance = 100;
  scene.level().features.add({4, 0}, Trap{TrapType::dart});
  EXPECT_FALSE(scene.step(east).has<TrapFound>());
}

TEST(Traps, AThiefDisarmsBetter) {
  Scenario scene;
  const int skilled = disarm_chance(scene);
  scene.afflict(Scenario::thief, "paralysed");
  EXPECT_LT(disarm_chance(scene), skilled);
}

TEST(Traps, ABearTrapHoldsThePartyWhileMonstersCloseIn) {
  Scenario scene = facing_a(Trap{TrapType::bear});
  Scenario hunted = scene;
  const int turns = scene.step(east).first<PartyHeld>().turns;
  EXPECT_EQ(scene.state.run_stats.turns, 1 + turns);
  hunted.place_group({0, 0}, "emu", Activity::chasing);
  EXPECT_TRUE(hunted.step(east).has<FightBegan>());
  EXPECT_EQ(why_not(hunted, 0, OrderKind::run), Refusal::held);
}

TEST(Traps, APitHurtsEveryoneAndLandsWhereNoKeyIsNeeded) {
  Scenario scene = facing_a(Trap{TrapType::pit});
  scene.world.make_level = [](const std::string&, int depth, const std::string&) -> Result<Level> {
    Level level = DrawnLevel{"---------------", "|.#< .L. . . >|", "---------------"}.level;
    level.depth = depth;
    return level;
  };
  const Story story = scene.step(east);
  EXPECT_EQ(story.all<Damaged>().size(), 6);
  EXPECT_EQ(story.first<Arrived>().by, TravelMethod::pit);
  EXPECT_EQ(scene.state.depth, 2);
  EXPECT_EQ(scene.state.cell, (Cell{2, 0}));
}

TEST(Traps, ATeleportTrapNeverLandsBehindALockOrASecret) {
  Scenario scene{"-----------------", "|.#< @ . . .L. >|", "-----------------"};
  scene.level().features.add(next_cell, Trap{TrapType::teleport});
  const State start = scene.state;
  std::set<int> landings;
  for (int seed = 0; seed < 40; ++seed) {
    scene.state = start;
    scene.reseed(seed);
    landings.insert(scene.step(east).first<Teleported>().to.x);
  }
  EXPECT_THAT(landings, testing::ElementsAre(2, 4, 5));
}

TEST(Traps, AnAlarmWakesEveryGroupButLeavesBossesInTheirLairs) {
  Scenario scene{"-------------", "|. . @ .|. .|", "-------------"};
  scene.level().features.add(next_cell, Trap{TrapType::alarm});
  scene.place_group({4, 0}, "bat", Activity::sleeping);
  scene.place_group({5, 0}, "crystal_matriarch", Activity::sleeping);
  EXPECT_TRUE(scene.step(east).has(NoticeKind::level_woke));
  EXPECT_EQ(scene.level().monsters[0].activity, Activity::chasing);
  EXPECT_EQ(scene.level().monsters[1].activity, Activity::guarding);
}

TEST(Traps, ASwitchDisarmsAWholeRun) {
  Scenario scene{"---------", "|@ s . .|", "---------"};
  for (const int x : {2, 3}) scene.level().features.add({x, 0}, Trap{TrapType::dart, {{"lever"}}});
  scene.state.here().knowledge.known_traps.insert({2, 0});
  const auto worked = scene.step(east).first<MechanismWorked>();
  EXPECT_EQ(worked.mechanism, Mechanism::traps);
  EXPECT_EQ(worked.count, 2);
  EXPECT_EQ(worked.where.offset, (Cell{1, 0}));
  const LevelState& here = scene.state.here();
  EXPECT_FALSE(
      is_apparent(here.level, here.level.features.at({2, 0}).front(), here.progress, here.knowledge));
  EXPECT_FALSE(scene.step(east).has<TrapSprung>());
  EXPECT_FALSE(scene.step(east).has<TrapSprung>());
}

TEST(Traps, LevitationFloatsOverThemAndTrueSightShowsThem) {
  Scenario scene = facing_a(Trap{TrapType::pit});
  scene.wear(0, "ring_of_levitation");
  scene.wear(1, "ring_of_true_sight");
  scene.level().features.add({4, 0}, Trap{TrapType::dart});
  const Story story = scene.step(east);
  EXPECT_TRUE(story.first<TrapAvoided>().floated);
  EXPECT_EQ(story.first<TrapFound>().cell, (Cell{4, 0}));
}

TEST(Teleporters, SteppingOnOneMovesThePartyButArrivingDoesNot) {
  Scenario scene = facing_a(Teleporter{TeleporterColor::blue, {0, 0}});
  scene.level().features.add({0, 0}, Teleporter{TeleporterColor::blue, next_cell});
  EXPECT_EQ(scene.step(east).all<Teleported>().size(), 1);
  EXPECT_EQ(scene.state.cell, (Cell{0, 0}));
  EXPECT_THAT(scene.state.here().knowledge.used_teleporters, testing::ElementsAre(next_cell));
}

TEST(Teleporters, OneSleepsUntilItsSwitchIsThrown) {
  Scenario scene = facing_a(Teleporter{TeleporterColor::blue, {0, 0}, {{"lever"}}});
  scene.level().features.add({4, 0}, Switch{{"lever"}});
  EXPECT_TRUE(scene.step(east).has(NoticeKind::teleporter_asleep));
  EXPECT_EQ(scene.state.cell, next_cell);
  EXPECT_EQ(scene.step(east).first<MechanismWorked>().mechanism, Mechanism::teleporter);
  EXPECT_TRUE(scene.step(west).has<Teleported>());
}

TEST(Features, ASpinnerTurnsTheParty) {
  Scenario scene = facing_a(Spinner{});
  EXPECT_TRUE(scene.step(east).has<Spun>());
  EXPECT_NE(scene.state.facing, east);
}

TEST(Features, NothingIsSeenFromADarkCell) {
  Scenario scene = facing_a(Darkness{});
  EXPECT_TRUE(scene.step(east).has(NoticeKind::darkness));
  EXPECT_THAT(cells_in_view(scene), testing::ElementsAre(next_cell));
}

TEST(Features, ACarvedHintMarksTheMapOnce) {
  Scenario scene{"---------", "|@ . . .|", "---------"};
  scene.level().features.add({3, 0}, Trap{TrapType::dart});
  scene.level().features.add({1, 0}, Inscription{north, Hint{HintSubject::trap, {3, 0}}, ""});
  EXPECT_EQ(scene.step(east).first<InscriptionRead>().where.offset, (Cell{2, 0}));
  EXPECT_FALSE(scene.run(Use{}).has<JournalChanged>());
  const std::vector<MapMark> marks = map_marks(scene, scene.state.depth);
  ASSERT_EQ(marks.size(), 1U);
  EXPECT_EQ(marks[0].cell, (Cell{3, 0}));
}

TEST(Features, AnInscriptionIsReadInPassingAndAgainOnRequest) {
  Scenario scene = facing_a(Inscription{north, std::nullopt, "Turn back"});
  EXPECT_EQ(scene.step(east).first<InscriptionRead>().inscription.text, "Turn back");
  EXPECT_TRUE(scene.run(Use{}).has<InscriptionRead>());
  scene.level().maze.set_edge({next_cell, east}, Door{Open{}});
  EXPECT_EQ(use_here(scene), UseAction::close_door);
}

TEST(Features, AFountainRunsDry) {
  Scenario scene = facing_a(Fountain{});
  scene.tuning().fountain_dry_chance = 100;
  EXPECT_TRUE(scene.run(Use{}).has(NoticeKind::fountain_dried));
  if (scene.state.fight) scene.fight_it_out();
  EXPECT_EQ(scene.run(Use{}).refusal(), Refusal::fountain_dry);
}

TEST(Hazards, EachThemesHarmsButNeverMovesOrBlocksTheParty) {
  for (const auto& [depth, element] :
       {std::pair{1, Element::physical}, {5, Element::poison}, {10, Element::fire}}) {
    Scenario scene = facing_a(Hazard{});
    scene.set_depth(depth);
    for (bool harmed = false; !harmed; scene.step(west)) {
      const Story story = scene.step(east);
      EXPECT_EQ(scene.state.cell, next_cell);
      harmed = story.first<HazardMet>().harms;
      if (!harmed) continue;
      EXPECT_EQ(story.first<Damaged>().element, element);
      EXPECT_EQ(story.has<PartyHeld>(), depth == 1);
    }
    scene.state.party.blessings[Blessing::levitation] = 9;
    EXPECT_FALSE(scene.step(east).first<HazardMet>().harms);
  }
}

TEST(Chests, OneOnTheMapGivesItsContentsOnce) {
  Scenario scene = facing_a(Chest{30, {"waybread"}});
  const int gold = scene.state.party.gold;
  EXPECT_TRUE(scene.run(Use{}).has<ChestFound>());
  EXPECT_EQ(scene.step(west).refusal(), Refusal::chest_waiting);
  EXPECT_EQ(scene.run(InspectChest{}).first<ChestInspected>().trap, std::nullopt);
  EXPECT_EQ(scene.run(DisarmChest{}).refusal(), Refusal::no_trap_seen);
  EXPECT_FALSE(scene.run(OpenChest{}).has<TrapSprung>());
  EXPECT_EQ(scene.state.party.gold, gold + 30);
  EXPECT_EQ(scene.count_of("waybread"), 1);
  EXPECT_EQ(scene.run(Use{}).refusal(), Refusal::nothing_here);
}

TEST(Chests, ATrapIsUsuallySeenAndDisarmedAndWalkingAwayChangesNothing) {
  Scenario scene = facing_a(Chest{30, {}, true});
  const State start = scene.state;
  int disarmed = 0;
  for (int seed = 0; seed < 50; ++seed) {
    scene.state = start;
    scene.reseed(seed);
    scene.run(Use{});
    const auto seen = scene.run(InspectChest{}).first<ChestInspected>().trap;
    scene.run(LeaveChest{});
    scene.run(Use{});
    EXPECT_EQ(scene.run(InspectChest{}).first<ChestInspected>().trap, seen);
    const Story story = seen ? scene.run(DisarmChest{}) : scene.run(OpenChest{});
    EXPECT_NE(story.has<TrapDisarmed>(), story.has<TrapSprung>());
    disarmed += story.has<TrapDisarmed>() ? 1 : 0;
  }
  EXPECT_THAT(disarmed, testing::AllOf(testing::Gt(25), testing::Lt(50)));
}

TEST(Chests, AFightsChestThatIsLeftStaysOnTheMap) {
  Scenario scene;
  scene.state.chest = PendingChest{.gold = 40, .cell = scene.state.cell};
  scene.run(LeaveChest{});
  scene.run(Use{});
  EXPECT_EQ(scene.run(OpenChest{}).first<GoldGained>().amount, 40);
}

TEST(Map, TurningIsFreeAndNotesAreKept) {
  Scenario scene;
  scene.run(Face{north});
  scene.run(WriteNote{{1, 0}, "ここ"});
  EXPECT_EQ(scene.state.run_stats.turns, 0);
  EXPECT_EQ(scene.state.here().knowledge.notes.at({1, 0}), "ここ");
  EXPECT_EQ(scene.run(WriteNote{{9, 9}, "far"}).refusal(), Refusal::no_such_cell);
  scene.run(WriteNote{{1, 0}, ""});
  EXPECT_TRUE(scene.state.here().knowledge.notes.empty());
}

TEST(Map, MappingMagicShowsCellsButNotSecrets) {
  Scenario scene{"-------", "|@#. ^|", "-------"};
  scene.run(UseItem{0, InBag{scene.give("scroll_of_mapping")}});
  EXPECT_TRUE(scene.state.here().knowledge.has_explored({2, 0}));
  EXPECT_TRUE(scene.state.here().knowledge.known_traps.empty());
  EXPECT_EQ(scene.step(east).refusal(), Refusal::blocked);
}

}  // namespace
}  // namespace delvewick::game
