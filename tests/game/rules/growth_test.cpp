
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/prices.h"
#include "game/rules/queries/talents.h"
#include "tests/game/rules/arena.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// In town, the first two heroes are of a class whose paths are "sun" and "moon".
Scenario with_two_paths(int level) {
  Scenario scene = arena();
  scene.state.depth = town_depth;
  scene.state.party.gold = 100'000;
  scene.state.party.heroes.resize(2);
  scene.add_content(
      R"("rules": {"prime_attribute_levels": 4, "lesson_price": 400, "retraining_price_per_level": 30})");
  scene.define("classes", "monk", R"("prime": "piety", "hit_die": 1, "attack_growth": 1)");
  scene.define("paths", "sun", R"("class": "monk", "attributes": ["strength", "vitality"])");
  scene.define("paths", "moon", R"("class": "monk", "attributes": ["luck"])");
  scene.define("talents", "dawn", R"("path": "sun")");
  scene.define("talents", "noon", R"("path": "sun", "level": 4, "after": 1)");
  scene.define("talents", "dusk", R"("path": "moon")");
  scene.define("talents", "night", R"("path": "moon", "level": 6)");
  for (Hero& hero : scene.state.party.heroes) hero.hero_class = {"monk"};
  scene.train_party(level);
  return scene;
}

std::vector<std::string> talent_names(const std::vector<TalentId>& talents) {
  std::vector<std::string> names;
  std::ranges::transform(talents, std::back_inserter(names), &TalentId::name);
  return names;
}

TEST(Talents, AreOfferedAtTheirLevelsAndTheDeeperNeedEarlierOnesOfTheirPath) {
  EXPECT_EQ(with_two_paths(1).run(TakeTalent{0, {"dawn"}}).refusal(), Refusal::nothing_to_choose);
  Scenario scene = with_two_paths(5);
  const auto offer = [&] { return talent_names(talents_on_offer(scene.world.content, scene.hero(0))); };
  EXPECT_THAT(offer(), ElementsAre("dawn", "dusk"));
  EXPECT_EQ(scene.run(TakeTalent{0, {"noon"}}).refusal(), Refusal::not_on_offer);
  EXPECT_TRUE(scene.run(TakeTalent{0, {"dawn"}}).has<TalentTaken>());
  EXPECT_THAT(offer(), ElementsAre("noon", "dusk"));
  scene.run(TakeTalent{0, {"dusk"}});
  EXPECT_THAT(offer(), IsEmpty());
}

TEST(Talents, WaitWithoutBlockingPlayButCannotBeTakenInAFight) {
  Scenario scene = with_two_paths(2);
  scene.state.depth = 5;
  scene.meet({{"dummy", 1}});
  EXPECT_EQ(scene.run(TakeRecommended{}).refusal(), Refusal::in_fight);
  scene.foe().hit_points = 1;
  scene.fight_it_out();
  EXPECT_TRUE(scene.run(TakeRecommended{}).has<TalentTaken>());
}

TEST(Talents, TheRecommendedChoicesFollowOnePathAndClassmatesDiffer) {
  Scenario scene = with_two_paths(6);
  scene.run(TakeRecommended{});
  EXPECT_THAT(talent_names(scene.hero(0).talents), ElementsAre("dawn", "noon", "night"));
  EXPECT_THAT(talent_names(scene.hero(1).talents), ElementsAre("night", "dusk", "dawn"));
  EXPECT_THAT(scene.hero(0).attributes.values, ElementsAre(12, 9, 10, 11, 9, 9));
  EXPECT_THAT(scene.hero(1).attributes.values, ElementsAre(9, 9, 10, 9, 9, 14));
  EXPECT_EQ(scene.run(TakeRecommended{}).refusal(), Refusal::nothing_to_choose);
}

TEST(Talents, TheRecommendationFollowsThePlayersOwnChoiceAndOnlyForTheHeroNamed) {
  Scenario scene = with_two_paths(6);
  scene.run(TakeTalent{0, {"dusk"}});
  scene.run(TakeRecommended{0});
  EXPECT_EQ(scene.hero(0).talents.at(1).name, "night");
  EXPECT_THAT(scene.hero(1).talents, IsEmpty());
}

TEST(Talents, AClassWithNoPathsHasOnlyPointsToSpend) {
  Scenario scene = with_two_paths(6);
  scene.define("classes", "hermit", R"("prime": "piety", "hit_die": 1, "attack_growth": 1)");
  scene.hero(0).hero_class = {"hermit"};
  EXPECT_EQ(scene.run(TakeRecommended{0}).all<AttributeRaised>().size(), 5);
  EXPECT_FALSE(has_choice_to_make(scene.world.content, scene.hero(0)));
}

TEST(AttributePoints, StopAtTheHighestAndPuttingVitalityOffCostsNothing) {
  Scenario early = with_two_paths(4);
  Scenario late = early;
  const auto spend = [](Scenario& scene) {
    for (int point = 0; point < 3; ++point) scene.run(SpendAttributePoint{0, Attribute::vitality}).events();
  };
  spend(early);
  EXPECT_EQ(early.run(SpendAttributePoint{0, Attribute::luck}).refusal(), Refusal::nothing_to_choose);
  early.train_party(10);
  late.train_party(10);
  EXPECT_EQ(early.hero(0).max_hit_points, late.hero(0).max_hit_points + 10);
  spend(late);
  EXPECT_TRUE(early.hero(0) == late.hero(0));
  late.hero(0).attributes[Attribute::luck] = highest_attribute;
  EXPECT_EQ(late.run(SpendAttributePoint{0, Attribute::luck}).refusal(), Refusal::at_most);
}

TEST(Training, RetrainingFreesEveryTalentForAPrice) {
  Scenario scene = with_two_paths(4);
  EXPECT_EQ(scene.run(Retrain{0}).refusal(), Refusal::no_talents);
  scene.run(TakeRecommended{});
  scene.state.party.gold = 120;
  scene.run(Retrain{0});
  EXPECT_EQ(scene.state.party.gold, 0);
  EXPECT_EQ(talents_owed(scene.world.content, scene.hero(0)), 2);
  EXPECT_EQ(scene.run(Retrain{1}).refusal(), Refusal::cannot_afford);
}

TEST(Training, LessonsCostMoreEachTimeAndEndWhenNoPointCouldBeSpent) {
  Scenario scene = with_two_paths(1);
  scene.hero(0).attributes.values.fill(highest_attribute);
  scene.hero(0).attributes[Attribute::luck] -= 2;
  for (const int price : {400, 800}) EXPECT_EQ(scene.run(BuyLesson{0}).first<ServiceUsed>().price, price);
  EXPECT_EQ(scene.hero(0).attribute_points, 2);
  EXPECT_EQ(scene.run(BuyLesson{0}).refusal(), Refusal::at_most);
  EXPECT_EQ(lesson_price(scene, 1), 400);
}

}  // namespace

}  // namespace delvewick::game
