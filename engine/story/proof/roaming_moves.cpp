// The moves of a party that is free to go where it likes.

#include <algorithm>

#include "engine/dungeon/landings.h"
#include "engine/story/proof/moves.h"
#include "engine/story/proof/way_teller.h"

namespace delvewick::story {
namespace {

class RoamingMoves {
 public:
  RoamingMoves(const StoryMachine& machine, const StoryNode& node, MoveList& list)
      : machine_{&machine}, model_{&machine.model()}, node_{&node}, list_{&list} {}

  void in_town() const {
    add_starts(Occasion::talk);
    go_down(true, "go down to");
    for (int depth = 1; depth <= model_->last_depth(); ++depth) add_waystones(depth);
  }

  void in_dungeon() const {
    if (machine_->walks(node_->depth)) {
      for (const FloorExit& exit : machine_->place_of(*node_).exits) add_exit(exit);
      add_teleport();
    } else {
      using enum FloorArc::Kind;
      by_first_arc(down, [&] { go_down(true, "go down to"); });
      by_first_arc(up, [&] { go_up(); });
      by_first_arc(goal, [&] { take_goal({}); });
      by_first_arc(boss, [&] { meet_boss(); });
    }
    if (floor_at(node_->depth).level == nullptr) {
      add_starts(Occasion::site);
      add_loose_triggers();
    }
    list_->add(after_wipe(*machine_, *node_), false, [&] {
      return fmt::format("{} {}", node_->has_goal ? "fall and wake in" : "recall to",
                         model_->map().has_town ? "town" : "depth 1");
    });
  }

 private:
  const CampaignFloor& floor_at(int depth) const { return model_->map().floors[depth - 1]; }

  /// Notes the arc on each move that `add` makes.
  template <class Add>
  void by_arc(const FloorArc* arc, bool is_doubtful, const Add& add) const {
    const std::size_t first = list_->moves.size();
    add();
    for (StoryMove& move : std::span{list_->moves}.subspan(first)) {
      move.arc = arc;
      if (is_doubtful) move.doubt = {node_->depth, arc->group};
      if (arc != nullptr && arc->to_region != no_region) move.cell = arc->to;
    }
  }

  template <class Add>
  void by_first_arc(FloorArc::Kind kind, const Add& add) const {
    const FloorArc* arc = nullptr;
    if (const FloorGraph* graph = model_->graph(node_->depth)) {
      const auto found = std::ranges::find(graph->arcs(), kind, &FloorArc::kind);
      if (found != graph->arcs().end()) arc = &*found;
    }
    by_arc(arc, false, add);
  }

  void add_waystones(int depth) const {
    constexpr std::string_view verb = "take the waystone to";
    const Level* level = floor_at(depth).level;
    if (!machine_->walks(depth)) {
      if (machine_->has_woken_waystone(*node_, depth))
        go_to(depth, level != nullptr ? level->features.locate<Waystone>() : std::nullopt, false, verb);
    } else if (machine_->walker(depth).tracks(waystone_group)) {
      if (const std::optional<Cell> stone = machine_->state_of(*node_, depth).waystone)
        go_to(depth, stone, false, verb);
    } else if (floor_at(depth).has_waystone) {
      for (const Feature& feature : level->features) {
        if (!is<Waystone>(feature.kind)) continue;
        go_to(depth, feature.cell, false, verb);
        list_->moves.back().doubt = {depth, waystone_group};
      }
    }
  }

  /// Without a cell, to the way up.
  void go_to(int depth, std::optional<Cell> cell, bool is_sure, std::string_view verb) const {
    StoryNode next = *node_;
    machine_->travel(next, depth, cell);
    list_->add(std::move(next), is_sure, [&] {
      if (depth > 0) return fmt::format("{} depth {}", verb, depth);
      return std::string{model_->map().has_town ? "go up to town" : "leave the dungeon"};
    });
    list_->moves.back().cell = cell;
  }

  void go_down(bool is_sure, std::string_view verb) const {
    if (node_->depth < model_->last_depth()) go_to(node_->depth + 1, std::nullopt, is_sure, verb);
  }

  void go_up() const {
    const int above = node_->depth - 1;
    if (above == 0 && !node_->has_goal && !model_->map().has_town) return;
    const FloorGraph* graph = model_->graph(above);
    go_to(above, graph != nullptr ? std::optional{arrival_from_below(graph->level())} : std::nullopt, true,
          "go up to");
  }

  // From below the goal a party comes back by the first down stairs, whichever it went down.
  void take_down_stairs() const {
    go_down(true, "go down to");
    if (node_->depth == model_->last_depth() && node_->has_goal)
      go_to(node_->depth, arrival_from_below(*floor_at(node_->depth).level), false,
            "go down and climb back to");
  }

  // A teleport lands where the party could walk to from the arrival, and starts no event.
  void add_teleport() const {
    StoryNode next = *node_;
    next.cell = arrival(*floor_at(next.depth).level);
    const Cell cell = next.cell;
    machine_->change_floor(
        next, machine_->walker(next.depth).after_arriving(machine_->floor_state(next, next.depth), cell));
    list_->add(std::move(next), false, [] { return "teleport to the arrival"; });
    list_->moves.back().cell = cell;
  }

  void take_goal(Cell cell) const {
    if (node_->has_goal || node_->depth != model_->last_depth()) return;
    StoryNode next = *node_;
    next.has_goal = true;
    next.cell = cell;
    machine_->open_shortcut(next);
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

  void work_floor(const FloorExit& exit) const {
    const FloorArc& arc = *exit.arc;
    StoryNode next = *node_;
    next.cell = arc.to;
    machine_->change_floor(next, exit.state);
    if (exit.trigger != nullptr) machine_->do_actions(next, exit.trigger->actions, false);
    const FloorLink* link = arc.link();
    if (link != nullptr) machine_->travel(next, link->depth, link->cell);
    list_->add(std::move(next), arc.is_sure(), [&] { return arc_words(arc); });
    if (const FloorGraph* target = link != nullptr ? model_->graph(link->depth) : nullptr)
      list_->moves.back().cell = landing_of(*link, target->level());
  }

  void add_exit(const FloorExit& exit) const {
    by_arc(exit.arc, exit.is_doubtful, [&] {
      switch (exit.arc->kind) {
        case FloorArc::Kind::up:
          go_up();
          break;
        case FloorArc::Kind::down:
          take_down_stairs();
          break;
        case FloorArc::Kind::pit:
          go_down(false, "fall to");
          break;
        case FloorArc::Kind::goal:
          take_goal(exit.arc->to);
          break;
        case FloorArc::Kind::boss:
          meet_boss();
          break;
        default:
          work_floor(exit);
      }
    });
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
