#include "game/rules/queries/items.h"

#include <algorithm>

#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/heroes.h"

namespace delvewick::game {
namespace {

template <class Enum>
int number_in(EnumSet<Enum> flags) {
  return static_cast<int>(flags.list().size());
}

// What the figures leave out, in the units of Comparison::overall.
int worth_of_extras(const Content& content, const std::optional<Item>& item, bool front_row) {
  if (!item) return 0;
  const ItemKind& kind = content.items[item->kind];
  const Defences& defences = kind.passive.defences;
  int worth = 8 * number_in(defences.resists) - 8 * number_in(defences.weak_to) +
              6 * static_cast<int>(defences.immune_to.size()) + 15 * number_in(kind.blessings) +
              15 * kind.regeneration + 15 * static_cast<int>(kind.weapon.on_hit.size()) +
              (kind.weapon.bane ? 10 : 0);
  if (known_affix(content, *item)) worth += 25;
  // In the back row any weapon with reach beats the best without.
  if (kind.weapon.reach && !front_row) worth += 1000;
  return worth;
}

}  // namespace

const Item* item_at(const Party& party, const ItemPlace& place) {
  if (const auto* stack = std::get_if<InBag>(&place)) {
    return has_place(party.bag, stack->index) && party.bag[stack->index].count > 0 ? &party.bag[stack->index]
                                                                                   : nullptr;
  }
  const Worn worn = std::get<Worn>(place);
  if (!has_place(party.heroes, worn.hero) || index_of(worn.slot) >= count_of<Slot>) return nullptr;
  const std::optional<Item>& item = party.heroes[worn.hero].gear[worn.slot];
  return item ? &*item : nullptr;
}

bool is_disguised(const Content& content, const Item& item) {
  return !item.details.identified && !content.items[item.kind].unidentified_name.empty();
}

std::string label_of(const Content& content, const Item& item) {
  const ItemKind& kind = content.items[item.kind];
  if (!item.details.identified) return kind.unidentified_name.empty() ? kind.name : kind.unidentified_name;
  const int enchantment = item.details.enchantment;
  const std::string label = enchantment == 0 ? kind.name : fmt::format("{} {:+}", kind.name, enchantment);
  const Affix* affix = known_affix(content, item);
  return affix ? fmt::format("{} {}", label, affix->name) : label;
}

const Affix* known_affix(const Content& content, const Item& item) {
  return item.details.identified ? content.affixes.find({item.details.affix}) : nullptr;
}

std::optional<Aim> apparent_aim(const Content& content, const Item& item) {
  const ItemKind& kind = content.items[item.kind];
  if (!is_disguised(content, item)) return kind.use ? std::optional{kind.use->aim} : std::nullopt;
  constexpr EnumSet<Category> tried_by_use{Category::potion, Category::scroll, Category::wand, Category::food,
                                           Category::oil};
  return tried_by_use.has(kind.category) ? std::optional{Aim::ally} : std::nullopt;
}

Item plain_item(const ItemKind& kind, int count) {
  const int charges = kind.category == Category::light ? kind.lamp.fuel : kind.charges.average();
  return {kind.id, count, {.cursed = kind.always_cursed, .charges = charges}};
}

bool has_room_for(Situation situation, const Item& item) {
  const std::vector<Item>& bag = situation.state.party.bag;
  return item.kind.name == gold_item || free_places(situation) > 0 ||
         std::ranges::any_of(bag,
                             [&](const Item& stack) { return stacks_with(situation.content, stack, item); });
}

int count_in_bag(Situation situation, Category category) {
  int count = 0;
  for (const Item& item : situation.state.party.bag) {
    if (situation.content.items[item.kind].category == category) count += item.count;
  }
  return count;
}

MaybeRefusal why_not_wear(const Content& content, const Hero& hero, const ItemKind& kind) {
  if (!slot_for(kind.category)) return Refusal::not_wearable;
  if (kind.needs && !content.classes[hero.hero_class].training.has(*kind.needs)) return Refusal::untrained;
  return std::nullopt;
}

std::optional<Comparison> compare_with_worn(Situation situation, int hero, const Item& item) {
  const Content& content = situation.content;
  const ItemKind& kind = content.items[item.kind];
  const Hero& wearer = situation.state.party.heroes[hero];
  if (why_not_wear(content, wearer, kind) || is_disguised(content, item)) return std::nullopt;

  const Slot slot = *slot_for(kind.category);
  Hero changed{.race = wearer.race,
               .hero_class = wearer.hero_class,
               .attributes = wearer.attributes,
               .level = wearer.level,
               .gear = wearer.gear,
               .former_classes = wearer.former_classes};
  changed.gear[slot] = item.details.identified ? item : plain_item(kind);
  const CombatStats before = combat_stats_of(content, wearer);
  const CombatStats after = combat_stats_of(content, changed);
  const auto tenths = [](const Dice& dice) { return 5 * (dice.least() + dice.most()); };

  Comparison change{before.armour_class - after.armour_class, after.attack_bonus - before.attack_bonus,
                    tenths(after.damage) - tenths(before.damage), after.speed - before.speed};
  // Goes by position and not by who is standing, so that a death does not reshuffle everyone's weapons.
  const bool front_row = hero < row_size;
  change.overall = 20 * change.armour + 6 * change.attack + change.damage_tenths + 3 * change.speed +
                   worth_of_extras(content, item, front_row) -
                   worth_of_extras(content, wearer.gear[slot], front_row);
  change.gained = known_affix(content, item);
  change.lost = wearer.gear[slot] ? known_affix(content, *wearer.gear[slot]) : nullptr;
  if (change.gained == change.lost) change.gained = change.lost = nullptr;
  return change;
}

bool stacks_with(const Content& content, const Item& stack, const Item& item) {
  if (stack.count == 0 || stack.kind != item.kind || stack.details != item.details ||
      stack.lent_to != item.lent_to)
    return false;
  const ItemKind& kind = content.items[item.kind];
  // Each wand counts its own charges; and two unknown swords or rings in one stack would reveal that they are
  // alike.
  return kind.charges == Dice{} &&
         (item.details.identified || (!kind.unidentified_name.empty() && !slot_for(kind.category)));
}

int free_places(Situation situation) {
  const auto used =
      std::ranges::count_if(situation.state.party.bag, [](const Item& stack) { return stack.count > 0; });
  return situation.content.tuning.bag_size - static_cast<int>(used);
}

bool has_room_to_swap(Situation situation, int index, const Item& item) {
  return situation.state.party.bag[index].count == 1 || has_room_for(situation, item);
}

int radius_of(const Content& content, const Item& light) {
  const LightStats& lamp = content.items[light.kind].lamp;
  return lamp.fuel > 0 && light.details.charges <= 0 ? 0 : lamp.radius;
}

std::optional<int> brighter_light(Situation situation) {
  const Party& party = situation.state.party;
  int brightest = party.light ? radius_of(situation.content, *party.light) : 0;
  std::optional<int> found;
  for (int index = 0; index < std::ssize(party.bag); ++index) {
    const Item& spare = party.bag[index];
    if (spare.count == 0 || !spare.details.identified || spare.details.cursed) continue;
    const int radius = radius_of(situation.content, spare);
    if (radius <= brightest) continue;
    brightest = radius;
    found = index;
  }
  return found;
}

bool needs_oil(Situation situation) {
  const std::optional<Item>& light = situation.state.party.light;
  if (!light) return false;
  const LightStats& lamp = situation.content.items[light->kind].lamp;
  return lamp.refillable && light->details.charges < lamp.fuel;
}

}  // namespace delvewick::game
