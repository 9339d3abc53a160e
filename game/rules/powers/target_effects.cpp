#include <algorithm>

#include "game/rules/inventory/bag.h"
#include "game/rules/powers/health.h"
#include "game/rules/powers/powers.h"
#include "game/rules/powers/statuses.h"
#include "game/rules/powers/strikes.h"
#include "game/rules/powers/tactical_effects.h"
#include "game/rules/queries/damage.h"
#include "game/rules/queries/heroes.h"

namespace delvewick::game {
namespace {

// Rust stops here, so that armour is never worse than none.
constexpr int deepest_rust = -3;

// One effect on one target. Effects that apply only to heroes do nothing to monsters.
struct TargetEffects {
  Play& play;
  const EffectSource& source;
  const CombatantRef& target;

  Random& dice() const { return random_stream_for(play.state); }
  bool present() const { return is_present(play.state, target); }
  int index() const { return std::get<HeroRef>(target).index; }
  Hero* hero() const { return is<HeroRef>(target) ? &play.hero(index()) : nullptr; }

  void operator()(const effect::Damage& damage) const {
    const int amount = amount_of(play.state, source, target, damage, roll(damage.dice, dice()));
    const int lost = hurt(play, source, target, amount, damage.element);
    if (damage.leeches && source.user) give_healing(play, {}, *source.user, lost);
  }

  void operator()(const effect::Heal& healing) const {
    give_healing(play, source, target,
                 amount_of(play.state, source, target, healing, roll(healing.dice, dice())));
  }

  void operator()(const effect::RestoreSpellPoints& restore) const {
    if (hero()) change_spell_points(play, index(), roll(restore.dice, dice()));
  }

  void operator()(const effect::Inflict& what) const { inflict(play, source, target, what); }
  void operator()(const effect::Cure& what) const { cure(play, target, what); }

  void operator()(const effect::Revive& how) const {
    if (hero()) revive(play, index(), how);
  }

  void operator()(const effect::Boost& boost) const {
    Boosts* boosts = vitals_of(play.state, target).boosts;
    if (!boosts || !present()) return;
    const int change = boost_gain(*boosts, boost);
    boosts->stats[boost.stat] += change;
    if (change != 0) play.emit(Boosted{target, boost.stat, change});
  }

  void operator()(const effect::Resist& resist) const {
    Boosts* boosts = vitals_of(play.state, target).boosts;
    if (!boosts || !present()) return;
    boosts->resists.add(resist.element);
    play.emit(ResistanceGained{target, resist.element});
  }

  void operator()(const effect::Slay& how) const {
    if (!present()) return;
    const auto* foe = std::get_if<FoeRef>(&target);
    if (foe && !play.content.monsters[foe->kind].is_ordinary()) {
      play.emit(EffectResisted{target, Defence::immunity});
    } else if (effect_lands(play, source, target, how.chance)) {
      slay(play, source, target);
    } else {
      play.emit(EffectResisted{target, Defence::luck});
    }
  }

  void operator()(const effect::Rust& rust) const {
    if (!hero()) return;
    std::optional<Item>& armour = hero()->gear[Slot::armour];
    if (!armour || !play.content.items[armour->kind].rusts || armour->details.enchantment <= deepest_rust)
      return;
    if (!dice().chance(rust.chance)) return;
    --armour->details.enchantment;
    play.emit(GearChanged{index(), *armour, GearChange::rusted});
  }

  std::optional<Item> take_loot(effect::Loot loot) const {
    Party& party = play.party;
    if (loot == effect::Loot::gold) {
      const int coins = std::min(party.gold, party.gold / 10 + 10 * source.level);
      party.gold -= coins;
      return coins > 0 ? std::optional{gold_pile(coins)} : std::nullopt;
    }
    std::vector<int> stacks;
    for (int place = 0; place < std::ssize(party.bag); ++place) {
      const bool is_food = play.content.items[party.bag[place].kind].category == Category::food;
      // Lent kit is passed over, or winning it back would make it the party's own.
      if (party.bag[place].count > 0 && party.bag[place].lent_to == 0 &&
          is_food == (loot == effect::Loot::food))
        stacks.push_back(place);
    }
    return stacks.empty() ? std::nullopt : std::optional{take_from_bag(play, dice().pick(stacks))};
  }

  void operator()(const effect::Steal& steal) const {
    const auto* thief = source.user ? std::get_if<FoeRef>(&*source.user) : nullptr;
    if (!thief || !hero() || !dice().chance(steal.chance)) return;
    if (const std::optional<Item> item = take_loot(steal.loot)) {
      foe_at(play.state, *thief).loot.push_back(*item);
      play.emit(Stolen{*thief, *item});
    }
  }

  void operator()(const effect::Drain& drain) const {
    if (!hero() || !present()) return;
    const int amount = roll(drain.dice, dice());
    if (drain.essence == effect::DrainedStat::spell_points) {
      change_spell_points(play, index(), -amount);
    } else if (const int lost =
                   std::min(amount, hero()->experience - experience_for_level(play.content, hero()->level));
               lost > 0) {
      hero()->experience -= lost;
      play.emit(ExperienceDrained{index(), lost});
    }
  }

  void operator()(effect::Uncurse) const {
    if (hero()) lift_curses(play, index());
  }

  void operator()(const effect::Enchant& enchant) const {
    if (!hero() || !hero()->gear[enchant.slot]) return;
    Item& item = *hero()->gear[enchant.slot];
    int& enchantment = item.details.enchantment;
    enchantment =
        std::max(enchantment, std::min(enchantment + enchant.amount, play.tuning.highest_enchantment));
    item.details.cursed = false;
    // The guild must not take the enchantment back with the kit.
    item.lent_to = 0;
    play.emit(GearChanged{index(), item, GearChange::enchanted});
  }

  void operator()(const effect::RaiseAttribute& raise) const {
    if (!hero() || !present()) return;
    Attributes& attributes = hero()->attributes;
    const auto lowest =
        static_cast<Attribute>(std::ranges::min_element(attributes.values) - attributes.values.begin());
    const Attribute attribute = raise.attribute.value_or(lowest);
    if (attributes[attribute] >= highest_attribute) return;
    raise_attribute(play.content, *hero(), attribute);
    play.emit(AttributeRaised{index(), attribute});
  }

  // A blow's own effects cannot strike again, or it would never end.
  void operator()(const effect::Strike& how) const {
    if (play.state.fight && !source.is_blow) strike(play, source, target, how);
  }

  void operator()(effect::Interrupt) const {
    if (const auto* foe = std::get_if<FoeRef>(&target)) interrupt(play, source, *foe);
  }

  void operator()(const effect::Shift& how) const {
    if (play.state.fight) shift(play, target, how.to);
  }

  void operator()(effect::DrawAttacks) const {
    const auto* user = source.user ? std::get_if<HeroRef>(&*source.user) : nullptr;
    if (user != nullptr && play.state.fight && is_present(play.state, *user))
      draw_attacks(play, user->index, target);
  }

  bool is_fighting_hero() const { return play.state.fight && is<HeroRef>(target) && present(); }

  void operator()(effect::Hide) const {
    if (is_fighting_hero()) hide(play, index());
  }

  void operator()(effect::Guard) const {
    if (is_fighting_hero()) start_guarding(play, index());
  }

  void operator()(const effect::Refresh& refresh) const {
    if (!is_fighting_hero()) return;
    shorten(play.state.fight->stances[index()].cooldowns, refresh.rounds,
            [&](const std::string& key) { return play.content.skills.contains({key}); });
  }

  // The rest have no target.
  void operator()(const auto&) const {}
};

}  // namespace

void apply_to_target(Play& play, const EffectSource& source, const CombatantRef& target,
                     const Effect& effect) {
  effect.visit(TargetEffects{play, source, target});
}

}  // namespace delvewick::game
