#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/proof/proof.h"
#include "engine/story/proof/campaign_proof.h"

// The moves that lead to a fault, spelled out cell by cell so that they can be watched in either direction.
namespace delvewick::designer {

/// The party at one moment.
struct WayPose {
  /// 0 is the town.
  int depth = 0;
  /// Not set in town or on a generated floor.
  std::optional<Cell> cell;
  Direction facing = Direction::north;
  /// Never null.
  std::shared_ptr<const Progress> progress;
  /// A door that has just been opened.
  std::optional<EdgeId> door;
};

struct WayMove {
  /// "Pull the lever at 3,4".
  std::string words;
  /// The pose in which it ends.
  std::size_t end = 0;
};

/// The first move only says where the party starts.
struct Way {
  std::vector<WayPose> poses;
  std::vector<WayMove> moves;

  bool empty() const { return moves.size() < 2; }
  /// The move that the pose belongs to.
  std::size_t move_at(std::size_t pose) const;
};

/// The way into a dead end, or else as near as a party can come to a place that it cannot reach. It is empty
/// for a fault that has nothing to do with walking.
Way way_to(const Level& level, const Fault& fault);

/// `levels` go from depth 1 down, with null for a generated floor.
Way way_to(std::span<const Level* const> levels, const story::Story& story, const story::StoryFault& fault);

}  // namespace delvewick::designer
