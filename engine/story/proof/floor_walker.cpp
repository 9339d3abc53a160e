#include "engine/story/proof/floor_walker.h"

#include <algorithm>

namespace delvewick::story {
namespace {

bool only_walks(const FloorExit& exit, int state) {
  return exit.arc->kind == FloorArc::Kind::step && exit.arc->to_region != no_region && exit.state == state &&
         exit.trigger == nullptr;
}

bool is_plain_step(const FloorExit& exit, int state) { return only_walks(exit, state) && !exit.is_doubtful; }

}  // namespace

FloorWalker::FloorWalker(const FloorGraph& graph, FloorSurvey& survey, std::set<int> tracked,
                         bool keeps_pockets)
    : graph_{&graph},
      tracked_{std::move(tracked)},
      keeps_pockets_{keeps_pockets},
      passing_{survey.passing(tracked_)} {
  number_of({});
}

int FloorWalker::number_of(FloorState state) {
  const auto [found, is_new] = numbers_.try_emplace(std::move(state), static_cast<int>(states_.size()));
  if (is_new) states_.push_back(&found->first);
  return found->second;
}

int FloorWalker::after_arriving(int state, Cell cell) {
  if (graph_->level().features.at(cell).empty()) return state;
  FloorState after = this->state(state);
  if (tracks(graph_->group_at(cell))) graph_->arrive(after, cell);
  if (tracks(waystone_group)) graph_->wake_waystone(after, cell);
  return number_of(std::move(after));
}

std::optional<FloorExit> FloorWalker::exit_by(int state, int number) {
  const FloorArc& arc = graph_->arcs()[number];
  FloorExit exit{&arc, state};
  if (tracks(arc.group)) {
    std::optional<ArcEffect> effect = graph_->take(arc, this->state(state));
    if (!effect) return std::nullopt;
    exit.state = number_of(std::move(effect->state));
    exit.trigger = effect->trigger;
  } else if (passing_[number] == Passing::never) {
    return std::nullopt;
  } else {
    exit.is_doubtful = passing_[number] == Passing::doubtful;
  }
  if (arc.works_in_place() && exit.state == state && exit.trigger == nullptr) return std::nullopt;
  if (arc.kind == FloorArc::Kind::step && arc.to_region != no_region && tracks(waystone_group) &&
      graph_->level().features.find<Waystone>(arc.to) != nullptr)
    exit.state = after_arriving(exit.state, arc.to);
  return exit;
}

const std::vector<FloorExit>& FloorWalker::exits_from(int state, int region) {
  const auto [found, is_new] = exits_.try_emplace({state, region});
  if (!is_new) return found->second;
  for (const int arc : graph_->arcs_from(region)) {
    if (const std::optional<FloorExit> exit = exit_by(state, arc)) found->second.push_back(*exit);
  }
  return found->second;
}

// Those of `among` from which plain steps lead to one of the ends.
std::set<int> FloorWalker::regions_leading_to(int state, const std::set<int>& ends,
                                              const std::set<int>& among) {
  std::map<int, std::vector<int>> sources;
  for (const int region : among) {
    for (const FloorExit& exit : exits_from(state, region)) {
      if (is_plain_step(exit, state)) sources[exit.arc->to_region].push_back(region);
    }
  }
  std::set<int> leading;
  for (std::vector<int> open{ends.begin(), ends.end()}; !open.empty();) {
    const std::vector<int>& from = sources[open.back()];
    open.pop_back();
    std::ranges::copy_if(from, std::back_inserter(open),
                         [&](int source) { return leading.insert(source).second; });
  }
  return leading;
}

std::set<int> FloorWalker::regions_around(int state, int start) {
  std::set<int> reached{start};
  for (std::vector<int> open{start}; !open.empty();) {
    const int region = open.back();
    open.pop_back();
    for (const FloorExit& exit : exits_from(state, region)) {
      if (is_plain_step(exit, state) && reached.insert(exit.arc->to_region).second)
        open.push_back(exit.arc->to_region);
    }
  }
  std::set<int> regions = regions_leading_to(state, {start}, reached);
  regions.insert(start);
  return regions;
}

bool FloorWalker::is_idle_pocket(int state, int start, const std::set<int>& place) {
  std::set<int> pocket{start};
  for (std::vector<int> open{start}; !open.empty();) {
    const int region = open.back();
    open.pop_back();
    for (const FloorExit& exit : exits_from(state, region)) {
      if (!only_walks(exit, state)) return false;
      const int next = exit.arc->to_region;
      if (!place.contains(next) && pocket.insert(next).second) open.push_back(next);
    }
  }
  return regions_leading_to(state, place, pocket) == pocket;
}

const FloorPlace& FloorWalker::place_at(int state, Cell cell) {
  const int start = graph_->region_at(cell);
  if (const auto known = places_.find({state, start}); known != places_.end()) return *known->second;
  const auto place = std::make_shared<FloorPlace>();
  place->regions = regions_around(state, start);
  place->home = graph_->home_of(*place->regions.begin());
  for (const int region : place->regions) {
    places_[{state, region}] = place;
    for (const FloorExit& exit : exits_from(state, region)) {
      const FloorArc& arc = *exit.arc;
      if (arc.kind == FloorArc::Kind::step && arc.carrier != nullptr)
        place->pads.insert(graph_->region_at(arc.carrier->cell));
      const bool is_idle = only_walks(exit, state) &&
                           (place->regions.contains(arc.to_region) ||
                            (!keeps_pockets_ && is_idle_pocket(state, arc.to_region, place->regions)));
      if (!is_idle) place->exits.push_back(exit);
    }
  }
  return *place;
}

}  // namespace delvewick::story
