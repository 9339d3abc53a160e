#include "game/designer/commands/generator_brush.h"

#include "engine/core/text.h"
#include "game/designer/commands/commands.h"
#include "game/designer/rolling/area_fills.h"
#include "game/designer/rolling/reroll.h"

namespace delvewick::designer {
namespace {

Random next_roll(Workspace& workspace, std::string step) {
  auto& brush = workspace.state<GeneratorBrush>();
  workspace.workbench.commit();
  brush.shown = workspace.workbench.revisions().shown;
  brush.step = std::move(step);
  const Level& level = workspace.workbench.level();
  return Random::stream(level.seed, "generator brush", level.depth, ++brush.rolls);
}

}  // namespace

std::vector<Area>& pins_of(Workspace& workspace) {
  auto& brush = workspace.state<GeneratorBrush>();
  const Workbench& workbench = workspace.workbench;
  if (std::exchange(brush.source, &workbench.source()) != &workbench.source()) brush.pins.clear();
  std::vector<Area>& pins = brush.pins[workbench.level().depth];
  std::erase_if(pins, [&](const Area& pin) {
    return !workbench.level().maze.area().contains({pin.x + pin.width - 1, pin.y + pin.height - 1});
  });
  return pins;
}

void toggle_pin(Workspace& workspace, const Area& area) {
  std::vector<Area>& pins = pins_of(workspace);
  if (std::erase_if(pins, [&](const Area& pin) { return pin.overlaps(area); }) == 0) pins.push_back(area);
}

void fill_area(Workspace& workspace, const Area& area) {
  auto& brush = workspace.state<GeneratorBrush>();
  const Workbench& workbench = workspace.workbench;
  const Random random = next_roll(workspace, plain_name(name_of(brush.fill)));
  if (!brush.last_fill || brush.last_fill->area != area || brush.last_fill->shown_after != brush.shown)
    brush.last_fill = {area, workbench.level(), brush.shown};
  brush.job.start([level = brush.last_fill->before, area, fill = brush.fill, name = brush.set_piece,
                   kind = brush.puzzle, inputs = workbench.inputs(), random](const std::atomic<bool>&) {
    Random dice = random;
    if (fill == AreaFill::maze) return with_maze(level, area, dice);
    return fill == AreaFill::puzzle ? with_puzzle_room(level, area, kind, dice)
                                    : with_set_piece(level, area, inputs, name, dice);
  });
}

void roll_the_rest(Workspace& workspace) {
  auto& brush = workspace.state<GeneratorBrush>();
  const Random random = next_roll(workspace, "rolling the rest");
  brush.last_fill.reset();
  brush.job.start([level = workspace.workbench.level(), pins = pins_of(workspace),
                   inputs = workspace.workbench.inputs(), random](const std::atomic<bool>& stop) {
    Random dice = random;
    return rerolled(level, pins, inputs, dice, stop);
  });
}

void collect_roll(Workspace& workspace) {
  auto& brush = workspace.state<GeneratorBrush>();
  Workbench& workbench = workspace.workbench;
  // The result would undo whatever was done in the meantime.
  if (workbench.revisions().shown != brush.shown) brush.job.cancel();
  std::optional<Result<Level>> rolled = brush.job.collect();
  if (!rolled) return;
  if (!*rolled) {
    report_error(workspace, "Nothing was changed: " + rolled->error().message + ".");
    return;
  }
  workbench.edit(**std::move(rolled), brush.step);
  if (brush.last_fill) brush.last_fill->shown_after = workbench.revisions().shown;
}

}  // namespace delvewick::designer
