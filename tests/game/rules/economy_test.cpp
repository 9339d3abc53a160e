// No loop of commands makes gold, experience or items from nothing.

#include "game/rules/inventory/bag.h"
#include "game/rules/queries/combatants.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/prices.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/support/any_command.h"
#include "tests/game/support/scenario.h"

namespace delvewick::game {
namespace {

struct Ledger {
  /// Gold, and what the shop would pay for every item with its affix if it were new, wherever they are.
  int wealth = 0;
  /// Kit on loan with no hero to answer for it.
  int orphaned_kit = 0;
  int gold_scored = 0;
  int experience = 0;
  int learning = 0;
};

Ledger ledger_of(Situation situation) {
  const State& state = situation.state;
  Ledger ledger{.wealth = state.party.gold, .gold_scored = state.run_stats.gold_found};
  std::vector<Hero> heroes = state.party.heroes;
  heroes.insert(heroes.end(), state.roster.begin(), state.roster.end());
  for (const LostParty& lost : state.lost_parties)
    heroes.insert(heroes.end(), lost.heroes.begin(), lost.heroes.end());
  std::vector<Item> items = state.party.bag;
  if (state.party.light) items.push_back(*state.party.light);
  for (const Hero& hero : heroes) {
    ledger.experience += hero.experience;
    ledger.learning += static_cast<int>(hero.spells.size()) + hero.max_spell_points +
                       combat_stats_of(situation.content, hero).swings;
    for (const std::optional<Item>& worn : hero.gear.values) {
      if (worn) items.push_back(*worn);
    }
  }
  for (const auto& [depth, visited] : state.levels)
    std::ranges::transform(visited.level.items, std::back_inserter(items), item_of);
  for (const Item& item : items) {
    if (item.lent_to == 0) {
      Item as_new = plain_item(situation.content.items[item.kind]);
      as_new.details.affix = item.details.affix;
      ledger.wealth += item.count * (item.kind.name == gold_item ? 1 : selling_price(situation, as_new));
    } else if (std::ranges::count(heroes, item.lent_to, &Hero::recruit_number) == 0) {
      ++ledger.orphaned_kit;
    }
  }
  return ledger;
}

void expect_no_gain(const Ledger& before, const Ledger& after, const Command& command) {
  EXPECT_LE(after.wealth, before.wealth);
  EXPECT_LE(after.gold_scored, before.gold_scored);
  EXPECT_EQ(after.orphaned_kit, 0);
  // A recruit brings levels of their own, which leave with them.
  if (is<CreateHero>(command)) return;
  EXPECT_LE(after.experience, before.experience);
  EXPECT_LE(after.learning, before.learning);
}

void wipe_the_party(Scenario& scene) {
  for (Hero& hero : scene.state.party.heroes) {
    hero.hit_points = 0;
    hero.statuses = {Life::dead};
  }
  scene.run(Face{Direction::east});
}

TEST(Economy, WithNothingLeftToFindOrFightNoCommandAddsToWhatThePlayerHas) {
  std::set<std::size_t> carried_out;
  for (int seed = 0; seed < 6; ++seed) {
    Random dice = Random::stream("economy", "", seed);
    Scenario scene{"-----", "|E >|", "-----"};
    scene.tuning().monsters_come = false;
    scene.train_party(2 * seed + 1);
    scene.state.mode = seed % 2 == 0 ? Mode::standard : Mode::classic;
    scene.state.party.gold = seed % 3 * 20'000;
    scene.state.run_stats.deepest = 9;
    for (int count = 0; count < 2000 && !scene.state.ending; ++count) {
      const Command command = any_command(scene, dice);
      if (is<Retire, Warp>(command) || why_not(scene, command)) continue;
      const Ledger before = ledger_of(scene);
      scene.run(command);
      if (scene.state.depth != town_depth && dice.chance(3)) wipe_the_party(scene);
      expect_no_gain(before, ledger_of(scene), command);
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ", command " << count << " of kind "
                                 << command.index();
      carried_out.insert(command.index());
    }
  }
  for (const Command& command :
       std::vector<Command>{CreateHero{}, Dismiss{}, ChangeClass{}, Buy{}, Sell{}, Drop{}, PickUp{}, Ascend{},
                            Retrain{}, BuyLesson{}, Reforge{}})
    EXPECT_TRUE(carried_out.contains(command.index())) << command.index();
}

TEST(Economy, NoDiscountMakesReforgingOrBuyingPayForItself) {
  for (const int selling_percent : {35, 100}) {
    Scenario scene;
    scene.state.depth = town_depth;
    scene.tuning().selling_percent = selling_percent;
    scene.define("affixes", "priceless", R"("price": 100000)");
    scene.give_passive(0, R"("modifiers": [{"change": "prices", "by": -1000}])");
    for (const Affix& affix : scene.world.content.affixes) {
      scene.state.run_stats.deepest = affix.first_depth;
      const Item plain = *scene.hero(0).gear[Slot::weapon];
      Item reforged = plain;
      reforged.details.affix = affix.id.name;
      EXPECT_LE(selling_price(scene, reforged) - selling_price(scene, plain), reforging_price(scene))
          << affix.id.name;
    }
    for (const Ware& ware : wares(scene)) EXPECT_LE(selling_price(scene, ware.item), ware.price);
  }
}

struct Takings {
  int experience = 0;
  int chests = 0;
};

// Some rounds of blows or of standing by, and then flight.
void skirmish(Scenario& scene, Takings& takings, Random& dice) {
  for (int rounds = dice.below(4); scene.state.fight; --rounds) {
    for (Hero& hero : scene.state.party.heroes) hero.statuses = {};
    std::vector<Order> orders = repeated_orders(scene);
    for (Order& order : orders) {
      if (dice.chance(50)) order = order::Guard{};
    }
    if (rounds <= 0 && !why_not(scene, 0, order::Run{})) orders[0] = order::Run{};
    const Story story = scene.run(FightRound{orders});
    takings.chests += story.has<ChestFound>() ? 1 : 0;
    for (const ExperienceGained& gained : story.all<ExperienceGained>())
      takings.experience += gained.amount * static_cast<int>(standing_heroes(scene.state.party).size());
  }
}

int headcount(const MonsterGroup& group, const std::string& kind) {
  int count = 0;
  for (const GroupMembers& rank : group.members) count += rank.type == kind ? rank.count : 0;
  return count;
}

int worth_of_losses(const Content& content, const MonsterGroup& first, const MonsterGroup& left) {
  int worth = 0;
  for (const MonsterKind& kind : content.monsters) {
    const int lost = headcount(first, kind.id.name) - headcount(left, kind.id.name);
    EXPECT_GE(lost, 0) << "more of " << kind.name;
    worth += lost * kind.experience;
  }
  return worth;
}

TEST(Economy, AGroupNeverGrowsAndWhileItLivesPaysOnlyForItsLosses) {
  int tries = 0;
  for (const MonsterKind& kind : shipped_content().monsters) {
    SCOPED_TRACE(kind.name);
    Random dice = Random::stream("tries", kind.id.name);
    Scenario scene;
    scene.set_depth(std::min(kind.level, 10));
    scene.train_party(kind.level);
    for (Hero& hero : scene.state.party.heroes) hero.hit_points = hero.max_hit_points = 100'000;
    scene.tuning().chest_chance = 100;
    scene.place_group({3, 0}, kind.id.name).members = {{kind.id.name, kind.is_boss() ? 1 : 3}};
    const MonsterGroup first = scene.level().monsters[0];
    Takings takings;
    for (int attempt = 0; attempt < 30; ++attempt, ++tries) {
      scene.step(Direction::east);
      skirmish(scene, takings, dice);
      if (scene.state.depth == town_depth || scene.level().monsters.empty()) break;
      ASSERT_LE(takings.experience, worth_of_losses(scene.world.content, first, scene.level().monsters[0]));
      ASSERT_EQ(takings.chests, 0);
    }
  }
  EXPECT_GT(tries, 100);
}

TEST(Economy, ABossThatHasSummonedIsMetAgainWithItsEscortAlone) {
  Scenario scene;
  scene.set_depth(4);
  scene.toughen_party();
  scene.define("monsters", "queen", R"("boss": true)");
  scene.define("monsters", "spider", R"("experience": 600)");
  const std::vector<GroupMembers> escorted{{"queen", 1}, {"spider", 2}};
  scene.meet(escorted);
  for (int attempt = 0; attempt < 3; ++attempt) {
    std::vector<Foe>& spiders = scene.state.fight.value().ranks.at(1).foes;
    spiders.insert(spiders.end(), 2, Foe{});
    spiders[0] = {.hit_points = 0, .statuses = {Life::dead}};
    while (scene.state.fight) {
      scene.hero(0).statuses = {};
      EXPECT_FALSE(scene.round(0, order::Run{}).has<ExperienceGained>());
    }
    EXPECT_TRUE(scene.level().monsters.at(0).members == escorted);
    EXPECT_TRUE(scene.level().monsters[0].boss);
    for (Hero& hero : scene.state.party.heroes) hero.statuses = {};
    scene.step(Direction::east);
  }
}

}  // namespace
}  // namespace delvewick::game
