
#include "game/rules/queries/odds.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/rules/arena.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;

std::vector<std::string> marching_order(const Scenario& scene) {
  std::vector<std::string> names;
  std::ranges::transform(scene.state.party.heroes, std::back_inserter(names), &Hero::name);
  return names;
}

std::string shift_to(std::string_view aim, std::string_view row) {
  return spec::aimed(aim, fmt::format(R"({{"effect": "shift", "to": "{}"}})", row));
}

Scenario behind_a_shield() {
  Scenario scene = arena();
  define_brute(scene, spec::aimed("self", spec::inflict("boon")), R"("rules": ["shields"])");
  scene.meet({{"brute", 1}, {"dummy", 1}});
  return scene;
}

TEST(Swaps, OrdersFollowTheHeroesWhoGaveThemAndThoseTheyName) {
  Scenario scene = arena_with_dummies();
  const std::vector<std::string> before = marching_order(scene);
  const Order bless_first = new_skill(scene, 2, spec::aimed("ally", spec::inflict("boon")), 0);
  const Order tag_self = new_skill(scene, 4, spec::aimed("self", spec::inflict("tag")));
  play_orders(scene, {{0, order::Swap{4}}, {2, bless_first}, {4, tag_self}});
  EXPECT_EQ(scene.hero(4).name, before[0]);
  EXPECT_TRUE(scene.hero(4).statuses.has({"boon"}));
  EXPECT_TRUE(scene.hero(0).statuses.has({"tag"}));
}

TEST(Swaps, NobodyMovesTwiceInARound) {
  Scenario scene = arena_with_dummies();
  EXPECT_EQ(play_orders(scene, {{0, order::Swap{4}}, {1, order::Swap{4}}, {4, order::Swap{0}}})
                .all<HeroesSwapped>()
                .size(),
            1);
}

TEST(Swaps, TheMarchingOrderComesBackHoweverTheFightEnds) {
  for (int seed = 0; seed < 30; ++seed) {
    Random dice = Random::stream("swaps", "", seed);
    Scenario scene = arena_with_dummies();
    const std::vector<std::string> before = marching_order(scene);
    for (int round = 0; round < 5; ++round) {
      const int mover = dice.below(largest_party);
      play_orders(scene, {{mover, order::Swap{(mover + dice.between(1, 5)) % largest_party}}});
    }
    try_skill(scene, spec::aimed("ally", R"({"effect": "slay"})"), 3);
    if (seed % 3 == 0) try_skill(scene, spec::aimed("foe", spec::damage(1000)));
    if (seed % 3 == 1) try_skill(scene, spec::aimed("self", R"({"effect": "escape"})"));
    if (seed % 3 == 2) scene.run(Warp{1});
    ASSERT_FALSE(scene.state.fight);
    EXPECT_EQ(marching_order(scene), before) << seed;
  }
}

TEST(Shields, HalveDamageToTheRanksBehindAndPutThemOutOfMeleeReach) {
  Scenario scene = behind_a_shield();
  scene.wear(0, "club");
  EXPECT_EQ(why_not(scene, 0, order::FightRank{1}), Refusal::out_of_reach);
  EXPECT_EQ(why_not(scene, 1, order::FightRank{1}), std::nullopt);
  try_skill(scene, spec::aimed("foes", spec::damage(100)));
  EXPECT_EQ(wounds_of(scene.foe(0)), 100);
  EXPECT_EQ(wounds_of(scene.foe(1)), 50);
}

TEST(Shields, StopWorkingWhenHelplessOrPassedAndAgainstWhatPierces) {
  const auto damage_after = [](const auto& change) {
    Scenario scene = behind_a_shield();
    change(scene);
    try_skill(scene, spec::aimed("foe", spec::damage(100)), 1);
    return wounds_of(scene.foe(1));
  };
  EXPECT_EQ(damage_after([](Scenario& scene) { afflict_foe(scene, scene.foe(), "paralysed"); }), 100);
  EXPECT_EQ(damage_after([](Scenario& scene) { try_skill(scene, shift_to("rank", "front"), 1); }), 100);
  EXPECT_EQ(damage_after([](Scenario& scene) { scene.give_passive(0, R"("rules": ["pierces"])"); }), 100);
  EXPECT_EQ(damage_after([](Scenario& scene) { scene.state.fight->stances[0].hidden = true; }), 100);
}

TEST(Shields, AHeroShieldsTheBackRowOnlyFromTheFront) {
  Scenario scene = arena();
  define_brute(scene, spec::aimed("foes", spec::damage(100)));
  scene.give_passive(0, R"("rules": ["shields"])");
  scene.meet({{"brute", 1}});
  play_orders(scene);
  EXPECT_THAT(party_wounds(scene), ElementsAre(100, 100, 100, 50, 50, 50));
  play_orders(scene, {{0, order::Swap{3}}});
  EXPECT_EQ(wounds_of(scene.hero(5)), 150);
}

TEST(Shifts, MoveARankToTheFrontOrTheBackAndNewcomersStandLast) {
  Scenario scene = arena_with_dummies(3, 2);
  EXPECT_THAT(try_skill(scene, shift_to("rank", "front"), 2).first<RankShifted>().order,
              ElementsAre(2, 0, 1));
  EXPECT_EQ(try_skill(scene, shift_to("rank", "back"), 0).all<RankShifted>().size(), 1);
  scene.define("monsters", "biter");
  try_skill(scene, spec::aimed("self", R"({"effect": "summon", "monster": "biter", "count": "1"})"));
  EXPECT_THAT(present_ranks(*scene.state.fight), ElementsAre(2, 1, 0, 3));
}

TEST(Shifts, ASteadyRankStaysPut) {
  Scenario scene = arena();
  scene.define("monsters", "rock", R"("rules": ["steady"])");
  scene.meet({{"rock", 1}, {"dummy", 1}});
  try_skill(scene, shift_to("rank", "back"));
  EXPECT_THAT(present_ranks(*scene.state.fight), ElementsAre(0, 1));
}

TEST(Shifts, AHeroWhoIsDraggedForwardChangesPlacesAsTheRoundEndsUntilTheFightDoes) {
  Scenario scene = arena();
  define_brute(scene, shift_to("foe", "front") + R"(, "once": true, "if": {"other": {"has": "tag"}})");
  scene.afflict(4, "tag");
  const std::vector<std::string> before = marching_order(scene);
  scene.meet({{"brute", 1}});
  const auto swap = play_orders(scene).first<HeroesSwapped>();
  EXPECT_EQ(swap.first, 4);
  EXPECT_LT(swap.second, row_size);
  try_skill(scene, spec::aimed("foe", spec::damage(1000)));
  EXPECT_EQ(marching_order(scene), before);
}

}  // namespace

}  // namespace delvewick::game
