
#include "tests/game/rules/arena.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;

TEST(Difficulties, ScaleMonstersHealthAndTheirDamageWithThatOfTheirStatusesButNotTheHeroes) {
  Scenario scene = arena();
  scene.define("difficulties", "cruel", R"("monster_health": 150, "monster_damage": 200)");
  scene.state.difficulty = {"cruel"};
  scene.define("statuses", "rot", spec::reaction("round_end", "self", spec::damage(3)));
  define_brute(scene, spec::aimed("foes", spec::damage(10)));
  scene.meet({{"brute", 1}});
  EXPECT_EQ(scene.foe().max_hit_points, 1500);
  scene.afflict(1, "rot");
  afflict_foe(scene, scene.foe(), "rot");
  try_skill(scene, spec::aimed("foe", spec::damage(10)));
  EXPECT_THAT(party_wounds(scene), ElementsAre(20, 26, 20, 20, 20, 20));
  EXPECT_EQ(wounds_of(scene.foe()), 13);
}

}  // namespace

}  // namespace delvewick::game
