#include "game/designer/map/map_painter.h"

#include <algorithm>

#include "engine/dungeon/fixtures.h"
#include "engine/dungeon/painted_districts.h"
#include "engine/dungeon/sight.h"
#include "engine/looks/dressing_marks.h"
#include "engine/maps/puzzle_maps.h"
#include "game/designer/map/annotations.h"

namespace delvewick::designer {
namespace {

constexpr Color unseen_color = rgb(0x74a9ee);
// Below this many pixels a cell, symbols are too small to read.
constexpr float least_scale_for_detail = 8;

static_assert(map_colors::districts.size() == most_painted_districts);

Color blend(Color under, Color over, int percent) {
  const auto mix = [&](int low, int high) {
    return static_cast<std::uint8_t>(low + (high - low) * percent / 100);
  };
  return {mix(under.red, over.red), mix(under.green, over.green), mix(under.blue, over.blue)};
}

/// The colour that each cell is lit with; black where no light reaches.
Grid<Color> light_map(const Level& level) {
  Grid<Color> lit{level.maze.width(), level.maze.height()};
  for (const Light& light : level.lights) {
    for (const Cell cell : cells_in_sight(level, light.cell, light.radius)) {
      const int fade = 100 * manhattan_distance(cell, light.cell) / (2 * light.radius + 1);
      const Color glow = blend(light.color, {}, std::min(fade, 80));
      Color& sum = lit[cell];
      sum = {std::max(sum.red, glow.red), std::max(sum.green, glow.green), std::max(sum.blue, glow.blue)};
    }
  }
  return lit;
}

class MapPainter {
 public:
  MapPainter(Image& image, const MapCamera& camera, const MapInput& map_input)
      : image_{image},
        camera_{camera},
        map_input_{map_input},
        level_{map_input.level},
        pen_{image, {camera.origin.x, camera.origin.y}, camera.scale} {
    const Cell first = camera.spot_at({}).cell;
    const Cell last =
        camera.spot_at({static_cast<float>(image.width), static_cast<float>(image.height)}).cell;
    in_picture_ = area_between(first, last).grown(1);
  }

  void paint() {
    std::ranges::fill(image_.pixels, pack(map_colors::backdrop));
    fill(camera_.rectangle(level_.maze.area()), map_colors::rock);
    // Dressed cells are painted as floors of another colour.
    std::vector<Cell> floors;
    for (const Cell cell : level_.maze.area()) {
      if (is_open_air(level_, cell) && shows(cell)) floors.push_back(cell);
    }
    paint_floors(floors);
    for (const Cell cell : map_input_.unseen) fill(camera_.square(cell), unseen_color);
    if (is_detailed()) mark_dressing_and_ceilings(floors);
    paint_plain_walls(floors);
    // These would reveal what has not been seen.
    if (!map_input_.viewer) annotate_ground(pen_, map_input_);
    paint_scenery();
    paint_contents();
    paint_edges(floors);
    for (const Puzzle& puzzle : level_.puzzles) {
      if (is_detailed() && is_any_shown(puzzle.area)) picture::draw_puzzle(pen_, puzzle);
    }
    if (!map_input_.viewer) annotate_links(pen_, map_input_);
    mark_faults(pen_, map_input_.faults);
    if (map_input_.has_rulers) draw_rulers(pen_, camera_, level_.maze.area());
  }

 private:
  bool has(Layer layer) const { return map_input_.layers.has(layer); }
  bool is_detailed() const { return camera_.scale >= least_scale_for_detail; }

  bool shows(Cell cell) const {
    return in_picture_.contains(cell) &&
           (map_input_.viewer == nullptr || map_input_.viewer->seen().has_explored(cell));
  }

  bool is_any_shown(const Area& area) const {
    for (const Cell cell : area) {
      if (shows(cell)) return true;
    }
    return false;
  }

  bool is_in_sight(Cell cell) const {
    return map_input_.viewer == nullptr || std::ranges::binary_search(map_input_.viewer->visible(), cell);
  }

  // Floors and walls are most of a map, and as plain rectangles they are many times quicker than the pen.
  void fill(Rect area, Color color) {
    const int left = std::max(0, static_cast<int>(area.x));
    const int right = std::min(image_.width, static_cast<int>(area.right()));
    const int bottom = std::min(image_.height, static_cast<int>(area.bottom()));
    for (int y = std::max(0, static_cast<int>(area.y)); y < bottom && left < right; ++y)
      std::fill_n(&image_.at(left, y), right - left, pack(color));
  }

  void paint_floors(const std::vector<Cell>& floors) {
    Grid<Color> colors{level_.maze.width(), level_.maze.height(), map_colors::passage};
    for (const Area& room : level_.rooms) {
      for (const Cell cell : room) colors[cell] = map_colors::room;
    }
    if (map_input_.added) {
      for (const Cell cell : map_input_.added->cells)
        colors[cell] = blend(colors[cell], map_colors::addition, 55);
    }
    const Grid<Color> lit = has(Layer::light) ? light_map(level_) : Grid<Color>{};
    for (const Cell cell : floors) {
      Color color = dressing_ground(dressing_at(level_, cell), MapMedium::paper).value_or(colors[cell]);
      if (!is_detailed() && dressing_at(level_, cell) == Dressing::pillar) color = map_colors::rock;
      if (const int district = level_.district_map.value_or(cell, 0); district > 0)
        color = blend(color, map_colors::districts.at(district - 1), 28);
      if (has(Layer::zones) && level_.maze.is_floor(cell))
        color = blend(color, map_colors::danger, 8 * level_.zones.value_or(cell, 0));
      if (has(Layer::light)) color = blend(color, lit[cell], 65);
      if (!is_in_sight(cell)) color = blend(color, map_colors::rock, 55);
      const Rect square = camera_.square(cell);
      fill(square, is_detailed() ? blend(color, picture::ink, 12) : color);
      if (is_detailed()) fill({square.x + 1, square.y + 1, square.width - 1, square.height - 1}, color);
    }
  }

  void mark_dressing_and_ceilings(const std::vector<Cell>& floors) const {
    const bool shows_ceilings = map_input_.viewer == nullptr && camera_.scale >= 2 * least_scale_for_detail;
    for (const Cell cell : floors) {
      const picture::Pen pen = at(pen_, middle_of(cell));
      picture::draw_dressing_mark(pen, dressing_at(level_, cell));
      if (const int ceiling = level_.ceilings.value_or(cell, 0); ceiling > 0 && shows_ceilings)
        pen.text({-0.38F, 0.28F}, std::to_string(ceiling), 0.24F, picture::ink.with_alpha(150));
    }
  }

  Edge edge_at(EdgeId id) const {
    if (is_shore(level_, id)) return Opening{};
    const Edge& edge = level_.maze.edge(id);
    return !has(Layer::secrets) && door_in_state<Secret>(edge) != nullptr ? Wall{} : edge;
  }

  void paint_plain_walls(const std::vector<Cell>& floors) {
    const float thickness = std::max(1.0F, std::round(camera_.scale * 0.14F));
    for (const Cell cell : floors) {
      for (const Direction side : directions) {
        if (!is<Wall>(edge_at({cell, side})) || (!is_detailed() && !level_.maze.is_floor(cell + side)))
          continue;
        const Point middle = camera_.pixel_of(middle_of(EdgeId{cell, side}));
        const float length = camera_.scale + thickness;
        fill(runs_east_west(side) ? Rect::around(middle, thickness, length)
                                  : Rect::around(middle, length, thickness),
             picture::ink);
      }
    }
  }

  void paint_edges(const std::vector<Cell>& floors) const {
    for (const Cell cell : floors) {
      for (const Direction side : directions) {
        const Edge edge = edge_at({cell, side});
        const bool is_drawn_from_beyond =
            level_.maze.is_floor(cell + side) && cell + side < cell && shows(cell + side);
        if (is<Opening>(edge) || edge == Edge{Wall{}} || is_drawn_from_beyond) continue;
        picture::draw_edge(at(pen_, middle_of(EdgeId{cell, side}), side), edge, side, tags_);
      }
    }
  }

  picture::Pen on(Cell cell) const { return at(pen_, middle_of(cell)); }

  void paint_scenery() const {
    for (const Prop& prop : level_.props) {
      if (shows(prop.cell) && is_detailed())
        draw_prop(at(pen_, middle_of(prop.cell), prop.side.value_or(Direction::north)), prop);
    }
    for (const Light& light : level_.lights) {
      if (shows(light.cell) && has(Layer::light))
        draw_light(at(pen_, middle_of(light.cell), light.side.value_or(Direction::north)), light);
    }
    for (const FloorItem& item : level_.items) {
      if (shows(item.cell) && is_detailed()) picture::draw_item(on(item.cell), item);
    }
    for (const Conditional& conditional : level_.conditionals) {
      if (shows(conditional.cell()) && is_detailed())
        draw_conditional(on(conditional.cell()), map_input_.looks, conditional);
    }
  }

  void paint_contents() const {
    for (const bool underlying : {true, false}) {
      for (const Feature& feature : level_.features) {
        if (map_input_.looks.of(feature.kind).is_underfoot == underlying && shows(feature.cell) &&
            (has(Layer::traps) || !is<Trap>(feature.kind)))
          picture::draw_feature(on(feature.cell), map_input_.looks, feature.kind, tags_);
      }
    }
    for (const Trigger& trigger : level_.triggers) {
      if (shows(trigger.cell)) picture::draw_trigger(on(trigger.cell), map_input_.looks, trigger, tags_);
    }
    for (const MonsterGroup& group : level_.monsters) {
      if (has(Layer::monsters) && shows(group.cell) && is_in_sight(group.cell))
        picture::draw_monster(on(group.cell), group);
    }
  }

  Image& image_;
  MapCamera camera_;
  const MapInput& map_input_;
  picture::Tags tags_{map_input_.level};
  const Level& level_;
  picture::Pen pen_;
  Area in_picture_;
};

}  // namespace

void paint_map(Image& image, const MapCamera& camera, const MapInput& map_input) {
  MapPainter{image, camera, map_input}.paint();
}

Image thumbnail_of(const Level& level, const Looks& looks, int side) {
  const int cells = std::max(level.maze.width(), level.maze.height());
  const int whole_side = (side + cells - 1) / cells * cells;
  Image image{whole_side, whole_side};
  const auto size = static_cast<float>(whole_side);
  const MapCamera camera = MapCamera::fitting(level.maze.area(), {size, size});
  paint_map(image, camera, {level, looks, {Layer::secrets}});
  // A thumbnail has room only for the start, the goal and the obstacles between them.
  const picture::Pen pen{image, {camera.origin.x, camera.origin.y}, camera.scale};
  const auto pin = [&](Point place, Color color) {
    at(pen, place).disc({}, 0.036F * static_cast<float>(cells), picture::ink);
    at(pen, place).disc({}, 0.027F * static_cast<float>(cells), color);
  };
  for (const EdgeId id : level.maze.built_edges()) {
    if (is<Gate>(level.maze.edge(id))) pin(middle_of(id), map_colors::route);
    if (door_in_state<Locked>(level.maze.edge(id))) pin(middle_of(id), map_colors::party);
  }
  pin(middle_of(arrival(level)), map_colors::addition);
  if (const auto goal = goal_of(level)) pin(middle_of(*goal), map_colors::fault);
  return image;
}

}  // namespace delvewick::designer
