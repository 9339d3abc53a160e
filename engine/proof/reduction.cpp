#include "engine/proof/reduction.h"

#include <algorithm>
#include <map>
#include <set>

#include "engine/proof/state_space.h"

namespace delvewick::proof {
namespace {

/// Summarises one group's exits over all the states of its flags.
class GroupSummary {
 public:
  GroupSummary(const RegionGraph& graph, int group, Secrets secrets, Budget& budget)
      : graph_{graph}, group_{group} {
    const StateSpace space{graph, graph.flags_of_group(group), secrets, budget, group};
    note_crossings(space, secrets, budget);
    for (const auto& [region, cell] : ends_) note_ways_to(region, space, budget);
  }

  std::vector<FixedExit> exits() const {
    std::vector<FixedExit> fixed;
    fixed.reserve(2 * crossings_.size() + ways_.size());
    for (const auto& [exit, crossings] : crossings_) {
      // Keep an exit that never opens, so that the error message can name it.
      if (crossings.empty()) fixed.push_back({*exit, {}});
      for (const auto& [end, cell] : crossings) {
        fixed.push_back({*exit, {end, cell}});
        fixed.back().exit.is_uncertain = !is_sure(*exit, end);
      }
    }
    if (is_certain(fixed)) return fixed;
    for (const auto& [from, to] : ways_) {
      if (from != to)
        fixed.push_back({{.step = {starts_.at(from)}, .into = to, .is_step = false}, {to, ends_.at(to)}});
    }
    return fixed;
  }

  static bool is_certain(const std::vector<FixedExit>& exits) {
    return std::ranges::none_of(exits, [](const FixedExit& fixed) { return fixed.exit.is_uncertain; });
  }

 private:
  /// Reaching the same region by another way is not enough, because that could skip a teleporter's cell or a
  /// plate.
  bool is_sure(const Exit& exit, int end) const {
    const int plate = graph_.plate_of(exit);
    return end == exit.into && (plate == none || graph_.sites()[plate].group == group_) &&
           ways_.contains({graph_.region_at(exit.step.cell), end});
  }

  void note_crossings(const StateSpace& space, Secrets secrets, Budget& budget) {
    std::vector<int> usable_exits(graph_.regions().size());
    const auto is_usable = [&](const Exit& exit) {
      return exit.group == group_ && (!exit.is_secret || secrets == Secrets::found);
    };
    for (const Exit& exit : graph_.exits()) {
      if (exit.group != group_) continue;
      crossings_[&exit];
      starts_.emplace(graph_.region_at(exit.step.cell), exit.step.cell);
      if (is_usable(exit)) ++usable_exits[graph_.region_at(exit.step.cell)];
    }
    budget.spend(std::ssize(graph_.exits()) + std::ssize(space.states()));
    for (const StateSpace::SearchState& state : space.states()) {
      if (usable_exits[state.region] == 0) continue;
      budget.spend(3 * std::int64_t{usable_exits[state.region]});
      for (const Exit& exit : graph_.exits_of(state.region)) {
        if (!is_usable(exit)) continue;
        const Crossing crossing = graph_.cross(exit, [&](int flag) {
          return space.flags_of(state).has(flag) || !graph_.flags().can_hinder(flag);
        });
        if (crossing.region == none) continue;
        crossings_[&exit].try_emplace(crossing.region, crossing.cell);
        ends_.try_emplace(crossing.region, crossing.cell);
      }
    }
  }

  void note_ways_to(int target, const StateSpace& space, Budget& budget) {
    const std::vector<StateSpace::SearchState>& states = space.states();
    budget.spend(2 * std::ssize(states) + std::ssize(graph_.regions()) + 4 * std::ssize(starts_));
    std::vector<unsigned> arrives(states.size());
    for (int state = 0; state < std::ssize(states); ++state) {
      if (states[state].region == target) space.spread_back(arrives, state, 1, StateSpace::Moves::sure);
    }
    std::vector<std::uint8_t> can_fail(graph_.regions().size());
    for (int state = 0; state < std::ssize(states); ++state) {
      if (arrives[state] == 0) can_fail[states[state].region] = 1;
    }
    for (const auto& [region, cell] : starts_) {
      if (can_fail[region] == 0) ways_.emplace(region, target);
    }
  }

  const RegionGraph& graph_;
  int group_;
  /// For each of the group's exits, the regions to which it ever leads, and on what cell.
  std::map<const Exit*, std::map<int, Cell>> crossings_;
  /// The regions that those exits leave and reach, each with one of its cells.
  std::map<int, Cell> starts_;
  std::map<int, Cell> ends_;
  /// The (start, end) pairs that are passable in every state of the group.
  std::set<std::pair<int, int>> ways_;
};

}  // namespace

Reduction::Reduction(const RegionGraph& graph, Secrets secrets, Budget& budget)
    : whole_{graph}, secrets_{secrets}, budget_{budget} {
  if (graph.groups_left() < 2) return;
  // A fixed exit cannot represent a lock that stays open once opened.
  std::vector<std::uint8_t> has_lock(graph.groups().size());
  std::vector<std::uint8_t> has_exit(graph.groups().size());
  for (const Exit& exit : graph.exits()) {
    if (exit.group == none) continue;
    has_exit[exit.group] = 1;
    if (exit.lock != none) has_lock[exit.group] = 1;
  }
  RegionGraph& reduced = equivalent_.emplace(graph);
  for (int group = 0; group < std::ssize(has_lock); ++group) {
    if (has_exit[group] == 0) {
      // It opens nothing, so there is nothing to search for.
      reduced.replace_group(group, {});
    } else if (has_lock[group] == 0) {
      uncertain_.push_back(group);
    }
  }

  summaries_.resize(graph.groups().size());
  // Replacing one group may open the way to the lever of another.
  for (std::size_t before = 0; before != uncertain_.size();) {
    before = uncertain_.size();
    for (const int group : std::exchange(uncertain_, {})) {
      Summary& summary = summaries_[group];
      if (summary.groups_left != reduced.groups_left())
        summary = {GroupSummary{reduced, group, secrets, budget}.exits(), reduced.groups_left()};
      if (GroupSummary::is_certain(summary.exits)) {
        reduced.replace_group(group, summary.exits);
      } else {
        uncertain_.push_back(group);
      }
    }
    // Alternate the direction, so that a chain numbered backwards takes two passes instead of one for each
    // link.
    std::ranges::reverse(uncertain_);
  }
}

RegionGraph Reduction::cautious(int kept) const {
  RegionGraph reduced = equivalent();
  for (const int group : uncertain_) {
    if (group == kept) continue;
    const Summary& known = summaries_[group];
    reduced.replace_group(group, known.groups_left == reduced.groups_left()
                                     ? known.exits
                                     : GroupSummary{reduced, group, secrets_, budget_}.exits());
  }
  return reduced;
}

}  // namespace delvewick::proof
