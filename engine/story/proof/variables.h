#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "engine/story/condition_names.h"
#include "engine/story/story.h"

namespace delvewick::story {

inline constexpr int no_variable = -1;

// The values of an event's variable. One that was left on a page has `event_left_at` plus that page.
inline constexpr int event_seen = 1;
inline constexpr int event_done = 2;
inline constexpr int event_left_at = 3;
// The values of a quest's. One that is open has `quest_at_step` plus its step.
inline constexpr int quest_finished = 1;
inline constexpr int quest_closed = 2;
inline constexpr int quest_at_step = 3;

/// What a name in a condition reads.
struct Reading {
  NameKind kind = NameKind::flag;
  int variable = no_variable;
  /// If it is set, the name is true when the variable has just this value.
  std::optional<int> value;
};

/// Numbers all that a story can change. Each variable starts at 0.
class Variables {
 public:
  Variables(const Story& story, int last_depth);

  int count() const { return count_; }
  static int of_event(int event) { return event; }
  int of_quest(int quest) const { return first_quest_ + quest; }
  int of_entry(int entry) const { return first_entry_ + entry; }
  int of_service(int service) const { return first_service_ + service; }
  /// One more than the place of the ending that is chosen.
  int of_ending() const { return ending_; }
  /// Which boss the party has met on the depth, and whether it has won.
  int of_boss(int depth) const { return ending_ + depth; }
  /// A slice has it if it reads `deepest`. The value is the node's own.
  int of_deepest() const { return deepest_; }
  /// `no_variable` for a level's flag.
  int of_flag(std::string_view name) const;
  /// Whether it has been used up. `no_variable` for one that never is.
  int of_choice(const Choice& choice) const;

  /// The name must outlive this.
  const Reading& reading_of(const std::string& name) const;
  void add_read_by(const Expression& condition, std::set<int>& variables) const;
  /// `no_variable` if it changes none. An `event` action counts as changing that event's.
  int written_by(const TriggerAction& action) const;

 private:
  Reading read(std::string_view name) const;

  const Story* story_;
  int first_quest_;
  int first_entry_;
  int first_service_;
  int ending_;
  int deepest_;
  int count_;
  std::map<std::string, int, std::less<>> flags_;
  // These two are only searched, so their order never matters.
  std::unordered_map<const Choice*, int> choices_;
  mutable std::unordered_map<const std::string*, Reading> readings_;
};

}  // namespace delvewick::story
