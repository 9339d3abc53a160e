#include "game/view/site/hall_plan.h"

#include <algorithm>
#include <cmath>

namespace delvewick::view {
namespace {

using raycaster::Vec2;

// A lower hall has no room for an arcade under its vault.
constexpr float lowest_arcaded_hall = 2.2F;
constexpr int farthest_flank = 5;

// Collects the lines of a hall's rows or stations.
struct HallLines {
  std::array<float, HallGeometry::most_stations>& lines;
  int& count;
  float low = 0;
  float high = 0;

  bool fits(float line) const { return line - low > 0.9F && high - line > 0.9F; }
  void add(float line) const {
    const std::span known = std::span{lines}.first(count);
    if (count < HallGeometry::most_stations && std::ranges::find(known, line) == known.end())
      lines[count++] = line;
  }
  void finish() const {
    add(low);
    add(high);
    std::ranges::sort(std::span{lines}.first(count));
  }
};

Vec2 box_middle(Area area) {
  return raycaster::corner_of({area.x, area.y}) + raycaster::corner_of({area.width, area.height}) / 2.0F;
}

// It stands in the space, or in a niche that opens on it.
bool belongs_to(const Survey& survey, const Space& space, const PlacedFocus& point) {
  if (!space.box.grown(1).contains(point.tile)) return false;
  return std::ranges::any_of(space.cells, [&](Cell cell) {
    return cell == point.tile || std::ranges::any_of(directions, [&](Direction way) {
             return cell + way == point.tile && survey.is_open(cell, way);
           });
  });
}

bool is_flanked(const Survey& survey, const PlacedFocus& point, Direction axis) {
  return std::ranges::any_of(survey.focal_points(), [&](const PlacedFocus& flank) {
    const Cell off = flank.tile - point.tile;
    const Cell mirrored = point.tile + (runs_east_west(axis) ? Cell{off.x, -off.y} : Cell{-off.x, off.y});
    return mirrored != flank.tile && manhattan_distance(flank.tile, point.tile) <= farthest_flank &&
           std::ranges::count(survey.focal_points(), mirrored, &PlacedFocus::tile) > 0;
  });
}

// The way that one looks at a focal point: along the line with the most floor, about which its basin and its
// flanks mirror each other.
Direction approach_to(const Survey& survey, const PlacedFocus& point) {
  if (point.side) return *point.side;
  const auto worth = [&](Direction way) {
    int sum = 0;
    Cell cell = point.tile;
    for (int step = 0; step < longest_view_of_giant && survey.is_open(cell, opposite(way)); ++step) {
      cell = cell + opposite(way);
      sum += survey.ground(cell) == Terrain::floor ? 3 : 1;
    }
    for (const Cell off : Area{-4, -4, 9, 9}) {
      const Cell mirrored = runs_east_west(way) ? Cell{off.x, -off.y} : Cell{-off.x, off.y};
      const Terrain ground = survey.ground(point.tile + off);
      if (ground != Terrain::rock && ground != Terrain::floor &&
          ground == survey.ground(point.tile + mirrored))
        ++sum;
    }
    return sum + (is_flanked(survey, point, way) ? 12 : 0);
  };
  return std::ranges::max(directions, {}, worth);
}

// Of several, the chief is the tallest, unless that only flanks another.
std::optional<PlacedFocus> chief_focal_point(const Survey& survey, const Space& space, float& highest) {
  std::optional<PlacedFocus> chief;
  float best = 0;
  for (const PlacedFocus& point : survey.focal_points()) {
    if (!belongs_to(survey, space, point)) continue;
    highest = std::max(highest, point.focus.top);
    const float worth = point.focus.top + (point.side ? 0 : 0.5F) +
                        (is_flanked(survey, point, approach_to(survey, point)) ? 2.0F : 0);
    if (worth <= best) continue;
    chief = point;
    best = worth;
  }
  return chief;
}

// Pillars that suit the chief focal point must not stand in front of another giant, which may be in the next
// part of a divided space.
void keep_views_clear(const Survey& survey, const Space& space, HallGeometry& hall) {
  for (const PlacedFocus& point : survey.focal_points()) {
    const bool is_flank =
        hall.focal_point && manhattan_distance(point.tile, hall.focal_point->tile) <= farthest_flank;
    if (point.focus.top <= lowest_giant || is_flank || hall.vista_count == std::ssize(hall.vistas) ||
        !space.box.grown(longest_view_of_giant).contains(point.tile))
      continue;
    const Direction back = opposite(approach_to(survey, point));
    Cell far = point.tile;
    while (manhattan_distance(far, point.tile) < longest_view_of_giant && survey.is_open(far, back))
      far = far + back;
    const Area line{std::min(far.x, point.tile.x), std::min(far.y, point.tile.y),
                    std::abs(far.x - point.tile.x) + 1, std::abs(far.y - point.tile.y) + 1};
    const auto is_beside = [&](Cell cell) { return line.contains(cell); };
    if (std::ranges::any_of(space.cells, is_beside)) hall.vistas[hall.vista_count++] = line.grown(1);
  }
}

// The height that the level sets for most of the space, or 0.
float set_height_of(const Survey& survey, const Space& space) {
  float highest = 0;
  std::size_t set = 0;
  for (const Cell cell : space.cells) {
    highest = std::max(highest, survey.set_ceiling(cell));
    if (survey.set_ceiling(cell) > 0) ++set;
  }
  return 2 * set > space.cells.size() ? highest : 0;
}

// A roof is no higher than can be seen from the far end.
float natural_height(const DistrictLook& look, Area area) {
  const auto length = static_cast<float>(std::max(area.width, area.height));
  const auto width = static_cast<float>(std::min(area.width, area.height));
  return std::max(std::min({look.halls.height, 0.6F + 0.48F * length, 0.6F + 0.66F * width}),
                  std::min(look.halls.height, look.passages.height + 0.25F));
}

// Arcades follow the level's own pillars where they mirror each other. Returns whether a pair stands too near
// the axis for that.
bool follow_pillars(const Survey& survey, const Space& space, const HallGeometry& hall, const HallLines& rows,
                    const HallLines& stations) {
  bool has_inner_pair = false;
  for (const Cell cell : space.cells) {
    if (survey.ground(cell) != Terrain::pillar) continue;
    const float across = hall.across(raycaster::middle_of(cell));
    const float along = hall.along(raycaster::middle_of(cell));
    const Cell mirrored = raycaster::cell_at(hall.place(2 * hall.centre - across, along));
    if (mirrored == cell || survey.ground(mirrored) != Terrain::pillar ||
        std::ranges::find(space.cells, mirrored) == space.cells.end())
      continue;
    if (std::abs(across - hall.centre) < 1.4F) {
      has_inner_pair = true;
      continue;
    }
    rows.add(across);
    stations.add(along);
  }
  return has_inner_pair;
}

// Slim pillars carry on from the level's own to the end walls. Returns whether there is room for any.
bool extend_stations(const HallLines& stations, float bay) {
  const int before = stations.count;
  const auto [first, last] = std::ranges::minmax(std::span{stations.lines}.first(before));
  for (float line = first - 1.5F; stations.fits(line); line -= bay) stations.add(line);
  for (float line = last + 1.5F; stations.fits(line); line += bay) stations.add(line);
  return stations.count > before;
}

// The bays mirror each other about the middle.
void space_stations(const HallLines& stations, int bay) {
  const auto length = static_cast<int>(stations.high - stations.low);
  const bool middle_is_narrow = bay > 1 && length % (2 * bay) == 1;
  for (int in = middle_is_narrow || length < 2 * bay ? std::max(bay / 2, 1) : bay; 2 * in <= length;
       in += bay) {
    stations.add(stations.low + static_cast<float>(in));
    stations.add(stations.high - static_cast<float>(in));
  }
}

// The most cells that can be walked on in one line across the hall.
int walkable_width(const Survey& survey, const Space& space, const HallGeometry& hall) {
  std::array<int, largest_hall_side> widths{};
  for (const Cell cell : space.cells) {
    if (survey.ground(cell) == Terrain::floor)
      ++widths[runs_east_west(hall.axis) ? cell.x - space.box.x : cell.y - space.box.y];
  }
  return std::ranges::max(widths);
}

void space_rows(const HallLines& rows, const HallGeometry& hall, const DistrictLook& look,
                bool has_wide_nave) {
  const bool is_odd = hall.centre != std::floor(hall.centre);
  float half = is_odd ? 1.5F : 2;
  if (is_odd && has_wide_nave) half = 2.5F;
  if (!is_odd && look.halls.pillars == PillarStyle::grid && !has_wide_nave) half = 1;
  const auto step = static_cast<float>(std::max(look.halls.bay, 2));
  for (const float way : {-1.0F, 1.0F}) {
    for (float line = hall.centre + way * half; rows.fits(line); line += way * step) rows.add(line);
  }
}

void plan_bays(const Survey& survey, const DistrictLook& look, const Space& space, bool is_arena,
               HallGeometry& hall) {
  const Vec2 low = raycaster::corner_of({space.box.x, space.box.y});
  const Vec2 high = low + raycaster::corner_of({space.box.width, space.box.height});
  const HallLines rows{hall.rows, hall.row_count, hall.across(low), hall.across(high)};
  const HallLines stations{hall.stations, hall.station_count, hall.along(low), hall.along(high)};
  const bool has_bays = !look.is_rough() || look.halls.ribs == FrameStyle::timber;
  const bool is_arcaded = has_bays && hall.height >= lowest_arcaded_hall;
  const bool has_inner_pair = is_arcaded && follow_pillars(survey, space, hall, rows, stations);
  const bool has_thick_rows = hall.row_count > 0;
  bool has_slim_rows = is_arcaded && look.halls.pillars != PillarStyle::none;
  if (has_thick_rows) {
    has_slim_rows =
        extend_stations(stations, static_cast<float>(std::max(look.halls.bay, 2))) && has_slim_rows;
  } else if (has_bays) {
    space_stations(stations, look.halls.bay);
  }
  if (has_slim_rows && hall.station_count > 0)
    space_rows(rows, hall, look, has_inner_pair || walkable_width(survey, space, hall) >= (is_arena ? 5 : 9));
  rows.finish();
  stations.finish();
  hall.nave = {rows.low, rows.high};
  for (const float row : std::span{hall.rows}.first(hall.row_count)) {
    if (is_thick_line(row) != has_thick_rows) continue;
    if (row < hall.centre) hall.nave[0] = row;
    if (row > hall.centre) hall.nave[1] = std::min(hall.nave[1], row);
  }
}

}  // namespace

float spring_of(const DistrictLook& look, const HallGeometry& hall) {
  if (look.halls.ribs == FrameStyle::timber)
    return std::max(look.is_rough() ? 0.72F * hall.height : hall.height - 0.42F, 0.95F);
  return std::max(std::min(look.halls.spring, hall.aisle_height - 0.7F), 1.0F);
}

HallGeometry plan_hall(const Survey& survey, const DistrictLook& look, const Space& space) {
  float highest_focus = 0;
  HallGeometry hall{.area = space.box, .focal_point = chief_focal_point(survey, space, highest_focus)};
  hall.axis = space.core.width > space.core.height ? Direction::east : Direction::north;
  if (hall.focal_point) hall.axis = approach_to(survey, *hall.focal_point);
  keep_views_clear(survey, space, hall);
  const bool faces_focus = hall.focal_point && space.box.contains(hall.focal_point->tile) &&
                           (highest_focus > lowest_giant || look.is_rough());
  hall.centre =
      hall.across(faces_focus ? raycaster::middle_of(hall.focal_point->tile) : box_middle(space.core));

  const float set_height = set_height_of(survey, space);
  hall.height = set_height > 0 ? set_height
                               : std::max(natural_height(look, faces_focus ? space.box : space.core),
                                          hall.focal_point ? highest_focus + 0.35F : 0);
  plan_bays(survey, look, space, set_height > 0, hall);

  const bool is_arcaded = hall.row_count > 2 && !look.is_rough() && look.halls.ribs != FrameStyle::timber;
  hall.aisle_height = is_arcaded && look.halls.pillars != PillarStyle::grid
                          ? std::min(hall.height - 0.45F, look.halls.spring + 1.25F)
                          : hall.height;
  return hall;
}

}  // namespace delvewick::view
