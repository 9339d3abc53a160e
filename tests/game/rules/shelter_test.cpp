#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

Scenario with_no_town() {
  Scenario scene{"+-+-+-+-+", "|E @ . .|", "+-+-+-+-+"};
  scene.world.content.outline.has_town = false;
  scene.state.roster.clear();
  return scene;
}

void kill_the_mage(Scenario& scene) {
  scene.hero(Scenario::mage).statuses.life = Life::dead;
  scene.hero(Scenario::mage).hit_points = 0;
}

bool is_whole(const Scenario& scene) {
  return std::ranges::all_of(scene.state.party.heroes, [](const Hero& hero) {
    return hero.statuses.empty() && hero.hit_points == hero.max_hit_points;
  });
}

Story lose_a_fight(Scenario& scene) {
  scene.define("monsters", "doom", R"("speed": 20, "abilities": [
      {"verb": "roars", "aim": "foes", "effects": [{"effect": "damage", "dice": "9000"}]}])");
  Story meeting = scene.meet({{"doom", 1}});
  return scene.state.fight ? scene.fight_it_out() : std::move(meeting);
}

TEST(NoTown, TheEntranceAndAWaystoneRestoreThePartyWhereItStands) {
  Scenario scene = with_no_town();
  scene.level().features.add({2, 0}, Waystone{});
  for (const auto& [way, steps] : {std::pair{Direction::west, 1}, {Direction::east, 2}}) {
    scene.step(way, steps);
    kill_the_mage(scene);
    const Cell cell = scene.state.cell;
    EXPECT_TRUE(scene.run(Use{}).has(NoticeKind::sheltered));
    EXPECT_TRUE(is_whole(scene));
    EXPECT_EQ(scene.state.cell, cell);
    EXPECT_EQ(phase_of(scene.state), Phase::exploring);
  }
}

TEST(NoTown, RecallAndAWipeLeadToTheEntrance) {
  Scenario recalled = with_no_town();
  kill_the_mage(recalled);
  recalled.run(UseItem{0, InBag{recalled.give("scroll_of_recall")}, 0});
  Scenario wiped = with_no_town();
  EXPECT_TRUE(lose_a_fight(wiped).has<PartyWiped>());
  for (const Scenario* scene : {&recalled, &wiped}) {
    EXPECT_EQ(scene->state.depth, 1);
    EXPECT_EQ(scene->state.cell, (Cell{0, 0}));
    EXPECT_TRUE(is_whole(*scene));
  }
}

TEST(NoTown, TheGameEndsWithTheGoalCarriedOutOrAClassicWipe) {
  Scenario won = with_no_town();
  won.state.party.has_goal = true;
  won.step(Direction::west);
  won.run(Ascend{});
  EXPECT_EQ(won.state.ending, Ending::won);
  Scenario lost = with_no_town();
  lost.state.mode = Mode::classic;
  lose_a_fight(lost);
  EXPECT_EQ(lost.state.ending, Ending::lost);
}

TEST(Drops, AGroupLeavesItsKindsItemsOnce) {
  Scenario scene;
  scene.toughen_party();
  scene.define("monsters", "porter", R"("hit_points": "1", "drops": ["sunstone"])");
  scene.meet({{"porter", 3}});
  EXPECT_EQ(scene.count_of("sunstone"), 0);
  scene.fight_it_out();
  EXPECT_EQ(scene.count_of("sunstone"), 1);
}

}  // namespace
}  // namespace delvewick::game
