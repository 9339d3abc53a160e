#include <algorithm>
#include <cmath>

#include "game/designer/commands.h"
#include "game/designer/editing/things.h"
#include "game/designer/map/map_painter.h"
#include "game/designer/model/words.h"
#include "game/designer/panels/panels.h"
#include "game/designer/panels/widgets.h"

namespace delvewick::designer {
namespace {

Point size_of(Rect place) { return {place.width, place.height}; }

Camera camera_for(MapView& map, Area cells, Rect place) {
  if (std::exchange(map.cells, cells) != cells || size_of(map.place) != size_of(place)) map.camera.reset();
  map.place = place;
  const Point rulers{em(1.2F), em(0.9F)};
  Camera fitted = Camera::fitting(cells, size_of(place) - rulers * 1.3F);
  fitted.origin = fitted.origin + rulers;
  return map.camera.value_or(fitted);
}

bool is_dragged(ImGuiMouseButton button) {
  const ImVec2 moved = ImGui::GetMouseDragDelta(button, em(0.3F));
  return moved.x != 0 || moved.y != 0;
}

/// The wheel zooms. A button that is not painting pans if it is dragged, and otherwise stands the ghost
/// there.
void steer(Desk& desk, Camera& camera, Point pointer, bool is_painting) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    desk.map.camera = camera =
        camera.zoomed(io.MouseWheel, pointer).panned({}, desk.map.cells, size_of(desk.map.place));
  }
  for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right}) {
    if (button == ImGuiMouseButton_Left && is_painting) continue;
    if (ImGui::IsItemActive() && ImGui::IsMouseDown(button) && is_dragged(button))
      desk.map.camera = camera =
          camera.panned(point_of(io.MouseDelta), desk.map.cells, size_of(desk.map.place));
    if (ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(button) && !is_dragged(button))
      desk.bench.ghost().drop_in(camera.spot_at(pointer).cell);
  }
}

/// What the vault tool has framed: a click means the room that it is in.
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

void finish_stroke(Desk& desk) {
  Toolbox& toolbox = desk.toolbox;
  const Swatch& held = toolbox.held();
  const std::vector<Spot> stroke = std::exchange(toolbox.stroke, {});
  const bool began_on_edge = is_on_built_edge(desk.bench.settled_level(), stroke.front());
  desk.bench.commit();
  desk.status = {};
  if (!toolbox.refusal.empty()) complain(desk, toolbox.refusal);
  if (is<Mover>(held.brush)) {
    toolbox.selected = toolbox.refusal.empty() ? stroke.back() : stroke.front();
    toolbox.selected->at_side = began_on_edge;
  }
  if (is<VaultFrame>(held.brush)) ask_where_to_save_vault(desk, framed_area(desk.bench.level(), stroke));
}

// The stroke is painted afresh on the settled level whenever it grows, so the proof follows a drag.
void paint(Desk& desk, Spot spot) {
  Toolbox& toolbox = desk.toolbox;
  const bool begins = ImGui::IsItemClicked(ImGuiMouseButton_Left);
  if (begins) desk.bench.commit();
  if (!begins && toolbox.stroke.empty()) return;
  if (begins || spot != toolbox.stroke.back()) {
    toolbox.stroke.push_back(spot);
    const Level& settled = desk.bench.settled_level();
    const Result<Level> level = painted(settled, toolbox.held().brush, toolbox.stroke);
    toolbox.refusal = level ? "" : level.error().message;
    desk.bench.draft(level.value_or(settled), is<Mover>(toolbox.held().brush) ? "move" : toolbox.held().name);
  }
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) finish_stroke(desk);
}

void show_picture(const Frame& frame, const Camera& camera, Rect place) {
  const Desk& desk = frame.desk;
  const Workbench& bench = desk.bench;
  const Ghost& ghost = bench.ghost();
  const bool is_foggy = desk.rules.field_of_view;
  std::string stamp = fmt::format("{} {} {},{} {}x{} ", bench.editions().shown, camera.scale, camera.origin.x,
                                  camera.origin.y, place.width, place.height);
  for (const Layer layer : desk.map.layers.list()) stamp += name_of(layer);
  if (is_foggy) stamp += fmt::format("{},{} {}", ghost.cell().x, ghost.cell().y, ghost.visible().size());

  const platform::Texture& picture = frame.pictures.get("map", stamp, [&] {
    Chart chart{.level = bench.shown(),
                .layers = desk.map.layers,
                .witness = is_foggy ? &ghost : nullptr,
                .has_rulers = true};
    if (const Snapshot* snapshot = bench.snapshot()) {
      chart.added = &snapshot->added;
    } else {
      chart.route = bench.findings().route;
      chart.faults = bench.findings().proof.faults;
    }
    Image image{std::max(1, static_cast<int>(place.width)), std::max(1, static_cast<int>(place.height))};
    paint_map(image, camera, chart);
    return image;
  });
  ImGui::GetWindowDrawList()->AddImage(picture.handle(), {place.x, place.y}, {place.right(), place.bottom()});
}

/// Draws over the picture what changes too often to be painted into it. Its camera is the window's.
struct Cursors {
  Camera camera;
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
    for (const auto& [reach, color] : {std::pair{size + 3, palette::ink}, {size, inks::party}}) {
      ink.AddTriangleFilled(vec(middle + ahead * (reach * 1.1F)),
                            vec(middle + (right - ahead) * (reach * 0.75F)),
                            vec(middle - (right + ahead) * (reach * 0.75F)), packed(color));
    }
  }

  void show_removals(std::span<const Change> changes) const {
    for (const Change& change : changes) {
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
      outline(camera.rectangle(framed_area(level, toolbox.stroke)), inks::teleport);
    if (is<Linker, Mover>(brush))
      ink.AddLine(vec(camera.pixel_of(middle_of(toolbox.stroke.front().cell))), ImGui::GetMousePos(),
                  packed(inks::route), 2);
  }
};

void show_pointed(Desk& desk, const Cursors& cursors, Spot spot, bool is_painting) {
  const Level& level = desk.bench.shown();
  if (!level.maze.area().contains(spot.cell)) return;
  const Brush& brush = desk.toolbox.held().brush;
  const bool is_edge = is_on_built_edge(level, spot);
  const bool picks = !is_painting || is<Mover, Linker, Eraser>(brush);
  const bool is_refused = !desk.toolbox.stroke.empty() && !desk.toolbox.refusal.empty();
  cursors.outline(spot, picks ? is_edge : is<Edge>(brush), is_refused ? inks::fault : inks::route);
  const std::vector<std::string> lines =
      is_edge ? describe_edge(level, spot.edge())
              : describe_cell(level, desk.bench.materials().content, spot.cell);
  if (is_painting) {
    for (const std::string& line : lines) desk.map.pointed += line + ";  ";
    desk.map.pointed.resize(desk.map.pointed.size() - 3);
    return;
  }
  if (ImGui::IsItemActive()) return;
  ImGui::BeginTooltip();
  Color color = palette::gold;
  for (const std::string& line : lines) label(line, std::exchange(color, palette::parchment));
  ImGui::EndTooltip();
}

}  // namespace

void show_map(const Frame& frame, Rect place) {
  Desk& desk = frame.desk;
  Toolbox& toolbox = desk.toolbox;
  if (std::exchange(toolbox.document, desk.bench.editions().document) != desk.bench.editions().document) {
    toolbox.stroke.clear();
    toolbox.selected.reset();
  }
  const Point corner{place.x, place.y};
  const bool is_painting = desk.tab == Tab::edit;
  Camera camera = camera_for(desk.map, desk.bench.shown().maze.area(), place);
  ImGui::InvisibleButton("map", {std::max(place.width, 1.0F), std::max(place.height, 1.0F)},
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  const Point pointer = ImGui::IsMousePosValid() ? point_of(ImGui::GetMousePos()) - corner : Point{};
  steer(desk, camera, pointer, is_painting);
  if (is_painting) paint(desk, camera.spot_at(pointer));
  desk.map.last_camera = camera;
  show_picture(frame, camera, place);

  const Cursors cursors{{camera.scale, camera.origin + corner}, *ImGui::GetWindowDrawList()};
  const Level& level = desk.bench.shown();
  if (level.maze.is_floor(desk.bench.ghost().cell())) cursors.show_party(frame.pose);
  if (is_painting && toolbox.selected && is<Mover>(toolbox.held().brush))
    cursors.outline(*toolbox.selected, is_on_built_edge(level, *toolbox.selected), palette::ember);
  if (is_painting) cursors.show_removals(desk.bench.changes());
  cursors.show_stroke(toolbox, level);
  if (ImGui::IsItemHovered()) show_pointed(desk, cursors, camera.spot_at(pointer), is_painting);
}

}  // namespace delvewick::designer
