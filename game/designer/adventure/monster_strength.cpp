#include "game/designer/adventure/monster_strength.h"

#include <algorithm>
#include <cmath>

#include "game/content/outline_file.h"

namespace delvewick::designer {
namespace {

struct GroupStrength {
  double hit_points = 0;
  double damage = 0;
};

double mean_of_dice(const game::Dice& dice) { return (dice.least() + dice.most()) / 2.0; }

double mean_of_dice(const JsonTree& text, double fallback) {
  const std::optional<game::Dice> dice = game::parse_dice(text.text_or());
  return dice ? mean_of_dice(*dice) : fallback;
}

GroupStrength own_strength(const JsonTree& monster) {
  const double count = std::max(1.0, mean_of_dice(monster["group"], 1));
  GroupStrength strength{count * std::max(1.0, mean_of_dice(monster["hit_points"], 1))};
  for (const JsonTree& attack : monster["attacks"].items())
    strength.damage += count * std::max(0.0, mean_of_dice(attack["damage"], 0));
  return strength;
}

GroupStrength escort_strength(const JsonTree& monster, const game::Content& content) {
  GroupStrength strength;
  for (const JsonTree& escort : monster["escorts"].items()) {
    const game::MonsterKind* kind = content.monsters.find({escort["monster"].name_or()});
    if (kind == nullptr) continue;
    const double count = std::max(0.0, mean_of_dice(escort["count"], 1)) * escort["chance"].int_or(100) / 100;
    strength.hit_points += count * mean_of_dice(kind->hit_points);
    for (const game::Attack& attack : kind->attacks) strength.damage += count * mean_of_dice(attack.damage);
  }
  return strength;
}

double might_of(GroupStrength own, GroupStrength escorts, double scale) {
  return std::sqrt(
      std::max(0.0, (own.hit_points * scale + escorts.hit_points) * (own.damage * scale + escorts.damage)));
}

// Curves through the standard game's groups and bosses, by the level of the party that meets them.
double usual_might(int party_level, bool is_boss) {
  const double gained = party_level - 1;
  return (15 + 6.75 * gained + 1.46 * gained * gained) * (is_boss ? 1.3 + 0.28 * party_level : 1);
}

JsonTree scaled_dice(const JsonTree& text, double scale) {
  const std::optional<game::Dice> dice = game::parse_dice(text.text_or());
  if (!dice) return text;
  const double mean = std::clamp(mean_of_dice(*dice) * scale, 1.0, 10'000.0);
  game::Dice scaled;
  if (dice->count > 0) {
    scaled.sides = std::max(2, std::min(dice->sides, static_cast<int>(mean)));
    const int most = std::clamp(static_cast<int>(2 * mean / (scaled.sides + 1)), 1, 100);
    scaled.count = std::clamp(static_cast<int>(std::lround(dice->count * std::sqrt(scale))), 1, most);
  }
  scaled.bonus = static_cast<int>(std::max(0L, std::lround(mean - mean_of_dice(scaled))));
  return text_of(scaled);
}

int scaled_number(int number, double scale) {
  return static_cast<int>(std::clamp(std::round(number * scale), 1.0, 100'000.0));
}

/// Applies `change` to each object within the tree, at any depth.
template <class Change>
JsonTree with_each_object(const JsonTree& tree, const Change& change) {
  if (tree.is_list()) {
    std::vector<JsonTree> items = tree.items();
    for (JsonTree& item : items) item = with_each_object(item, change);
    return JsonTree::of(items);
  }
  if (!tree.is_object()) return tree;
  JsonTree changed = tree;
  for (const std::string& field : tree.fields()) {
    if (tree[field].is_list() || tree[field].is_object())
      changed = changed.with(field, with_each_object(tree[field], change));
  }
  return change(changed);
}

JsonTree with_scaled_amounts(JsonTree part, double scale) {
  for (const char* field : {"hit_points", "damage", "gold"})
    part = part.with(field, scaled_dice(part[field], scale));
  if (const std::string effect = part["effect"].name_or(); effect == "damage" || effect == "heal")
    part = part.with("dice", scaled_dice(part["dice"], scale));
  for (const char* field : {"break_damage", "regeneration"}) {
    if (const int number = part[field].int_or(0); number > 0)
      part = part.with(field, scaled_number(number, scale));
  }
  return part;
}

JsonTree with_helper_within(const JsonTree& part, int highest_level, const game::Content& content) {
  const game::MonsterKind* helper = content.monsters.find({part["monster"].name_or()});
  if (helper == nullptr || helper->level <= highest_level) return part;
  const auto merit = [&](const game::MonsterKind& kind) {
    const bool fits =
        kind.spawns_at_random() && kind.level <= highest_level && !kind.traits.has(game::Trait::mimic);
    return fits ? kind.level * 2 + (kind.family == helper->family ? 3 : 0) : -1;
  };
  return part.with("monster", std::ranges::max_element(content.monsters, {}, merit)->id.name);
}

}  // namespace

int party_level_for(const JsonTree& monster, const game::Content& content) {
  const double might = might_of(own_strength(monster), escort_strength(monster, content), 1);
  const bool is_boss = monster["boss"].bool_or(false);
  int level = 1;
  while (level < game::highest_starting_level &&
         might * might > usual_might(level, is_boss) * usual_might(level + 1, is_boss))
    ++level;
  return level;
}

JsonTree fitted_to_party(const JsonTree& monster, int party_level, const game::Content& content) {
  const bool is_boss = monster["boss"].bool_or(false);
  const int ordinary_level = 1 + (party_level * 3 - 1) / 4;
  const int level = ordinary_level + (is_boss ? 1 : 0);
  JsonTree fitted = with_each_object(monster, [&](const JsonTree& part) {
    return with_helper_within(part, std::max(1, ordinary_level - 2), content);
  });
  const double wanted = usual_might(party_level, is_boss);
  // The escorts must leave most of the fight to their leader.
  for (std::vector<JsonTree> escorts = fitted["escorts"].items();
       !escorts.empty() && might_of({}, escort_strength(fitted, content), 0) > wanted / 2;) {
    escorts.pop_back();
    fitted = fitted.with("escorts", JsonTree::of(escorts));
  }
  const GroupStrength own = own_strength(fitted);
  const GroupStrength escorts = escort_strength(fitted, content);
  double low = 0.001;
  double high = 1000;
  for (int step = 0; step < 30; ++step) {
    const double middle = std::sqrt(low * high);
    (might_of(own, escorts, middle) < wanted ? low : high) = middle;
  }
  const int armour = monster["armour_class"].int_or(10) + (monster["level"].int_or(level) - level) * 4 / 5;
  return with_each_object(fitted, [&](const JsonTree& part) { return with_scaled_amounts(part, low); })
      .with("level", level)
      .with("armour_class", std::clamp(armour, -10, 12))
      .with("experience", scaled_number(monster["experience"].int_or(1), std::pow(low, 1.3)));
}

}  // namespace delvewick::designer
