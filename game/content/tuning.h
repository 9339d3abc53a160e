#pragma once

#include <vector>

#include "game/content/terms.h"

namespace delvewick::game {

struct Supply {
  ItemId item;
  int count = 1;
};

/// What a challenge may take from the party.
enum class Ban { running, camping, recall };
constexpr auto names_of(Ban) { return names("running", "camping", "recall"); }

/// The numbers that balance the game. assets/data/rules.json explains each one.
struct Tuning {
  // Heroes.
  int creation_points = 0;
  int attribute_points_per_level = 0;
  int starting_hit_points = 0;
  int starting_spell_points = 0;
  int base_attack_bonus = 0;
  /// The experience needed for level 2, level 3 and so on.
  std::vector<int> experience_levels;
  /// The levels that each earn a talent.
  std::vector<int> talent_levels;
  int prime_attribute_levels = 1;
  int starting_gold = 0;
  std::vector<Supply> starting_bag;
  int bag_size = 0;

  // Exploring.
  int search_chance = 0;
  int notice_chance = 0;
  int disarm_chance = 0;
  int disarm_experience = 0;
  int force_strength = 0;
  int noise_radius = 0;
  int fountain_dry_chance = 0;
  int light_warning_turns = 0;
  int spell_light_radius = 0;
  int ailment_turns = 0;
  int camp_turns = 0;
  int camp_ambush_chance = 0;
  int most_light_radius = 0;
  /// Only challenges set it.
  EnumSet<Ban> bans;

  // Monsters on the map.
  /// False in a designer's trial without encounters: no wanderers, ambushes, hunters or summons. No file sets
  /// it.
  bool monsters_come = true;
  int calm_turns = 0;
  int full_danger = 0;
  int wake_chance = 0;
  int chase_turns = 0;
  int escape_turns = 0;
  int hunter_turns = 0;
  int snared_health_percent = 0;
  int pursuit_turns = 0;

  // Fights.
  DifficultyId default_difficulty;
  int surprise_chance = 0;
  int largest_rank = 0;
  int flee_chance = 0;
  int guard_armour = 0;
  int guard_damage_percent = 0;
  int guard_big_move_percent = 0;
  int shielded_damage_percent = 0;
  int rout_levels = 0;
  int rout_reward_percent = 0;
  int shield_armour = 0;
  int flying_penalty = 0;
  int unseen_penalty = 0;
  int hide_chance = 0;
  int ambush_damage_percent = 0;
  int dispel_chance = 0;
  int critical_chance_per_level = 0;
  int recovery_chance = 0;
  int most_reinforcements = 0;
  int longest_fight = 0;

  // Treasure.
  int chest_chance = 0;
  int chest_trap_chance = 0;
  int chest_gold_per_depth = 0;
  int enchanted_chance_per_depth = 0;
  int affix_chance = 0;
  int affix_chance_per_depth = 0;
  int secret_relic_chance = 0;
  int relics_offered = 0;
  int cursed_chance = 0;
  int highest_enchantment = 0;
  int trader_wares = 0;

  // Prices.
  int enchantment_price = 0;
  int selling_percent = 0;
  int trader_percent = 0;
  int identify_price = 0;
  int inn_price_per_level = 0;
  int cure_price_per_level = 0;
  int revival_price_per_level = 0;
  int class_change_price_per_level = 0;
  int retraining_price_per_level = 0;
  int lesson_price = 0;
  int reforging_price_per_depth = 0;
  int free_recruits = 0;
  int recruit_price_per_level = 0;
  int temple_revival_chance = 0;
  int wipe_gold_percent = 0;
};

}  // namespace delvewick::game
