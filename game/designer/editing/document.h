#pragma once

#include <deque>
#include <optional>
#include <string>

#include "engine/dungeon/metrics.h"
#include "engine/dungeon/proof.h"
#include "engine/dungeon/route.h"

namespace delvewick::designer {

/// What is known about a level, worked out after every change.
struct Findings {
  Proof proof;
  Metrics metrics;
  Route route;
};

/// A level being edited, with its history. A level is a small value, so an undo step is simply the whole
/// level as it was, and no edit needs to know how to reverse itself.
class Document {
 public:
  static constexpr std::size_t most_undo_steps = 200;

  explicit Document(Level level);

  const Level& level() const { return level_; }
  const Findings& findings() const { return findings_; }

  /// Shows an edit that is still under way, such as a drag. Returns whether the level is now different.
  bool draft(Level level);
  /// The level before the edit that is under way.
  const Level& settled() const { return settled_ ? *settled_ : level_; }
  /// Makes all that was drafted one step, unless it came to nothing.
  void commit(std::string name);

  /// What would be undone or redone; empty if nothing would.
  std::string_view undo_name() const { return past_.empty() ? std::string_view{} : past_.back().name; }
  std::string_view redo_name() const { return future_.empty() ? std::string_view{} : future_.back().name; }
  void undo();
  void redo();

  /// Whether it differs from what was last saved or, failing that, from how it came.
  bool is_changed() const { return changed_; }
  void mark_saved();

 private:
  struct Step {
    std::string name;
    Level level;
  };

  void travel(std::deque<Step>& from, std::deque<Step>& to);
  void examine();

  Level level_;
  Level saved_;
  std::optional<Level> settled_;
  std::deque<Step> past_;
  std::deque<Step> future_;
  Findings findings_;
  bool changed_ = false;
};

}  // namespace delvewick::designer
