#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/designer/adventure/name_uses.h"

// A flag belongs to its floor until the story or another floor uses it. These keep that true, so that the
// designer never declares one.
namespace delvewick::designer {

struct FlagUses {
  std::string name;
  /// The floor whose own it is, from 0, or -1 for one that the story or several floors share.
  int floor = -1;
  /// Those that may turn it on, those that only turn it off or down, and those that read it.
  std::vector<NameUse> setters;
  std::vector<NameUse> clearers;
  std::vector<NameUse> readers;
  /// A puzzle room's, which stays on its floor and needs no reader.
  bool is_of_puzzle = false;
  bool is_declared = false;

  bool is_never_set() const { return setters.empty(); }
  bool is_never_read() const { return readers.empty() && !is_of_puzzle; }
};

/// The shared ones, then each floor's, by name.
std::vector<FlagUses> flags_of(const Adventure& adventure);

/// A lone level as an adventure of one floor, for the functions here.
Adventure adventure_around(Level level);

/// How the story or another floor names a floor's own flag until it is settled: "lever@2".
std::string flag_of_floor(std::string_view name, int floor);

/// Makes each flag that an edit has shared the adventure's, under a name that nothing else has; drops the
/// declaration of one that it has left unused; and keeps each trigger's `may_set` true to its event.
Adventure with_settled_flags(const Adventure& before, Adventure after);

/// For a level that comes from outside: renames those of its flags that the adventure has declared.
Level with_own_flags(Level level, const Adventure& adventure);

/// It is refused if the name is unfit, or if it would join two flags, or a flag and a key.
Result<Adventure> with_renamed_flag(Adventure adventure, const FlagUses& flag, const std::string& to);
/// For one that nothing uses.
Adventure without_declared_flag(Adventure adventure, std::string_view name);

/// What a designer typed, as a flag's name: "Sluice open" gives "sluice_open".
std::string flag_name_from(std::string_view typed);
/// Why no new flag may have this name, or nothing. `is_shared` if it would be the adventure's.
std::optional<std::string> flag_name_fault(const std::string& name, bool is_shared);

}  // namespace delvewick::designer
