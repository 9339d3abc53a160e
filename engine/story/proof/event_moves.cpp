// The moves inside an event.

#include <algorithm>

#include "engine/story/proof/moves.h"

namespace delvewick::story {
namespace {

class PageMoves {
 public:
  PageMoves(const StoryMachine& machine, const StoryNode& node, MoveList& list)
      : machine_{&machine},
        node_{&node},
        list_{&list},
        event_{&machine.story().events[node.event]},
        page_{&event_->pages[node.page]} {}

  void enter() const {
    StoryNode next = *node_;
    if (node_->stage == StoryNode::Stage::entering) machine_->do_actions(next, page_->actions, true);
    machine_->close_lapsed_quests(next);
    const auto describe = [&] { return node_->page == 0 ? fmt::format("meet '{}'", event_->id) : ""; };
    if (page_->choices.empty() && (!page_->has_fight() || next.depth <= 0)) {
      list_->add(ends_of(next, page_->then), true, describe);
      return;
    }
    next.stage = page_->choices.empty() ? StoryNode::Stage::fighting : StoryNode::Stage::choosing;
    list_->add(std::move(next), true, describe);
  }

  void fight() const {
    list_->add(ends_of(*node_, page_->then), true, [] { return "win the fight"; });
    list_->add(ends_of(*node_, page_->lost), false, [] { return "run from the fight"; });
    StoryNode fallen = after_wipe(*machine_, *node_);
    machine_->close_lapsed_quests(fallen);
    list_->add(ends_of(fallen, page_->lost), false, [] { return "fall in the fight"; });
  }

  void choose() {
    bool has_own_leave = false;
    for (const Choice& choice : page_->choices) {
      if (choice.is_once && machine_->value(*node_, variable_of(choice)) != 0) continue;
      has_own_leave = has_own_leave || choice.is_leave;
      const std::optional<bool> is_open = machine_->verdict(*node_, choice.condition);
      if (is_open != false) add_choice(choice, is_open == true && choice.cost.is_free());
    }
    StoryNode left = *node_;
    machine_->close_event(left, true);
    const auto describe = [&] { return fmt::format("leave '{}'", event_->id); };
    if (event_->can_be_left && !has_own_leave) {
      list_->add(std::move(left), true, describe);
    } else if (!has_sure_choice_) {
      // A party that has no choice open may leave, so every party can do one of these.
      list_->add(left, false, describe);
      unsure_ends_.push_back(std::move(left));
      list_->add(std::move(unsure_ends_), true, describe);
    }
  }

 private:
  int variable_of(const Choice& choice) const { return machine_->model().variables().of_choice(choice); }

  std::vector<StoryNode> ends_of(const StoryNode& from, std::span<const Branch> branches) const {
    std::vector<StoryNode> ends;
    for (const Branch& branch : branches) {
      const std::optional<bool> holds = machine_->verdict(from, branch.condition);
      if (holds == false) continue;
      StoryNode& end = ends.emplace_back(from);
      end.stage = StoryNode::Stage::entering;
      end.page = branch.page;
      if (holds == true) return ends;
    }
    machine_->close_event(ends.emplace_back(from), false);
    return ends;
  }

  void add_outcome(const Choice& choice, bool succeeds, bool is_sure) {
    const bool is_typed = !choice.answers.empty();
    StoryNode next = *node_;
    if (is_typed && !succeeds ? choice.is_one_try : choice.is_once)
      machine_->set(next, variable_of(choice), 1);
    const bool stays = is_typed && !succeeds && choice.otherwise.empty();
    std::vector<StoryNode> ends =
        stays ? std::vector{next} : ends_of(next, succeeds ? choice.then : choice.otherwise);
    if (!is_typed) {
      has_sure_choice_ = has_sure_choice_ || is_sure;
      if (!is_sure) std::ranges::copy(ends, std::back_inserter(unsure_ends_));
    }
    list_->add(std::move(ends), is_sure, [&] {
      const std::string_view result = succeeds ? " and succeed" : " and fail";
      return fmt::format(R"(choose "{}"{})", choice.text, is_typed || choice.chance ? result : "");
    });
  }

  // A party may guess a password, but is counted on to know it only once it has the clue. Each way that the
  // dice can fall is searched as a state of its own, so a roll may count as sure.
  void add_choice(const Choice& choice, bool is_sure) {
    add_outcome(choice, true, is_sure && machine_->verdict(*node_, choice.clue) == true);
    if (choice.chance || !choice.answers.empty()) add_outcome(choice, false, is_sure);
  }

  const StoryMachine* machine_;
  const StoryNode* node_;
  MoveList* list_;
  const StoryEvent* event_;
  const Page* page_;
  bool has_sure_choice_ = false;
  std::vector<StoryNode> unsure_ends_;
};

}  // namespace

void add_event_moves(const StoryMachine& machine, const StoryNode& node, MoveList& list) {
  PageMoves page{machine, node, list};
  if (node.stage == StoryNode::Stage::entering || node.stage == StoryNode::Stage::resuming) page.enter();
  if (node.stage == StoryNode::Stage::fighting) page.fight();
  if (node.stage == StoryNode::Stage::choosing) page.choose();
}

}  // namespace delvewick::story
