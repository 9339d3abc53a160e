#include <gmock/gmock.h>

#include "game/bots/gear.h"
#include "game/bots/growth.h"
#include "game/rules/queries/items.h"
#include "tests/game/support/scenario.h"

namespace delvewick::sim {
namespace {

class Choices : public testing::Test {
 public:
  /// Runs what `choose` gives until it has no more.
  template <class Choose>
  void settle(const Choose& choose) {
    for (int left = 500; left > 0; --left) {
      const std::optional<game::Command> command = choose();
      if (!command) return;
      ASSERT_FALSE(scene.run(*command).refusal());
    }
    FAIL() << "the choices never end";
  }

  void raise_first_hero() {
    scene.hero(0).level = 6;
    scene.hero(0).attribute_points = 5;
  }

  static std::string dealing(int percent) {
    return fmt::format(R"("modifiers": [{{"change": "damage_dealt", "by": {}}}])", percent);
  }

  game::Scenario scene;
};

TEST_F(Choices, TheBestRelicIsTakenAndAHarmfulOneIsNot) {
  scene.define("relics", "curse", dealing(-20));
  scene.define("relics", "trinket", dealing(5));
  scene.define("relics", "spikes", R"("reactions": [{"on": "hit", "to": "other_group",
                                                     "effects": [{"effect": "damage", "dice": "10"}]}])");
  const auto choice = [&](Handicaps without, bool judges) {
    const game::Command command = choose_relic(scene, without, judges).value();
    const auto* take = command.find<game::TakeRelic>();
    return take != nullptr ? take->relic.value_or(game::RelicId{}).name : "another command";
  };
  scene.state.party.relic_offers = {{{{"curse"}, {"spikes"}, {"trinket"}}}};
  EXPECT_EQ(choice({}, true), "spikes");
  EXPECT_EQ(choice({}, false), "curse");
  EXPECT_EQ(choice({Handicap::relics}, true), "");
  scene.state.party.relic_offers.front().relics.resize(1);
  EXPECT_EQ(choice({}, true), "");
}

TEST_F(Choices, OnlyAJudgeTradesOneAffixForABetterOne) {
  scene.define("affixes", "dull", R"("slots": ["weapon"], "price": 1, )" + dealing(2));
  scene.define("affixes", "keen", R"("slots": ["weapon"], "price": 1, )" + dealing(25));
  scene.state.party.heroes.resize(1);
  game::Item& worn = scene.hero(0).gear[game::Slot::weapon].value();
  worn.details.affix = "keen";
  scene.state.party.bag = {worn};
  worn.details.affix = "dull";
  settle([&] { return improve_gear(scene, false); });
  EXPECT_EQ(worn.details.affix, "dull");
  settle([&] { return improve_gear(scene, true); });
  EXPECT_EQ(scene.hero(0).gear[game::Slot::weapon]->details.affix, "keen");
}

TEST_F(Choices, TalentsFollowTheGivenPathAndPointsTheClassToBe) {
  raise_first_hero();
  const int piety = scene.hero(0).attributes[game::Attribute::piety];
  settle([&] { return make_level_choice(scene, {{.path = game::PathId{"guardian"}}}, {}); });
  ASSERT_EQ(scene.hero(0).talents.size(), 3);
  for (const game::TalentId& id : scene.hero(0).talents)
    EXPECT_EQ(scene.world.content.talents[id].path.name, "guardian");

  scene.hero(0).attributes[game::Attribute::piety] = piety;
  scene.hero(0).attribute_points = 10;
  const HeroGoals goals{{.hero_class = game::ClassId{"lord"}}};
  scene.state.party.gold = 10'000;
  EXPECT_FALSE(due_class_change(scene, goals));
  settle([&] { return make_level_choice(scene, goals, {}); });
  scene.state.depth = game::town_depth;
  settle([&] { return due_class_change(scene, goals); });
  EXPECT_EQ(scene.hero(0).hero_class.name, "lord");
  settle([&] { return retrain(scene); });
  EXPECT_THAT(scene.hero(0).talents, testing::IsEmpty());
}

TEST_F(Choices, ACorneredPartyStopsRunning) {
  scene.define("monsters", "ogre", R"("attacks": [{"verb": "bites", "damage": "40"}])");
  scene.meet({{"ogre", 2}});
  for (game::Hero& hero : scene.state.party.heroes) hero.hit_points = 1;
  Bot bot = careful_bot();
  std::vector<std::ptrdiff_t> runners(5);
  for (std::ptrdiff_t& count : runners) {
    const game::Command command = bot(scene).value();
    ASSERT_TRUE(is<game::FightRound>(command));
    count = std::ranges::count(command.find<game::FightRound>()->orders, game::Order{game::order::Run{}});
    ++scene.state.run_stats.fights;
  }
  EXPECT_THAT(runners, testing::ElementsAre(1, 1, 1, 0, 0));
}

TEST_F(Choices, WithoutTalentsAttributePointsAreStillSpent) {
  raise_first_hero();
  settle([&] { return make_level_choice(scene, {}, {Handicap::talents}); });
  EXPECT_THAT(scene.hero(0).talents, testing::IsEmpty());
  EXPECT_EQ(scene.hero(0).attribute_points, 0);
}

TEST_F(Choices, SpareGoldBuysAffixesAndLessonsButTheLastIsKept) {
  scene.state.depth = game::town_depth;
  scene.state.party.gold = 20'000;
  settle([&] { return invest(scene); });
  EXPECT_NE(known_affix(scene.world.content, *scene.hero(0).gear[game::Slot::weapon]), nullptr);
  EXPECT_GT(scene.hero(0).lessons, 0);
  EXPECT_GE(scene.state.party.gold, scene.tuning().revival_price_per_level);
}

}  // namespace
}  // namespace delvewick::sim
