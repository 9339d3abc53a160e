#include "game/designer/map/annotations.h"

#include <algorithm>
#include <cmath>

#include "engine/maps/symbols.h"
#include "game/designer/editing/links.h"
#include "game/designer/map/room_graph.h"

namespace delvewick::designer {
namespace {

using picture::Pen;

constexpr Color pencil = rgb(0x8a8490);

float length_of(Point way) { return std::hypot(way.x, way.y); }

void draw_line(const Pen& map, Point from, Point to, float width, Color color) {
  map.line({{from.x, from.y}, {to.x, to.y}}, width, color);
}

/// The arc is dashed and curved so that it does not look like part of the level, and outlined so that it
/// shows on any background.
void draw_arc(const Pen& map, Point from, Point to, Color color) {
  const Point way = to - from;
  const auto point_at = [&](float part) {
    return from + way * part + Point{way.y, -way.x} * (0.5F * part * (1 - part));
  };
  const int dashes = std::max(2, static_cast<int>(length_of(way) * 1.6F));
  const float pitch = 1 / static_cast<float>(dashes);
  // Skip the first and last dashes, which would cover the symbols.
  for (int dash = 1; dash < dashes; ++dash) {
    const float middle = static_cast<float>(dash) * pitch;
    draw_line(map, point_at(middle - pitch / 4), point_at(middle + pitch / 4), 0.15F,
              picture::paper.with_alpha(110));
    draw_line(map, point_at(middle - pitch / 4), point_at(middle + pitch / 4), 0.09F, color);
  }
}

/// A run of traps on one switch gets a single arc, to avoid clutter.
bool is_same_run(const Link& one, const Link& other) {
  if (one.opener != other.opener || !is<Cell>(one.target) || !is<Cell>(other.target)) return false;
  return manhattan_distance(std::get<Cell>(one.target), std::get<Cell>(other.target)) <= 3;
}

Point centre_of(const Area& room) {
  return (middle_of(Cell{room.x, room.y}) +
          middle_of(Cell{room.x + room.width - 1, room.y + room.height - 1})) *
         0.5F;
}

void draw_rooms(const Pen& map, const Level& level) {
  for (int index = 0; index < std::ssize(level.rooms); ++index) {
    const Area& room = level.rooms[index];
    const Pen pen = at(map, centre_of(room));
    const float x = static_cast<float>(room.width) / 2 - 0.15F;
    const float y = static_cast<float>(room.height) / 2 - 0.15F;
    pen.line({{-x, -y}, {x, -y}, {x, y}, {-x, y}, {-x, -y}}, 0.12F, map_colors::room_outline);
    pen.text({0.3F - x, 0.65F - y}, std::to_string(index + 1), 0.7F, map_colors::room_outline);
  }
}

void draw_ways(const Pen& map, const Level& level, std::span<const EdgeId> steps, Color color) {
  constexpr float width = 0.24F;
  for (const EdgeId step : steps) {
    // Draw half from each end, so that a step across a wrapping border works too.
    for (const EdgeId half : {step, level.maze.reversed(step)}) {
      draw_line(map, middle_of(half.cell), middle_of(half), width, color);
      const auto room =
          std::ranges::find_if(level.rooms, [&](const Area& area) { return area.contains(half.cell); });
      if (room != level.rooms.end()) draw_line(map, middle_of(half.cell), centre_of(*room), width, color);
    }
  }
}

void draw_room_graph(const Pen& map, const Level& level) {
  const RoomGraph room_graph = room_graph_of(level);
  for (const std::vector<EdgeId>& loop : room_graph.loops) draw_ways(map, level, loop, map_colors::loop);
  draw_ways(map, level, room_graph.tree, map_colors::tree);
  for (const Area& room : level.rooms) at(map, centre_of(room)).disc({}, 0.36F, map_colors::tree);
}

// Each step keeps to its right, so a passage that is walked twice shows two lanes.
void draw_route(const Pen& map, std::span<const EdgeId> route) {
  constexpr float lane = 0.17F;
  for (std::size_t index = 0; index < route.size(); ++index) {
    const Pen pen = at(map, middle_of(route[index].cell), route[index].side);
    pen.line({{lane, 0}, {lane, -1}}, 0.12F, map_colors::route);
    if (index % 3 == 1)
      pen.fill({{lane, -0.75F}, {lane + 0.2F, -0.35F}, {lane - 0.2F, -0.35F}}, map_colors::route);
    if (index == 0 || route[index - 1].side == route[index].side) continue;
    const Cell before =
        offset_of(right_of(turned(route[index - 1].side, 4 - static_cast<int>(route[index].side))));
    pen.line({{lane * static_cast<float>(before.x), lane * static_cast<float>(before.y)}, {lane, 0}}, 0.12F,
             map_colors::route);
  }
}

}  // namespace

void draw_prop(const Pen& pen, const Prop& prop) { pen.disc({0, prop.side ? -0.3F : 0}, 0.08F, pencil); }

void draw_light(const Pen& pen, const Light& light) {
  const picture::PenPoint place{0, light.side ? -0.28F : 0};
  pen.disc(place, 0.2F, picture::ink);
  pen.disc(place, 0.15F, light.color);
}

void draw_conditional(const Pen& pen, const Looks& looks, const Conditional& conditional) {
  match(
      conditional.thing, [&](const Prop& prop) { draw_prop(pen, prop); },
      [&](const Light& light) { draw_light(pen, light); },
      [&](const Feature& feature) { picture::draw_feature(pen, looks, feature.kind); },
      [&](const FloorItem& item) { picture::draw_item(pen, item); }, [](const Redressing&) {});
  pen.ring({}, 0.46F, 0.05F, pencil);
}

void annotate_ground(const Pen& map, const MapInput& map_input) {
  if (map_input.layers.has(Layer::rooms)) draw_rooms(map, map_input.level);
  if (map_input.layers.has(Layer::room_graph)) draw_room_graph(map, map_input.level);
  if (map_input.layers.has(Layer::route)) draw_route(map, map_input.route);
  if (!map_input.added) return;
  for (const EdgeId id : map_input.added->edges)
    at(map, middle_of(id), id.side).line({{-0.3F, 0}, {0.3F, 0}}, 0.7F, map_colors::addition.with_alpha(170));
}

void annotate_links(const Pen& map, const MapInput& map_input) {
  if (map_input.layers.has(Layer::links)) {
    const picture::Tags tags{map_input.level};
    std::optional<Link> last;
    for (const Link& link : links_of(map_input.level)) {
      if (const auto before = std::exchange(last, link); before && is_same_run(*before, link)) continue;
      const Point end = std::visit([](auto target) { return middle_of(target); }, link.target);
      const auto* edge = std::get_if<EdgeId>(&link.target);
      const bool is_lock = edge != nullptr && is<Door>(map_input.level.maze.edge(*edge));
      draw_arc(map, middle_of(link.opener), end,
               is_lock ? tags.color(KeyId{link.id}) : tags.color(SwitchId{link.id}));
    }
  }
  if (!map_input.layers.has(Layer::teleporters)) return;
  for (const Feature& feature : map_input.level.features) {
    const auto* teleporter = std::get_if<Teleporter>(&feature.kind);
    if (teleporter == nullptr || teleporter->link) continue;
    const auto* partner = map_input.level.features.find<Teleporter>(teleporter->to);
    const bool is_pair = partner != nullptr && !partner->link && partner->to == feature.cell;
    if (!is_pair || feature.cell < teleporter->to)
      draw_arc(map, middle_of(feature.cell), middle_of(teleporter->to), map_colors::teleport);
    if (!is_pair) at(map, middle_of(teleporter->to)).ring({}, 0.3F, 0.1F, map_colors::teleport);
  }
}

void mark_faults(const Pen& map, std::span<const Fault> faults) {
  for (const Fault& fault : faults) {
    // Hatch a large unreachable area, but ring the cells if there are only a few.
    const bool is_stretch = fault.cells.size() > 3;
    for (const Cell cell : fault.cells) {
      const Pen pen = at(map, middle_of(cell));
      if (is_stretch) {
        pen.line({{-0.45F, 0.45F}, {0.45F, -0.45F}}, 0.09F, map_colors::fault.with_alpha(150));
      } else {
        pen.ring({}, 0.8F, 0.3F, picture::paper);
        pen.ring({}, 0.8F, 0.18F, map_colors::fault);
      }
    }
  }
}

void draw_rulers(const Pen& map, const MapCamera& camera, Area cells) {
  const float height = std::max(0.36F, 8 / camera.scale);
  const int step = camera.scale < 5 ? 20 : 5 - 3 * static_cast<int>(camera.scale >= 16);
  const Point corner = camera.origin * (-1 / camera.scale);
  const float left = std::max(-1.4F * height, corner.x + 1.4F * height);
  const float top = std::max(-height, corner.y + height);
  for (int x = 0; x < cells.width; x += step)
    map.centred_text({middle_of(Cell{x, 0}).x, top}, std::to_string(x), height, pencil);
  for (int y = 0; y < cells.height; y += step)
    map.centred_text({left, middle_of(Cell{0, y}).y}, std::to_string(y), height, pencil);
}

}  // namespace delvewick::designer
