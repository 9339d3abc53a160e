#pragma once

#include <deque>
#include <optional>
#include <string>

#include "game/designer/adventure/place.h"
#include "game/designer/model/work.h"

namespace delvewick::designer {

/// The designer's work, with undo. Each step is a full snapshot, so edits need not know how to reverse
/// themselves.
class History {
 public:
  explicit History(Work work) : work_{std::move(work)} {}

  const Work& work() const { return work_; }

  /// Applies an uncommitted change, such as a drag or a word being typed.
  void draft(Work work, std::string name);
  bool is_drafting() const { return draft_.has_value(); }
  /// The work as of the last commit.
  const Work& committed() const { return draft_ ? draft_->work : work_; }
  /// Turns all drafted changes into one undo step, unless they changed nothing. `place` is where they were
  /// made.
  void commit(AdventurePlace place = {});
  /// Replaces the work with another view of it, such as another floor, which is no step.
  void look(Work work) { work_ = std::move(work); }

  /// What would be undone or redone; empty if nothing would.
  std::string_view undo_name() const { return past_.empty() ? std::string_view{} : past_.back().name; }
  std::string_view redo_name() const { return future_.empty() ? std::string_view{} : future_.back().name; }
  /// These return where the step was made.
  std::optional<AdventurePlace> undo() { return travel(past_, future_); }
  std::optional<AdventurePlace> redo() { return travel(future_, past_); }

  bool is_empty() const { return past_.empty() && future_.empty(); }

 private:
  struct UndoStep {
    std::string name;
    Work work;
    AdventurePlace place;
  };

  std::optional<AdventurePlace> travel(std::deque<UndoStep>& from, std::deque<UndoStep>& to);

  Work work_;
  std::optional<UndoStep> draft_;
  std::deque<UndoStep> past_;
  std::deque<UndoStep> future_;
};

}  // namespace delvewick::designer
