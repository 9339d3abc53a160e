#include "game/rules/queries/power_checks.h"

#include <algorithm>

#include "engine/core/variants.h"
#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"

namespace delvewick::game {
namespace {

bool would_help(Situation now, const Effect& effect, const Hero& hero) {
  const bool standing = is_standing(hero.statuses);
  return match(
      effect, [&](const effect::Heal&) { return standing && hero.hit_points < hero.max_hit_points; },
      [&](const effect::RestoreSpellPoints&) {
        return standing && hero.spell_points < hero.max_spell_points;
      },
      [&](const effect::Cure& cure) { return hero.statuses.has_any(cure.statuses); },
      [&](const effect::Revive& how) {
        return hero.statuses.has(Status::dead) && (how.from_ashes || !hero.statuses.has(Status::ashes));
      },
      [&](const effect::Uncurse&) { return wears_a_curse(hero); },
      [&](const effect::Enchant& enchant) {
        const std::optional<Item>& worn = hero.gear[enchant.slot];
        return worn && worn->details.enchantment < now.content.tuning.highest_enchantment;
      },
      [&](const effect::RaiseAttribute&) {
        return standing && std::ranges::min(hero.attributes.values) < highest_attribute;
      },
      [&](const effect::IdentifyAll&) {
        return std::ranges::any_of(now.state.party.bag,
                                   [](const Item& item) { return !item.details.identified; });
      },
      [&](const auto&) {
        return standing && (now.state.fight || !is<effect::Boost, effect::Resist>(effect));
      });
}

// Outside a fight, nothing is spent on someone who does not need it. In a fight it is allowed, since the
// target may be hurt before the caster's turn.
Objection why_not_target_ally(Situation now, const Power& power, const Hero& hero) {
  const auto helps = [&](const Effect& effect) { return would_help(now, effect, hero); };
  if (std::ranges::any_of(power.effects, helps)) return std::nullopt;
  if (!is_standing(hero.statuses)) return Refusal::bad_target;
  return now.state.fight && !power.find<effect::Revive>() ? Objection{} : Refusal::not_needed;
}

Objection why_not_now(Situation now, const Power& power) {
  using namespace effect;
  const State& state = now.state;
  if (state.fight) return works_in_a_fight(power) ? Objection{} : Refusal::not_during_fight;
  if (!works_outside_a_fight(power)) return Refusal::only_in_fight;
  const auto needs_dungeon = [](const Effect& effect) {
    return is<RevealMap, Recall, Teleport, WakeLevel, Summon>(effect);
  };
  if (state.depth == town_depth && std::ranges::any_of(power.effects, needs_dungeon))
    return Refusal::not_in_dungeon;
  if (power.find<Recall>() && state.party.has_amulet) return Refusal::amulet_forbids;
  if (power.find<Refuel>() && !needs_oil(now)) return Refusal::no_lantern;
  return std::nullopt;
}

Objection why_not_aim(Situation now, int user, const Power& power, int target) {
  if (const Objection objection = why_not_now(now, power)) return objection;
  const std::vector<Hero>& heroes = now.state.party.heroes;
  switch (power.aim) {
    case Aim::self:
      return why_not_target_ally(now, power, heroes[user]);
    case Aim::ally:
      return has_place(heroes, target) ? why_not_target_ally(now, power, heroes[target])
                                       : Refusal::no_such_hero;
    case Aim::allies: {
      const auto gains = [&](const Hero& hero) { return !why_not_target_ally(now, power, hero); };
      return std::ranges::any_of(heroes, gains) ? Objection{} : Refusal::not_needed;
    }
    case Aim::foe:
    case Aim::rank: {
      const std::vector<Rank>& ranks = now.state.fight->ranks;
      return has_place(ranks, target) && ranks[target].present() > 0 ? Objection{} : Refusal::no_such_rank;
    }
    case Aim::foes:
      break;
  }
  return std::nullopt;
}

Objection why_not_act(const Party& party, int hero) {
  if (!has_place(party.heroes, hero)) return Refusal::no_such_hero;
  return can_act(party.heroes[hero].statuses) ? Objection{} : Refusal::hero_cannot_act;
}

}  // namespace

Objection why_not_cast(Situation now, int hero, const SpellId& spell, int target) {
  if (const Objection objection = why_not_act(now.state.party, hero)) return objection;
  const Hero& caster = now.state.party.heroes[hero];
  if (std::ranges::find(caster.spells, spell) == caster.spells.end()) return Refusal::unknown_spell;
  if (caster.statuses.has(Status::silenced)) return Refusal::silenced;
  const Spell& known = now.content.spells[spell];
  if (caster.spell_points < known.cost) return Refusal::no_spell_points;
  return why_not_aim(now, hero, known.power, target);
}

int uses_left(const Content& content, const Item& item) {
  const ItemKind& kind = content.items[item.kind];
  // The charges of an unidentified thing are hidden, so it is good for one try.
  if (!item.details.identified && (kind.category == Category::wand || kind.charges != Dice{})) return 1;
  return kind.charges == Dice{} ? item.count : item.details.charges;
}

Objection why_not_use(Situation now, int hero, const ItemPlace& place, int target) {
  if (const Objection objection = why_not_act(now.state.party, hero)) return objection;
  const Item* item = item_at(now.state.party, place);
  const auto* worn = std::get_if<Worn>(&place);
  if (!item || (worn && worn->hero != hero)) return Refusal::no_such_item;
  const ItemKind& kind = now.content.items[item->kind];
  if (!apparent_aim(now.content, *item)) return Refusal::not_usable;
  if (uses_left(now.content, *item) <= 0) return Refusal::no_charges;
  // Silence prevents the use of scrolls.
  if (kind.category == Category::scroll && now.state.party.heroes[hero].statuses.has(Status::silenced)) {
    return Refusal::silenced;
  }
  if (is_disguised(now.content, *item))
    return has_place(now.state.party.heroes, target) ? Objection{} : Refusal::no_such_hero;
  return why_not_aim(now, hero, *kind.use, target);
}

}  // namespace delvewick::game
