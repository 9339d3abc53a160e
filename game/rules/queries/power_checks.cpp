#include "game/rules/queries/power_checks.h"

#include <algorithm>

#include "engine/core/variants.h"
#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/passives.h"

namespace delvewick::game {
namespace {

// A potion of poison, say. Helpful statuses exist only in fights.
bool afflicts(const Content& content, const Effect& effect) {
  const auto* inflict = effect.find<effect::Inflict>();
  return inflict != nullptr && !content.statuses[inflict->status].is_helpful;
}

bool would_help(Situation situation, const Effect& effect, const Hero& hero) {
  const bool standing = is_standing(hero.statuses);
  return match(
      effect, [&](const effect::Heal&) { return standing && hero.hit_points < hero.max_hit_points; },
      [&](const effect::RestoreSpellPoints&) {
        return standing && hero.spell_points < hero.max_spell_points;
      },
      [&](const effect::Cure& cure) { return ends_any(situation.content, cure, hero.statuses); },
      [&](const effect::Revive& how) { return can_revive(how, hero); },
      [&](const effect::Uncurse&) { return wears_a_curse(hero); },
      [&](const effect::Enchant& enchant) {
        const std::optional<Item>& worn = hero.gear[enchant.slot];
        return worn && worn->details.enchantment < situation.content.tuning.highest_enchantment;
      },
      [&](const effect::RaiseAttribute&) {
        return standing && std::ranges::min(hero.attributes.values) < highest_attribute;
      },
      [&](const effect::IdentifyAll&) {
        return std::ranges::any_of(situation.state.party.bag,
                                   [](const Item& item) { return !item.details.identified; });
      },
      [&](const auto&) {
        return standing && (situation.state.fight || afflicts(situation.content, effect) ||
                            works_outside_a_fight({.effects = {effect}}));
      });
}

// Outside a fight, nothing is spent on someone who does not need it. In a fight it is allowed, since the
// target may be hurt before the caster's turn.
MaybeRefusal why_not_target_ally(Situation situation, const Power& power, const Hero& hero) {
  const auto helps = [&](const Effect& effect) { return would_help(situation, effect, hero); };
  if (std::ranges::any_of(power.effects, helps)) return std::nullopt;
  if (!is_standing(hero.statuses)) return Refusal::bad_target;
  return situation.state.fight && !power.find<effect::Revive>() ? MaybeRefusal{} : Refusal::not_needed;
}

MaybeRefusal why_not_now(Situation situation, const Power& power) {
  using namespace effect;
  const State& state = situation.state;
  if (state.fight) return works_in_a_fight(power) ? MaybeRefusal{} : Refusal::not_during_fight;
  const auto is_affliction = [&](const Effect& effect) { return afflicts(situation.content, effect); };
  const bool afflicts_party = !is_hostile(power.aim) && std::ranges::any_of(power.effects, is_affliction);
  if (!afflicts_party && !works_outside_a_fight(power)) return Refusal::only_in_fight;
  const auto needs_dungeon = [](const Effect& effect) {
    return is<RevealMap, Recall, Teleport, WakeLevel, Summon>(effect);
  };
  if (state.depth == town_depth && std::ranges::any_of(power.effects, needs_dungeon))
    return Refusal::not_in_dungeon;
  if (power.find<Recall>() && state.party.has_goal) return Refusal::goal_forbids;
  if (power.find<Recall>() && situation.content.tuning.bans.has(Ban::recall))
    return Refusal::challenge_forbids;
  if (power.find<Refuel>() && !needs_oil(situation)) return Refusal::no_lantern;
  return std::nullopt;
}

MaybeRefusal why_not_act(const Party& party, int hero) {
  if (!has_place(party.heroes, hero)) return Refusal::no_such_hero;
  return can_act(party.heroes[hero].statuses) ? MaybeRefusal{} : Refusal::hero_cannot_act;
}

}  // namespace

MaybeRefusal why_not_cast(Situation situation, int hero, const SpellId& spell, int target) {
  if (const MaybeRefusal refusal = why_not_act(situation.state.party, hero)) return refusal;
  const Hero& caster = situation.state.party.heroes[hero];
  if (std::ranges::find(caster.spells, spell) == caster.spells.end()) return Refusal::unknown_spell;
  if (has_rule(situation, HeroRef{hero}, SpecialRule::silenced)) return Refusal::silenced;
  const Spell& known = situation.content.spells[spell];
  if (const int blood = blood_cost(situation, hero, known); blood > 0) {
    if (!situation.state.fight || !has_rule(situation, HeroRef{hero}, SpecialRule::blood_magic))
      return Refusal::no_spell_points;
    if (caster.hit_points <= blood) return Refusal::too_hurt;
  }
  return why_not_aim(situation, hero, known.power, target);
}

int uses_left(const Content& content, const Item& item) {
  const ItemKind& kind = content.items[item.kind];
  // The charges of an unidentified thing are hidden, so it is good for one try.
  if (!item.details.identified && (kind.category == Category::wand || kind.charges != Dice{})) return 1;
  return kind.charges == Dice{} ? item.count : item.details.charges;
}

MaybeRefusal why_not_use(Situation situation, int hero, const ItemPlace& place, int target) {
  if (const MaybeRefusal refusal = why_not_act(situation.state.party, hero)) return refusal;
  const Item* item = item_at(situation.state.party, place);
  const auto* worn = std::get_if<Worn>(&place);
  if (!item || (worn && worn->hero != hero)) return Refusal::no_such_item;
  const ItemKind& kind = situation.content.items[item->kind];
  if (!apparent_aim(situation.content, *item)) return Refusal::not_usable;
  if (uses_left(situation.content, *item) <= 0) return Refusal::no_charges;
  // Silence prevents the use of scrolls.
  if (kind.category == Category::scroll && has_rule(situation, HeroRef{hero}, SpecialRule::silenced)) {
    return Refusal::silenced;
  }
  if (is_disguised(situation.content, *item))
    return has_place(situation.state.party.heroes, target) ? MaybeRefusal{} : Refusal::no_such_hero;
  return why_not_aim(situation, hero, *kind.use, target);
}

MaybeRefusal why_not_aim(Situation situation, int user, const Power& power, int target) {
  if (const MaybeRefusal refusal = why_not_now(situation, power)) return refusal;
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  switch (power.aim) {
    case Aim::self:
      return why_not_target_ally(situation, power, heroes[user]);
    case Aim::ally:
      return has_place(heroes, target) ? why_not_target_ally(situation, power, heroes[target])
                                       : Refusal::no_such_hero;
    case Aim::allies: {
      const auto gains = [&](const Hero& hero) { return !why_not_target_ally(situation, power, hero); };
      return std::ranges::any_of(heroes, gains) ? MaybeRefusal{} : Refusal::not_needed;
    }
    case Aim::foe:
    case Aim::rank: {
      const std::vector<Rank>& ranks = situation.state.fight->ranks;
      return has_place(ranks, target) && ranks[target].present() > 0 ? MaybeRefusal{} : Refusal::no_such_rank;
    }
    case Aim::foes:
      break;
  }
  return std::nullopt;
}

std::vector<CombatantRef> targets_of_order(const State& state, int user, Aim aim, int target) {
  if (aim == Aim::foe) return {victim_in(*state.fight, target)};
  if (aim == Aim::rank) return foes_in(*state.fight, target);
  if (aim == Aim::foes) return all_foes(*state.fight);
  if (aim != Aim::allies) return {HeroRef{aim == Aim::self ? user : target}};
  std::vector<CombatantRef> heroes;
  heroes.reserve(state.party.heroes.size());
  for (int index = 0; index < std::ssize(state.party.heroes); ++index) heroes.emplace_back(HeroRef{index});
  return heroes;
}

EffectSource spell_source(Situation situation, int hero, const SpellId& spell) {
  return {.user = HeroRef{hero},
          .level = situation.state.party.heroes[hero].level,
          .id = spell.name,
          .means = Means::spell,
          .magical = true};
}

int spell_cost(Situation situation, int hero, const Spell& spell) {
  const EffectSource source = spell_source(situation, hero, spell.id);
  const int change =
      modifier_total(situation, Quantity::spell_cost, {HeroRef{hero}, {}, &source, element_of(spell.power)});
  // Outside a fight nothing is free, or healing would be.
  return std::max(situation.state.fight ? 0 : 1, (changed_by(2 * spell.cost, change) + 1) / 2);
}

int blood_cost(Situation situation, int hero, const Spell& spell) {
  constexpr int hit_points_per_spell_point = 2;
  return hit_points_per_spell_point *
         std::max(0, spell_cost(situation, hero, spell) - situation.state.party.heroes[hero].spell_points);
}

bool ends(const Content& content, const effect::Cure& cure, const ActiveStatus& status) {
  if (std::ranges::count(cure.statuses, status.kind) > 0) return true;
  return cure.all && !status.rules.has(SpecialRule::petrified) &&
         content.statuses[status.kind].is_helpful == (*cure.all == effect::StatusSort::helpful);
}

bool ends_any(const Content& content, const effect::Cure& cure, const Statuses& statuses) {
  return std::ranges::any_of(statuses.active,
                             [&](const ActiveStatus& status) { return ends(content, cure, status); });
}

bool can_revive(const effect::Revive& how, const Hero& hero) {
  return hero.statuses.life == Life::dead || (hero.statuses.life == Life::ashes && how.from_ashes);
}

}  // namespace delvewick::game
