#include "engine/dungeon/proof.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "engine/dungeon/diagnosis.h"
#include "engine/dungeon/paths.h"

namespace delvewick {
namespace {

/// A place that must stay within reach. Where a level has several flights of a kind, any will do.
struct Lifeline {
  std::string_view name;
  std::optional<Cell> cell;
};

std::optional<int> lifeline_index(const FeatureKind& kind) {
  if (is<Entrance, StairsUp>(kind)) return 0;
  if (is<StairsDown>(kind)) return 1;
  return is<Amulet>(kind) ? std::optional{2} : std::nullopt;
}

std::optional<Fault> check_stairs(const Level& level) {
  const auto up = way_up(level);
  const auto down = level.features.locate<StairsDown>();
  if (!up) return Fault{FaultKind::missing_stairs, "there is no entrance and there are no up stairs"};
  if (!goal_of(level)) return Fault{FaultKind::missing_stairs, "there are no down stairs"};
  if (!down) return std::nullopt;
  const bool too_close =
      up == down || std::ranges::any_of(directions, [&](Direction side) {
        return level.maze.beyond({*up, side}) == down && is<Opening>(level.maze.edge({*up, side}));
      });
  if (!too_close) return std::nullopt;
  return Fault{FaultKind::crowded_stairs,
               fmt::format("the down stairs at {} stand {} the way up at {}", place_name(*down),
                           up == down ? "on" : "beside", place_name(*up)),
               {*down, *up}};
}

bool has_teleport_trap(const Level& level) {
  return std::ranges::any_of(level.features, [](const Feature& feature) {
    const auto* trap = std::get_if<Trap>(&feature.kind);
    return trap && trap->type == TrapType::teleport;
  });
}

class Prover {
 public:
  Prover(const Level& level, int budget)
      : level_{level},
        budget_{budget},
        holdings_{level},
        regions_{level, holdings_},
        plain_{level, regions_, holdings_, Secrets::as_walls, budget},
        knowing_{level, regions_, holdings_, Secrets::found, budget},
        lifelines_in_(regions_.all.size()) {
    for (const Feature& feature : level.features) {
      const auto index = lifeline_index(feature.kind);
      if (!index) continue;
      lifelines_in_[regions_.at[feature.cell]] |= static_cast<std::uint8_t>(1U << *index);
      if (!lifelines_[*index].cell) lifelines_[*index].cell = feature.cell;
      all_lifelines_ |= 1U << *index;
    }
  }

  Proof run() {
    std::vector<Fault> faults = find_faults();
    if (plain_.over_budget() || knowing_.over_budget()) {
      faults = {{FaultKind::over_budget,
                 fmt::format("the proof gave up at its budget of {} states: {} keys and switches can be "
                             "taken in too many orders",
                             budget_, holdings_.pickups().size()),
                 holdings_.pickups()}};
    }
    return {std::move(faults), static_cast<int>(plain_.states().size() + knowing_.states().size())};
  }

 private:
  std::vector<Fault> find_faults() {
    knowing_.explore_from(arrival(level_));
    if (knowing_.over_budget()) return {};
    const auto is_touched = [&](const Region& region) { return knowing_.has_touched(region.first); };
    if (!std::ranges::all_of(regions_.all, is_touched)) {
      std::vector<Fault> faults = blame_locks(level_, regions_, knowing_, budget_);
      std::ranges::move(list_unreached(level_, knowing_), std::back_inserter(faults));
      return faults;
    }
    plain_.explore_from(arrival(level_));
    for (const auto& state : plain_.states()) {
      if (state.holdings == 0 && !level_.features.find<Teleporter>(state.cell))
        landings_.push_back(state.cell);
    }
    if (auto fault = goal_behind_secret()) return {std::move(*fault)};
    if (auto fault = stranding(plain_, "")) return {std::move(*fault)};
    if (auto fault = stranding(knowing_, " once secret doors are found")) return {std::move(*fault)};
    return {};
  }

  std::optional<Fault> goal_behind_secret() const {
    unsigned reached = 0;
    for (const auto& state : plain_.states()) reached |= lifelines_in_[state.region];
    if (reached == all_lifelines_) return std::nullopt;
    const Lifeline& goal = lifelines_[std::countr_zero(all_lifelines_ & ~reached)];
    Fault fault{
        FaultKind::needs_secret,
        fmt::format("{} at {} cannot be reached without a secret door", goal.name, place_name(*goal.cell)),
        {*goal.cell}};
    for (const Exit& way_out : regions_.exits) {
      const EdgeId exit = way_out.step;
      if (passage(level_.maze, exit, {}) != Passage::hidden || !plain_.has_touched(exit.cell) ||
          plain_.has_touched(level_.maze.beyond(exit))) {
        continue;
      }
      if (fault.cells.size() == 1) fault.words += ", such as the one at " + place_name(exit.cell);
      fault.cells.push_back(exit.cell);
    }
    return fault;
  }

  /// A teleport trap sends the party to a landing with whatever it holds by then.
  void explore_after_teleport_traps(StateSpace& search) {
    std::vector<std::uint8_t> sprung;
    for (std::size_t index = 0; index < search.states().size(); ++index) {
      const int held = search.states()[index].holdings;
      sprung.resize(holdings_.count());
      if (std::exchange(sprung[held], 1) != 0) continue;
      for (const Cell cell : landings_) search.explore_from(cell, held);
    }
  }

  std::optional<Fault> stranding(StateSpace& search, std::string_view when) {
    const std::size_t walked = search.states().size();
    if (const auto down = lifelines_[1].cell) search.explore_from(*down);
    const std::size_t climbed = search.states().size();
    // Only a switch can make a landing worse than it is with nothing, by waking a teleporter.
    if (has_teleport_trap(level_) && has_sleeping_teleporter()) explore_after_teleport_traps(search);
    if (search.over_budget()) return std::nullopt;

    const std::vector<std::uint8_t> within_reach = search.marks_within_reach(lifelines_in_);
    const auto stuck =
        std::ranges::find_if(within_reach, [&](auto marks) { return marks != all_lifelines_; });
    if (stuck == within_reach.end()) return std::nullopt;

    const auto index = static_cast<std::size_t>(stuck - within_reach.begin());
    const StateSpace::State& state = search.states()[index];
    const Lifeline& lost = lifelines_[std::countr_zero(all_lifelines_ & ~unsigned{*stuck})];
    std::string_view party = "a party";
    if (index >= walked) party = index < climbed ? "a party from the down stairs" : "a party moved by a trap";
    const std::string deed = state.came_from == state.cell
                                 ? "starts at"
                                 : fmt::format("goes from {} to", place_name(state.came_from));
    return Fault{
        FaultKind::stranded,
        fmt::format("{} that {} {} with {} cannot reach {} at {}{}", party, deed, place_name(state.cell),
                    holdings_name(holdings_[state.holdings]), lost.name, place_name(*lost.cell), when),
        {state.cell, *lost.cell}};
  }

  bool has_sleeping_teleporter() const {
    return std::ranges::any_of(level_.features, [](const Feature& feature) {
      const auto* teleporter = std::get_if<Teleporter>(&feature.kind);
      return teleporter && !teleporter->switches.empty();
    });
  }

  const Level& level_;
  int budget_;
  Holdings holdings_;
  Regions regions_;
  StateSpace plain_;
  StateSpace knowing_;
  std::array<Lifeline, 3> lifelines_{{{"the way up"}, {"the down stairs"}, {"the Amulet"}}};
  /// For each region, a bit for each lifeline in it.
  std::vector<std::uint8_t> lifelines_in_;
  unsigned all_lifelines_ = 0;
  /// One cell of each region in which a trap can land the party.
  std::vector<Cell> landings_;
};

}  // namespace

Proof prove(const Level& level, int state_budget) {
  if (auto fault = check_stairs(level)) return {{std::move(*fault)}};
  return Prover{level, state_budget}.run();
}

std::vector<Cell> trap_landings(const Level& level) {
  const Progress nothing;
  // The walk stops short of keys and switches, so that each landing is a state which the proof has covered.
  const Paths paths{level.maze, arrival(level), [&](EdgeId step) {
                      const auto end = step_leads_to(level, step, nothing);
                      const bool picks_up =
                          end && (level.features.find<Key>(*end) || level.features.find<Switch>(*end));
                      return picks_up ? std::nullopt : end;
                    }};
  std::vector<Cell> landings;
  for (const Cell cell : level.maze.area()) {
    if (paths.reaches(cell) && level.features.at(cell).empty()) landings.push_back(cell);
  }
  if (landings.empty()) landings.push_back(arrival(level));
  return landings;
}

}  // namespace delvewick
