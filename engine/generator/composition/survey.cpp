#include "engine/generator/composition/survey.h"

#include "engine/dungeon/cell_queue.h"

namespace delvewick::generator {
namespace {

class Surveyor {
 public:
  explicit Surveyor(Draft& draft) : draft_{draft}, entrances_(draft.sites.size()), queue_{draft.level.maze} {}

  std::vector<std::optional<RoomAxis>> survey() {
    queue_.add(draft_.start);
    std::size_t next_lock = 0;
    std::size_t next_pad = 0;
    for (std::size_t next = 0;;) {
      if (next < queue_.size()) {
        look_round(queue_[next++]);
      } else if (next_lock < locks_.size()) {
        walk(locks_[next_lock++]);
      } else if (next_pad < pads_.size()) {
        queue_.add(pads_[next_pad++]);
      } else {
        break;
      }
    }
    hide_what_is_unknown();
    return std::move(entrances_);
  }

 private:
  void walk(EdgeId step) {
    const Cell next = step.cell + step.side;
    const int site = draft_[next].site;
    if (site != no_site && site != draft_[step.cell].site && !entrances_[site])
      entrances_[site] = RoomAxis{next, step.side};
    queue_.add(next);
  }

  void look_round(Cell cell) {
    const CellInfo& info = draft_[cell];
    if (info.pad >= 0) pads_.push_back(draft_.pads[info.pad ^ 1]);
    for (const Direction side : thin_walls_of(draft_, cell)) keep_ends({cell, side});
    // Most cells have no door and lead into no other site.
    if (!info.is_threshold && info.links.without(edges_round(draft_.level.maze, cell).open).empty()) {
      queue_.add_beyond(cell, info.links);
      return;
    }
    for (const Direction side : info.links) {
      const Edge& edge = draft_.level.maze.edge({cell, side});
      if (is<Opening>(edge)) {
        if (!queue_.knows(cell + side)) walk({cell, side});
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
    } else if (!queue_.knows(step.cell + step.side)) {
      walk(step);
    }
  }

  void hide_what_is_unknown() {
    for (const Cell cell : draft_.cell_infos.area()) {
      const Ground ground = draft_[cell].ground;
      // Only floor is ever reached, so the two differ just for floor that is not.
      if (ground == Ground::closet || (ground != Ground::rock) != queue_.knows(cell)) keep_round(cell);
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
  std::vector<std::optional<RoomAxis>> entrances_;
  CellQueue queue_;
  std::vector<EdgeId> locks_;
  std::vector<Cell> pads_;
};

}  // namespace

[[gnu::flatten]] std::vector<std::optional<RoomAxis>> survey_level(Draft& draft) {
  return Surveyor{draft}.survey();
}

}  // namespace delvewick::generator
