#include "engine/story/proof/way_teller.h"

#include <algorithm>
#include <deque>
#include <functional>

#include "engine/proof/diagnosis.h"

namespace delvewick::story {
namespace {

constexpr std::size_t most_positions_for_an_errand = 40'000;

/// Finds sure arcs that lead to a position. It goes on first from the settings that open new ground, so the
/// way is short but may not be the shortest.
class ErrandSearch {
 public:
  using Take = std::function<std::optional<FloorState>(const FloorArc&, const FloorState&)>;
  using Test = std::function<bool(int region, const FloorState&)>;

  ErrandSearch(const FloorGraph& graph, Take take) : graph_{graph}, take_{std::move(take)} {}

  std::vector<const FloorArc*> find(const FloorState& state, int region, const Test& is_there) && {
    std::deque<int> starts{*add(state, region, -1, nullptr)};
    while (!starts.empty() && positions_.size() < most_positions_for_an_errand) {
      const std::size_t regions_before = regions_.size();
      std::vector<int> changed;
      std::vector<int> open{starts.front()};
      starts.pop_front();
      for (std::size_t next = 0; next < open.size(); ++next) {
        const Position position = positions_[open[next]];
        if (is_there(position.region, *position.state)) return arcs_to(open[next]);
        regions_.insert(position.region);
        expand(open[next], open, changed);
      }
      starts.insert(regions_.size() > regions_before + 1 ? starts.begin() : starts.end(), changed.begin(),
                    changed.end());
    }
    return {};
  }

 private:
  struct Position {
    const FloorState* state = nullptr;
    int region = 0;
    int from = -1;
    const FloorArc* arc = nullptr;
  };

  std::optional<int> add(const FloorState& state, int region, int from, const FloorArc* arc) {
    const auto seen = seen_.try_emplace(state).first;
    if (!seen->second.insert(region).second) return std::nullopt;
    positions_.push_back({&seen->first, region, from, arc});
    return static_cast<int>(positions_.size()) - 1;
  }

  void expand(int from, std::vector<int>& unchanged, std::vector<int>& changed) {
    const Position position = positions_[from];
    for (const int number : graph_.arcs_from(position.region)) {
      const FloorArc& arc = graph_.arcs()[number];
      if (!arc.is_sure() || arc.to_region == no_region) continue;
      const std::optional<FloorState> after = take_(arc, *position.state);
      if (const std::optional<int> added = after ? add(*after, arc.to_region, from, &arc) : std::nullopt)
        (positions_[*added].state == position.state ? unchanged : changed).push_back(*added);
    }
  }

  std::vector<const FloorArc*> arcs_to(int end) const {
    std::vector<const FloorArc*> arcs;
    for (int at = end; positions_[at].arc != nullptr; at = positions_[at].from)
      arcs.push_back(positions_[at].arc);
    std::ranges::reverse(arcs);
    return arcs;
  }

  const FloorGraph& graph_;
  Take take_;
  std::map<FloorState, std::set<int>> seen_;
  std::vector<Position> positions_;
  std::set<int> regions_;
};

std::optional<Direction> side_of(const FloorArc& arc) {
  return arc.kind == FloorArc::Kind::step || arc.works_in_place() ? std::optional{arc.from.side}
                                                                  : std::nullopt;
}

std::string errand_words(const Level& level, const FloorArc& arc) {
  for (const Feature& feature : level.features.at(arc.to)) {
    if (arc.kind == FloorArc::Kind::step && is<Key, Switch>(feature.kind))
      return fmt::format("{} {} at {}", is<Key>(feature.kind) ? "take" : "throw", opener_name(feature.kind),
                         place_name(arc.to));
  }
  return arc_words(arc);
}

}  // namespace

std::string arc_words(const FloorArc& arc) {
  if (const FloorLink* link = arc.link()) {
    return fmt::format("{} the {} at {} to {}", is<Trap>(arc.carrier->kind) ? "fall down" : "take",
                       link_noun(arc.carrier->kind), place_name(arc.carrier->cell), link_name(*link));
  }
  constexpr auto verbs = names("step", "use", "unlock", "force", "search");
  return fmt::format("{} {} at {}", verbs.at(static_cast<std::size_t>(arc.kind)), name_of(arc.from.side),
                     place_name(arc.from.cell));
}

WayTeller::WayTeller(const StoryMachine& machine, const StoryNode& start) : machine_{&machine} {
  arrive(start.depth, std::nullopt);
}

bool WayTeller::tracks(int depth, int group) const {
  return machine_->walks(depth) && machine_->walker(depth).tracks(group);
}

Progress WayTeller::progress_at(const StoryNode& node) const {
  Progress progress;
  if (machine_->walks(node.depth)) progress = machine_->state_of(node, node.depth).progress;
  if (const auto rest = untracked_.find(node.depth); rest != untracked_.end()) {
    Progress more = rest->second.progress;
    progress.keys.merge(more.keys);
    progress.switches.merge(more.switches);
    progress.counters.merge(more.counters);
  }
  return progress;
}

void WayTeller::arrive(int depth, std::optional<Cell> cell) {
  const FloorGraph* graph = machine_->model().graph(depth);
  cell_ = graph == nullptr ? Cell{} : cell.value_or(arrival(graph->level()));
  if (graph != nullptr && !tracks(depth, graph->group_at(cell_))) graph->arrive(untracked_[depth], cell_);
}

// Walks to the region, with whatever `next` needs if there is one.
void WayTeller::prepare(const StoryNode& from, int region, const FloorArc* next) {
  const FloorGraph& graph = *machine_->model().graph(from.depth);
  const auto take = [&](const FloorArc& arc, const FloorState& state) -> std::optional<FloorState> {
    if (arc.group == no_group) return state;
    if (!tracks(from.depth, arc.group)) {
      std::optional<ArcEffect> effect = graph.take(arc, state);
      return effect ? std::optional{std::move(effect->state)} : std::nullopt;
    }
    const FloorState& tracked = machine_->state_of(from, from.depth);
    const std::optional<ArcEffect> effect = graph.take(arc, tracked);
    return effect && effect->trigger == nullptr && effect->state == tracked ? std::optional{state}
                                                                            : std::nullopt;
  };
  const auto is_there = [&](int at, const FloorState& state) {
    return at == region &&
           (next == nullptr || tracks(from.depth, next->group) || take(*next, state).has_value());
  };
  FloorState& state = untracked_[from.depth];
  for (const FloorArc* arc : ErrandSearch{graph, take}.find(state, graph.region_at(cell_), is_there)) {
    FloorState after = take(*arc, state).value();
    // A lock that the party has opened is not in a step's progress, so going through one is told too.
    const bool is_unlocked = state.opened.contains(graph.level().maze.canonical(arc->from));
    if (after == state && !is_unlocked) continue;
    steps_.push_back({from.depth, arc->from.cell, side_of(*arc),
                      after == state ? "" : errand_words(graph.level(), *arc), from.depth, arc->to,
                      progress_at(from)});
    state = std::move(after);
    cell_ = arc->to;
  }
}

void WayTeller::walk_to(const StoryNode& from, int region) { prepare(from, region, nullptr); }

void WayTeller::add(const StoryNode& from, const StoryMove& move, const StoryNode& to) {
  if (!move.words.empty()) words_ += (words_.empty() ? "" : ", ") + move.words;
  if (move.doubt) doubts_.insert(*move.doubt);
  const FloorArc* arc = move.arc;
  const bool is_taken_for_granted = arc != nullptr && !tracks(from.depth, arc->group);
  if (is_taken_for_granted && arc->is_gated && arc->to_region != no_region) {
    // The survey promises only some way to its end.
    walk_to(from, arc->to_region);
    steps_.push_back({from.depth, arc->to, std::nullopt, "", from.depth, arc->to, progress_at(from)});
    cell_ = arc->to;
    return;
  }
  if (arc != nullptr) {
    prepare(from, arc->region, arc);
    cell_ = arc->from.cell;
  }
  StoryStep step{from.depth,       cell_,    arc != nullptr ? side_of(*arc) : std::nullopt,
                 move.words,       to.depth, {},
                 progress_at(from)};
  if (from.stage != StoryNode::Stage::roaming) step.event = machine_->story().events[from.event].id;
  if (is_taken_for_granted && arc->group != no_group) {
    FloorState& state = untracked_[from.depth];
    if (auto effect = machine_->model().graph(from.depth)->take(*arc, state))
      state = std::move(effect->state);
  }
  if (move.cell || to.depth != from.depth) arrive(to.depth, move.cell);
  step.cell_after = cell_;
  step.progress_after = progress_at(to);
  steps_.push_back(std::move(step));
}

}  // namespace delvewick::story
