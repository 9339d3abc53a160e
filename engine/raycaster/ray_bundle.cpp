#include "engine/raycaster/ray_bundle.h"

#include <glm/geometric.hpp>

namespace delvewick::raycaster {
namespace {

// The eye may be beyond the wall behind the party, where it would see that wall's other face.
bool stands_behind_party(const FrameSetup& setup, const ViewedSegment& viewed) {
  constexpr float deepest = 0.5F;
  constexpr float least_gap = 0.3F;
  const Segment& segment = *viewed.segment;
  const Vec2 way = segment.way;
  return std::min(viewed.from.y, viewed.to.y) < deepest &&
         glm::dot(Vec2{way.y, -way.x}, setup.scene->camera.party - segment.from) < -least_gap;
}

float sorting_depth(const Billboard* board) {
  return (board->edge.y + board->span.y / 2) * board->depth_bias;
}

}  // namespace

RayBundle::RayBundle() {
  billboards_.reserve(usual_most_billboards);
  segments_.reserve(usual_most_outlines);
}

void RayBundle::aim(const FrameSetup& setup, ColumnRange columns) {
  setup_ = &setup;
  leftmost_ = setup.aside_of(columns.first - 1);
  rightmost_ = setup.aside_of(columns.end);
  segments_.clear();
  runs_.fill({});
  billboards_.clear();
  for (const Billboard& board : setup.billboards) {
    if (board.first_column < columns.end && board.end_column > columns.first) billboards_.push_back(&board);
  }
  // Of two at one depth, the one added later is in front.
  std::ranges::sort(billboards_, {},
                    [](const Billboard* board) { return std::pair{-sorting_depth(board), board}; });
}

RayBundle::Run RayBundle::view_segments_in(Cell tile) {
  const RenderScene& scene = *setup_->scene;
  const std::size_t first = segments_.size();
  for (const int index : scene.outline_index.in_tile(tile)) {
    const Segment& segment = scene.outline_index.segments()[index];
    const ViewedSegment viewed{setup_->viewed(segment.from), setup_->viewed(segment.to), &segment};
    const auto side_of = [&](Vec2 end) {
      return (end.x > leftmost_ * end.y ? 1 : 0) + (end.x > rightmost_ * end.y ? 2 : 0);
    };
    const int from_side = side_of(viewed.from);
    if (from_side == side_of(viewed.to) && from_side != 1) continue;
    if (setup_->is_left_out[segment.outline] != 0) continue;
    if (scene.grid.outlines[segment.outline].kind == OutlineKind::wall) {
      const bool faces_eye = viewed.from.x * viewed.to.y > viewed.from.y * viewed.to.x;
      if (!faces_eye || stands_behind_party(*setup_, viewed)) continue;
    }
    segments_.push_back(viewed);
  }
  return {static_cast<int>(first), static_cast<int>(segments_.size() - first)};
}

}  // namespace delvewick::raycaster
