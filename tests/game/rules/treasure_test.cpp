#include <set>

#include "game/rules/inventory/loot.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/passives.h"
#include "game/rules/queries/prices.h"
#include "tests/game/rules/arena.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

Scenario with_relics(int count) {
  Scenario scene = arena();
  scene.tuning().relics_offered = 3;
  scene.world.content.relics = {};
  scene.world.content.outline.relic_percent = 100;
  for (int number = 0; number < count; ++number) scene.define("relics", fmt::format("relic_{}", number));
  scene.define("relics", "deep", R"("first_depth": 6)");
  scene.define("monsters", "chief", R"("boss": true)");
  return scene;
}

Story beat(Scenario& scene, const std::string& kind) {
  scene.state.cell = {2, 0};
  scene.meet({{kind, 1}});
  Story story = try_skill(scene, spec::aimed("foe", spec::damage(1000)));
  scene.state.chest.reset();
  return story;
}

// The affixes are "keen", "wild" with a drawback, and "snug" for armour.
Scenario with_affixes() {
  Scenario scene = arena();
  scene.state.party.heroes.resize(1);
  scene.state.party.bag.clear();
  scene.world.content.affixes = {};
  scene.define("affixes", "keen",
               R"("name": "of Keenness", "price": 100000, )" + spec::modifier("attack", 3));
  scene.define("affixes", "wild", R"("drawback": "It bites.")");
  scene.define("affixes", "snug", R"("slots": ["armour"])");
  scene.define("items", "maul", R"("category": "weapon", "damage": "50", "reach": true)");
  return scene;
}

TEST(Relics, ABossOffersThreeOfWhichThePartyTakesOne) {
  Scenario scene = with_relics(5);
  EXPECT_FALSE(beat(scene, "dummy").has<RelicsOffered>());
  EXPECT_EQ(scene.run(TakeRelic{}).refusal(), Refusal::nothing_to_choose);
  EXPECT_TRUE(beat(scene, "chief").has<RelicsOffered>());
  const std::vector<RelicId> offer = scene.state.party.relic_offers.at(0).relics;
  EXPECT_THAT(std::set(offer.begin(), offer.end()), SizeIs(3));
  EXPECT_EQ(scene.run(TakeRelic{RelicId{"deep"}}).refusal(), Refusal::not_on_offer);
  scene.run(TakeRelic{offer[1]});
  EXPECT_THAT(scene.state.party.relics, ElementsAre(offer[1]));
  EXPECT_THAT(scene.state.party.relic_offers, IsEmpty());
}

TEST(Relics, NoneIsOfferedThatIsOwnedWaitingOrTooDeep) {
  Scenario scene = with_relics(5);
  scene.state.party.relics = {{"relic_0"}};
  beat(scene, "chief");
  beat(scene, "chief");
  EXPECT_THAT(scene.state.party.relic_offers.at(1).relics, SizeIs(1));
  EXPECT_FALSE(beat(scene, "chief").has<RelicsOffered>());
  EXPECT_FALSE(scene.run(TakeRelic{}).has<RelicTaken>());
  EXPECT_THAT(scene.state.party.relic_offers, SizeIs(1));
}

TEST(Relics, TheRichestChestBehindASecretDoorOffersThemOnce) {
  Scenario scene = with_relics(9);
  scene.tuning().secret_relic_chance = 100;
  Level level = scene.level();
  level.features.add({0, 0}, StairsUp{});
  level.maze.set_edge({{2, 0}, Direction::east}, Door{Secret{}});
  for (const auto& [x, gold] : {std::pair{1, 900}, {3, 10}, {4, 50}}) level.features.add({x, 0}, Chest{gold});
  scene.state.here() = prepare_level(scene.world.content, "seed", level);
  for (const int x : {1, 3, 4}) {
    scene.state.cell = {x, 0};
    scene.run(Use{});
    EXPECT_EQ(scene.run(OpenChest{}).has<RelicsOffered>(), x == 4);
  }
  EXPECT_FALSE(scene.state.here().relic_chest);
  scene.tuning().secret_relic_chance = 0;
  EXPECT_FALSE(prepare_level(scene.world.content, "seed", level).relic_chest);
}

TEST(Affixes, FoundGearHasOneThatFitsAndIsUnknownUntilWorn) {
  Scenario scene = with_affixes();
  scene.tuning().affix_chance = 100;
  scene.tuning().cursed_chance = scene.tuning().enchanted_chance_per_depth = 0;
  const Content& content = scene.world.content;
  Random dice;
  std::set<std::string> found;
  for (int count = 0; count < 60; ++count) {
    const Item item = roll_item(content, content.items[{"maul"}], 1, dice);
    found.insert(item.details.affix);
    EXPECT_EQ(label_of(content, item), "Test");
  }
  EXPECT_THAT(found, ElementsAre("keen", "wild"));
  scene.state.party.bag = {{{"maul"}, 1, {.identified = false, .affix = "keen"}}};
  EXPECT_EQ(compare_with_worn(scene, 0, scene.state.party.bag[0])->gained, nullptr);
  EXPECT_EQ(label_of(content, scene.run(Equip{0, 0}).first<Equipped>().item), "Test of Keenness");
  EXPECT_EQ(modifier_total(scene, Quantity::attack, {HeroRef{0}}), 3);
}

TEST(Affixes, EquipBestTakesAPlainGainAndLeavesTradeOffsToThePlayer) {
  const auto refusal_with = [](const std::string& worn, const std::string& found) {
    Scenario scene = with_affixes();
    scene.hero(0).gear[Slot::weapon]->details.affix = worn;
    scene.state.party.bag = {{{"maul"}, 1, {.affix = found}}};
    return scene.run(EquipBest{}).refusal();
  };
  EXPECT_EQ(refusal_with("", "keen"), std::nullopt);
  EXPECT_EQ(refusal_with("wild", "wild"), std::nullopt);
  EXPECT_EQ(refusal_with("", "wild"), Refusal::nothing_better);
  EXPECT_EQ(refusal_with("keen", ""), Refusal::nothing_better);
}

TEST(Reforging, AlwaysGivesAnotherAffixAndSparesCursedAndLentGear) {
  Scenario scene = with_affixes();
  scene.state.depth = town_depth;
  scene.state.party.gold = 2 * reforging_price(scene);
  Item& weapon = *scene.hero(0).gear[Slot::weapon];
  weapon.details.affix = "keen";
  for (const char* affix : {"wild", "keen"})
    EXPECT_EQ(scene.run(Reforge{0, Slot::weapon}).first<GearChanged>().item.details.affix, affix);
  EXPECT_EQ(scene.run(Reforge{0, Slot::weapon}).refusal(), Refusal::cannot_afford);
  weapon.lent_to = 1;
  EXPECT_EQ(scene.run(Reforge{0, Slot::weapon}).refusal(), Refusal::on_loan);
  weapon.details.cursed = true;
  EXPECT_EQ(scene.run(Reforge{0, Slot::weapon}).refusal(), Refusal::cursed);
  EXPECT_EQ(scene.run(Reforge{0, Slot::helm}).refusal(), Refusal::no_such_item);
}

}  // namespace

}  // namespace delvewick::game
