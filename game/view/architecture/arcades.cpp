#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <span>

#include "game/view/architecture/construction.h"
#include "game/view/architecture/shapes.h"
#include "game/view/site/hall_plan.h"
#include "game/view/site/pillars.h"

namespace delvewick::view {
namespace {

using raycaster::Vec2;

constexpr float arcade_half_thickness = 0.11F;
constexpr float rib_half_thickness = 0.08F;
// How far the crown of a rib hangs below the roof.
constexpr float rib_depth = 0.2F;
constexpr float longest_bay = 4.1F;

// Visits the gaps between the end walls and those of the lines whose pillars stand on `crossing`.
template <class Visit>
void for_each_bay(std::span<const float> lines, float crossing, Visit visit) {
  float from = lines.front();
  for (const float line : lines.subspan(1)) {
    if (line != lines.back() && is_thick_line(line) != is_thick_line(crossing)) continue;
    visit(from, line);
    from = line;
  }
}

// Builds what spans one hall.
struct HallSpanner {
  const Construction& construction;
  int index;
  const HallGeometry& hall;

  const HallLook& look() const { return construction.look.halls; }
  bool is_timber() const { return look().ribs == FrameStyle::timber; }
  bool is_pointed() const { return look().roof == RoofStyle::pointed; }
  Support support(Vec2 place) const {
    return support_at(construction.survey, construction.spaces, construction.site, index, place);
  }

  /// How far from its middle a support's head reaches.
  float head_of(Vec2 place) const {
    const Support kind = support(place);
    if (kind == Support::thick_pillar) return 1.15F * thick_pillar_radius(construction.look);
    return kind == Support::slim_pillar ? 1.25F * look().pillar_radius : 0;
  }

  /// Whether the hall is open on both sides of a line at this place. `side` is across the line.
  bool is_open_at(Vec2 place, Direction side) const {
    const Cell near = raycaster::cell_at(place - raycaster::vector_of(side) * 0.25F);
    const Cell far = raycaster::cell_at(place + raycaster::vector_of(side) * 0.25F);
    return construction.spaces.hall_at(near) == index && construction.spaces.hall_at(far) == index &&
           (near == far || construction.survey.is_open(near, side));
  }

  /// Visits each stretch of a line that lies inside the hall, if any of it may be seen.
  template <class Visit>
  void for_each_stretch(Vec2 from, Vec2 to, Visit visit) const {
    const bool is_east_west = from.y == to.y;
    const Vec2 step = is_east_west ? Vec2{0.5F, 0} : Vec2{0, 0.5F};
    const auto steps = static_cast<int>(2 * (to.x - from.x + to.y - from.y));
    int first = 0;
    bool is_seen = false;
    for (int at = 0; at <= steps; ++at) {
      const Vec2 place = from + step * (static_cast<float>(at) + 0.5F);
      if (at < steps && is_open_at(place, is_east_west ? Direction::south : Direction::east)) {
        is_seen = is_seen || construction.site[raycaster::cell_at(place)].may_be_seen ||
                  construction.site[raycaster::cell_at(place - 0.1F)].may_be_seen;
        continue;
      }
      if (is_seen && at - first >= 2)
        visit(from + step * static_cast<float>(first), from + step * static_cast<float>(at));
      first = at + 1;
      is_seen = false;
    }
  }

  void add_beam(Vec2 from, Vec2 to, float height) const {
    const raycaster::Material* beam = construction.material(MaterialUse::beam);
    add_hung_arch(construction.grid, {from, to, from, 0.12F, {height}, beam, beam});
  }

  void add_arch(Vec2 from, Vec2 to, Vec2 middle, float half_thickness, ArchShape shape) const {
    add_hung_arch(construction.grid,
                  {from, to, middle, half_thickness, shape, construction.material(MaterialUse::upper_wall),
                   construction.material(MaterialUse::trim)});
  }

  /// An arch from the head of one support to the next.
  void add_bay_arch(Vec2 from, Vec2 to, float half_thickness) const {
    const Vec2 way = from.y == to.y ? Vec2{1, 0} : Vec2{0, 1};
    const Vec2 start = from + way * head_of(from);
    const Vec2 end = to - way * head_of(to);
    const float half = (end.x - start.x + end.y - start.y) / 2;
    const float spring = spring_of(construction.look, hall);
    if (half < 0.25F) return;
    const float crown = std::min(spring + half * (is_pointed() ? 1.45F : 1.001F), hall.aisle_height - 0.15F);
    add_arch(start, end, (start + end) / 2.0F, half_thickness, arch_over(half, spring, crown, is_pointed()));
  }

  // It stands against a straight wall where nothing hangs.
  void add_pilaster(Vec2 place, Vec2 inward) const {
    const Cell corner = raycaster::cell_at(place);
    if (place != raycaster::corner_of(corner) || support(place) != Support::wall) return;
    const Cell tile =
        raycaster::cell_at(place + inward * 0.5F + Vec2{std::abs(inward.y), std::abs(inward.x)} * 0.5F);
    const Sector sector = sector_at(construction.survey, tile, corner - tile);
    if (sector.size != 2 || std::ranges::all_of(sector.walls, [&](EdgeId wall) {
          return construction.survey.wall_use(wall.cell, wall.side) == WallUse::hung_on;
        }))
      return;
    const Vec2 half{0.095F * std::abs(inward.y), 0.095F * std::abs(inward.x)};
    construction.grid.add(
        {.side = construction.material(is_timber() ? MaterialUse::beam : MaterialUse::pillar)},
        box_between(place + inward * 0.001F - half, place + inward * 0.11F + half).closed().points());
  }

  ArchShape nave_rib(float station, float from_row, float to_row) const {
    const bool is_carried = support(hall.place(from_row, station)) != Support::none &&
                            support(hall.place(to_row, station)) != Support::none;
    float lowest = std::max(0.55F * hall.height - 0.3F, 1.0F);
    if (has_aisles(hall))
      lowest = is_carried ? spring_of(construction.look, hall) + 0.2F : hall.aisle_height - 0.2F;
    return arch_over((to_row - from_row) / 2 - 0.1F, lowest, hall.height - rib_depth, is_pointed());
  }

  void add_rib(float station, float from_row, float to_row) const {
    const bool is_vault =
        from_row < hall.centre && to_row > hall.centre && (hall.row_count == 2 || has_aisles(hall));
    for_each_stretch(hall.place(from_row, station), hall.place(to_row, station), [&](Vec2 from, Vec2 to) {
      if (is_timber()) {
        add_beam(from, to, spring_of(construction.look, hall) + 0.12F);
      } else if (is_vault) {
        add_arch(from, to, hall.place((from_row + to_row) / 2, station), rib_half_thickness,
                 nave_rib(station, from_row, to_row));
      } else if (support(from) != Support::none && support(to) != Support::none) {
        add_bay_arch(from, to, rib_half_thickness);
      }
      add_pilaster(from, hall.place(1, 0));
      add_pilaster(to, hall.place(-1, 0));
    });
  }

  void add_arcade(float row, float from_station, float to_station) const {
    for_each_stretch(hall.place(row, from_station), hall.place(row, to_station), [&](Vec2 from, Vec2 to) {
      if (support(from) == Support::none || support(to) == Support::none ||
          glm::distance(from, to) > longest_bay)
        return;
      if (is_timber()) {
        add_beam(from, to, spring_of(construction.look, hall));
      } else {
        add_bay_arch(from, to, arcade_half_thickness);
      }
      add_pilaster(from, hall.place(0, 1));
      add_pilaster(to, hall.place(0, -1));
    });
  }
};

}  // namespace

void build_arcades(const Construction& construction, int hall) {
  const HallGeometry& plan = construction.site.halls[hall];
  const HallSpanner spanner{construction, hall, plan};
  const std::span rows = std::span{plan.rows}.first(plan.row_count);
  const std::span stations = std::span{plan.stations}.first(plan.station_count);
  for (const float row : rows.subspan(1, rows.size() - 2))
    for_each_bay(stations, row, [&](float from, float to) { spanner.add_arcade(row, from, to); });
  if (construction.look.halls.ribs == FrameStyle::none) return;
  for (const float station : stations.subspan(1, stations.size() - 2))
    for_each_bay(rows, station, [&](float from, float to) { spanner.add_rib(station, from, to); });
}

}  // namespace delvewick::view
