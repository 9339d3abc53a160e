#include "game/designer/editing/document.h"

#include <utility>

namespace delvewick::designer {

Document::Document(Level level) : level_{std::move(level)}, saved_{level_} { examine(); }

bool Document::draft(Level level) {
  if (level == level_) return false;
  if (!settled_) settled_ = std::move(level_);
  level_ = std::move(level);
  examine();
  return true;
}

void Document::commit(std::string name) {
  std::optional<Level> before = std::exchange(settled_, std::nullopt);
  if (!before || *before == level_) return;
  past_.push_back({std::move(name), *std::move(before)});
  if (past_.size() > most_undo_steps) past_.pop_front();
  future_.clear();
}

void Document::undo() { travel(past_, future_); }

void Document::redo() { travel(future_, past_); }

void Document::travel(std::deque<Step>& from, std::deque<Step>& to) {
  commit("edit");
  if (from.empty()) return;
  std::swap(level_, from.back().level);
  to.push_back(std::move(from.back()));
  from.pop_back();
  examine();
}

void Document::mark_saved() {
  saved_ = level_;
  changed_ = false;
}

void Document::examine() {
  findings_ = {prove(level_), measure(level_), route_to_goal(level_).value_or(Route{})};
  changed_ = level_ != saved_;
}

}  // namespace delvewick::designer
