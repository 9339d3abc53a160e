#include "game/rules/queries/stalkers.h"

#include "game/rules/queries/odds.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/queries/tactics.h"
#include "game/rules/routes/trips.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

constexpr Area test_den{2, 0, 5, 3};
constexpr Cell test_post{5, 1};

// A passage leads into the den from the west, and another out of it to the stairs.
Scenario den_of(std::string_view rule, Cell party) {
  Scenario scene{"    -----------    ",  //
                 "    |. . . . .|    ",  //
                 "-----         -----",  //
                 "|@ . . . . . . . >|",  //
                 "-----         -----",  //
                 "    |. . . . .|    ",  //
                 "    -----------    "};
  scene.define("monsters", "lurker", fmt::format(R"("stalks": "{}", "traits": ["holds"])", rule));
  scene.place_group(test_post, "lurker").den = Den{.area = test_den, .post = test_post, .met = true};
  for (const Cell cell : scene.level().maze.floor_cells()) scene.state.here().knowledge.explored[cell] = true;
  scene.state.cell = party;
  scene.toughen_party();
  return scene;
}

Stalker the_stalker(const Scenario& scene) { return known_stalkers(scene).at(0); }

bool stalker_did(const Story& story, StalkerAct act) {
  return std::ranges::count(story.all<StalkerActed>(), act, &StalkerActed::act) > 0;
}

TEST(Stalkers, AChargerWarnsAndThenRunsDownTheLineThatTheMapShowed) {
  Scenario scene = den_of("charge", {1, 1});
  EXPECT_TRUE(stalker_did(scene.step(Direction::east), StalkerAct::warns));
  EXPECT_THAT(forecast_of(scene, the_stalker(scene)).struck,
              testing::ElementsAre(Cell{4, 1}, Cell{3, 1}, Cell{2, 1}));

  Scenario stays = scene;
  EXPECT_EQ(stays.run(Search{}).first<FightBegan>().surprise, Surprise::party);

  EXPECT_TRUE(stalker_did(scene.step(Direction::north), StalkerAct::misses));
  EXPECT_EQ(the_stalker(scene).cell, (Cell{2, 1}));
}

TEST(Stalkers, AChargerPacesWhereTheMapSaysAndNeverLeavesItsDen) {
  Scenario scene = den_of("charge", {0, 1});
  for (int turn = 0; turn < 20; ++turn) {
    const Cell foreseen = forecast_of(scene, the_stalker(scene)).steps.at(0);
    scene.run(Search{});
    EXPECT_EQ(the_stalker(scene).cell, foreseen);
    EXPECT_TRUE(test_den.contains(foreseen));
  }
}

TEST(Stalkers, ACreeperMovesOnlyWhileThePartyLooksAwayAndWarnsBeforeItStrikes) {
  Scenario scene = den_of("creep", {2, 1});
  scene.run(Search{});
  EXPECT_EQ(the_stalker(scene).cell, test_post);

  scene.run(Face{Direction::west});
  EXPECT_TRUE(stalker_did(scene.run(Search{}), StalkerAct::warns));
  EXPECT_EQ(the_stalker(scene).cell, (Cell{3, 1}));

  Scenario turns_round = scene;
  turns_round.run(Face{Direction::east});
  EXPECT_FALSE(turns_round.run(Search{}).has<FightBegan>());
  EXPECT_TRUE(scene.run(Search{}).has<FightBegan>());
}

TEST(Stalkers, ALeaperLandsWhereThePartyStoodAndCatchesItOneStepAway) {
  Scenario scene = den_of("leap", {1, 1});
  EXPECT_TRUE(stalker_did(scene.step(Direction::east), StalkerAct::warns));
  scene.step(Direction::east);

  Scenario dawdles = scene;
  EXPECT_TRUE(dawdles.run(Search{}).has<FightBegan>());

  EXPECT_TRUE(stalker_did(scene.step(Direction::east), StalkerAct::misses));
  EXPECT_EQ(the_stalker(scene).cell, (Cell{2, 1}));
}

TEST(Stalkers, EachCanBeLuredOntoATrapWhichHoldsAndWoundsIt) {
  for (const std::string_view rule : names_of(StalkRule{})) {
    SCOPED_TRACE(rule);
    Scenario scene = den_of(rule, rule == "leap" ? Cell{4, 1} : Cell{2, 1});
    scene.level().features.add({4, 1}, Trap{});
    scene.state.here().knowledge.known_traps.insert({4, 1});
    scene.run(Face{Direction::west});
    scene.run(Search{});
    if (rule == "leap") scene.step(Direction::west, 2);
    if (rule == "charge") scene.run(Search{});
    ASSERT_TRUE(the_stalker(scene).den.snared);
    EXPECT_FALSE(stalker_prowling_at(scene, scene.state.cell));

    EXPECT_FALSE(scene.step(Direction::east).has<FightBegan>());
    EXPECT_EQ(scene.step(Direction::east).first<FightBegan>().surprise, Surprise::monsters);
    EXPECT_EQ(scene.foe().hit_points, 10 * scene.tuning().snared_health_percent);
  }
}

TEST(Stalkers, CanAlwaysBeRunFromAndThenClearTheWay) {
  Scenario scene = den_of("creep", {1, 1});
  scene.level().monsters.front().cell = {2, 1};
  scene.tuning().flee_chance = 0;
  scene.tuning().bans = {Ban::running};
  scene.step(Direction::east).first<FightBegan>();
  EXPECT_EQ(scene.run(Rout{}).refusal(), Refusal::too_strong);
  EXPECT_EQ(flee_chance(scene), 100);
  EXPECT_EQ(scene.round(0, order::Run{}).first<FightEnded>().result, FightResult::fled);

  EXPECT_EQ(the_stalker(scene).cell, test_post);
  scene.run(Face{Direction::west});
  for (const Direction way : {Direction::east, Direction::north, Direction::east, Direction::east,
                              Direction::east, Direction::east, Direction::south, Direction::east})
    ASSERT_FALSE(scene.step(way).has<FightBegan>());
  EXPECT_EQ(scene.state.cell, (Cell{7, 1}));
}

TEST(Stalkers, BeatingOneOffersARelic) {
  Scenario scene = den_of("creep", {4, 1});
  scene.step(Direction::east);
  scene.foe().hit_points = 1;
  EXPECT_TRUE(scene.fight_it_out().has<RelicsOffered>());
  EXPECT_TRUE(known_stalkers(scene).empty());
}

TEST(Stalkers, AGlimpseOfTheDenShowsItAllAndExploreStopsOutside) {
  Scenario scene = den_of("charge", {0, 1});
  scene.level().monsters.front().den->met = false;
  scene.level().features.add({6, 2}, Trap{});
  scene.state.here().knowledge = no_knowledge_of(scene.level());
  scene.state.party.light.reset();
  scene.run(Face{Direction::east});
  EXPECT_TRUE(known_stalkers(scene).empty());

  EXPECT_TRUE(stalker_did(scene.step(Direction::east), StalkerAct::met));
  EXPECT_TRUE(scene.state.here().knowledge.known_traps.contains({6, 2}));
  const auto next = next_step(scene, {Destination::anything_new, scene.state.cell});
  EXPECT_TRUE((std::get<Halt>(next) == Halt{StopReason::den, {"lurker"}}));
}

TEST(Stalkers, GuardTheChestUnderThemAndForbidACampInTheDenOnly) {
  Scenario scene = den_of("creep", {4, 1});
  scene.level().features.add(test_post, Chest{.gold = 5});
  scene.hero(0).hit_points = 1;
  EXPECT_NE(use_here(scene), UseAction::open_chest);
  EXPECT_EQ(why_not(scene, Camp{}), Refusal::enemies_near);
  scene.state.cell = {1, 1};
  EXPECT_EQ(why_not(scene, Camp{}), std::nullopt);
}

}  // namespace
}  // namespace delvewick::game
