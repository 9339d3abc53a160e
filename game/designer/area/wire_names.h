#pragma once

#include <set>
#include <string>

#include "engine/dungeon/level.h"

// The names that wire a level's mechanisms together. A condition cannot tell a key from a flag, so nor do
// these.
namespace delvewick::designer {

struct WireNames {
  /// By a key, a switch, a trigger or a puzzle.
  std::set<std::string> set;
  /// By a lock, a gate, a teleporter, a trap or a condition.
  std::set<std::string> read;
  /// Those of keys and locks.
  std::set<std::string> keys;
  /// An event of the story sets these by name.
  std::set<std::string> of_events;

  bool has(const std::string& name) const { return set.contains(name) || read.contains(name); }
};

WireNames wire_names_of(const Level& level);

/// Throws a Failure if a condition cannot hold the new name.
void rename_wire(Level& level, const std::string& from, const std::string& to);

/// "lever_2" for "lever", and "lever_3" for that: the first that is not among `taken`.
std::string next_free_name(const std::string& name, const std::set<std::string>& taken);

}  // namespace delvewick::designer
