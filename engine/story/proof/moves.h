#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/story/proof/story_machine.h"

namespace delvewick::story {

struct StoryMove {
  /// Where it may lead. With several, the party cannot tell or choose which.
  std::vector<StoryNode> ends;
  /// Any party can make it, whoever is in it and whatever it carries. Only such moves count as a way out.
  bool is_sure = true;
  /// What the party does, if words were asked for and the move is worth telling.
  std::string words;
  /// The group that it depends on, if the slice does not track that. It may then not be there to make.
  std::optional<FloorGroupId> doubt;
  /// What it is on an authored floor.
  const FloorArc* arc = nullptr;
  /// Where it puts the party, if it moves it on an authored floor.
  std::optional<Cell> cell;
};

/// Collects the moves from one node.
class MoveList {
 public:
  MoveList(const StoryMachine& machine, bool has_words) : machine_{&machine}, has_words_{has_words} {}

  /// `describe()` is called only if words were asked for.
  template <class Describe>
  void add(std::vector<StoryNode> ends, bool is_sure, const Describe& describe) {
    for (StoryNode& end : ends) settle(end);
    moves.push_back({std::move(ends), is_sure, has_words_ ? std::string{describe()} : std::string{}});
  }
  template <class Describe>
  void add(StoryNode end, bool is_sure, const Describe& describe) {
    std::vector<StoryNode> ends;
    ends.push_back(std::move(end));
    add(std::move(ends), is_sure, describe);
  }

  std::vector<StoryMove> moves;

 private:
  void settle(StoryNode& node) const;

  const StoryMachine* machine_;
  bool has_words_;
};

std::vector<StoryMove> moves_from(const StoryMachine& machine, const StoryNode& node, bool has_words = false);

// The two halves of `moves_from`.
void add_event_moves(const StoryMachine& machine, const StoryNode& node, MoveList& list);
void add_roaming_moves(const StoryMachine& machine, const StoryNode& node, MoveList& list);

/// The party wakes in town, and the goal goes back to its altar.
StoryNode after_wipe(const StoryMachine& machine, StoryNode node);

}  // namespace delvewick::story
