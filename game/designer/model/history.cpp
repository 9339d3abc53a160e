#include "game/designer/model/history.h"

#include <utility>

namespace delvewick::designer {
namespace {

// The history is limited by memory: about 200 steps of the largest level, or 4,800 of a usual one.
constexpr int cells_worth_of_things = 2000;
// A step of an adventure has the level twice, or a whole file of its story.
constexpr int cells_worth_of_story = 10000;
constexpr int most_cells_kept = 200 * (largest_maze_side * largest_maze_side + cells_worth_of_things);

}  // namespace

void History::draft(Work work, std::string name) {
  if (!draft_) draft_ = UndoStep{{}, std::move(work_)};
  draft_->name = std::move(name);
  work_ = std::move(work);
}

void History::commit(AdventurePlace place) {
  std::optional<UndoStep> step = std::exchange(draft_, std::nullopt);
  if (!step || step->work == work_) return;
  step->place = std::move(place);
  past_.push_back(*std::move(step));
  future_.clear();

  const auto cells_in = [](const UndoStep& each) {
    const int cells = each.work.design.level.maze.area().size();
    return (each.work.adventure == nullptr ? cells : 2 * cells + cells_worth_of_story) +
           cells_worth_of_things;
  };
  int cells = 0;
  for (const UndoStep& each : past_) cells += cells_in(each);
  for (; cells > most_cells_kept; past_.pop_front()) cells -= cells_in(past_.front());
}

std::optional<AdventurePlace> History::travel(std::deque<UndoStep>& from, std::deque<UndoStep>& to) {
  commit();
  if (from.empty()) return std::nullopt;
  std::swap(work_, from.back().work);
  to.push_back(std::move(from.back()));
  from.pop_back();
  return to.back().place;
}

}  // namespace delvewick::designer
