#include "game/bots/upkeep.h"

#include <algorithm>

#include "game/bots/gear.h"
#include "game/bots/judgement/known_use.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/prices.h"
#include "game/rules/rules.h"

namespace delvewick::sim {
namespace {

using namespace game;

constexpr int places_kept_free = 4;

std::optional<Command> if_allowed(Situation situation, const Command& command) {
  if (why_not(situation, command)) return std::nullopt;
  return command;
}

bool is_below(const Hero& hero, int percent) { return hero.hit_points * 100 < hero.max_hit_points * percent; }

// Uses the first item with that effect on the first hero who `needs` it and whom it would help.
template <class Wanted, class Needs>
std::optional<Command> use_item_for(Situation situation, const Needs& needs) {
  const Party& party = situation.state.party;
  const auto user = std::ranges::find_if(party.heroes, can_act, &Hero::statuses) - party.heroes.begin();
  for (int target = 0; target < std::ssize(party.heroes); ++target) {
    if (!needs(party.heroes[target])) continue;
    for (int index = 0; index < std::ssize(party.bag); ++index) {
      const Power* power = known_use(situation.content, party.bag[index]);
      if (!power || !power->find<Wanted>()) continue;
      if (auto use = if_allowed(situation, UseItem{static_cast<int>(user), InBag{index}, target})) return use;
    }
  }
  return std::nullopt;
}

bool anybody(const Hero&) { return true; }

std::optional<Command> drop_spare(Situation situation) {
  const std::vector<Item>& bag = situation.state.party.bag;
  if (std::ssize(bag) <= situation.content.tuning.bag_size - places_kept_free) return std::nullopt;
  // What is dropped on a waystone or a chest would be picked up again in using it.
  if (situation.state.depth == town_depth ||
      !situation.state.here().level.features.at(situation.state.cell).empty()) {
    return std::nullopt;
  }
  const auto least = std::ranges::min_element(bag, {}, [&](const Item& item) {
    const bool is_food = situation.content.items[item.kind].category == Category::food;
    return std::tuple{is_food, !is_spare(situation, item), selling_price(situation, item) * item.count};
  });
  return Drop{static_cast<int>(least - bag.begin())};
}

}  // namespace

bool is_spare(Situation situation, const Item& item) {
  const ItemKind& kind = situation.content.items[item.kind];
  if (slot_for(kind.category)) return item.details.identified;
  if (kind.category == Category::light || kind.category == Category::oil) {
    const std::optional<Item>& light = situation.state.party.light;
    return light && situation.content.items[light->kind].lamp.fuel == 0;
  }
  const Power* power = known_use(situation.content, item);
  return power != nullptr && std::ranges::any_of(power->effects, [](const Effect& what) {
           return is<effect::Teleport, effect::RevealMap>(what);
         });
}

bool needs_recovery(const Party& party, Readiness readiness) {
  const int percent = static_cast<int>(readiness);
  int points = 0;
  int most_points = 0;
  for (const Hero& hero : party.heroes) {
    if (!is_standing(hero.statuses)) continue;
    if (is_below(hero, percent)) return true;
    points += hero.spell_points;
    most_points += hero.max_spell_points;
  }
  return points * 100 < most_points * percent;
}

std::optional<Command> recover(Situation situation, Readiness readiness) {
  const Party& party = situation.state.party;
  const int content_with = readiness == Readiness::heedless ? 50 : 80;
  const auto ails = [&](const Hero& hero) { return !hero.statuses.empty() || is_below(hero, content_with); };
  if (std::ranges::any_of(party.heroes, ails)) {
    if (auto spell = if_allowed(situation, HealParty{})) return spell;
    const auto is_dead = [](const Hero& hero) { return hero.statuses.is_dead(); };
    if (auto use = use_item_for<effect::Revive>(situation, is_dead)) return use;
    const auto has_ailment = [](const Hero& hero) { return !hero.statuses.empty(); };
    if (auto use = use_item_for<effect::Cure>(situation, has_ailment)) return use;
  }
  if (!needs_recovery(party, readiness)) return std::nullopt;
  if (auto camp = if_allowed(situation, Camp{})) return camp;
  return use_item_for<effect::Heal>(situation, [](const Hero& hero) { return is_below(hero, 50); });
}

std::optional<Command> manage_inventory(Situation situation, bool judges) {
  const std::vector<Item>& bag = situation.state.party.bag;
  for (int index = 0; index < std::ssize(bag); ++index) {
    if (bag[index].details.identified) continue;
    if (auto identify = if_allowed(situation, Identify{index})) return identify;
  }
  if (auto use = use_item_for<effect::IdentifyAll>(situation, anybody)) return use;
  if (auto equip = improve_gear(situation, judges)) return equip;
  if (auto use = use_item_for<effect::Enchant>(situation, anybody)) return use;
  if (auto use = use_item_for<effect::RaiseAttribute>(situation, anybody)) return use;
  return drop_spare(situation);
}

std::optional<Command> recall(Situation situation) {
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  for (const Spell& spell : situation.content.spells) {
    if (!spell.power.find<effect::Recall>()) continue;
    for (int hero = 0; hero < std::ssize(heroes); ++hero) {
      if (auto cast = if_allowed(situation, CastSpell{hero, spell.id})) return cast;
    }
  }
  return use_item_for<effect::Recall>(situation, anybody);
}

}  // namespace delvewick::sim
