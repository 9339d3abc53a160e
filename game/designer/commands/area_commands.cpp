#include "game/designer/commands/area_commands.h"

#include <algorithm>

#include "engine/story/story.h"
#include "game/designer/commands/area_tools.h"
#include "game/designer/commands/commands.h"

namespace delvewick::designer {
namespace {

AreaTools& tools_of(Workspace& workspace) { return workspace.state<AreaTools>(); }

EditedFloor floor_on_show(const Workbench& workbench) {
  EditedFloor edited{workbench.work().design};
  if (workbench.adventure() != nullptr) edited.adventure = *workbench.adventure();
  edited.floor = workbench.floor_index().value_or(0);
  return edited;
}

/// These two say why not, if the answer is no.
bool has_selection(Workspace& workspace) {
  const bool is_there = workspace.tab == Tab::edit && tools_of(workspace).selection;
  if (!is_there) report_error(workspace, "Select an area first, under Edit.");
  return is_there;
}

bool may_edit_floor(Workspace& workspace) {
  if (!workspace.workbench.is_editable())
    report_error(workspace, "This floor is generated, so it cannot be edited.");
  return workspace.workbench.is_editable();
}

void hold_selecting_tool(Toolbox& toolbox) {
  if (!is<AreaSelector>(toolbox.held().brush)) toolbox.brush_group = toolbox.swatch = 0;
}

bool is_solid_rock(const Level& level, Area area) {
  for (const Cell cell : area) {
    if (is_open_air(level, cell)) return false;
  }
  return true;
}

ClipOrigin origin_of(const AreaClipboard& board, const Workbench& workbench) {
  ClipOrigin origin;
  if (const auto& story = workbench.assets().content.story)
    origin.story_flags.insert(story->flags.begin(), story->flags.end());
  if (board.document.lock() != workbench.work().source) return origin;
  const Level* level = &workbench.level();
  if (const Adventure* adventure = workbench.adventure()) {
    if (adventure->floors.size() != board.floors) return origin;
    const AdventureFloor& floor = adventure->floors[board.floor];
    if (floor.file != board.file || floor.design == nullptr) return origin;
    level = &floor.design->level;
  }
  origin.floor = board.floor;
  // The cut may have been undone.
  origin.is_cut = board.is_cut && is_solid_rock(*level, board.clip.area);
  return origin;
}

LiftedArea lifted_selection(Workspace& workspace) {
  const AreaTools& tools = tools_of(workspace);
  if (tools.lifted && tools.lifted->revision == workspace.workbench.revisions().committed)
    return *tools.lifted;
  const Area area = *tools.selection;
  return {floor_on_show(workspace.workbench), {area, {area.x, area.y}}};
}

/// The nearest corner at which that much fits into the level.
Cell fitting_corner(Cell corner, Area size, const Maze& maze) {
  return {std::clamp(corner.x, 0, std::max(maze.width() - size.width, 0)),
          std::clamp(corner.y, 0, std::max(maze.height() - size.height, 0))};
}

bool carry_out(Workspace& workspace, Result<Rearranged> done, std::string name, Area place) {
  workspace.status = {};
  if (!done) {
    report_error(workspace, done.error().message);
    return false;
  }
  EditedFloor& edited = done->edited;
  if (edited.adventure) settle_flags(edited, *workspace.workbench.adventure());
  workspace.workbench.rearrange(std::move(edited.design), edited.adventure ? &*edited.adventure : nullptr,
                                std::move(name), std::move(done->losses));
  select_area(workspace, place);
  return true;
}

void set_down(Workspace& workspace, LiftedArea lifted, std::string name) {
  const Placement& placement = lifted.placement;
  if (!carry_out(workspace, with_area_moved(lifted.base, placement), std::move(name), placement.target()))
    return;
  lifted.revision = workspace.workbench.revisions().committed;
  tools_of(workspace).lifted = std::move(lifted);
}

/// `change` gives the new way round from the old.
void reorient(Workspace& workspace, const std::function<Turning(Turning)>& change, const char* name) {
  AreaTools& tools = tools_of(workspace);
  bool has_doubled = false;
  const auto apply = [&](Turning& turning, const Level& level, Area area) {
    turning = change(turning);
    has_doubled = turning.swaps_axes() && holds_sentinel(copy_piece(level, area));
    if (has_doubled) turning = change(turning);
  };
  if (tools.ghost && tools.ghost->is_paste) {
    AreaClip& clip = tools.clipboard->clip;
    apply(clip.turning, clip.design.level, clip.area);
    begin_paste(workspace);
  } else if (!tools.ghost && has_selection(workspace) && may_edit_floor(workspace)) {
    workspace.workbench.commit();
    LiftedArea lifted = lifted_selection(workspace);
    Placement& placement = lifted.placement;
    const Level& level = lifted.base.design.level;
    const Area was = placement.target();
    apply(placement.turning, level, placement.source);
    // It turns about its middle. Rounding towards zero brings it back after a second turn.
    const Area now = placement.target();
    const Cell corner = placement.corner + Cell{(was.width - now.width) / 2, (was.height - now.height) / 2};
    placement.corner =
        placement.source == level.maze.area() ? Cell{} : fitting_corner(corner, now, level.maze);
    set_down(workspace, std::move(lifted), name);
  }
  if (has_doubled)
    report_status(workspace, "A sentinel goes east or west first, so its room takes half turns.");
}

Result<Rearranged> with_ghost_dropped(Workspace& workspace, const AreaGhost& ghost) {
  const Cell corner{ghost.place->x, ghost.place->y};
  if (ghost.is_paste) {
    const AreaClipboard& board = *tools_of(workspace).clipboard;
    return with_clip_pasted(floor_on_show(workspace.workbench), board.clip,
                            origin_of(board, workspace.workbench), corner);
  }
  LiftedArea lifted = lifted_selection(workspace);
  lifted.placement.corner = corner;
  return with_area_moved(lifted.base, lifted.placement);
}

bool remove_selection(Workspace& workspace, std::string name) {
  if (!has_selection(workspace) || !may_edit_floor(workspace)) return false;
  Level level = workspace.workbench.level();
  clear_area(level, *tools_of(workspace).selection);
  if (level.maze.floor_cells().empty()) {
    report_error(workspace, "A level needs some floor.");
    return false;
  }
  workspace.status = {};
  workspace.workbench.edit(std::move(level), std::move(name));
  return true;
}

}  // namespace

void refresh_area_tools(Workspace& workspace) {
  AreaTools& tools = tools_of(workspace);
  const Workbench& workbench = workspace.workbench;
  const bool is_other =
      std::exchange(tools.document, workbench.revisions().document) != workbench.revisions().document;
  const bool is_edited =
      std::exchange(tools.committed, workbench.revisions().committed) != workbench.revisions().committed;
  if (tools.ghost && (is_other || is_edited)) {
    const bool is_paste = tools.ghost->is_paste;
    tools.ghost.reset();
    if (is_paste) tools.ghost = AreaGhost{.is_paste = true};
  }
  if (tools.ghost && !tools.ghost->is_paste && workspace.toolbox.stroke.empty()) tools.ghost.reset();
  if (workspace.tab != Tab::edit) {
    tools.ghost.reset();
    cancel_tool(workspace);
  }
  if (tools.lifted && (is_other || tools.lifted->revision != tools.committed)) {
    if (tools.selection && workbench.level() == tools.lifted->base.design.level)
      tools.selection = tools.lifted->placement.source;
    tools.lifted.reset();
  }
  if (tools.selection) tools.selection = overlap_of(*tools.selection, workbench.level().maze.area());
  if (is_other || tools.selection == Area{}) tools.selection.reset();
}

void select_area(Workspace& workspace, Area area) {
  AreaTools& tools = tools_of(workspace);
  tools.selection = selectable_area(workspace.workbench.level(), area);
  if (tools.selection == Area{}) tools.selection.reset();
  tools.lifted.reset();
  workspace.toolbox.selected.reset();
}

void select_whole_level(Workspace& workspace) {
  choose_tab(workspace, Tab::edit);
  hold_selecting_tool(workspace.toolbox);
  select_area(workspace, workspace.workbench.level().maze.area());
}

bool back_out_of_area(Workspace& workspace) {
  AreaTools& tools = tools_of(workspace);
  return workspace.tab == Tab::edit && (cancel_tool(workspace) || std::exchange(tools.ghost, std::nullopt) ||
                                        std::exchange(tools.selection, std::nullopt));
}

void copy_selection(Workspace& workspace) {
  if (!has_selection(workspace)) return;
  AreaTools& tools = tools_of(workspace);
  const Workbench& workbench = workspace.workbench;
  AreaClipboard board{{workbench.work().design, *tools.selection}};
  if (workbench.is_editable()) board.document = workbench.work().source;
  if (const auto floor = workbench.floor_index()) {
    board.floor = *floor;
    board.file = workbench.adventure()->floors[*floor].file;
    board.floors = workbench.adventure()->floors.size();
  }
  tools.clipboard = std::move(board);
  tools.ghost.reset();
  report_status(workspace, "Copied. Ctrl+V pastes it, on this floor or any other.");
}

void cut_selection(Workspace& workspace) {
  AreaTools& tools = tools_of(workspace);
  std::optional<AreaClipboard> earlier = tools.clipboard;
  copy_selection(workspace);
  if (!remove_selection(workspace, "cut")) {
    tools.clipboard = std::move(earlier);
    return;
  }
  tools.clipboard->is_cut = true;
  tools.selection.reset();
  report_status(workspace, "Cut. Ctrl+V puts it down with its wires, on this floor or any other.");
}

void clear_selection(Workspace& workspace) { remove_selection(workspace, "clearing an area"); }

void turn_selection(Workspace& workspace, int quarters) {
  reorient(workspace, [&](Turning turning) { return turning.turned(quarters); }, "turn");
}

void mirror_selection(Workspace& workspace, bool swaps_east_west) {
  reorient(
      workspace, [&](Turning turning) { return turning.mirrored().turned(swaps_east_west ? 0 : 2); },
      "mirror");
}

bool begin_paste(Workspace& workspace) {
  AreaTools& tools = tools_of(workspace);
  if (!tools.clipboard) return false;
  cancel_tool(workspace);
  if (may_edit_floor(workspace)) tools.ghost = AreaGhost{.is_paste = true};
  return true;
}

void begin_dragging_selection(Workspace& workspace, Cell held) {
  AreaTools& tools = tools_of(workspace);
  tools.ghost = AreaGhost{.grip = held - Cell{tools.selection->x, tools.selection->y}};
}

void move_ghost(Workspace& workspace, Cell pointer) {
  AreaTools& tools = tools_of(workspace);
  AreaGhost& ghost = *tools.ghost;
  Area place = ghost.is_paste ? tools.clipboard->clip.placed_at({}).target() : *tools.selection;
  if (ghost.is_paste) ghost.grip = place.centre();
  const Cell corner = fitting_corner(pointer - ghost.grip, place, workspace.workbench.level().maze);
  place = {corner.x, corner.y, place.width, place.height};
  if (std::exchange(ghost.place, place) == place) return;
  Result<Rearranged> done = with_ghost_dropped(workspace, ghost);
  ghost.refusal = done ? "" : done.error().message;
  ghost.level.reset();
  if (done) ghost.level = std::move(done->edited.design.level);
  ++tools.ghost_revision;
}

void drop_ghost(Workspace& workspace) {
  AreaTools& tools = tools_of(workspace);
  const AreaGhost ghost = *std::exchange(tools.ghost, std::nullopt);
  if (!ghost.place || (!ghost.is_paste && ghost.place == tools.selection) || !may_edit_floor(workspace))
    return;
  if (!ghost.is_paste) {
    LiftedArea lifted = lifted_selection(workspace);
    lifted.placement.corner = {ghost.place->x, ghost.place->y};
    set_down(workspace, std::move(lifted), "moving an area");
  } else if (carry_out(workspace, with_ghost_dropped(workspace, ghost), "paste", *ghost.place)) {
    tools.clipboard->is_cut = false;
    hold_selecting_tool(workspace.toolbox);
  }
}

}  // namespace delvewick::designer
