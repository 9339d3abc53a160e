#include <algorithm>
#include <cmath>

#include "game/designer/commands/area_commands.h"
#include "game/designer/commands/area_tools.h"
#include "game/designer/commands/check_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/generator_brush.h"
#include "game/designer/editing/things.h"
#include "game/designer/editing/words.h"
#include "game/designer/map/map_painter.h"
#include "game/designer/panels/link_panel.h"
#include "game/designer/panels/map_strokes.h"
#include "game/designer/panels/panels.h"
#include "game/designer/panels/way_panel.h"
#include "game/designer/widgets/widgets.h"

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

/// Those that are ticked, and the one without which the held brush would paint unseen.
Layers layers_on_show(Workspace& workspace) {
  Layers layers = workspace.map.layers;
  if (workspace.tab != Tab::edit) return layers;
  if (is<Light>(workspace.toolbox.held().brush)) layers.add(Layer::light);
  if (is<DangerBrush>(workspace.toolbox.held().brush)) layers.add(Layer::zones);
  return layers;
}

void show_picture(const PanelContext& frame, const MapCamera& camera, Rect place) {
  Workspace& workspace = frame.workspace;
  const Workbench& workbench = workspace.workbench;
  const PreviewWalker& walker = workbench.walker();
  const bool is_foggy = workspace.rules.field_of_view;
  std::string stamp = fmt::format("{} {} {},{} {}x{} ", workbench.revisions().shown, camera.scale,
                                  camera.origin.x, camera.origin.y, place.width, place.height);
  const Layers layers = layers_on_show(workspace);
  for (const Layer layer : layers.list()) stamp += name_of(layer);
  const auto& tools = workspace.state<AreaTools>();
  const Level* ghost = tools.ghost && tools.ghost->level ? &*tools.ghost->level : nullptr;
  stamp += fmt::format(" {} {} ", revision_of_marks(workspace), ghost != nullptr ? tools.ghost_revision : 0);
  if (is_foggy) stamp += fmt::format("{},{} {}", walker.cell().x, walker.cell().y, walker.visible().size());

  const platform::Texture& picture = frame.pictures.get("map", stamp, [&] {
    const std::vector<Fault> faults = faults_on_show(workspace);
    MapInput map_input{.level = ghost != nullptr ? *ghost : workbench.shown(),
                       .looks = workbench.assets().content.looks,
                       .layers = layers,
                       .viewer = is_foggy && ghost == nullptr ? &walker : nullptr,
                       .has_rulers = true};
    if (const PhaseSnapshot* snapshot = workbench.snapshot()) {
      map_input.added = &snapshot->added;
    } else if (ghost == nullptr) {
      map_input.route = workbench.latest_analysis().route;
      map_input.faults = faults;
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
    // After a roll there would be a cross on most of the new level.
    constexpr int most_crosses = 40;
    if (std::ranges::count(changes, ChangeKind::removed, &LevelChange::kind) > most_crosses) return;
    for (const LevelChange& change : changes) {
      if (change.kind != ChangeKind::removed || !change.cell) continue;
      const Rect square = camera.square(*change.cell).inset(camera.scale * 0.2F);
      ink.AddLine({square.x, square.y}, {square.right(), square.bottom()}, packed(palette::ember), 2);
      ink.AddLine({square.right(), square.y}, {square.x, square.bottom()}, packed(palette::ember), 2);
    }
  }

  void shade(Area area, Color color) const {
    const Rect place = camera.rectangle(area);
    ink.AddRectFilled({place.x, place.y}, {place.right(), place.bottom()}, packed(color.with_alpha(45)));
    outline(place, color);
  }

  void show_pins(std::span<const Area> pins) const {
    constexpr Color teal = rgb(0x18b0a8);
    for (const Area& pin : pins) {
      const Rect place = camera.rectangle(pin);
      outline(place, teal);
      const ImVec2 size = ImGui::CalcTextSize(" pinned ");
      ink.AddRectFilled({place.x - 1, place.y - size.y}, {place.x + size.x, place.y}, packed(teal));
      ink.AddText({place.x, place.y - size.y}, packed(palette::ink), " pinned ");
    }
  }

  void show_areas(const AreaTools& tools) const {
    if (tools.ghost && tools.ghost->place) {
      shade(*tools.ghost->place, tools.ghost->level ? map_colors::addition : map_colors::fault);
    } else if (tools.selection) {
      shade(*tools.selection, map_colors::route);
    }
  }

  void show_stroke(Toolbox& toolbox, MapGesture gesture, const Level& level) const {
    const Brush& brush = toolbox.held().brush;
    if (toolbox.stroke.empty()) return;
    const bool paints = gesture == MapGesture::painting;
    if (paints && is<RoomBrush, VaultFrame>(brush))
      outline(camera.rectangle(framed_area(level, toolbox.stroke)), map_colors::teleport);
    if (gesture == MapGesture::using_tool || (paints && is<Linker, Mover>(brush)))
      ink.AddLine(vec(camera.pixel_of(middle_of(toolbox.stroke.front().cell))), ImGui::GetMousePos(),
                  packed(map_colors::route), 2);
  }

  /// Says what a click will do, along the top of the map.
  void show_prompt(const AreaTools& tools, Rect place) const {
    std::string text = tools.armed ? tools.armed->prompt + " Esc cancels." : "";
    if (tools.ghost && tools.ghost->is_paste)
      text = "Click to paste. R turns it, H mirrors it, and Esc cancels.";
    if (tools.ghost && !tools.ghost->refusal.empty()) text = tools.ghost->refusal;
    if (text.empty()) return;
    text = wrapped(text, place.width - em(1));
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    ink.AddRectFilled({place.x, place.y}, {place.right(), place.y + size.y + em(0.5F)},
                      packed(palette::gold));
    ink.AddText({place.x + em(0.5F), place.y + em(0.25F)}, packed(palette::ink), text.c_str());
  }
};

void show_pointed(Workspace& workspace, const Cursors& cursors, Spot spot, bool is_painting) {
  const Level& level = workspace.workbench.shown();
  if (!level.maze.area().contains(spot.cell)) return;
  const Brush& brush = workspace.toolbox.held().brush;
  const bool is_edge = is_on_built_edge(level, spot);
  const auto& tools = workspace.state<AreaTools>();
  const bool picks = !is_painting || is<Mover, BrushPicker, Linker, Eraser>(brush);
  bool as_edge = picks ? is_edge : is<Edge>(brush);
  if (tools.armed) as_edge = is_edge && tools.armed->picks_edges;
  if (as_edge && !picks && !tools.armed && !takes_shapes(brush)) spot.side = doorway_near(level, spot).side;
  const bool is_refused = !workspace.toolbox.stroke.empty() && !workspace.toolbox.refusal.empty();
  if (!tools.ghost) cursors.outline(spot, as_edge, is_refused ? map_colors::fault : map_colors::route);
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
  collect_roll(workspace);
  refresh_area_tools(workspace);
  const Point corner{place.x, place.y};
  const bool is_painting = workspace.tab == Tab::edit;
  MapCamera camera = camera_for(workspace.map, workspace.workbench.shown().maze.area(), place);
  ImGui::InvisibleButton("map", {std::max(place.width, 1.0F), std::max(place.height, 1.0F)},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  const Point pointer = ImGui::IsMousePosValid() ? point_of(ImGui::GetMousePos()) - corner : Point{};
  steer(workspace, camera, pointer, is_painting);
  if (is_painting) follow_pointer(workspace, camera.spot_at(pointer));
  workspace.map.last_camera = camera;
  show_picture(frame, camera, place);
  show_way_on_map(workspace);

  const Cursors cursors{{camera.scale, camera.origin + corner}, *ImGui::GetWindowDrawList()};
  const Level& level = workspace.workbench.shown();
  show_link_marks(workspace, cursors.camera);
  if (level.maze.is_floor(workspace.workbench.walker().cell())) cursors.show_party(frame.pose);
  if (is_painting && toolbox.selected)
    cursors.outline(*toolbox.selected, is_on_built_edge(level, *toolbox.selected), palette::ember);
  if (is_painting) cursors.show_removals(workspace.workbench.changes());
  const auto& tools = workspace.state<AreaTools>();
  if (is_painting) cursors.show_pins(pins_of(workspace));
  if (is_painting) cursors.show_areas(tools);
  cursors.show_stroke(toolbox, tools.gesture, level);
  cursors.show_prompt(tools, place);
  if (ImGui::IsItemHovered()) show_pointed(workspace, cursors, camera.spot_at(pointer), is_painting);
}

}  // namespace delvewick::designer
