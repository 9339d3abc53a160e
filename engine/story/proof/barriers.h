#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/story/proof/story_machine.h"

namespace delvewick::story {

/// A gate, door or teleporter that keeps a party from something that matters.
struct Barrier {
  int depth = 0;
  const FloorArc* arc = nullptr;
  /// The first of the nodes in which the party can walk up to it.
  const StoryNode* node = nullptr;
  /// "the gate east of 2,0 on depth 3 stays shut".
  std::string words;
};

/// For a party that can get to just these nodes. It names the one on the floor that the party comes to last.
std::optional<Barrier> find_barrier(const StoryMachine& machine, std::span<const StoryNode* const> nodes);

}  // namespace delvewick::story
