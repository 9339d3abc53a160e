#include "game/designer/preview.h"

#include "engine/dungeon/passage.h"
#include "engine/dungeon/sight.h"

namespace delvewick::designer {

Preview::Preview(Level level)
    : made_{std::move(level)},
      walked_{made_},
      proof_{prove(made_)},
      metrics_{measure(made_)},
      everything_{full_knowledge_of(made_)},
      seen_{no_knowledge_of(made_)},
      cell_{arrival(made_)},
      facing_{longest_view(made_.maze, cell_)} {
  look_around();
}

void Preview::toggle_field_of_view() {
  field_of_view_ = !field_of_view_;
  look_around();
}

void Preview::stand_at(Cell cell) {
  if (!walked_.maze.is_floor(cell)) return;
  cell_ = cell;
  if (const auto* key = walked_.features.find<Key>(cell)) progress_.keys.insert(key->id);
  if (const auto* lever = walked_.features.find<Switch>(cell)) progress_.switches.insert(lever->id);
  look_around();
}

game::Events Preview::step(Direction way) {
  const EdgeId edge{cell_, way};
  const auto to = step_leads_to(walked_, edge, progress_, Secrets::found);
  if (!to) return {};
  if (passage(walked_.maze, edge, progress_) != Passage::clear) {
    walked_.maze.set_edge(edge, Door{Open{}, one_way_of(walked_.maze.edge(edge))});
    look_around();
    return {game::DoorOpened{edge}};
  }
  stand_at(*to);
  return {game::Stepped{edge.cell, walked_.maze.beyond(edge), way}};
}

game::Events Preview::face(Direction way) {
  facing_ = way;
  return {game::Turned{way}};
}

void Preview::look_around() {
  visible_ = visible_cells(walked_, cell_, torch_radius);
  for (const Cell cell : visible_) seen_.explored[cell] = true;
  if (!field_of_view_) visible_ = walked_.maze.floor_cells();
}

}  // namespace delvewick::designer
