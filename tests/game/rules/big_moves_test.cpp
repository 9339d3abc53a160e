
#include "game/rules/queries/intents.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/rules/arena.h"

namespace delvewick::game {
namespace {

using testing::Each;
using testing::ElementsAre;

constexpr std::string_view interruption = R"({"effect": "interrupt"})";

// A rank of brutes that is about to wind up 100 damage each, once, for the second hero.
Scenario facing_a_big_move(std::string_view ability = R"("quick": false)", std::string_view fields = {},
                           int brutes = 1, int dummy_ranks = 0) {
  Scenario scene = arena();
  scene.define("statuses", "dazed", R"("turns": 1, "rules": ["helpless"])");
  scene.define("statuses", "mute", R"("turns": 1, "rules": ["silenced"])");
  define_brute(
      scene,
      spec::aimed("foe", spec::damage(100),
                  fmt::format(R"("wind_up": "rears", "once": true, "targets": "strongest", {})", ability)),
      fields);
  scene.hero(1).hit_points = scene.hero(1).max_hit_points = 2000;
  std::vector<GroupMembers> ranks(1 + dummy_ranks, {"dummy", 1});
  ranks[0] = {"brute", brutes};
  scene.meet(ranks);
  return scene;
}

bool lands_next_round(Scenario& scene) {
  return std::ranges::count(play_orders(scene).all<AbilityUsed>(), "smashes", &AbilityUsed::verb) > 0;
}

TEST(BigMoves, WindUpForARoundAndLandInTheNext) {
  Scenario scene = facing_a_big_move();
  EXPECT_TRUE(forecast_of(scene, 0).winding_up);
  EXPECT_TRUE(big_move_is_coming(scene));
  EXPECT_EQ(play_orders(scene).first<WoundUp>().verb, "rears");
  EXPECT_THAT(party_wounds(scene), Each(0));
  EXPECT_FALSE(forecast_of(scene, 0).winding_up);
  EXPECT_TRUE(big_move_is_coming(scene));
  EXPECT_TRUE(lands_next_round(scene));
  EXPECT_THAT(party_wounds(scene), ElementsAre(0, 100, 0, 0, 0, 0));
  EXPECT_FALSE(big_move_is_coming(scene));
}

TEST(BigMoves, AGuardLetsAQuarterThroughAndHalfOfAnyOtherMove) {
  Scenario scene = facing_a_big_move();
  play_orders(scene);
  play_orders(scene, {{1, order::Guard{}}});
  EXPECT_EQ(wounds_of(scene.hero(1)), 25);

  Scenario plain = arena();
  define_brute(plain, spec::aimed("foes", spec::damage(100), R"("quick": true)"));
  plain.meet({{"brute", 1}});
  play_orders(plain, {{1, order::Guard{}}});
  EXPECT_THAT(party_wounds(plain), ElementsAre(100, 50, 100, 100, 100, 100));
}

TEST(BigMoves, AnInterruptCancelsOneInEitherRoundAndCostsTheRankThatRound) {
  for (const int rounds_before : {0, 1}) {
    Scenario scene = facing_a_big_move();
    if (rounds_before == 1) play_orders(scene);
    EXPECT_TRUE(forecast_of(scene, 0).answers.has(Answer::interrupt));
    EXPECT_EQ(try_skill(scene, spec::aimed("foe", interruption)).first<Interrupted>().name, "Smash");
    EXPECT_THAT(party_wounds(scene), Each(0));
    EXPECT_FALSE(lands_next_round(scene));
  }
}

TEST(BigMoves, ASteadyMoveOrMonsterIgnoresAnInterruptAndTheForecastSaysSo) {
  for (const auto& [ability, fields] :
       {std::pair{R"("steady": true)", ""}, {R"("steady": false)", R"("rules": ["steady"])"}}) {
    Scenario scene = facing_a_big_move(ability, fields);
    EXPECT_FALSE(forecast_of(scene, 0).answers.has(Answer::interrupt));
    EXPECT_EQ(try_skill(scene, spec::aimed("foe", interruption)).first<EffectResisted>().by,
              Defence::immunity);
    EXPECT_TRUE(lands_next_round(scene));
  }
}

TEST(BigMoves, DamageOverBothRoundsBreaksOne) {
  Scenario scene = facing_a_big_move(R"("steady": true, "break_damage": 50)");
  EXPECT_FALSE(try_skill(scene, spec::aimed("foe", spec::damage(49))).has<Interrupted>());
  EXPECT_EQ(forecast_of(scene, 0).damage_to_break, 1);
  EXPECT_TRUE(try_skill(scene, spec::aimed("foe", spec::damage(1))).has<Interrupted>());
  EXPECT_THAT(party_wounds(scene), Each(0));
}

TEST(BigMoves, ABlowThatKillsOneMemberBreaksTheMoveOfTheRest) {
  Scenario scene = facing_a_big_move(R"("break_damage": 50)", R"("hit_points": "50")", 2);
  EXPECT_TRUE(try_skill(scene, spec::aimed("foe", spec::damage(50))).has<Interrupted>());
  EXPECT_FALSE(lands_next_round(scene));
}

TEST(BigMoves, SilenceStopsASpellAndNothingElse) {
  for (const bool is_spell : {true, false}) {
    Scenario scene = facing_a_big_move(fmt::format(R"("spell": {})", is_spell));
    EXPECT_EQ(forecast_of(scene, 0).answers.has(Answer::silence), is_spell);
    play_orders(scene);
    EXPECT_EQ(try_skill(scene, spec::aimed("rank", spec::inflict("mute"))).has(CombatAction::is_silenced),
              is_spell);
    EXPECT_EQ(wounds_of(scene.hero(1)), is_spell ? 0 : 100);
  }
}

TEST(BigMoves, AStunDuringTheWindUpEndsOneWhoeverIsQuicker) {
  for (const int speed : {-20, 20}) {
    Scenario scene = facing_a_big_move(R"("steady": true)", fmt::format(R"("speed": {})", speed));
    EXPECT_EQ(try_skill(scene, spec::aimed("rank", spec::inflict("dazed"))).all<Interrupted>().size(), 1);
    EXPECT_FALSE(lands_next_round(scene)) << speed;
  }
}

TEST(BigMoves, EachMemberThatIsKilledOrStunnedTakesItsShareAway) {
  Scenario scene = facing_a_big_move(R"("steady": true)", {}, 3);
  try_skill(scene, spec::aimed("foe", spec::damage(1000)));
  EXPECT_EQ(forecast_of(scene, 0).damage[1], 200 * 100);
  try_skill(scene, spec::aimed("foe", spec::inflict("dazed")));
  EXPECT_EQ(wounds_of(scene.hero(1)), 100);
}

TEST(BigMoves, ASwapPutsAnotherHeroUnderOne) {
  Scenario scene = facing_a_big_move();
  const std::string meant = scene.hero(1).name;
  play_orders(scene);
  play_orders(scene, {{1, order::Swap{4}}});
  EXPECT_EQ(scene.hero(4).name, meant);
  EXPECT_THAT(party_wounds(scene), ElementsAre(0, 100, 0, 0, 0, 0));
}

TEST(BigMoves, CoverAndTauntDrawOneOntoTheirUser) {
  for (const auto& [aim, target] : {std::pair{"ally", 1}, {"rank", 0}}) {
    Scenario scene = facing_a_big_move();
    EXPECT_TRUE(try_skill(scene, spec::aimed(aim, R"({"effect": "draw_attacks"})"), target)
                    .has(CombatAction::draws_attacks));
    EXPECT_TRUE(forecast_of(scene, 0).is_target[0]);
    play_orders(scene);
    EXPECT_THAT(party_wounds(scene), ElementsAre(100, 0, 0, 0, 0, 0));
  }
}

TEST(BigMoves, PushingBackStopsAMeleeMoveOnlyOnceTwoRanksStandInFront) {
  for (const int others : {1, 2}) {
    Scenario scene = facing_a_big_move(R"("melee": true)", {}, 1, others);
    EXPECT_EQ(forecast_of(scene, 0).answers.has(Answer::push_back), others == 2);
    play_orders(scene);
    try_skill(scene, spec::aimed("rank", R"({"effect": "shift", "to": "back"})"));
    EXPECT_EQ(wounds_of(scene.hero(1)), others == 2 ? 0 : 100);
  }
}

TEST(BigMoves, OneWhoseTargetHidesOrFallsShowsItsNewTarget) {
  for (const char* effect : {R"({"effect": "hide"})", R"({"effect": "slay"})"}) {
    Scenario scene = facing_a_big_move();
    try_skill(scene, spec::aimed("ally", effect), 1);
    const Forecast forecast = forecast_of(scene, 0);
    EXPECT_FALSE(forecast.is_target[1]);
    EXPECT_TRUE(forecast.is_target[std::get<HeroRef>(play_orders(scene).first<Damaged>().target).index]);
  }
}

}  // namespace

}  // namespace delvewick::game
