#include "game/content/reading/reader.h"

namespace delvewick::game {
namespace {

struct TuningField {
  std::string_view name;
  int Tuning::* number;
  int low;
  int high;
};

constexpr std::array settings{
    TuningField{"creation_points", &Tuning::creation_points, 0, largest_amount},
    TuningField{"attribute_points_per_level", &Tuning::attribute_points_per_level, 0, 100},
    TuningField{"prime_attribute_levels", &Tuning::prime_attribute_levels, 1, 99},
    TuningField{"guard_damage_percent", &Tuning::guard_damage_percent, 0, 100},
    TuningField{"guard_big_move_percent", &Tuning::guard_big_move_percent, 0, 100},
    TuningField{"shielded_damage_percent", &Tuning::shielded_damage_percent, 0, 100},
    TuningField{"rout_levels", &Tuning::rout_levels, 1, 99},
    TuningField{"rout_reward_percent", &Tuning::rout_reward_percent, 0, 100},
    TuningField{"affix_chance", &Tuning::affix_chance, 0, 100},
    TuningField{"affix_chance_per_depth", &Tuning::affix_chance_per_depth, 0, 100},
    TuningField{"secret_relic_chance", &Tuning::secret_relic_chance, 0, 100},
    TuningField{"relics_offered", &Tuning::relics_offered, 1, 9},
    TuningField{"retraining_price_per_level", &Tuning::retraining_price_per_level, 0, largest_amount},
    TuningField{"lesson_price", &Tuning::lesson_price, 0, largest_amount},
    TuningField{"reforging_price_per_depth", &Tuning::reforging_price_per_depth, 0, largest_amount},
    TuningField{"starting_hit_points", &Tuning::starting_hit_points, 0, largest_amount},
    TuningField{"starting_spell_points", &Tuning::starting_spell_points, 0, largest_amount},
    TuningField{"base_attack_bonus", &Tuning::base_attack_bonus, 0, largest_amount},
    TuningField{"starting_gold", &Tuning::starting_gold, 0, largest_amount},
    TuningField{"bag_size", &Tuning::bag_size, 1, 1000},
    TuningField{"search_chance", &Tuning::search_chance, 0, 100},
    TuningField{"notice_chance", &Tuning::notice_chance, 0, 100},
    TuningField{"disarm_chance", &Tuning::disarm_chance, 0, 100},
    TuningField{"disarm_experience", &Tuning::disarm_experience, 0, 1000},
    TuningField{"force_strength", &Tuning::force_strength, 0, largest_amount},
    TuningField{"noise_radius", &Tuning::noise_radius, 0, largest_amount},
    TuningField{"fountain_dry_chance", &Tuning::fountain_dry_chance, 0, 100},
    TuningField{"light_warning_turns", &Tuning::light_warning_turns, 0, largest_amount},
    TuningField{"spell_light_radius", &Tuning::spell_light_radius, 0, 9},
    TuningField{"ailment_turns", &Tuning::ailment_turns, 1, largest_amount},
    TuningField{"camp_turns", &Tuning::camp_turns, 0, largest_amount},
    TuningField{"camp_ambush_chance", &Tuning::camp_ambush_chance, 0, 100},
    TuningField{"calm_turns", &Tuning::calm_turns, 0, largest_amount},
    TuningField{"full_danger", &Tuning::full_danger, 1, largest_amount},
    TuningField{"wake_chance", &Tuning::wake_chance, 0, 100},
    TuningField{"chase_turns", &Tuning::chase_turns, 0, largest_amount},
    TuningField{"escape_turns", &Tuning::escape_turns, 0, largest_amount},
    TuningField{"hunter_turns", &Tuning::hunter_turns, 1, largest_amount},
    TuningField{"snared_health_percent", &Tuning::snared_health_percent, 1, 100},
    TuningField{"pursuit_turns", &Tuning::pursuit_turns, 0, largest_amount},
    TuningField{"most_light_radius", &Tuning::most_light_radius, 1, 99},
    TuningField{"surprise_chance", &Tuning::surprise_chance, 0, 100},
    TuningField{"largest_rank", &Tuning::largest_rank, 1, 9},
    TuningField{"flee_chance", &Tuning::flee_chance, 0, 100},
    TuningField{"parry_armour", &Tuning::guard_armour, 0, largest_amount},
    TuningField{"shield_armour", &Tuning::shield_armour, 0, largest_amount},
    TuningField{"flying_penalty", &Tuning::flying_penalty, 0, largest_amount},
    TuningField{"unseen_penalty", &Tuning::unseen_penalty, 0, largest_amount},
    TuningField{"hide_chance", &Tuning::hide_chance, 0, 100},
    TuningField{"ambush_damage_percent", &Tuning::ambush_damage_percent, 0, 1000},
    TuningField{"dispel_chance", &Tuning::dispel_chance, 0, 100},
    TuningField{"critical_chance_per_level", &Tuning::critical_chance_per_level, 0, 100},
    TuningField{"recovery_chance", &Tuning::recovery_chance, 0, 100},
    TuningField{"most_reinforcements", &Tuning::most_reinforcements, 0, 100},
    TuningField{"longest_fight", &Tuning::longest_fight, 1, 100},
    TuningField{"chest_chance", &Tuning::chest_chance, 0, 100},
    TuningField{"chest_trap_chance", &Tuning::chest_trap_chance, 0, 100},
    TuningField{"chest_gold_per_depth", &Tuning::chest_gold_per_depth, 0, 1000},
    TuningField{"enchanted_chance_per_depth", &Tuning::enchanted_chance_per_depth, 0, 100},
    TuningField{"cursed_chance", &Tuning::cursed_chance, 0, 100},
    TuningField{"highest_enchantment", &Tuning::highest_enchantment, 0, 9},
    TuningField{"trader_wares", &Tuning::trader_wares, 0, 100},
    TuningField{"enchantment_price", &Tuning::enchantment_price, 0, 1000},
    TuningField{"selling_percent", &Tuning::selling_percent, 0, 100},
    TuningField{"trader_percent", &Tuning::trader_percent, 0, 1000},
    TuningField{"identify_price", &Tuning::identify_price, 0, 1000},
    TuningField{"inn_price_per_level", &Tuning::inn_price_per_level, 0, 1000},
    TuningField{"cure_price_per_level", &Tuning::cure_price_per_level, 0, 1000},
    TuningField{"revival_price_per_level", &Tuning::revival_price_per_level, 0, 1000},
    TuningField{"class_change_price_per_level", &Tuning::class_change_price_per_level, 0, 1000},
    TuningField{"free_recruits", &Tuning::free_recruits, 0, largest_amount},
    TuningField{"recruit_price_per_level", &Tuning::recruit_price_per_level, 0, 1000},
    TuningField{"temple_revival_chance", &Tuning::temple_revival_chance, 0, 100},
    TuningField{"wipe_gold_percent", &Tuning::wipe_gold_percent, 0, 100},
};

std::vector<int> read_rising(JsonNode list, int high) {
  std::vector<int> numbers;
  for (const JsonNode item : list.items())
    numbers.push_back(item.as_int(numbers.empty() ? 1 : numbers.back() + 1, high));
  return numbers;
}

}  // namespace

void read_depth_rules(JsonNode rules, Outline& outline) {
  outline.goal_depth = rules.int_or("amulet_depth", outline.goal_depth, 1, largest_amount);
  if (const auto depths = rules.find("waystone_depths")) outline.waystone_depths = read_rising(*depths, 9999);
}

std::vector<std::pair<int Tuning::*, int>> read_tuning_numbers(JsonNode rules) {
  std::vector<std::pair<int Tuning::*, int>> numbers;
  for (const TuningField& setting : settings) {
    if (const auto node = rules.find(setting.name))
      numbers.emplace_back(setting.number, node->as_int(setting.low, setting.high));
  }
  return numbers;
}

void read_tuning(JsonNode rules, bool complete, Tuning& tuning, IdReferences& references) {
  const auto given = [&](std::string_view name) { return complete ? rules[name] : rules.find(name); };
  for (const TuningField& setting : settings) {
    if (const auto node = given(setting.name))
      tuning.*setting.number = node->as_int(setting.low, setting.high);
  }
  if (const auto levels = given("experience_levels")) {
    tuning.experience_levels = read_rising(*levels, 10'000'000);
    if (tuning.experience_levels.size() < 2) levels->fail("expected at least two levels");
  }
  if (const auto levels = given("talent_levels")) tuning.talent_levels = read_rising(*levels, 99);
  if (const auto difficulty = given("default_difficulty"))
    tuning.default_difficulty = references.read(*difficulty, &Content::difficulties);
  if (const auto bag = given("starting_bag")) {
    tuning.starting_bag.clear();
    for (const JsonNode supply : bag->items()) {
      tuning.starting_bag.push_back(
          {references.read(supply["item"], &Content::items), supply.int_or("count", 1, 1, 99)});
    }
  }
}

Difficulty read_difficulty(JsonNode entry, IdReferences&) {
  auto difficulty = read_heading<Difficulty>(entry);
  difficulty.monster_health = entry.int_or("monster_health", 100, 10, 1000);
  difficulty.monster_damage = entry.int_or("monster_damage", 100, 10, 1000);
  return difficulty;
}

}  // namespace delvewick::game
