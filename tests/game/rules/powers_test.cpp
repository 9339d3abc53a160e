#include <map>

#include "game/rules/queries/tactics.h"
#include "tests/game/rules/arena.h"
#include "tests/game/rules/digest.h"
#include "tests/game/support/scenario.h"

// What each shipped spell, item, trap and draught does, stated apart from the data that makes it so.
namespace delvewick::game {
namespace {

using Expectations = std::map<std::string, std::string>;

constexpr int patient = 1;

// A party with need of every remedy, on a level with something to map and room to teleport.
Scenario ailing_party(const Power& power) {
  Scenario scene;
  scene.toughen_party();
  scene.tuning().ailment_turns = 1000;
  for (Hero& hero : scene.state.party.heroes) {
    hero.hit_points = 500;
    hero.max_spell_points = 200;
    hero.spell_points = 100;
  }
  Hero& sufferer = scene.hero(patient);
  if (const auto* cure = power.find<effect::Cure>(); cure != nullptr && !is_hostile(power.aim)) {
    const std::vector<StatusId> any_harm{{"poisoned"}, {"asleep"}, {"paralysed"}, {"afraid"}, {"confused"}};
    for (const StatusId& status : cure->all ? any_harm : cure->statuses) scene.afflict(patient, status.name);
  }
  if (power.find<effect::Revive>()) {
    sufferer.statuses = {Life::dead};
    sufferer.hit_points = 0;
  }
  sufferer.gear[Slot::weapon]->details.cursed = true;
  scene.state.party.bag[scene.give("dagger")].details.identified = false;
  scene.state.party.light = Item{{"lantern"}, 1, {.charges = 10}};
  return scene;
}

// Two ranks that do nothing, so that only the power is seen at work.
void face_dummies(Scenario& scene) {
  define_brute(scene, spec::aimed("self", R"({"effect": "guard"})"), R"("hit_points": "10000")");
  scene.meet({{"brute", 3}, {"brute", 3}});
}

template <class Try>
std::string never_seen(Scenario& scene, const std::string& expected, const Try& attempt) {
  const State start = scene.state;
  std::string missing;
  for (int seed = 0; seed < 40; ++seed) {
    scene.state = start;
    scene.reseed(seed);
    missing = missing_from(digest_of(attempt().events()), expected);
    if (missing.empty()) break;
  }
  return missing;
}

bool needs_foes(const Power& power) {
  return !works_outside_a_fight(power) || power.find<effect::Boost>() != nullptr ||
         power.find<effect::Resist>() != nullptr;
}
int target_for(const Power& power) { return power.aim == Aim::ally ? patient : 0; }

void prepare_for(Scenario& scene, const Power& power) {
  if (needs_foes(power)) face_dummies(scene);
}

TEST(Spells, EachDoesWhatItsDescriptionSays) {
  const Expectations expected{
      {"spark", "one foe:shock"},
      {"slumber", "rank foe:+asleep"},
      {"stone_skin", "hero hero:armour+"},
      {"glimmer", "blessed:light"},
      {"flame_fan", "rank foe:fire"},
      {"torrent", "rank foe:+wet shifted"},
      {"thunderclap", "rank foe:shock"},
      {"aegis", "heroes hero:+barrier"},
      {"befuddle", "rank foe:+confused"},
      {"survey", "map_revealed"},
      {"frost_lance", "one foe:cold"},
      {"fireball", "rank foe:fire"},
      {"haste", "heroes hero:+hasted"},
      {"levitate", "blessed:levitation"},
      {"chain_lightning", "ranks foe:shock"},
      {"terror", "ranks foe:+afraid"},
      {"veil", "blessed:stealth"},
      {"acid_rain", "rank foe:acid foe:+exposed"},
      {"ice_storm", "rank foe:cold"},
      {"recall", "town"},
      {"blink", "fled"},
      {"petrify", "one foe:+stoned"},
      {"inferno", "ranks foe:fire"},
      {"lore", "identified"},
      {"disintegrate", "one foe:acid"},
      {"meteor_swarm", "ranks foe:physical"},
      {"mend", "hero hero:healed"},
      {"bless", "heroes hero:attack+ hero:armour+"},
      {"smite", "one foe:holy"},
      {"lantern_light", "blessed:light"},
      {"cure_poison", "hero hero:-poisoned"},
      {"hush", "rank foe:+silenced"},
      {"holy_ward", "heroes hero:resists_shadow hero:resists_poison"},
      {"heal", "hero hero:healed"},
      {"rouse", "hero:-asleep hero:-paralysed hero:-afraid hero:-confused"},
      {"true_sight", "blessed:true_sight"},
      {"searing_light", "rank foe:holy"},
      {"prayer_of_healing", "heroes hero:healed"},
      {"guardian_shield", "blessed:shield"},
      {"hold_foes", "rank foe:+paralysed"},
      {"ward_of_flame", "heroes hero:resists_fire hero:resists_cold"},
      {"soften_stone", "hero hero:-stoned"},
      {"greater_heal", "hero hero:healed hero:-poisoned hero:-paralysed"},
      {"lift_curse", "hero hero:uncursed"},
      {"raise_dead", "hero hero:-dead hero:healed"},
      {"sunburst", "ranks foe:holy"},
      {"renewal", "heroes hero:healed hero:-poisoned"},
      {"death_word", "one foe:+dead"},
      {"resurrection", "hero hero:-dead hero:healed"},
      {"divine_wrath", "ranks foe:holy"},
  };
  for (const Spell& spell : shipped_content().spells) {
    SCOPED_TRACE(spell.id.name);
    ASSERT_TRUE(expected.contains(spell.id.name));
    Scenario scene = ailing_party(spell.power);
    scene.hero(Scenario::mage).spells = {spell.id};
    prepare_for(scene, spell.power);
    const int target = target_for(spell.power);
    const auto cast = [&] {
      return scene.state.fight ? scene.round(Scenario::mage, order::Cast{spell.id, target})
                               : scene.run(CastSpell{Scenario::mage, spell.id, target});
    };
    EXPECT_EQ(never_seen(scene, expected.at(spell.id.name), cast), "");
    EXPECT_EQ(scene.hero(Scenario::mage).spell_points, 100 - spell.cost);
  }
}

TEST(UsableItems, EachDoesWhatItsDescriptionSaysAndIsSpent) {
  const Expectations expected{
      {"fungus_staff", "rank foe:+asleep"},
      {"potion_of_healing", "hero hero:healed"},
      {"potion_of_greater_healing", "hero hero:healed"},
      {"potion_of_full_healing", "hero hero:healed hero:-poisoned"},
      {"potion_of_mana", "hero hero:points+"},
      {"potion_of_heroism", "hero hero:attack+ hero:damage+"},
      {"potion_of_growth", "hero hero:raised"},
      {"antidote", "hero hero:-poisoned hero:-paralysed"},
      {"stone_salve", "hero hero:-stoned"},
      {"phoenix_draught", "hero hero:-dead"},
      {"fire_flask", "rank foe:fire"},
      {"tar_pot", "rank foe:+oiled foe:+entangled"},
      {"thunderstone", "rank foe:shock"},
      {"smelling_salts", "hero hero:-poisoned hero:-confused"},
      {"cave_dew", "hero hero:healed hero:-poisoned"},
      {"soul_essence", "hero hero:healed hero:points+"},
      {"molten_elixir", "hero hero:healed hero:resists_fire hero:damage+"},
      {"scroll_of_identify", "identified"},
      {"scroll_of_mapping", "map_revealed"},
      {"scroll_of_recall", "town"},
      {"scroll_of_teleport", "teleported"},
      {"scroll_of_remove_curse", "hero hero:uncursed"},
      {"scroll_of_enchant_weapon", "hero hero:enchanted"},
      {"scroll_of_enchant_armour", "hero hero:enchanted"},
      {"scroll_of_fireball", "rank foe:fire"},
      {"scroll_of_sleep", "ranks foe:+asleep"},
      {"scroll_of_protection", "blessed:shield"},
      {"scroll_of_escape", "fled"},
      {"wand_of_sparks", "one foe:shock"},
      {"wand_of_fire", "rank foe:fire"},
      {"wand_of_frost", "rank foe:cold"},
      {"wand_of_lightning", "ranks foe:shock"},
      {"wand_of_sleep", "rank foe:+asleep"},
      {"wand_of_slowing", "rank foe:speed- foe:attack-"},
      {"staff_of_healing", "heroes hero:healed"},
      {"staff_of_storms", "ranks foe:shock"},
      {"staff_of_life", "hero hero:-dead"},
      {"waybread", "heroes hero:healed"},
      {"oil_flask", "light_refuelled"},
  };
  for (const ItemKind& kind : shipped_content().items) {
    if (!kind.use) continue;
    SCOPED_TRACE(kind.id.name);
    ASSERT_TRUE(expected.contains(kind.id.name));
    Scenario scene = ailing_party(*kind.use);
    std::erase_if(scene.state.party.bag, [&](const Item& item) { return item.kind == kind.id; });
    const InBag place{scene.give(kind.id.name)};
    const int charges = kind.charges == Dice{} ? 0 : 3;
    scene.state.party.bag.back().details.charges = charges;
    prepare_for(scene, *kind.use);
    const int target = target_for(*kind.use);
    const auto use = [&] {
      return scene.state.fight ? scene.round(0, order::UseItemInFight{place, target})
                               : scene.run(UseItem{0, place, target});
    };
    EXPECT_EQ(never_seen(scene, expected.at(kind.id.name), use), "");
    if (charges == 0) {
      EXPECT_EQ(scene.count_of(kind.id.name), 0);
    } else {
      EXPECT_EQ(scene.state.party.bag.at(scene.place_of(kind.id.name)).details.charges, charges - 1);
    }
  }
}

TEST(Weapons, EachWithAnElementOrAnEffectShowsIt) {
  const Expectations expected{
      {"shuriken", "foe:+poisoned"},
      {"holy_mace", "foe:holy"},
      {"storm_bow", "foe:shock"},
      {"bone_dagger", "foe:+paralysed"},
      {"spectral_blade", "foe:shadow hero:healed"},
      {"fire_brand", "foe:physical foe:fire"},
      {"molten_hammer", "foe:armour-"},
  };
  for (const ItemKind& kind : shipped_content().items) {
    if (kind.weapon.on_hit.empty() && kind.weapon.element == Element::physical) continue;
    SCOPED_TRACE(kind.id.name);
    ASSERT_TRUE(expected.contains(kind.id.name));
    Scenario scene = ailing_party({});
    scene.wear(0, kind.id.name);
    face_dummies(scene);
    EXPECT_EQ(
        never_seen(scene, expected.at(kind.id.name), [&] { return scene.round(0, order::FightRank{0}); }),
        "");
  }
}

TEST(ChestTraps, EachDoesWhatItsDescriptionSays) {
  const Expectations expected{
      {"poison_needle", "hero hero:+poisoned"},
      {"crossbow_bolt", "hero hero:physical"},
      {"shrieker", "level_woke"},
      {"gas_bomb", "heroes hero:+poisoned"},
      {"stunner", "hero hero:+paralysed"},
      {"fire_blast", "heroes hero:fire"},
      {"mind_leech", "heroes hero:points-"},
  };
  for (const TrapKind& trap : shipped_content().traps) {
    if (!trap.on_chests) continue;
    SCOPED_TRACE(trap.id.name);
    ASSERT_TRUE(expected.contains(trap.id.name));
    Scenario scene = ailing_party({});
    scene.state.chest = PendingChest{.trap = trap.id};
    EXPECT_EQ(never_seen(scene, expected.at(trap.id.name), [&] { return scene.run(OpenChest{}); }), "");
  }
}

TEST(Fountains, EachDraughtDoesWhatItsDescriptionSays) {
  const Expectations expected{
      {"sweet_water", "heroes hero:healed hero:-poisoned"},
      {"sparkling_water", "heroes hero:points+"},
      {"still_water", "map_revealed"},
      {"holy_water", "hero:uncursed blessed:shield"},
      {"water_of_life", "hero hero:raised"},
      {"foul_water", "heroes hero:+poisoned"},
      {"stirring_water", "fight"},
  };
  for (const FountainEffect& fountain_effect : shipped_content().fountain_effects) {
    SCOPED_TRACE(fountain_effect.id.name);
    ASSERT_TRUE(expected.contains(fountain_effect.id.name));
    Scenario scene = ailing_party(fountain_effect.power);
    scene.world.content.fountain_effects = {};
    scene.world.content.fountain_effects.put(fountain_effect);
    scene.level().features.add(scene.state.cell, Fountain{});
    EXPECT_EQ(never_seen(scene, expected.at(fountain_effect.id.name), [&] { return scene.run(Use{}); }), "");
  }
}

}  // namespace
}  // namespace delvewick::game
