#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "engine/core/expression.h"
#include "engine/core/geometry.h"
#include "engine/core/id.h"
#include "engine/core/variants.h"

namespace delvewick {

using KeyId = Id<struct KeyTag>;
/// A flag or a counter of one level.
using FlagId = Id<struct FlagTag>;
/// A switch turns on the flag of its own name.
using SwitchId = FlagId;

struct Open {
  bool operator==(const Open&) const = default;
};
struct Closed {
  bool operator==(const Closed&) const = default;
};
struct Locked {
  KeyId key;
  /// The direction of travel in which it opens without the key.
  std::optional<Direction> free_way;
  bool breakable = false;
  bool operator==(const Locked&) const = default;
};
struct Secret {
  bool operator==(const Secret&) const = default;
};
struct Broken {
  bool operator==(const Broken&) const = default;
};
struct Archway {
  bool operator==(const Archway&) const = default;
};
using DoorState = std::variant<Open, Closed, Locked, Secret, Broken, Archway>;

struct Opening {
  bool operator==(const Opening&) const = default;
};
struct Wall {
  /// The direction of travel that walks through it.
  std::optional<Direction> one_way;
  bool operator==(const Wall&) const = default;
};
struct Door {
  DoorState state;
  /// The only direction of travel that passes it.
  std::optional<Direction> one_way;
  bool operator==(const Door&) const = default;
};
struct Gate {
  /// It stands open while all of these are on and `open_if` holds. With neither it never opens.
  std::vector<SwitchId> switches;
  /// The direction of travel that passes it even while it is down.
  std::optional<Direction> free_way;
  Expression open_if;
  bool operator==(const Gate&) const = default;
};

/// What stands between two cells.
using Edge = std::variant<Opening, Wall, Door, Gate>;

/// The state of the door on this edge, if there is a door and it is in that state.
template <class State>
const State* door_in_state(const Edge& edge) {
  const auto* door = std::get_if<Door>(&edge);
  return door ? std::get_if<State>(&door->state) : nullptr;
}

inline std::optional<Direction> one_way_of(const Edge& edge) {
  if (const auto* wall = std::get_if<Wall>(&edge)) return wall->one_way;
  if (const auto* door = std::get_if<Door>(&edge)) return door->one_way;
  return std::nullopt;
}

/// An edge's type without its data, for drawing and counting.
enum class EdgeType : std::uint8_t {
  opening,
  wall,
  gate,
  open_door,
  closed_door,
  locked_door,
  secret_door,
  broken_door,
  archway,
};
constexpr auto names_of(EdgeType) {
  return names("opening", "wall", "gate", "open_door", "closed_door", "locked_door", "secret_door",
               "broken_door", "archway");
}

inline EdgeType type_of(const Edge& edge) {
  return match(
      edge, [](const Opening&) { return EdgeType::opening; }, [](const Wall&) { return EdgeType::wall; },
      [](const Gate&) { return EdgeType::gate; },
      [](const Door& door) {
        // The door types are listed in the order of DoorState.
        return static_cast<EdgeType>(index_of(EdgeType::open_door) + door.state.index());
      });
}

}  // namespace delvewick
