#pragma once

#include <span>

#include "tools/art/render/solid.h"

namespace delvewick::art {

/// What the surface is made of at one point: a base, and perhaps a coat of paint that partly hides it.
struct Coating {
  const Solid* solid = nullptr;
  const Material* base = nullptr;
  const Material* paint = nullptr;
  float paint_cover = 0;
};

/// The signed distance to a model's surface. A lazily built octree stores, for each cell, the few solids that
/// matter there, or that the cell is far from all of them.
class DistanceField {
 public:
  /// `detail` is the size of the smallest features; distances are exact up to `exact_reach` times it.
  DistanceField(std::vector<Solid> solids, float detail);
  static constexpr float exact_reach = 2.6F;

  /// Beyond the exact range, the result is an underestimate.
  float distance(Vec3 point);
  Coating coating(Vec3 point);
  const Bounds& bounds() const { return bounds_; }

 private:
  using Index = std::uint32_t;
  enum class NodeState : std::uint8_t { unvisited, clear, leaf, branch };
  struct OctreeNode {
    Index first = 0;  ///< Its solids, in `lists_`.
    Index count = 0;
    Index children = 0;
    float clearance = 0;  ///< At its centre.
    NodeState state = NodeState::unvisited;
  };
  struct Found {
    OctreeNode cell;
    Vec3 center{0};
    float half_size = 0;
  };

  const Found& find(Vec3 point);
  void grow(Index index, Vec3 center, float half_size);
  float select(std::span<const Index> candidates, Vec3 center, float radius, std::vector<Index>& kept) const;
  std::span<const Index> solids_of(const OctreeNode& cell) const {
    return std::span{lists_}.subspan(cell.first, cell.count);
  }

  /// Calls `visit(place, distance, part_so_far)` where each stroke ends in the list, and
  /// `finish(place, distance)` where each part does.
  template <class Visit, class Finish>
  float combine(std::span<const Index> list, Vec3 point, Visit visit, Finish finish) const;

  std::vector<Solid> solids_;
  float detail_;
  Bounds bounds_;
  Vec3 center_{0};
  float half_size_ = 0;
  std::vector<OctreeNode> cells_;
  std::vector<Index> lists_;
  Found latest_;  ///< A cache: most queries are near the previous one.
};

}  // namespace delvewick::art
