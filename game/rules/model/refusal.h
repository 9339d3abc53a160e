#pragma once

#include <optional>

#include "engine/core/names.h"

namespace delvewick::game {

/// Why a command or an order cannot be carried out. A refused command changes nothing.
enum class Refusal {
  game_over,
  not_in_town,
  not_in_dungeon,
  not_in_fight,
  in_fight,
  no_chest,
  chest_waiting,
  blocked,
  gate_down,
  no_door,
  door_stays_open,
  doorway_occupied,
  not_breakable,
  too_weak,
  no_stairs,
  no_trap,
  nothing_here,
  no_trader,
  fountain_dry,
  goal_forbids,
  enemies_near,
  no_ration,
  no_such_cell,
  note_too_long,
  no_such_hero,
  no_such_item,
  no_such_rank,
  no_such_class,
  no_such_depth,
  hero_cannot_act,
  bad_target,
  wrong_order_count,
  unknown_spell,
  silenced,
  no_spell_points,
  only_in_fight,
  not_during_fight,
  not_usable,
  no_charges,
  no_lantern,
  nobody_to_heal,
  nothing_better,
  not_wearable,
  untrained,
  cursed,
  bag_full,
  already_identified,
  cannot_identify,
  out_of_reach,
  lacks_talent,
  already_hidden,
  not_undead,
  held,
  already_inspected,
  no_trap_seen,
  cannot_afford,
  worthless,
  not_needed,
  party_full,
  roster_full,
  nobody_standing,
  bad_name,
  bad_design,
  unqualified,
  same_class,
  no_waystone,
  no_lock,
  on_loan,
  risks_ashes
};
constexpr auto names_of(Refusal) {
  return names("game_over", "not_in_town", "not_in_dungeon", "not_in_fight", "in_fight", "no_chest",
               "chest_waiting", "blocked", "gate_down", "no_door", "door_stays_open", "doorway_occupied",
               "not_breakable", "too_weak", "no_stairs", "no_trap", "nothing_here", "no_trader",
               "fountain_dry", "amulet_forbids", "enemies_near", "no_ration", "no_such_cell", "note_too_long",
               "no_such_hero", "no_such_item", "no_such_rank", "no_such_class", "no_such_depth",
               "hero_cannot_act", "bad_target", "wrong_order_count", "unknown_spell", "silenced",
               "no_spell_points", "only_in_fight", "not_during_fight", "not_usable", "no_charges",
               "no_lantern", "nobody_to_heal", "nothing_better", "not_wearable", "untrained", "cursed",
               "bag_full", "already_identified", "cannot_identify", "out_of_reach", "lacks_talent",
               "already_hidden", "not_undead", "held", "already_inspected", "no_trap_seen", "cannot_afford",
               "worthless", "not_needed", "party_full", "roster_full", "nobody_standing", "bad_name",
               "bad_design", "unqualified", "same_class", "no_waystone", "no_lock", "on_loan", "risks_ashes");
}

/// Empty if the thing may be done.
using MaybeRefusal = std::optional<Refusal>;

}  // namespace delvewick::game
