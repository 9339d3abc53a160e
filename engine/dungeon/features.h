#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "engine/core/special_members.h"
#include "engine/dungeon/edge.h"

namespace delvewick {

/// Where stairs, a pit or a teleporter lead, on any floor. See floor_links.h.
struct FloorLink {
  int depth = 1;
  /// Without one it is that floor's way up, which a generated floor has too.
  std::optional<Cell> cell;
  bool operator==(const FloorLink&) const = default;
};

/// Depth 1's way up, to the town.
struct Entrance {
  bool operator==(const Entrance&) const = default;
};
struct StairsUp {
  /// Without one they lead to the down stairs of the floor above.
  std::optional<FloorLink> link;
  bool operator==(const StairsUp&) const = default;
};
struct StairsDown {
  /// Without one they lead to the way up of the floor below, and are hidden while the goal lies on their own.
  std::optional<FloorLink> link;
  bool operator==(const StairsDown&) const = default;
};
struct GoalItem {
  bool operator==(const GoalItem&) const = default;
};

/// A key stays listed where it lay; `Progress` says whether it has been taken.
struct Key {
  KeyId id;
  bool operator==(const Key&) const = default;
};
struct Switch {
  SwitchId id;
  bool operator==(const Switch&) const = default;
};

enum class TeleporterColor : std::uint8_t { yellow, green, blue, purple };
constexpr auto names_of(TeleporterColor) { return names("yellow", "green", "blue", "purple"); }

struct Teleporter {
  TeleporterColor color = TeleporterColor::yellow;
  /// On its own level. It means nothing if there is a `link`.
  Cell to;
  /// It sleeps until all of these are thrown.
  std::vector<SwitchId> switches;
  std::optional<FloorLink> link;
  bool operator==(const Teleporter&) const = default;
};

enum class TrapType : std::uint8_t { bear, dart, pit, teleport, alarm };
constexpr auto names_of(TrapType) { return names("bear", "dart", "pit", "teleport", "alarm"); }

struct Trap {
  TrapType type = TrapType::bear;
  /// If there are any, throwing them all disarms it.
  std::vector<SwitchId> switches;
  /// Only for a pit. Without one, the party lands anywhere safe on the floor below.
  std::optional<FloorLink> link;
  /// Only for a pit with a link: it is in plain sight, and nobody can step round it.
  bool is_open = false;
  bool operator==(const Trap&) const = default;
};

struct Chest {
  int gold = 0;
  std::vector<std::string> items;
  bool trapped = false;
  bool opened = false;
  bool operator==(const Chest&) const = default;
};
struct Trader {
  bool operator==(const Trader&) const = default;
};
struct Spinner {
  bool operator==(const Spinner&) const = default;
};
struct Darkness {
  bool operator==(const Darkness&) const = default;
};
struct Fountain {
  bool dry = false;
  bool operator==(const Fountain&) const = default;
};
struct Waystone {
  bool operator==(const Waystone&) const = default;
};
/// The hazard that the level's theme defines, such as lava.
struct Hazard {
  bool operator==(const Hazard&) const = default;
};

enum class HintSubject : std::uint8_t { secret_door, key, lever, trap, treasure, stairs };
constexpr auto names_of(HintSubject) {
  return names("secret_door", "key", "switch", "trap", "treasure", "stairs");
}

/// A true statement about where something lies. It is put into words when read.
struct Hint {
  HintSubject about = HintSubject::secret_door;
  Cell target;
  bool operator==(const Hint&) const = default;
};

/// Writing on one wall of a cell: a generated hint, a designer's text, or both.
struct Inscription {
  Direction side = Direction::north;
  std::optional<Hint> hint;
  std::string text;
  bool operator==(const Inscription&) const = default;
};

using FeatureKind = std::variant<Entrance, StairsUp, StairsDown, GoalItem, Key, Switch, Teleporter, Trap,
                                 Chest, Trader, Spinner, Darkness, Fountain, Waystone, Hazard, Inscription>;

/// The kinds' names in a level file, in the order of FeatureKind.
inline constexpr auto feature_names =
    names("entrance", "stairs_up", "stairs_down", "amulet", "key", "switch", "teleporter", "trap", "chest",
          "trader", "spinner", "darkness", "fountain", "waystone", "hazard", "inscription");
static_assert(feature_names.size() == std::variant_size_v<FeatureKind>);

struct Feature {
  Cell cell;
  FeatureKind kind;
  bool operator==(const Feature&) const = default;
};

/// A level's features in reading order. A cell may have several, but only one of each kind.
class Features {
 public:
  Features();
  DELVEWICK_DECLARE_SPECIAL_MEMBERS(Features);

  /// Replaces a feature of the same kind on that cell.
  void add(Cell cell, FeatureKind kind);
  void clear(Cell cell);

  std::span<const Feature> at(Cell cell) const {
    return may_have_feature_[filter_index(cell)] ? look_up(cell) : std::span<const Feature>{};
  }

  template <class Kind>
  const Kind* find(Cell cell) const {
    for (const Feature& feature : at(cell)) {
      if (const auto* found = std::get_if<Kind>(&feature.kind)) return found;
    }
    return nullptr;
  }
  template <class Kind>
  Kind* find(Cell cell) {
    return const_cast<Kind*>(std::as_const(*this).find<Kind>(cell));
  }

  /// The first cell that has any of these kinds.
  template <class... Kinds>
  std::optional<Cell> locate() const {
    for (const Feature& feature : all_) {
      if (is<Kinds...>(feature.kind)) return feature.cell;
    }
    return std::nullopt;
  }

  template <class Kind>
  void remove(Cell cell) {
    std::erase_if(all_,
                  [cell](const Feature& feature) { return feature.cell == cell && is<Kind>(feature.kind); });
  }

  auto begin() const { return all_.begin(); }
  auto end() const { return all_.end(); }
  std::size_t size() const { return all_.size(); }
  bool operator==(const Features& other) const;

 private:
  static std::size_t filter_index(Cell cell) { return (cell.y & 31) * 32 + (cell.x & 31); }
  std::span<const Feature> look_up(Cell cell) const;

  std::vector<Feature> all_;
  /// A hashed filter of the cells that may have a feature. Searches ask at every step, and most cells have
  /// none.
  std::bitset<1024> may_have_feature_;
};

}  // namespace delvewick
