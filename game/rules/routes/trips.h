#pragma once

#include <set>
#include <string>
#include <variant>
#include <vector>

#include "game/rules/model/situation.h"

// Explore and travel: walking by the party's map, a step at a time. Not for use in town.
namespace delvewick::game {

/// `anything_new` is the nearest place that is unseen, or has something to take or work.
enum class Destination : std::uint8_t { anything_new, cell, way_down, way_up };

struct Trip {
  Destination destination = Destination::anything_new;
  /// With `Goal::cell`, where to go. For Explore, where it set out, whose loot is not new to the player.
  Cell cell;
  /// It ends by walking into the group on `cell`, and does not mind who notices.
  bool attacks = false;
  /// The kinds that do not stop it unless they give chase.
  std::vector<MonsterId> passed;
};

enum class StopReason : std::uint8_t {
  arrived,
  no_route,
  hazard,
  /// One whose other end is not known, or is on another floor.
  teleporter,
  open_pit,
  /// What a plate does cannot be seen, so no trip steps on one.
  plate,
  no_way_back,
  /// The next step is into a puzzle that is not yet solved, or the party is in one.
  puzzle,
  /// A group stands on the next cell.
  blocked,
  /// The next step is within a sleeper's hearing or a guard's watch.
  would_notice,
  /// A group in view is patrolling or giving chase.
  threat,
  /// The next step is in the den of a stalker that is loose.
  den,
  /// The pursuer would catch the party on the next cell, or at the next door.
  pursuer,
  /// The roof of the next cell is coming down this turn.
  falling_roof,
};

struct Halt {
  StopReason reason = StopReason::arrived;
  /// For the reasons that have one.
  MonsterId monster;

  bool operator==(const Halt&) const = default;
};

/// The next step of the best safe way. If every known way is unsafe, the trip goes up to the danger and
/// halts.
std::variant<Direction, Halt> next_step(Situation situation, const Trip& trip);

/// The first step of that way, safe or not. Empty if the party knows of no way.
std::optional<Direction> planned_step(Situation situation, const Trip& trip);

/// For `way_down` and `way_up`: whether the party has seen such stairs on this level.
bool knows_of(Situation situation, Destination stairs);

/// Something that is worth stopping for when it is first seen.
struct Sight {
  enum class Sort : std::uint8_t { monster, feature, trigger, item };
  Sort sort = Sort::item;
  Cell cell;
  /// A monster's id, a trigger's look, or one of `feature_names`.
  std::string name;

  auto operator<=>(const Sight&) const = default;
};

/// All that the party knows of on this level.
std::set<Sight> known_sights(Situation situation);

}  // namespace delvewick::game
