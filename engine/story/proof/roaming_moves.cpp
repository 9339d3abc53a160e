// The moves of a party that is free to go where it likes.

#include "engine/dungeon/landings.h"
#include "engine/proof/diagnosis.h"
#include "engine/story/proof/moves.h"

namespace delvewick::story {
namespace {

class RoamingMoves {
 public:
  RoamingMoves(const StoryMachine& machine, const StoryNode& node, MoveList& list)
      : machine_{&machine}, model_{&machine.model()}, node_{&node}, list_{&list} {}

  void in_town() const {
    add_starts(Occasion::talk);
    go_down(true, "go down to");
    for (int depth = 1; depth <= node_->deepest; ++depth) {
      if (const std::optional<Cell> stone = waystone_on(depth))
        go_to(depth, *stone, false, "take the waystone to");
    }
  }

  void in_dungeon() const {
    if (machine_->walks(node_->depth)) {
      for (const FloorExit& exit : model_->walker(node_->depth)
                                       .place_at(machine_->floor_state(*node_, node_->depth), node_->cell)
                                       .exits)
        add_exit(exit);
      add_teleport();
    } else {
      go_down(true, "go down to");
      go_up();
      take_goal({});
      meet_boss();
    }
    if (floor_at(node_->depth).level == nullptr) {
      add_starts(Occasion::site);
      add_loose_triggers();
    }
    list_->add(after_wipe(*machine_, *node_), false,
               [&] { return node_->has_goal ? "fall and wake in town" : "recall to town"; });
  }

 private:
  const CampaignFloor& floor_at(int depth) const { return model_->map().floors[depth - 1]; }

  std::optional<Cell> waystone_on(int depth) const {
    if (!machine_->walks(depth)) return floor_at(depth).has_waystone ? std::optional{Cell{}} : std::nullopt;
    const FloorWalker& walker = model_->walker(depth);
    return walker.state(machine_->floor_state(*node_, depth)).has_waystone
               ? walker.level().features.locate<Waystone>()
               : std::nullopt;
  }

  void go_to(int depth, Cell cell, bool is_sure, std::string_view verb) const {
    StoryNode next = *node_;
    machine_->travel(next, depth, cell);
    list_->add(std::move(next), is_sure,
               [&] { return depth == 0 ? "go up to town" : fmt::format("{} depth {}", verb, depth); });
  }

  void go_down(bool is_sure, std::string_view verb) const {
    const int below = node_->depth + 1;
    if (below <= model_->last_depth())
      go_to(below, machine_->walks(below) ? arrival(*floor_at(below).level) : Cell{}, is_sure, verb);
  }

  void go_up() const {
    const int above = node_->depth - 1;
    go_to(above, machine_->walks(above) ? arrival_from_below(*floor_at(above).level) : Cell{}, true,
          "go up to");
  }

  // A teleport lands where the party could walk to from the arrival, and starts no event.
  void add_teleport() const {
    StoryNode next = *node_;
    next.cell = arrival(*floor_at(next.depth).level);
    list_->add(std::move(next), false, [] { return "teleport to the arrival"; });
  }

  void take_goal(Cell cell) const {
    if (node_->has_goal || node_->depth != model_->last_depth()) return;
    StoryNode next = *node_;
    next.has_goal = true;
    next.cell = cell;
    machine_->raise(next, Occasion::goal);
    list_->add(std::move(next), true, [] { return "take the goal"; });
  }

  // Its variable is 1 + 2k once boss k has been met, and one more once it is beaten.
  void meet_boss() const {
    const int variable = model_->variables().of_boss(node_->depth);
    if (!machine_->follows(variable)) return;
    const std::vector<std::string>& bosses = floor_at(node_->depth).bosses;
    const auto after = [&](int status, Occasion occasion) {
      StoryNode next = *node_;
      machine_->set(next, variable, status);
      machine_->raise(next, occasion, bosses[(status - 1) / 2]);
      return next;
    };
    const int status = machine_->value(*node_, variable);
    std::vector<StoryNode> meetings;
    for (int met = 1; met < 2 * std::ssize(bosses); met += 2) {
      if (status == 0 || status == met) meetings.push_back(after(met, Occasion::boss));
    }
    if (!meetings.empty()) list_->add(std::move(meetings), true, [] { return "come near the boss"; });
    if (status % 2 == 1)
      list_->add(after(status + 1, Occasion::boss_beaten), true, [] { return "beat the boss"; });
  }

  void add_starts(Occasion occasion) const {
    for (const int event : machine_->slice().events) {
      if (machine_->story().events[event].occasion != occasion || !machine_->may_be_on(event, node_->depth))
        continue;
      const std::optional<bool> starts = machine_->can_start(*node_, event);
      if (starts == false) continue;
      StoryNode next = *node_;
      machine_->open_event(next, event, next.depth);
      list_->add(std::move(next), starts == true && machine_->is_certain(event), [] { return ""; });
    }
  }

  void add_loose_triggers() const {
    for (const Trigger& trigger : model_->map().loose_triggers) {
      StoryNode next = *node_;
      machine_->do_actions(next, trigger.actions, true);
      if (next != *node_)
        list_->add(std::move(next), false, [&] { return fmt::format("use a vault's '{}'", trigger.look); });
    }
  }

  void change_floor(const FloorExit& exit, bool is_sure, std::string_view verb) const {
    StoryNode next = *node_;
    next.cell = exit.to;
    machine_->change_floor(next, exit.state);
    if (exit.trigger) machine_->do_actions(next, exit.trigger->actions, false);
    list_->add(std::move(next), is_sure, [&] {
      return fmt::format("{} {} at {}", verb, name_of(exit.from.side), place_name(exit.from.cell));
    });
  }

  void add_exit(const FloorExit& exit) const {
    switch (exit.kind) {
      case FloorExit::Kind::step:
        change_floor(exit, true, "step");
        break;
      case FloorExit::Kind::use:
        change_floor(exit, true, "use");
        break;
      case FloorExit::Kind::unlock:
        change_floor(exit, true, "unlock");
        break;
      case FloorExit::Kind::force:
        change_floor(exit, false, "force");
        break;
      case FloorExit::Kind::search:
        change_floor(exit, false, "search");
        break;
      case FloorExit::Kind::up:
        go_up();
        break;
      case FloorExit::Kind::down:
        go_down(true, "go down to");
        break;
      case FloorExit::Kind::pit:
        go_down(false, "fall to");
        break;
      case FloorExit::Kind::goal:
        take_goal(exit.to);
        break;
      case FloorExit::Kind::boss:
        meet_boss();
    }
  }

  const StoryMachine* machine_;
  const CampaignModel* model_;
  const StoryNode* node_;
  MoveList* list_;
};

}  // namespace

void add_roaming_moves(const StoryMachine& machine, const StoryNode& node, MoveList& list) {
  const RoamingMoves moves{machine, node, list};
  if (node.depth == 0) {
    moves.in_town();
  } else {
    moves.in_dungeon();
  }
}

}  // namespace delvewick::story
