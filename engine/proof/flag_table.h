#pragma once

#include <map>
#include <variant>
#include <vector>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"
#include "engine/proof/flag_set.h"

namespace delvewick::proof {

/// A locked door that has been opened without its key, from its free side or by force. It stays open.
struct OpenedLock {
  EdgeId door;
  KeyId key;
};
struct WokenWaystone {
  Cell cell;
};
/// One bit of a counter's value minus 1. A counter's bits are numbered straight after its own flag.
struct CounterDigit {
  FlagId counter;
  int weight = 1;
};
using FlagMeaning = std::variant<KeyId, SwitchId, CounterDigit, OpenedLock, WokenWaystone>;

/// Numbers every piece of state that affects where a party can go. Copies of a key or switch share one flag,
/// and one that opens nothing gets no flag.
class FlagTable {
 public:
  explicit FlagTable(const Level& level);

  int size() const { return static_cast<int>(meanings_.size()); }
  const FlagMeaning& operator[](int flag) const { return meanings_[flag]; }

  // Each is `none` if there is no such flag.
  int of(const KeyId& key) const { return find(keys_, key); }
  int of(const SwitchId& lever) const { return find(switches_, lever); }
  int of(const Feature& feature) const;
  /// Adds all the flags that a name in a condition or an action stands for.
  void list_flags_named(const std::string& name, std::vector<int>& flags) const;
  /// `door` must be the canonical EdgeId.
  int of_lock(EdgeId door) const { return find(locks_, door); }
  int of_waystone(Cell cell) const { return find(waystones_, cell); }
  /// Gives the door a flag if it has none yet. `door` must be the canonical EdgeId.
  int add_lock(EdgeId door, const KeyId& key);

  /// Whether the flag can block a way or be turned off again. All other flags only ever help the party.
  bool can_hinder(int flag) const { return flag != none && flag < hindering_; }
  int hindering_count() const { return hindering_; }
  FlagSet all_hindering() const;

  /// Turns a flag on. A counter's own flag must come before its digits.
  void grant(Progress& progress, int flag) const;
  bool is_on(const Progress& progress, int flag) const;
  FlagSet flags_of(const Progress& progress) const;
  /// Converts the flags back to keys, switches and counters.
  Progress progress_of(const FlagSet& flags) const;

 private:
  template <class Name>
  static int find(const std::map<Name, int>& numbers, const Name& name) {
    const auto found = numbers.find(name);
    return found == numbers.end() ? none : found->second;
  }
  template <class Name>
  int number(std::map<Name, int>& numbers, const Name& name, FlagMeaning meaning);
  void number_plain_level(const Level& level, const Progress& present);
  void number_scripted_level(const Level& level, const Progress& present);

  /// Those that can hinder come first.
  std::vector<FlagMeaning> meanings_;
  int hindering_ = 0;
  std::map<KeyId, int> keys_;
  std::map<SwitchId, int> switches_;
  std::map<EdgeId, int> locks_;
  std::map<Cell, int> waystones_;
};

}  // namespace delvewick::proof
