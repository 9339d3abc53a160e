#include "game/content/reading/reader.h"

namespace delvewick::game {
namespace {

struct Setting {
  std::string_view name;
  int Tuning::* number;
  int low;
  int high;
};

constexpr std::array settings{
    Setting{"creation_points", &Tuning::creation_points, 0, largest_amount},
    Setting{"attribute_points_per_level", &Tuning::attribute_points_per_level, 0, 100},
    Setting{"starting_hit_points", &Tuning::starting_hit_points, 0, largest_amount},
    Setting{"starting_spell_points", &Tuning::starting_spell_points, 0, largest_amount},
    Setting{"base_attack_bonus", &Tuning::base_attack_bonus, 0, largest_amount},
    Setting{"starting_gold", &Tuning::starting_gold, 0, largest_amount},
    Setting{"bag_size", &Tuning::bag_size, 1, 1000},
    Setting{"amulet_depth", &Tuning::amulet_depth, 1, largest_amount},
    Setting{"search_chance", &Tuning::search_chance, 0, 100},
    Setting{"notice_chance", &Tuning::notice_chance, 0, 100},
    Setting{"disarm_chance", &Tuning::disarm_chance, 0, 100},
    Setting{"disarm_experience", &Tuning::disarm_experience, 0, 1000},
    Setting{"force_strength", &Tuning::force_strength, 0, largest_amount},
    Setting{"noise_radius", &Tuning::noise_radius, 0, largest_amount},
    Setting{"fountain_dry_chance", &Tuning::fountain_dry_chance, 0, 100},
    Setting{"light_warning_turns", &Tuning::light_warning_turns, 0, largest_amount},
    Setting{"spell_light_radius", &Tuning::spell_light_radius, 0, 9},
    Setting{"ailment_turns", &Tuning::ailment_turns, 1, largest_amount},
    Setting{"camp_turns", &Tuning::camp_turns, 0, largest_amount},
    Setting{"camp_ambush_chance", &Tuning::camp_ambush_chance, 0, 100},
    Setting{"calm_turns", &Tuning::calm_turns, 0, largest_amount},
    Setting{"full_danger", &Tuning::full_danger, 1, largest_amount},
    Setting{"wake_chance", &Tuning::wake_chance, 0, 100},
    Setting{"chase_turns", &Tuning::chase_turns, 0, largest_amount},
    Setting{"escape_turns", &Tuning::escape_turns, 0, largest_amount},
    Setting{"hunter_turns", &Tuning::hunter_turns, 1, largest_amount},
    Setting{"surprise_chance", &Tuning::surprise_chance, 0, 100},
    Setting{"largest_rank", &Tuning::largest_rank, 1, 9},
    Setting{"flee_chance", &Tuning::flee_chance, 0, 100},
    Setting{"parry_armour", &Tuning::parry_armour, 0, largest_amount},
    Setting{"shield_armour", &Tuning::shield_armour, 0, largest_amount},
    Setting{"flying_penalty", &Tuning::flying_penalty, 0, largest_amount},
    Setting{"unseen_penalty", &Tuning::unseen_penalty, 0, largest_amount},
    Setting{"hide_chance", &Tuning::hide_chance, 0, 100},
    Setting{"ambush_damage_percent", &Tuning::ambush_damage_percent, 0, 1000},
    Setting{"dispel_chance", &Tuning::dispel_chance, 0, 100},
    Setting{"critical_chance_per_level", &Tuning::critical_chance_per_level, 0, 100},
    Setting{"recovery_chance", &Tuning::recovery_chance, 1, 100},
    Setting{"most_reinforcements", &Tuning::most_reinforcements, 0, 100},
    Setting{"longest_fight", &Tuning::longest_fight, 1, 100},
    Setting{"chest_chance", &Tuning::chest_chance, 0, 100},
    Setting{"chest_trap_chance", &Tuning::chest_trap_chance, 0, 100},
    Setting{"chest_gold_per_depth", &Tuning::chest_gold_per_depth, 0, 1000},
    Setting{"enchanted_chance_per_depth", &Tuning::enchanted_chance_per_depth, 0, 100},
    Setting{"cursed_chance", &Tuning::cursed_chance, 0, 100},
    Setting{"highest_enchantment", &Tuning::highest_enchantment, 0, 9},
    Setting{"trader_wares", &Tuning::trader_wares, 0, 100},
    Setting{"enchantment_price", &Tuning::enchantment_price, 0, 1000},
    Setting{"selling_percent", &Tuning::selling_percent, 0, 100},
    Setting{"trader_percent", &Tuning::trader_percent, 0, 1000},
    Setting{"identify_price", &Tuning::identify_price, 0, 1000},
    Setting{"inn_price_per_level", &Tuning::inn_price_per_level, 0, 1000},
    Setting{"cure_price_per_level", &Tuning::cure_price_per_level, 0, 1000},
    Setting{"revival_price_per_level", &Tuning::revival_price_per_level, 0, 1000},
    Setting{"class_change_price_per_level", &Tuning::class_change_price_per_level, 0, 1000},
    Setting{"free_recruits", &Tuning::free_recruits, 0, largest_amount},
    Setting{"recruit_price_per_level", &Tuning::recruit_price_per_level, 0, 1000},
    Setting{"temple_revival_chance", &Tuning::temple_revival_chance, 0, 100},
    Setting{"wipe_gold_percent", &Tuning::wipe_gold_percent, 0, 100},
};

std::vector<int> read_rising(JsonNode list, int high) {
  std::vector<int> numbers;
  for (const JsonNode item : list.items())
    numbers.push_back(item.as_int(numbers.empty() ? 1 : numbers.back() + 1, high));
  return numbers;
}

}  // namespace

void read_tuning(JsonNode rules, bool complete, Tuning& tuning, Mentions& mentions) {
  const auto given = [&](std::string_view name) { return complete ? rules[name] : rules.find(name); };
  for (const Setting& setting : settings) {
    if (const auto node = given(setting.name))
      tuning.*setting.number = node->as_int(setting.low, setting.high);
  }
  if (const auto levels = given("experience_levels")) {
    tuning.experience_levels = read_rising(*levels, 10'000'000);
    if (tuning.experience_levels.size() < 2) levels->fail("expected at least two levels");
  }
  if (const auto depths = given("waystone_depths")) tuning.waystone_depths = read_rising(*depths, 9999);
  if (const auto bag = given("starting_bag")) {
    tuning.starting_bag.clear();
    for (const JsonNode supply : bag->items()) {
      tuning.starting_bag.push_back(
          {mentions.read(supply["item"], &Content::items), supply.int_or("count", 1, 1, 99)});
    }
  }
}

}  // namespace delvewick::game
