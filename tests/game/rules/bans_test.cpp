#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

TEST(Bans, RefuseCampsRecallWaystonesAndRunning) {
  Scenario scene;
  scene.tuning().bans = {Ban::camping, Ban::recall, Ban::running};
  scene.hero(0).hit_points = 1;
  EXPECT_EQ(scene.run(Camp{}).refusal(), Refusal::challenge_forbids);

  scene.define("spells", "homeward", R"("aim": "self", "effects": [{"effect": "recall"}])");
  scene.hero(Scenario::mage).spells.push_back({"homeward"});
  EXPECT_EQ(scene.run(CastSpell{Scenario::mage, {"homeward"}}).refusal(), Refusal::challenge_forbids);

  scene.level().features.add(scene.state.cell + Direction::west, Waystone{});
  scene.step(Direction::west);
  EXPECT_TRUE(scene.state.waystones.empty());
  EXPECT_EQ(scene.run(Use{}).refusal(), Refusal::challenge_forbids);

  scene.define("monsters", "dummy");
  scene.meet({{"dummy", 1}});
  EXPECT_EQ(scene.round(0, order::Run{}).refusal(), Refusal::challenge_forbids);
}

}  // namespace
}  // namespace delvewick::game
