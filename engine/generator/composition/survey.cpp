#include "engine/generator/composition/survey.h"

namespace delvewick::generator {
namespace {

class Surveyor {
 public:
  explicit Surveyor(Draft& draft)
      : draft_{draft},
        is_reached_{draft.cell_infos.width(), draft.cell_infos.height()},
        entrances_(draft.sites.size()) {
    queue_.reserve(draft.floor);
  }

  std::vector<std::optional<RoomAxis>> survey() {
    reach(draft_.start);
    std::size_t next_lock = 0;
    std::size_t next_pad = 0;
    for (std::size_t next = 0;;) {
      if (next < queue_.size()) {
        look_round(queue_[next++]);
      } else if (next_lock < locks_.size()) {
        walk(locks_[next_lock++]);
      } else if (next_pad < pads_.size()) {
        reach(pads_[next_pad++]);
      } else {
        break;
      }
    }
    hide_what_is_unknown();
    return std::move(entrances_);
  }

 private:
  void reach(Cell cell) {
    if (!std::exchange(is_reached_[cell], true)) queue_.push_back(cell);
  }

  void walk(EdgeId step) {
    const Cell next = step.cell + step.side;
    const int site = draft_[next].site;
    if (site != no_site && site != draft_[step.cell].site && !entrances_[site])
      entrances_[site] = RoomAxis{next, step.side};
    reach(next);
  }

  void look_round(Cell cell) {
    const CellInfo& info = draft_[cell];
    if (info.pad >= 0) pads_.push_back(draft_.pads[info.pad ^ 1]);
    for (const Direction side : directions) {
      if (!info.links.has(side)) {
        if (draft_.is_floor(cell + side)) keep_ends({cell, side});
        continue;
      }
      const Edge& edge = draft_.level.maze.edge({cell, side});
      if (is<Opening>(edge)) {
        if (!is_reached_[cell + side]) walk({cell, side});
      } else {
        meet_door({cell, side}, edge);
      }
    }
  }

  void meet_door(EdgeId step, const Edge& edge) {
    keep_ends(step);
    if (door_in_state<Secret>(edge) != nullptr) {
      keep_round(step.cell);
      return;
    }
    if (draft_[step.cell].no_exit.has(step.side)) return;
    if (is<Gate>(edge) || door_in_state<Locked>(edge) != nullptr) {
      locks_.push_back(step);
    } else if (!is_reached_[step.cell + step.side]) {
      walk(step);
    }
  }

  void hide_what_is_unknown() {
    for (const Cell cell : draft_.cell_infos.area()) {
      const Ground ground = draft_[cell].ground;
      if (ground == Ground::closet || (ground != Ground::rock && !is_reached_[cell])) keep_round(cell);
    }
    for (const Feature& feature : draft_.level.features) {
      if (is<Darkness>(feature.kind)) keep_round(feature.cell);
    }
  }

  void keep(Cell cell) {
    if (draft_.cell_infos.contains(cell)) draft_[cell].must_stay_rock = true;
  }
  /// The cell beyond the edge keeps the other two.
  void keep_ends(EdgeId edge) {
    keep(edge.cell + left_of(edge.side));
    keep(edge.cell + right_of(edge.side));
  }
  void keep_round(Cell cell) {
    for (const Cell near : draft_.around(cell, 1)) draft_[near].must_stay_rock = true;
  }

  Draft& draft_;
  Grid<bool> is_reached_;
  std::vector<std::optional<RoomAxis>> entrances_;
  std::vector<Cell> queue_;
  std::vector<EdgeId> locks_;
  std::vector<Cell> pads_;
};

}  // namespace

[[gnu::flatten]] std::vector<std::optional<RoomAxis>> survey_level(Draft& draft) {
  return Surveyor{draft}.survey();
}

}  // namespace delvewick::generator
