#include "game/designer/commands/link_commands.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/proof/diagnosis.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/commands/area_tools.h"
#include "game/designer/commands/brush_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/editing/words.h"

namespace delvewick::designer {
namespace {

struct LandingCache {
  std::optional<std::pair<int, int>> revisions;
  std::vector<Landing> landings;
};

void edit_level_at(Workbench& workbench, Level level, std::string name) {
  if (const Adventure* adventure = workbench.adventure()) {
    const auto floor = static_cast<std::size_t>(level.depth - 1);
    workbench.edit(with_level(*adventure, floor, std::move(level)), std::move(name));
  } else {
    workbench.edit(std::move(level), std::move(name));
  }
}

Result<> finish_linking(Workspace& workspace, int depth, Cell source, Cell clicked) {
  Workbench& workbench = workspace.workbench;
  const Level* home = drawn_level_at(workbench, depth);
  const Feature* feature = home != nullptr ? linkable_at(*home, source) : nullptr;
  if (feature == nullptr) return failure("What was to lead there has gone. Press Esc.");
  if (workbench.adventure() != nullptr && !workbench.floor_index())
    return failure("This seed is no floor of the adventure. Pick a floor above the map.");
  FloorLink link{workbench.is_editable() ? workbench.level().depth : workbench.params().depth};
  if (workbench.is_editable()) {
    if (Result<> good = check_landing(workbench.level(), clicked); !good) return good;
    link.cell = clicked;
  }
  if (link == FloorLink{depth, source}) return failure("Click another cell than its own.");
  const std::string news = fmt::format("Linked {} to {}{}.", source_name(*feature, depth), end_name(link),
                                       link.cell ? "" : ", since that floor is different for each player");
  Level level = *home;
  aim_link(level, source, link);
  edit_level_at(workbench, std::move(level), "a link");
  // Or the next click would paint another pit, on the floor that it leads to.
  if (is<FeatureKind>(workspace.toolbox.held().brush)) take_brush(workspace, "select and move");
  go_to_end(workspace, link.cell && link.depth != depth ? link : FloorLink{depth, source});
  report_status(workspace, news);
  return {};
}

/// The floor that it most likely is to lead to.
int likely_depth(const Feature& feature, int depth) {
  if (const std::optional<FloorLink> end = chosen_end_of(feature, depth)) return end->depth;
  return is<StairsUp>(feature.kind) ? depth - 1 : depth + 1;
}

}  // namespace

const Level* drawn_level_at(const Workbench& workbench, int depth) {
  const Adventure* adventure = workbench.adventure();
  if (adventure == nullptr) return workbench.level().depth == depth ? &workbench.level() : nullptr;
  if (depth < 1 || depth > std::ssize(adventure->floors)) return nullptr;
  const auto& design = adventure->floors[depth - 1].design;
  return design != nullptr ? &design->level : nullptr;
}

const std::vector<Landing>& shown_landings(Workspace& workspace) {
  const Workbench& workbench = workspace.workbench;
  auto& cache = workspace.state<LandingCache>();
  const std::pair revisions{workbench.revisions().shown, workbench.revisions().adventure};
  if (std::exchange(cache.revisions, revisions) != revisions)
    cache.landings = workbench.is_editable() ? landings_on(workbench.level(), workbench.adventure())
                                             : std::vector<Landing>{};
  return cache.landings;
}

void go_to_end(Workspace& workspace, const FloorLink& end) {
  Workbench& workbench = workspace.workbench;
  const Level* level = drawn_level_at(workbench, end.depth);
  AdventurePlace place{.floor = static_cast<std::size_t>(end.depth - 1)};
  if (level != nullptr) place.cell = end.cell.value_or(arrival(*level));
  const bool is_inside = level != nullptr && level->maze.area().contains(*place.cell);
  go_to(workspace, place);
  workspace.state<AreaTools>().selection.reset();
  workspace.toolbox.document = workbench.revisions().document;
  workspace.toolbox.selected = is_inside ? std::optional{Spot{*place.cell}} : std::nullopt;
}

void begin_linking(Workspace& workspace, int depth, Cell source) {
  Workbench& workbench = workspace.workbench;
  const Feature feature = *linkable_at(*drawn_level_at(workbench, depth), source);
  const bool has_floors = workbench.adventure() != nullptr;
  arm_tool(workspace,
           {.prompt = fmt::format("Click where the {} should lead{}.", link_noun(feature.kind),
                                  has_floors ? ", on any floor" : ""),
            .use = [=](Workspace& now, Spot, Spot to) { return finish_linking(now, depth, source, to.cell); },
            .on_cancel = [=](Workspace& now) { go_to_end(now, {depth, source}); }});
  if (has_floors)
    workbench.show_floor(static_cast<std::size_t>(std::max(likely_depth(feature, depth), 1) - 1));
}

bool link_by_stroke(Workspace& workspace, Cell from, Cell to) {
  const Level& level = workspace.workbench.level();
  if (!workspace.workbench.is_editable() || linkable_at(level, from) == nullptr) return false;
  if (from == to) {
    begin_linking(workspace, level.depth, from);
  } else if (const Result<> linked = finish_linking(workspace, level.depth, from, to); !linked) {
    report_error(workspace, linked.error().message);
  }
  return true;
}

void make_way_back(Workspace& workspace, int depth, Cell source) {
  Workbench& workbench = workspace.workbench;
  const Feature feature = *linkable_at(*drawn_level_at(workbench, depth), source);
  const FloorLink end = chosen_end_of(feature, depth).value();
  Level target = *drawn_level_at(workbench, end.depth);
  if (const Result<> added = add_way_back(target, end.cell.value(), feature, depth); !added) {
    report_error(workspace, added.error().message);
    return;
  }
  edit_level_at(workbench, std::move(target), "a way back");
  report_status(workspace, fmt::format("Added the way back at {}.", end_name(end)));
}

}  // namespace delvewick::designer
