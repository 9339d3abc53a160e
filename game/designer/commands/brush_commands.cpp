#include "game/designer/commands/brush_commands.h"

#include <algorithm>

#include "engine/dungeon/sight.h"
#include "game/designer/commands/area_tools.h"
#include "game/designer/commands/commands.h"
#include "game/designer/editing/furnishing.h"
#include "game/designer/editing/sampling.h"
#include "game/designer/editing/words.h"

namespace delvewick::designer {
namespace {

bool is_open_pit(const FeatureKind& kind) {
  const auto* trap = std::get_if<Trap>(&kind);
  return trap != nullptr && trap->is_open;
}

/// Whether the swatch paints things like the sample, once its settings are changed.
bool paints_like(const Swatch& swatch, const Brush& sample) {
  const Brush& own = swatch.brush;
  if (is<Prop, GlowingProp>(sample)) return is<Prop, GlowingProp>(own) && swatch.name != torch_brush_name;
  if (own.index() != sample.index()) return false;
  return match(
      sample,
      [&](const Edge& edge) {
        return edge_name(edge) == swatch.name || type_of(edge) == type_of(*own.find<Edge>());
      },
      [&](const FeatureKind& kind) {
        const FeatureKind& other = *own.find<FeatureKind>();
        return are_rivals(kind, other) ||
               (kind.index() == other.index() && is_open_pit(kind) == is_open_pit(other));
      },
      [&](const Trigger& trigger) {
        return trigger.look == own.find<Trigger>()->look && trigger.event() == own.find<Trigger>()->event();
      },
      [&](const FloorItem& item) {
        return (item.type == gold_item) == (own.find<FloorItem>()->type == gold_item);
      },
      [&](GroundBrush ground) { return ground.floor == own.find<GroundBrush>()->floor; },
      [&](DressingBrush brush) { return brush.dressing == own.find<DressingBrush>()->dressing; },
      [](const auto&) { return true; });
}

bool take_first_brush(Workspace& workspace, const std::function<bool(const Swatch&)>& is_wanted) {
  const std::vector<BrushGroup>& groups = workspace.toolbox.brush_groups;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    const std::vector<Swatch>& swatches = groups[group].swatches;
    const auto found = std::ranges::find_if(swatches, is_wanted);
    if (found == swatches.end()) continue;
    take_brush(workspace, group, static_cast<std::size_t>(found - swatches.begin()));
    return true;
  }
  return false;
}

bool is_in_view(const PreviewWalker& walker, Cell cell) {
  constexpr int farthest = 5;
  const Cell away = cell - walker.cell();
  const auto along = [&](Direction way) { return away.x * offset_of(way).x + away.y * offset_of(way).y; };
  const int ahead = along(walker.facing());
  return ahead > 0 && 3 * std::abs(along(right_of(walker.facing()))) <= 2 * ahead &&
         std::ranges::binary_search(cells_in_sight(walker.level(), walker.cell(), farthest), cell);
}

}  // namespace

void take_brush(Workspace& workspace, std::size_t group, std::size_t swatch) {
  Toolbox& toolbox = workspace.toolbox;
  auto& tools = workspace.state<AreaTools>();
  cancel_tool(workspace);
  toolbox.brush_group = group;
  toolbox.swatch = swatch;
  tools.ghost.reset();
  if (group > 0) tools.open_group = group;
  if (!is<Mover>(toolbox.held().brush)) toolbox.selected.reset();
  if (!is<Mover, AreaSelector>(toolbox.held().brush)) tools.selection.reset();
}

void take_brush(Workspace& workspace, std::string_view name) {
  take_first_brush(workspace, [&](const Swatch& swatch) { return swatch.name == name; });
}

void pick_brush(Workspace& workspace, Spot spot) {
  Brush sample = brush_for(workspace.workbench.level(), spot, workspace.toolbox.held().brush);
  const auto* edge = sample.find<Edge>();
  const auto is_named = [&](const Swatch& swatch) {
    return edge != nullptr && swatch.name == edge_name(*edge);
  };
  if (!take_first_brush(workspace, is_named) &&
      !take_first_brush(workspace, [&](const Swatch& swatch) { return paints_like(swatch, sample); })) {
    report_error(workspace, "No brush paints that. Select it as an area, and copy it.");
    return;
  }
  // An edge's brush has no settings.
  if (edge == nullptr) workspace.toolbox.held().brush = std::move(sample);
  report_status(workspace, "Picked up: " + workspace.toolbox.held().name);
}

Brush brush_at(Workspace& workspace, Cell cell) {
  const Swatch& held = workspace.toolbox.held();
  if (held.name != torch_brush_name || !is<GlowingProp>(held.brush)) return held.brush;
  const Workbench& workbench = workspace.workbench;
  const LoadedAssets& assets = workbench.assets();
  const PropKind sconce = furnishing_at(assets.shipped, assets.content.looks, workbench.level(), cell).sconce;
  return sconce.glow ? brush_of(sconce, true) : held.brush;
}

void show_in_view(Workspace& workspace, Cell cell) {
  PreviewWalker& walker = workspace.workbench.walker();
  if (is_in_view(walker, cell)) return;
  if (const std::optional<EdgeId> vantage = vantage_of(walker.level(), cell, walker.facing())) {
    walker.stand_at(vantage->cell);
    walker.face(vantage->side);
  }
}

}  // namespace delvewick::designer
