#include "engine/story/proof/moves.h"

namespace delvewick::story {
namespace {

std::string_view no_words() { return {}; }

void add_opening(const StoryMachine& machine, StoryNode node, MoveList& list) {
  const auto [place, depth] = node.due.front();
  node.due.erase(node.due.begin());
  const StoryEvent& event = machine.story().events[place];
  const std::optional<bool> starts =
      event.can_be_left && depth != node.depth ? false : machine.can_start(node, place);
  // A trigger or another event starts one however it was dealt.
  const bool is_certain =
      machine.is_certain(place) || event.occasion == Occasion::trigger || event.can_be_left;
  std::vector<StoryNode> ends;
  if (starts != true || !is_certain) ends.push_back(node);
  if (starts != false) {
    machine.open_event(node, place, depth);
    ends.push_back(std::move(node));
  }
  list.add(std::move(ends), true, no_words);
}

void add_ending(const StoryMachine& machine, StoryNode node, MoveList& list) {
  const int chosen = machine.model().variables().of_ending();
  const std::vector<StoryEnding>& endings = machine.story().endings;
  std::vector<StoryNode> ends;
  bool is_settled = false;
  for (const StoryEnding& ending : endings) {
    if (is_settled || !machine.follows(chosen) || machine.value(node, chosen) != 0) break;
    const std::optional<bool> holds =
        ending.condition.empty() ? false : machine.verdict(node, ending.condition);
    if (holds == false) continue;
    machine.set(ends.emplace_back(node), chosen, 1 + place_in(endings, ending));
    is_settled = holds == true;
  }
  if (!is_settled) ends.push_back(std::move(node));
  for (StoryNode& end : ends) end.stage = StoryNode::Stage::over;
  list.add(std::move(ends), true, no_words);
}

}  // namespace

void MoveList::settle(StoryNode& node) const {
  if (node.stage == StoryNode::Stage::entering) return;
  machine_->close_lapsed_quests(node);
  if (node.is_at_rest() && machine_->walks(node.depth)) node.cell = machine_->place_of(node).home;
}

std::vector<StoryMove> moves_from(const StoryMachine& machine, const StoryNode& node, bool has_words) {
  MoveList list{machine, has_words};
  if (node.stage == StoryNode::Stage::over) return {};
  if (node.stage != StoryNode::Stage::roaming) {
    add_event_moves(machine, node, list);
  } else if (!node.due.empty()) {
    add_opening(machine, node, list);
  } else if (node.is_ending) {
    add_ending(machine, node, list);
  } else {
    add_roaming_moves(machine, node, list);
  }
  return std::move(list.moves);
}

StoryNode after_wipe(const StoryMachine& machine, StoryNode node) {
  node.has_goal = false;
  machine.travel(node, 0);
  return node;
}

}  // namespace delvewick::story
