#include "engine/importers/repairs/repair.h"

#include "engine/dungeon/hints.h"
#include "engine/importers/repairs/ways_home.h"
#include "engine/importers/repairs/ways_in.h"
#include "engine/proof/proof.h"

namespace delvewick::importers {
namespace {

/// Adjacent stairs get a door between them. Stairs on the same cell are removed, to be placed again later.
void separate_stairs(LevelEditor& editor) {
  const Level& level = editor.level();
  const Cell up = arrival(level);
  if (level.features.find<StairsDown>(up))
    editor.remove<StairsDown>(up, "took the down stairs off the way up");
  const auto down = level.features.locate<StairsDown>();
  for (const Direction side : directions) {
    if (level.maze.beyond({up, side}) == down && is<Opening>(level.maze.edge({up, side})))
      editor.rebuild({up, side}, Door{Closed{}, std::nullopt}, "parted the stairs with a door");
  }
}

/// The stages run from repairs that every level needs to heavier ones, and stop as soon as the proof passes.
/// Only taking away a teleporter can undo an earlier repair, and so call for another round.
void repair_in_stages(LevelEditor& editor) {
  constexpr int most_rounds = 8;
  const auto holds = [&] { return prove(editor.level()).holds(); };
  if (missing_openers(editor.level()) == Progress{} && holds()) return;
  for (int round = 0; round < most_rounds; ++round) {
    const std::size_t changes = editor.changes().size();
    separate_stairs(editor);
    open_all_floor(editor);
    supply_missing_openers(editor);
    add_down_stairs(editor);
    separate_stairs(editor);
    open_way_to_goals(editor);
    open_way_home_from_stairs(editor);
    if (holds()) return;
    open_all_ways_home(editor);
    if (editor.changes().size() == changes || holds()) return;
  }
}

}  // namespace

std::vector<std::string> repair(Level& level, std::size_t& steps) {
  if (level.maze.floor_cells().empty()) return {};
  LevelEditor editor{level};
  if (!way_up(level)) editor.note("added a way up", add_way_up(level));
  repair_in_stages(editor);
  for (const Cell cell : remove_stale_hints(level)) editor.note("took away a hint that is not true", cell);
  steps += editor.steps_tried();
  return editor.changes();
}

std::vector<std::string> repair(Level& level) {
  std::size_t steps = 0;
  return repair(level, steps);
}

}  // namespace delvewick::importers
