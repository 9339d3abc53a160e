#include <algorithm>

#include "game/view/architecture/construction.h"
#include "game/view/architecture/shapes.h"

namespace delvewick::view {
namespace {

using raycaster::Vec2;

constexpr float jamb_depth = 0.085F;
constexpr float jamb_half_width = 0.075F;
// The eye passes under a frame's feet as the party turns.
constexpr float lowest_frame_spring = 0.62F;

// A frame crosses a way that is one cell wide: now and then in a passage, and wherever that meets a hall.
FrameStyle frame_at(const Construction& construction, EdgeId edge) {
  const auto [tile, way] = edge;
  const Survey& survey = construction.survey;
  const Plot& here = construction.site[tile];
  const Plot& next = construction.site[tile + way];
  if (!here.is_open(way) || next.ground == Terrain::rock || survey.is_open_corner(tile + left_corner(way)) ||
      survey.is_open_corner(tile + right_corner(way)))
    return FrameStyle::none;
  const PassageLook& passages = construction.look.passages;
  if (here.is_wide || next.is_wide) {
    const bool is_plain = passages.frames == FrameStyle::none && !construction.look.is_rough();
    return is_plain ? FrameStyle::arches : passages.frames;
  }
  if (here.ground != Terrain::floor || next.ground != Terrain::floor) return FrameStyle::none;
  const Cell cell = survey.level_cell(tile);
  return (runs_east_west(way) ? cell.x : cell.y) % passages.frame_every == 0 ? passages.frames
                                                                             : FrameStyle::none;
}

void build_frame(const Construction& construction, EdgeId edge, FrameStyle style) {
  const auto [tile, way] = edge;
  const Plot& here = construction.site[tile];
  const bool is_timber = style == FrameStyle::timber;
  const raycaster::Material* trim = construction.material(is_timber ? MaterialUse::beam : MaterialUse::trim);
  const Vec2 depth = raycaster::vector_of(way) * jamb_half_width;
  const Vec2 middle = raycaster::middle_of(tile) + raycaster::vector_of(way) / 2.0F;
  std::array<Vec2, 2> ends{};
  for (const int end : {0, 1}) {
    const Vec2 outward = raycaster::vector_of(end == 0 ? left_of(way) : right_of(way));
    const Vec2 shift = here.corner_shifts[corner_index(end == 0 ? left_corner(way) : right_corner(way))];
    // It stays in front of a wall that may have something behind it.
    const Vec2 wall = middle + outward * 0.499F;
    construction.grid.add({.side = trim},
                          box_between(wall - depth, wall - outward * jamb_depth + depth).closed().points());
    ends[end] = wall + outward * std::abs(shift.x * outward.x + shift.y * outward.y);
  }
  const float roof = std::min(here.height(), construction.site[tile + way].height());
  const bool is_pointed = construction.look.passages.roof == RoofStyle::pointed;
  const ArchShape shape = is_timber ? ArchShape{std::max(roof - 0.27F, 0.9F)}
                                    : arch_over(0.5F - jamb_depth, lowest_frame_spring,
                                                std::max(roof - 0.16F, 0.93F), is_pointed);
  add_hung_arch(construction.grid, {ends[0], ends[1], middle, jamb_half_width + 0.012F, shape,
                                    is_timber ? trim : construction.material(MaterialUse::upper_wall), trim});
}

}  // namespace

void build_frames(const Construction& construction, Cell tile) {
  for (const Direction way : directions) {
    const bool is_own = way == Direction::east || way == Direction::south;
    if (!is_own && construction.site[tile + way].may_be_seen) continue;
    const EdgeId edge = is_own ? EdgeId{tile, way} : EdgeId{tile + way, opposite(way)};
    const FrameStyle style = frame_at(construction, edge);
    if (style != FrameStyle::none) build_frame(construction, edge, style);
  }
}

}  // namespace delvewick::view
