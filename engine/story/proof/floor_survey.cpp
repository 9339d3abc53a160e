#include "engine/story/proof/floor_survey.h"

#include <algorithm>

namespace delvewick::story {
namespace {

// A position is a setting and a region. Past these limits an arc stays doubtful, which is always safe.
constexpr int most_positions_in_a_search = 30'000;

}  // namespace

/// Every position that a party can come to if only some groups can bar its way, and the moves between them.
class FloorSurvey::Settings {
 public:
  Settings(const FloorGraph& graph, const FloorSurroundings& surroundings, std::set<int> groups)
      : graph_{graph},
        entries_{surroundings.entries},
        groups_{std::move(groups)},
        positions_in_(graph.region_count()) {
    for (const TriggerAction& action : surroundings.actions) {
      const int group = graph.group_named(action.text);
      if (!groups_.contains(group)) continue;
      actions_.push_back(&action);
      told_groups_.insert(group);
    }
  }

  /// Returns false if it gave up at the limit.
  bool search(int limit) {
    number_of({});
    std::size_t next_setting = 0;
    for (int next = 0; size() <= limit;) {
      if (next_setting < states_.size()) {
        open_setting(static_cast<int>(next_setting++));
      } else if (next < size()) {
        expand(next++);
      } else {
        return true;
      }
    }
    return false;
  }

  int size() const { return static_cast<int>(positions_.size()); }
  bool is_ever_open(int arc) const { return open_at_.contains(arc); }

  /// It is open whenever a party stands there, and changes nothing.
  bool is_free(int number) const {
    const FloorArc& arc = graph_.arcs()[number];
    return is_ever_open(number) && open_at_.at(number).size() == positions_in_[arc.region].size() &&
           !changing_.contains(number) && !arc.has_story;
  }

  /// `is_usable` says which arcs of other groups may be taken on the way.
  bool is_sure(int number, const std::vector<bool>& is_usable) const {
    const FloorArc& arc = graph_.arcs()[number];
    std::vector<int> open = arc.to_region == no_region ? open_at_.at(number) : positions_in_[arc.to_region];
    std::vector<bool> gets_there(positions_.size());
    for (const int position : open) gets_there[position] = true;
    while (!open.empty()) {
      const int position = open.back();
      open.pop_back();
      for (const Move& move : moves_into_[position]) {
        if (gets_there[move.from] || !(move.is_own || is_usable[move.arc])) continue;
        gets_there[move.from] = true;
        open.push_back(move.from);
      }
    }
    return std::ranges::all_of(positions_in_[arc.region], [&](int position) { return gets_there[position]; });
  }

 private:
  struct Position {
    int setting = 0;
    int region = 0;
  };
  struct Move {
    int from = 0;
    int arc = 0;
    bool is_own = false;
  };

  int number_of(FloorState state) {
    const auto [found, is_new] = numbers_.try_emplace(std::move(state), static_cast<int>(states_.size()));
    if (is_new) states_.push_back(&found->first);
    return found->second;
  }

  int position_of(int setting, int region) {
    const auto [found, is_new] = position_numbers_.try_emplace({setting, region}, size());
    if (is_new) {
      positions_in_[region].push_back(size());
      positions_.push_back({setting, region});
      moves_into_.emplace_back();
    }
    return found->second;
  }

  int after_waking(int setting, Cell cell) {
    if (graph_.level().features.find<Waystone>(cell) == nullptr) return setting;
    FloorState state = *states_[setting];
    graph_.wake_waystone(state, cell);
    return number_of(std::move(state));
  }

  // A party can leave at any moment, and may come back by any way in.
  void open_setting(int setting) {
    std::set<Cell> entries = entries_;
    if (const std::optional<Cell> stone = states_[setting]->waystone) entries.insert(*stone);
    for (const Cell cell : entries) {
      FloorState state = *states_[setting];
      if (groups_.contains(graph_.group_at(cell))) graph_.arrive(state, cell);
      position_of(after_waking(number_of(std::move(state)), cell), graph_.region_at(cell));
    }
    std::set<int>& told = told_.emplace_back();
    for (const TriggerAction* action : actions_) {
      FloorState state = *states_[setting];
      state.progress.set({action->text}, value_after(*action, state.progress.value_of({action->text})));
      told.insert(number_of(std::move(state)));
    }
  }

  void expand(int position) {
    const auto [setting, region] = positions_[position];
    for (const int told : told_[setting]) position_of(told, region);
    for (const int number : graph_.arcs_from(region)) {
      const FloorArc& arc = graph_.arcs()[number];
      const bool is_own = groups_.contains(arc.group);
      int after = setting;
      if (is_own) {
        std::optional<ArcEffect> effect = graph_.take(arc, *states_[setting]);
        if (!effect) continue;
        after = number_of(std::move(effect->state));
        open_at_[number].push_back(position);
        if (after != setting) changing_.insert(number);
      } else if (arc.kind != FloorArc::Kind::step) {
        continue;
      }
      if (arc.to_region == no_region) continue;
      const int end = position_of(after_waking(after, arc.to), arc.to_region);
      // An event on the way might change the group again.
      if (arc.is_sure() && !(is_own && arc.has_story && told_groups_.contains(arc.group)))
        moves_into_[end].push_back({position, number, is_own});
    }
  }

  const FloorGraph& graph_;
  const std::set<Cell>& entries_;
  std::set<int> groups_;
  std::vector<const TriggerAction*> actions_;
  std::set<int> told_groups_;

  std::map<FloorState, int> numbers_;
  std::vector<const FloorState*> states_;
  /// By setting, what the outside actions make of it.
  std::vector<std::set<int>> told_;
  std::map<std::pair<int, int>, int> position_numbers_;
  std::vector<Position> positions_;
  std::vector<std::vector<int>> positions_in_;
  std::vector<std::vector<Move>> moves_into_;
  // These two are about the groups' own arcs.
  std::map<int, std::vector<int>> open_at_;
  std::set<int> changing_;
};

FloorSurvey::FloorSurvey(const FloorGraph& graph, FloorSurroundings surroundings,
                         const std::atomic<bool>* stop)
    : graph_{&graph}, surroundings_{std::move(surroundings)}, stop_{stop} {}

FloorSurvey::~FloorSurvey() = default;

const FloorSurvey::Settings* FloorSurvey::settings_of(const std::set<int>& groups) {
  if (stop_ != nullptr && *stop_) return nullptr;
  const auto [found, is_new] = settings_.try_emplace(groups);
  if (is_new) {
    auto settings = std::make_unique<Settings>(*graph_, surroundings_, groups);
    const bool is_whole = settings->search(std::min(most_positions_in_a_search, positions_left_));
    positions_left_ -= settings->size();
    if (is_whole) found->second = std::move(settings);
  }
  return found->second.get();
}

// Returns whether none of the groups' arcs is left in doubt.
bool FloorSurvey::judge(const std::set<int>& groups, const std::vector<bool>& is_usable,
                        std::vector<Passing>& passing) {
  const Settings* settings = settings_of(groups);
  if (settings == nullptr) return false;
  bool is_settled = true;
  for (int number = 0; number < std::ssize(passing); ++number) {
    if (passing[number] != Passing::doubtful || !groups.contains(graph_->arcs()[number].group)) continue;
    if (!settings->is_ever_open(number)) {
      passing[number] = Passing::never;
    } else if (settings->is_sure(number, is_usable)) {
      passing[number] = Passing::sure;
    } else {
      is_settled = false;
    }
  }
  return is_settled;
}

std::vector<Passing> FloorSurvey::passing(const std::set<int>& tracked) {
  const std::vector<FloorArc>& arcs = graph_->arcs();
  std::vector<Passing> passing(arcs.size(), Passing::sure);
  std::set<int> unsettled;
  for (std::size_t number = 0; number < arcs.size(); ++number) {
    if (!arcs[number].is_gated) continue;
    passing[number] = Passing::doubtful;
    if (!tracked.contains(arcs[number].group)) unsettled.insert(arcs[number].group);
  }
  std::vector<bool> is_usable(arcs.size());
  for (int number = 0; number < std::ssize(arcs); ++number) {
    const int group = arcs[number].group;
    if (!tracked.contains(group) && !unsettled.contains(group)) {
      is_usable[number] = true;
    } else if (const Settings* settings = settings_of({group})) {
      is_usable[number] = settings->is_free(number);
    }
  }
  const auto settles = [&](int group) {
    if (!judge({group}, is_usable, passing)) return false;
    for (std::size_t number = 0; number < arcs.size(); ++number) {
      if (arcs[number].group == group) is_usable[number] = passing[number] == Passing::sure;
    }
    return true;
  };
  for (bool has_settled = true; has_settled;) has_settled = std::erase_if(unsettled, settles) > 0;
  if (unsettled.size() > 1) judge(unsettled, is_usable, passing);
  return passing;
}

}  // namespace delvewick::story
