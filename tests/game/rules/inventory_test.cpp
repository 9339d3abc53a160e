#include "game/rules/inventory/loot.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/passives.h"
#include "game/rules/queries/prices.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/rules/arena.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

using enum Direction;

Scenario with_empty_bag() {
  Scenario scene;
  scene.state.party.bag.clear();
  return scene;
}

Scenario with_no_bishop() {
  Scenario scene = with_empty_bag();
  scene.state.party.heroes.pop_back();
  return scene;
}

void lay_down(Scenario& scene, const std::string& kind, ItemDetails details = {}) {
  scene.level().items.push_back({scene.state.cell, kind, 1, details});
}

TEST(Bag, GoldIsTakenInPassingAndItemsOnRequest) {
  Scenario scene = with_empty_bag();
  scene.level().items = {{{3, 0}, "gold", 25}, {{3, 0}, "ration", 2}};
  const Story story = scene.step(east);
  EXPECT_EQ(story.first<GoldGained>().amount, 25);
  EXPECT_EQ(story.first<ItemMoved>().move, ItemMove::seen);
  scene.run(PickUp{});
  EXPECT_EQ(scene.count_of("ration"), 2);
  EXPECT_EQ(scene.run(PickUp{}).refusal(), Refusal::nothing_here);
}

TEST(Bag, NothingIsLostWhenItIsFull) {
  Scenario scene = with_empty_bag();
  scene.tuning().bag_size = 1;
  scene.give("ration");
  scene.state.chest = PendingChest{.items = {"ration", "buckler"}};
  EXPECT_EQ(scene.run(OpenChest{}).all<ItemMoved>().back().move, ItemMove::no_room);
  EXPECT_EQ(scene.count_of("ration"), 2);
  EXPECT_EQ(scene.run(PickUp{}).refusal(), Refusal::bag_full);
  EXPECT_EQ(scene.run(Unequip{0, Slot::weapon}).refusal(), Refusal::bag_full);
  scene.run(Drop{0});
  scene.run(PickUp{});
  EXPECT_EQ(scene.count_of("buckler"), 1);
  EXPECT_EQ(scene.level().items.at(0).count, 2);
}

TEST(Gear, EnchantmentsCountAndClassesLimitWhatIsWorn) {
  Scenario scene = with_empty_bag();
  const Content& content = scene.world.content;
  const CombatStats before = combat_stats_of(content, scene.hero(0));
  Item sword = *scene.hero(0).gear[Slot::weapon];
  sword.details.enchantment = 2;
  scene.state.party.bag.push_back(sword);
  EXPECT_EQ(label_of(content, sword), "Long Sword +2");
  EXPECT_EQ(compare_with_worn(scene, 0, sword)->damage_tenths, 20);
  EXPECT_EQ(scene.run(Equip{Scenario::mage, 0}).refusal(), Refusal::untrained);
  scene.run(Equip{0, 0});
  EXPECT_EQ(combat_stats_of(content, scene.hero(0)).attack_bonus, before.attack_bonus + 2);
  EXPECT_EQ(scene.state.party.bag.at(0).details.enchantment, 0);
}

TEST(Gear, EveryWornKindGivesWhatItsDataSays) {
  Scenario scene;
  const Content& content = scene.world.content;
  for (const ItemKind& kind : content.items) {
    if (!slot_for(kind.category) || kind.category == Category::weapon) continue;
    SCOPED_TRACE(kind.id.name);
    scene.hero(0).gear = {};
    const CombatStats bare = combat_stats_of(content, scene.hero(0));
    scene.wear(0, kind.id.name);
    const CombatStats worn = combat_stats_of(content, scene.hero(0));
    const Stats gained{{bare.armour_class - worn.armour_class, worn.attack_bonus - bare.attack_bonus,
                        worn.damage.bonus - bare.damage.bonus, worn.speed - bare.speed}};
    EXPECT_EQ(gained, kind.stats);
    EXPECT_EQ(defences_of(content, scene.hero(0)), kind.passive.defences);
    EXPECT_EQ(worn.regeneration, kind.regeneration);
    for (const Blessing blessing : every<Blessing>())
      EXPECT_EQ(is_blessed(scene, blessing), kind.blessings.has(blessing));
  }
}

TEST(Curses, ShowOnlyWhenWornAndHoldUntilLifted) {
  Scenario scene = with_no_bishop();
  const Content& content = scene.world.content;
  lay_down(scene, "long_sword", {.enchantment = -2, .cursed = true, .identified = false});
  scene.run(PickUp{});
  const Item unknown = scene.state.party.bag.at(0);
  EXPECT_EQ(label_of(content, unknown), "Long Sword");
  EXPECT_EQ(compare_with_worn(scene, 0, unknown)->overall, 0);
  EXPECT_EQ(selling_price(scene, unknown), selling_price(scene, plain_item(content.items[unknown.kind])));

  EXPECT_TRUE(scene.run(Equip{0, 0}).first<Equipped>().cursed);
  EXPECT_EQ(scene.run(Unequip{0, Slot::weapon}).refusal(), Refusal::cursed);
  EXPECT_EQ(scene.run(Equip{0, 0}).refusal(), Refusal::cursed);
  scene.run(UseItem{0, InBag{scene.give("scroll_of_remove_curse")}, 0});
  EXPECT_TRUE(scene.run(Unequip{0, Slot::weapon}).has<Unequipped>());
}

TEST(Identification, UsingOnePotionMakesItsKindKnown) {
  Scenario scene = with_no_bishop();
  for (int count = 0; count < 2; ++count) lay_down(scene, "potion_of_growth", {.identified = false});
  scene.run(PickUp{});
  EXPECT_EQ(label_of(scene.world.content, scene.state.party.bag.at(0)), "Milky Potion");
  EXPECT_EQ(scene.run(Identify{0}).refusal(), Refusal::cannot_identify);
  EXPECT_TRUE(scene.run(UseItem{0, InBag{0}, 0}).has<ItemIdentified>());
  lay_down(scene, "potion_of_growth", {.identified = false});
  scene.run(PickUp{});
  ASSERT_EQ(scene.state.party.bag.size(), 1);
  EXPECT_EQ(label_of(scene.world.content, scene.state.party.bag[0]), "Potion of Growth");
}

TEST(Identification, ABishopKnowsEveryFindAndATraderCharges) {
  Scenario scene = with_empty_bag();
  lay_down(scene, "mace", {.enchantment = 1, .identified = false});
  EXPECT_TRUE(scene.run(PickUp{}).first<ItemMoved>().item.details.identified);

  Scenario paying = with_no_bishop();
  paying.level().features.add(paying.state.cell, Trader{});
  paying.state.party.bag.push_back({{"mace"}, 1, {.enchantment = 1, .identified = false}});
  EXPECT_EQ(paying.run(Identify{0}).first<ServiceUsed>().price, paying.tuning().identify_price);
}

TEST(Wands, CrumbleWithTheirLastChargeButAStaffInTheHandRemains) {
  Scenario scene = with_empty_bag();
  scene.toughen_party();
  scene.state.party.bag[scene.give("wand_of_sparks")].details.charges = 1;
  scene.wear(Scenario::mage, "fungus_staff");
  scene.hero(Scenario::mage).gear[Slot::weapon]->details.charges = 1;
  EXPECT_EQ(scene.run(UseItem{0, InBag{0}}).refusal(), Refusal::only_in_fight);
  scene.meet({{"troll", 1}});
  EXPECT_EQ(scene.round(0, order::UseItemInFight{InBag{0}, 0}).first<ItemMoved>().move, ItemMove::crumbled);
  EXPECT_TRUE(scene.state.party.bag.empty());
  const order::UseItemInFight puff{Worn{Scenario::mage, Slot::weapon}, 0};
  EXPECT_TRUE(scene.round(Scenario::mage, puff).has<ItemUsed>());
  EXPECT_EQ(scene.round(Scenario::mage, puff).refusal(), Refusal::no_charges);
}

TEST(Light, EachSourceHasItsRadius) {
  Scenario scene = with_empty_bag();
  scene.state.party.light.reset();
  EXPECT_EQ(light_radius(scene), 1);
  for (const auto& [light, radius] :
       {std::pair{"torch", 4}, {"lantern", 5}, {"star_phial", 7}, {"sunstone", 7}}) {
    scene.run(Equip{0, scene.give(light)});
    EXPECT_EQ(light_radius(scene), radius);
  }
  for (int turn = 0; turn < 1100; ++turn) scene.run(Search{});
  EXPECT_EQ(light_radius(scene), 7);
}

TEST(Light, ATorchWarnsBurnsOutAfter500TurnsAndTheNextIsLit) {
  Scenario scene = with_empty_bag();
  scene.give("torch");
  std::vector<int> warnings;
  std::vector<int> deaths;
  for (int turn = 1; turn <= 1000; ++turn) {
    const Story story = scene.run(Search{});
    if (story.has<LightFading>()) warnings.push_back(turn + story.first<LightFading>().turns_left);
    if (story.has<LightDied>()) deaths.push_back(turn);
  }
  EXPECT_THAT(deaths, testing::ElementsAre(500, 1000));
  EXPECT_EQ(warnings, deaths);
  EXPECT_EQ(light_radius(scene), 1);
}

TEST(Light, ALanternIsRefilledFromTheBagAndKeptWhenDry) {
  Scenario scene = with_empty_bag();
  EXPECT_EQ(scene.run(UseItem{0, InBag{scene.give("oil_flask")}}).refusal(), Refusal::no_lantern);
  scene.state.party.light = Item{{"lantern"}, 1, {.charges = 1}};
  EXPECT_TRUE(scene.run(Search{}).has(NoticeKind::light_refuelled));
  EXPECT_EQ(scene.count_of("oil_flask"), 0);
  scene.state.party.light->details.charges = 1;
  EXPECT_TRUE(scene.run(Search{}).has<LightDied>());
  EXPECT_TRUE(scene.state.party.light);
  EXPECT_EQ(light_radius(scene), 1);
}

TEST(Light, ASpellLightsTheWayUntilItEnds) {
  Scenario scene = with_empty_bag();
  scene.state.party.light.reset();
  scene.run(CastSpell{Scenario::mage, {"glimmer"}});
  while (!scene.run(Search{}).has<BlessingEnded>())
    EXPECT_EQ(light_radius(scene), scene.tuning().spell_light_radius);
  EXPECT_EQ(light_radius(scene), 1);
}

TEST(NoChores, EquipBestHandsOutKnownGearAndPassesTheOldOn) {
  Scenario scene = with_empty_bag();
  scene.wear(0, "chain_mail");
  scene.give("molten_plate");
  scene.give("lantern");
  scene.give("ring_of_burden");
  scene.give("katana");
  scene.state.party.bag[scene.give("fire_brand")].details.identified = false;
  scene.run(EquipBest{});
  for (const char* worn : {"molten_plate", "chain_mail", "lantern", "katana"})
    EXPECT_EQ(scene.count_of(worn), 0) << worn;
  for (const char* left : {"ring_of_burden", "fire_brand"}) EXPECT_EQ(scene.count_of(left), 1) << left;
  EXPECT_TRUE(weapon_of(scene.world.content, scene.hero(Scenario::thief)).reach);
  EXPECT_EQ(scene.run(EquipBest{}).refusal(), Refusal::nothing_better);
}

TEST(NoChores, HealPartyRevivesCuresAndHealsWithSpellsAlone) {
  Scenario scene;
  scene.train_party(13);
  EXPECT_EQ(scene.run(HealParty{}).refusal(), Refusal::nobody_to_heal);
  scene.hero(0).hit_points /= 2;
  scene.afflict(1, "poisoned");
  scene.hero(Scenario::mage).statuses = {Life::dead};
  scene.hero(Scenario::mage).hit_points = 0;
  Scenario spent = scene;
  for (Hero& hero : spent.state.party.heroes) hero.spell_points = 0;
  EXPECT_EQ(spent.run(HealParty{}).refusal(), Refusal::no_spell_points);

  const std::vector<Item> bag = scene.state.party.bag;
  scene.run(HealParty{});
  for (const Hero& hero : scene.state.party.heroes) {
    EXPECT_TRUE(hero.statuses.empty());
    EXPECT_GE(100 * hero.hit_points, 85 * hero.max_hit_points);
  }
  EXPECT_TRUE(scene.state.party.bag == bag);
}

TEST(NoChores, EquipBestPassesOverTheFallenAndSaysWhenACurseIsInTheWay) {
  for (const bool is_dead : {true, false}) {
    Scenario scene = with_empty_bag();
    scene.afflict(0, "stoned");
    if (is_dead) scene.hero(0).statuses = {Life::dead};
    const Hero fallen = scene.hero(0);
    scene.give("katana");
    scene.run(EquipBest{});
    EXPECT_TRUE(scene.hero(0) == fallen);
    EXPECT_EQ(scene.count_of("katana"), 0);
  }
  Scenario scene = with_empty_bag();
  scene.state.party.heroes.resize(1);
  scene.wear(0, "ring_of_burden");
  scene.give("ring_of_might");
  scene.state.party.bag[scene.give("lantern")].details.cursed = true;
  EXPECT_EQ(scene.run(EquipBest{}).refusal(), Refusal::cursed);
}

TEST(NoChores, EquipBestLeavesOnWhatBlessesTheParty) {
  Scenario scene = with_empty_bag();
  scene.state.party.heroes.resize(1);
  scene.wear(0, "ring_of_levitation");
  const int ring = scene.give("ring_of_protection");
  ASSERT_GT(compare_with_worn(scene, 0, scene.state.party.bag[ring])->overall, 0);
  EXPECT_EQ(scene.run(EquipBest{}).refusal(), Refusal::nothing_better);
}

TEST(NoChores, HealPartySaysWhyItStops) {
  Scenario scene;
  scene.toughen_party();
  scene.hero(0).hit_points = 1;
  EXPECT_EQ(scene.run(HealParty{}).first<HealingStopped>().reason, Refusal::no_spell_points);

  Scenario classic;
  classic.state.mode = Mode::classic;
  classic.train_party(9);
  classic.hero(0).statuses = {Life::dead};
  EXPECT_EQ(classic.run(HealParty{}).refusal(), Refusal::risks_ashes);
}

TEST(NoChores, HealPartyLeavesARemedyThatAlsoHarmsToThePlayer) {
  Scenario scene;
  Spell mend = scene.world.content.spells[{"mend"}];
  mend.power.effects.emplace_back(effect::WakeLevel{});
  scene.world.content.spells.put(mend);
  scene.hero(0).hit_points = 1;
  EXPECT_EQ(scene.run(HealParty{}).refusal(), Refusal::nobody_to_heal);
}

TEST(NoChores, RepeatingARoundDropsSpellsThatHaveDoneTheirWork) {
  Scenario scene;
  scene.define("monsters", "prey", R"("hit_points": "1", "experience": 6)");
  scene.meet({{"prey", 1}});
  std::vector<Order> last(6, order::Guard{});
  last[Scenario::priest] = order::Cast{{"mend"}, 0};
  last[Scenario::mage] = order::Cast{{"slumber"}, 0};
  scene.hero(0).hit_points = 1;
  EXPECT_TRUE(repeated_orders(scene, last) == last);
  scene.hero(0).hit_points = scene.hero(0).max_hit_points;
  afflict_foe(scene, scene.foe(), "asleep");
  for (const Order& order : repeated_orders(scene, last)) EXPECT_FALSE(is<order::Cast>(order));
}

TEST(Loot, FromFightsAndTradersFollowsTheLevelsOwnTheme) {
  Scenario scene = with_empty_bag();
  scene.set_depth(6);
  scene.toughen_party();
  scene.tuning().chest_chance = 100;
  scene.level().theme = "caves";
  scene.level().features.add({0, 0}, Trader{});
  std::set<std::string> from_chests;
  std::set<std::string> from_traders;
  const auto theme_of = [&](const ItemId& id) {
    return scene.world.content.items[id].theme.value_or(ThemeId{}).name;
  };
  scene.define("monsters", "prey", R"("hit_points": "1", "experience": 6)");
  for (int seed = 0; seed < 80; ++seed) {
    scene.meet({{"prey", 1}});
    scene.fight_it_out();
    const PendingChest chest = std::exchange(scene.state.chest, std::nullopt).value();
    for (const std::string& id : chest.items) from_chests.insert(theme_of({id}));
    for (const Item& ware : prepare_level(scene.world.content, std::to_string(seed), scene.level()).wares)
      from_traders.insert(theme_of(ware.kind));
  }
  EXPECT_THAT(from_chests, testing::ElementsAre("", "caves"));
  EXPECT_THAT(from_traders, testing::ElementsAre("", "caves"));
}

TEST(NoChores, NothingIsSpentOnSomeoneWhoDoesNotNeedIt) {
  Scenario scene;
  EXPECT_EQ(scene.run(CastSpell{Scenario::priest, {"mend"}, 0}).refusal(), Refusal::not_needed);
  EXPECT_EQ(scene.run(UseItem{0, InBag{scene.place_of("antidote")}, 0}).refusal(), Refusal::not_needed);
  EXPECT_EQ(scene.run(CastSpell{0, {"mend"}, 0}).refusal(), Refusal::unknown_spell);
}

TEST(Loot, FollowsDepthAndThemeAndIsBetterDeeperDown) {
  const Content& content = shipped_content();
  const auto is_found = [&](const char* kind, int depth) {
    return loot_weight(content.items[{kind}], depth, theme_at(content, depth).id) > 0;
  };
  EXPECT_TRUE(is_found("torch", 1) && is_found("lantern", 4) && is_found("star_phial", 8));
  EXPECT_FALSE(is_found("lantern", 3) || is_found("star_phial", 7));
  EXPECT_TRUE(is_found("cave_dew", 4) && is_found("soul_essence", 5) && is_found("molten_elixir", 14));
  EXPECT_FALSE(is_found("cave_dew", 5) || is_found("molten_elixir", 9));

  Random random;
  std::map<int, int> enchantment;
  int cursed = 0;
  for (int roll = 0; roll < 400; ++roll) {
    const int depth = roll % 2 == 0 ? 1 : 10;
    const ItemDetails details = roll_item(content, content.items[{"mace"}], depth, random).details;
    EXPECT_EQ(details.identified, details.enchantment == 0 && details.affix.empty());
    enchantment[depth] += details.enchantment;
    cursed += details.cursed ? 1 : 0;
  }
  EXPECT_GT(enchantment[10], enchantment[1] + 50);
  EXPECT_GT(cursed, 0);
}

TEST(Traders, BuyAndSellFromALimitedStock) {
  Scenario scene = with_empty_bag();
  EXPECT_EQ(scene.run(Talk{}).refusal(), Refusal::no_trader);
  EXPECT_EQ(scene.run(Buy{0}).refusal(), Refusal::no_trader);
  scene.level().features.add({3, 0}, Trader{});
  scene.state.here().wares = prepare_level(scene.world.content, "seed", scene.level()).wares;
  EXPECT_TRUE(scene.run(Talk{}).has<TraderGreeted>());

  const std::vector<Ware> stock = wares(scene);
  scene.state.party.gold = stock.at(0).price * stock[0].item.count;
  for (int bought = 0; bought < stock[0].item.count; ++bought) scene.run(Buy{0});
  EXPECT_EQ(wares(scene).size(), stock.size() - 1);
  EXPECT_EQ(scene.run(Buy{0}).refusal(), Refusal::cannot_afford);
  EXPECT_LT(scene.run(Sell{0}).first<Traded>().price, stock[0].price);
  EXPECT_GT(scene.state.party.gold, 0);
}

}  // namespace
}  // namespace delvewick::game
