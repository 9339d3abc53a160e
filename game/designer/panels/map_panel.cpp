#include <algorithm>
#include <cmath>

#include "game/designer/commands/commands.h"
#include "game/designer/editing/things.h"
#include "game/designer/editing/words.h"
#include "game/designer/map/map_painter.h"
#include "game/designer/panels/panels.h"
#include "game/designer/panels/widgets.h"

namespace delvewick::designer {
namespace {

Point size_of(Rect place) { return {place.width, place.height}; }

MapCamera camera_for(MapView& map, Area cells, Rect place) {
  if (std::exchange(map.cells, cells) != cells || size_of(map.place) != size_of(place)) map.camera.reset();
  map.place = place;
  const Point rulers{em(1.2F), em(0.9F)};
  MapCamera fitted = MapCamera::fitting(cells, size_of(place) - rulers * 1.3F);
  fitted.origin = fitted.origin + rulers;
  return map.camera.value_or(fitted);
}

bool is_dragged(ImGuiMouseButton button) {
  const ImVec2 moved = ImGui::GetMouseDragDelta(button, em(0.3F));
  return moved.x != 0 || moved.y != 0;
}

/// The wheel zooms. A mouse button that is not painting pans when dragged, and moves the walker when clicked.
void steer(Workspace& workspace, MapCamera& camera, Point pointer, bool is_painting) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    workspace.map.camera = camera =
        camera.zoomed(io.MouseWheel, pointer).panned({}, workspace.map.cells, size_of(workspace.map.place));
  }
  for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right}) {
    if (button == ImGuiMouseButton_Left && is_painting) continue;
    if (ImGui::IsItemActive() && ImGui::IsMouseDown(button) && is_dragged(button))
      workspace.map.camera = camera =
          camera.panned(point_of(io.MouseDelta), workspace.map.cells, size_of(workspace.map.place));
    if (ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(button) && !is_dragged(button))
      workspace.workbench.walker().drop_in(camera.spot_at(pointer).cell);
  }
}

/// The area that the vault tool has selected. A single click selects the room under it.
Area framed_area(const Level& level, const std::vector<Spot>& stroke) {
  const auto inside = [&](Cell cell) {
    return Cell{std::clamp(cell.x, 0, level.maze.width() - 1),
                std::clamp(cell.y, 0, level.maze.height() - 1)};
  };
  const Area area = area_between(inside(stroke.front().cell), inside(stroke.back().cell));
  const auto room =
      std::ranges::find_if(level.rooms, [&](const Area& each) { return each.contains(stroke.front().cell); });
  return area.size() == 1 && room != level.rooms.end() ? *room : area;
}

void finish_stroke(Workspace& workspace) {
  Toolbox& toolbox = workspace.toolbox;
  const Swatch& held = toolbox.held();
  const std::vector<Spot> stroke = std::exchange(toolbox.stroke, {});
  const bool began_on_edge = is_on_built_edge(workspace.workbench.committed_level(), stroke.front());
  workspace.workbench.commit();
  workspace.status = {};
  if (!toolbox.refusal.empty()) report_error(workspace, toolbox.refusal);
  if (is<Mover>(held.brush)) {
    toolbox.selected = toolbox.refusal.empty() ? stroke.back() : stroke.front();
    toolbox.selected->at_side = began_on_edge;
  }
  if (is<VaultFrame>(held.brush))
    ask_where_to_save_vault(workspace, framed_area(workspace.workbench.level(), stroke));
}

// Whenever the stroke grows it is repainted on the last committed level, so the proof updates during a drag.
void paint(Workspace& workspace, Spot spot) {
  Toolbox& toolbox = workspace.toolbox;
  const bool begins = ImGui::IsItemClicked(ImGuiMouseButton_Left);
  if (begins) workspace.workbench.commit();
  if (!begins && toolbox.stroke.empty()) return;
  if (begins || spot != toolbox.stroke.back()) {
    toolbox.stroke.push_back(spot);
    const Level& committed = workspace.workbench.committed_level();
    const Result<Level> level = painted(committed, toolbox.held().brush, toolbox.stroke);
    toolbox.refusal = level ? "" : level.error().message;
    workspace.workbench.draft(level.value_or(committed),
                              is<Mover>(toolbox.held().brush) ? "move" : toolbox.held().name);
  }
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) finish_stroke(workspace);
}

void show_picture(const PanelContext& frame, const MapCamera& camera, Rect place) {
  const Workspace& workspace = frame.workspace;
  const Workbench& workbench = workspace.workbench;
  const PreviewWalker& walker = workbench.walker();
  const bool is_foggy = workspace.rules.field_of_view;
  std::string stamp = fmt::format("{} {} {},{} {}x{} ", workbench.revisions().shown, camera.scale,
                                  camera.origin.x, camera.origin.y, place.width, place.height);
  for (const Layer layer : workspace.map.layers.list()) stamp += name_of(layer);
  if (is_foggy) stamp += fmt::format("{},{} {}", walker.cell().x, walker.cell().y, walker.visible().size());

  const platform::Texture& picture = frame.pictures.get("map", stamp, [&] {
    MapInput map_input{.level = workbench.shown(),
                       .looks = workbench.assets().content.looks,
                       .layers = workspace.map.layers,
                       .viewer = is_foggy ? &walker : nullptr,
                       .has_rulers = true};
    if (const PhaseSnapshot* snapshot = workbench.snapshot()) {
      map_input.added = &snapshot->added;
    } else {
      map_input.route = workbench.analysis().route;
      map_input.faults = workbench.analysis().proof.faults;
    }
    Image image{std::max(1, static_cast<int>(place.width)), std::max(1, static_cast<int>(place.height))};
    paint_map(image, camera, map_input);
    return image;
  });
  ImGui::GetWindowDrawList()->AddImage(picture.handle(), {place.x, place.y}, {place.right(), place.bottom()});
}

/// Draws overlays that change too often to be painted into the map's texture. It works in window coordinates.
struct Cursors {
  MapCamera camera;
  ImDrawList& ink;

  void outline(Rect area, Color color) const {
    ink.AddRect({area.x - 1, area.y - 1}, {area.right() + 1, area.bottom() + 1}, packed(color), 0, 0, 2);
  }

  void outline(Spot spot, bool as_edge, Color color) const {
    const float thickness = std::round(camera.scale * 0.4F);
    const Point middle = camera.pixel_of(middle_of(spot.edge()));
    const Rect edge = runs_east_west(spot.side) ? Rect::around(middle, thickness, camera.scale)
                                                : Rect::around(middle, camera.scale, thickness);
    outline(as_edge ? edge : camera.square(spot.cell), color);
  }

  void show_party(view::Pose pose) const {
    const Point ahead{std::sin(pose.angle), -std::cos(pose.angle)};
    const Point right{-ahead.y, ahead.x};
    const Point middle = camera.pixel_of({pose.x, pose.y});
    const float size = std::max(camera.scale * 0.42F, em(0.4F));
    for (const auto& [reach, color] : {std::pair{size + 3, palette::ink}, {size, map_colors::party}}) {
      ink.AddTriangleFilled(vec(middle + ahead * (reach * 1.1F)),
                            vec(middle + (right - ahead) * (reach * 0.75F)),
                            vec(middle - (right + ahead) * (reach * 0.75F)), packed(color));
    }
  }

  void show_removals(std::span<const LevelChange> changes) const {
    for (const LevelChange& change : changes) {
      if (change.kind != ChangeKind::removed || !change.cell) continue;
      const Rect square = camera.square(*change.cell).inset(camera.scale * 0.2F);
      ink.AddLine({square.x, square.y}, {square.right(), square.bottom()}, packed(palette::ember), 2);
      ink.AddLine({square.right(), square.y}, {square.x, square.bottom()}, packed(palette::ember), 2);
    }
  }

  void show_stroke(Toolbox& toolbox, const Level& level) const {
    const Brush& brush = toolbox.held().brush;
    if (toolbox.stroke.empty()) return;
    if (is<RoomBrush, VaultFrame>(brush))
      outline(camera.rectangle(framed_area(level, toolbox.stroke)), map_colors::teleport);
    if (is<Linker, Mover>(brush))
      ink.AddLine(vec(camera.pixel_of(middle_of(toolbox.stroke.front().cell))), ImGui::GetMousePos(),
                  packed(map_colors::route), 2);
  }
};

void show_pointed(Workspace& workspace, const Cursors& cursors, Spot spot, bool is_painting) {
  const Level& level = workspace.workbench.shown();
  if (!level.maze.area().contains(spot.cell)) return;
  const Brush& brush = workspace.toolbox.held().brush;
  const bool is_edge = is_on_built_edge(level, spot);
  const bool picks = !is_painting || is<Mover, Linker, Eraser>(brush);
  const bool is_refused = !workspace.toolbox.stroke.empty() && !workspace.toolbox.refusal.empty();
  cursors.outline(spot, picks ? is_edge : is<Edge>(brush),
                  is_refused ? map_colors::fault : map_colors::route);
  const std::vector<std::string> lines =
      is_edge ? describe_edge(level, spot.edge())
              : describe_cell(level, workspace.workbench.assets().content, spot.cell);
  if (is_painting) {
    for (const std::string& line : lines) workspace.map.pointed += line + ";  ";
    workspace.map.pointed.resize(workspace.map.pointed.size() - 3);
    return;
  }
  if (ImGui::IsItemActive()) return;
  ImGui::BeginTooltip();
  Color color = palette::gold;
  for (const std::string& line : lines) label(line, std::exchange(color, palette::parchment));
  ImGui::EndTooltip();
}

}  // namespace

void show_map(const PanelContext& frame, Rect place) {
  Workspace& workspace = frame.workspace;
  Toolbox& toolbox = workspace.toolbox;
  if (std::exchange(toolbox.document, workspace.workbench.revisions().document) !=
      workspace.workbench.revisions().document) {
    toolbox.stroke.clear();
    toolbox.selected.reset();
  }
  const Point corner{place.x, place.y};
  const bool is_painting = workspace.tab == Tab::edit;
  MapCamera camera = camera_for(workspace.map, workspace.workbench.shown().maze.area(), place);
  ImGui::InvisibleButton("map", {std::max(place.width, 1.0F), std::max(place.height, 1.0F)},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  const Point pointer = ImGui::IsMousePosValid() ? point_of(ImGui::GetMousePos()) - corner : Point{};
  steer(workspace, camera, pointer, is_painting);
  if (is_painting) paint(workspace, camera.spot_at(pointer));
  workspace.map.last_camera = camera;
  show_picture(frame, camera, place);

  const Cursors cursors{{camera.scale, camera.origin + corner}, *ImGui::GetWindowDrawList()};
  const Level& level = workspace.workbench.shown();
  if (level.maze.is_floor(workspace.workbench.walker().cell())) cursors.show_party(frame.pose);
  if (is_painting && toolbox.selected && is<Mover>(toolbox.held().brush))
    cursors.outline(*toolbox.selected, is_on_built_edge(level, *toolbox.selected), palette::ember);
  if (is_painting) cursors.show_removals(workspace.workbench.changes());
  cursors.show_stroke(toolbox, level);
  if (ImGui::IsItemHovered()) show_pointed(workspace, cursors, camera.spot_at(pointer), is_painting);
}

}  // namespace delvewick::designer
