
#include "game/campaign/checks/state_check.h"
#include "game/campaign/save_file.h"
#include "game/rules/queries/intents.h"
#include "tests/game/campaign/random_mod.h"
#include "tests/game/support/any_command.h"
#include "tests/game/support/scenario.h"
#include "tests/support/results.h"

namespace delvewick::game {
namespace {

std::string odd_id(Random& dice) { return fmt::format("odd_{}", dice.below(random_entries)); }

Scenario game_with_a_random_mod(Random& dice) {
  Scenario scene;
  scene.add_content(random_mod(dice));
  scene.set_depth(5);
  scene.reseed(dice.below(1000));
  scene.state.mode = dice.pick(every<Mode>());
  scene.toughen_party();
  for (int count = 0; count < 2; ++count) scene.state.party.relics.push_back({odd_id(dice)});
  for (Hero& hero : scene.state.party.heroes) {
    hero.spells = {SpellId{odd_id(dice)}};
    hero.spell_points = hero.max_spell_points = 20;
  }
  return scene;
}

void expect_sound_forecasts(Situation situation) {
  for (const int rank : present_ranks(*situation.state.fight))
    EXPECT_THAT(forecast_of(situation, rank).damage, testing::Each(testing::Ge(0)));
}

void expect_round_trip(const Scenario& scene) {
  Warnings warnings;
  const std::string text = save_text(or_throw(Campaign::resume(scene.world, scene.state)));
  EXPECT_TRUE(or_throw(parse_save(scene.world, text, "save", warnings)).state() == scene.state);
}

// Returns the rounds that it took.
int fight_at_random(Scenario& scene, Random& dice) {
  std::vector<GroupMembers> ranks(dice.between(1, 4));
  for (GroupMembers& rank : ranks) rank = {odd_id(dice), dice.between(1, 4)};
  scene.level().monsters.clear();
  scene.state.chest.reset();
  scene.state.cell = {2, 0};
  scene.meet(ranks).events();
  int rounds = 0;
  for (;; ++rounds) {
    EXPECT_EQ(error_of(check_state(scene.world.content, scene.state)), "");
    if (!scene.state.fight || dice.chance(10)) expect_round_trip(scene);
    if (!scene.state.fight || testing::Test::HasFailure()) return rounds;
    expect_sound_forecasts(scene);
    scene.run(any_legal_round(scene, dice)).events();
  }
}

TEST(RandomMods, NeverStopAFightOrLeaveAStateThatCannotBeSaved) {
  int rounds = 0;
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random dice = Random::stream("random mods", "", seed);
    Scenario scene = game_with_a_random_mod(dice);
    scene.tuning().longest_fight = 15;
    for (int fight = 0; fight < 3 && scene.state.depth != town_depth; ++fight)
      rounds += fight_at_random(scene, dice);
    for (int count = 0; count < 40; ++count) scene.run(any_command(scene, dice));
    expect_round_trip(scene);
    ASSERT_FALSE(HasFailure());
  }
  EXPECT_GT(rounds, 300);
}

}  // namespace

}  // namespace delvewick::game
