#include "tests/engine/generator/pattern_audit.h"

#include <algorithm>
#include <deque>
#include <functional>

#include "engine/core/text.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/progress_sets.h"
#include "engine/dungeon/shape.h"
#include "engine/dungeon/shortcut.h"
#include "engine/dungeon/sight.h"

namespace delvewick::generator {
namespace {

using StepTest = std::function<bool(EdgeId)>;

/// A key or a switch, and the cell in front of what it opens.
struct Opener {
  const Feature* feature = nullptr;
  Cell door;
};

void set_held(Progress& progress, const Feature& opener, bool is_held) {
  if (const auto* lever = std::get_if<Switch>(&opener.kind)) progress.set(lever->id, is_held ? 1 : 0);
  const auto* key = std::get_if<Key>(&opener.kind);
  if (key != nullptr && is_held) progress.keys.insert(key->id);
  if (key != nullptr && !is_held) progress.keys.erase(key->id);
}

bool is_shortcut_switch(const Feature& feature) {
  return feature.kind == FeatureKind{Switch{{std::string{shortcut_switch}}}};
}

class PatternAuditor {
 public:
  explicit PatternAuditor(const Level& level)
      : level_{level},
        maze_{level.maze},
        start_{arrival(level)},
        goal_{*goal_of(level)},
        all_{all_but_shortcut(level)} {
    for (const Feature& feature : level.features) {
      if (!is<Key, Switch>(feature.kind) || is_shortcut_switch(feature)) continue;
      if (const std::optional<Cell> door = door_of(feature)) openers_.push_back({&feature, *door});
    }
    for (const Opener& opener : openers_) {
      if (!can_reach(goal_, {opener.feature})) needed_.push_back(opener);
    }
  }

  bool plays_as(Pattern pattern) const {
    const auto any_needed = [&](bool (PatternAuditor::*holds)(const Opener&) const) {
      return std::ranges::any_of(needed_, [&](const Opener& opener) { return (this->*holds)(opener); });
    };
    switch (pattern) {
      case Pattern::glimpse:
        return has_glimpse();
      case Pattern::two_ways:
        return std::ranges::any_of(level_.monsters,
                                   [&](const MonsterGroup& group) { return guards_short_way(group); });
      case Pattern::round_trip:
        return any_needed(&PatternAuditor::has_one_way_back);
      case Pattern::drop:
        return any_needed(&PatternAuditor::lies_below_a_drop);
      case Pattern::changed_way:
        return any_needed(&PatternAuditor::changes_the_way);
      case Pattern::hub:
        return any_needed(&PatternAuditor::lies_in_a_wing);
      case Pattern::two_doors:
        return !alternatives().empty();
      case Pattern::portal:
        return !needed_.empty() && !on_foot(start_, all_).reaches(goal_);
      case Pattern::key_chain:
        return any_needed(&PatternAuditor::is_locked_away);
    }
    return false;
  }

  std::vector<int> old_steps_to_doors() const {
    std::vector<int> steps;
    for (const std::vector<Opener>& openers : {needed_, alternatives()}) {
      for (const Opener& opener : openers) steps.push_back(old_steps_to_door(opener));
    }
    return steps;
  }

  /// Whether the shortcut's switch can be had without all that the goal needs, or long before it.
  bool opens_shortcut_early() const {
    const Cell lever = std::ranges::find_if(level_.features, is_shortcut_switch)->cell;
    const auto can_do_without = [&](const Opener& opener) { return can_reach(lever, {opener.feature}); };
    return std::ranges::any_of(needed_, can_do_without) ||
           walk(start_, all_).distance_to(lever).value_or(0) < maze_.width() / 2;
  }

 private:
  Paths walk(Cell from, const Progress& progress) const {
    return {maze_, from, [&](EdgeId step) { return step_leads_to(level_, step, progress); }};
  }

  /// A walk on which teleporters are plain floor.
  Paths on_foot(Cell from, const Progress& progress, const StepTest& is_avoided = {}) const {
    return {maze_, from, [&](EdgeId step) -> std::optional<Cell> {
              if (!is_passable(passage(maze_, step, progress)) || (is_avoided && is_avoided(step)))
                return std::nullopt;
              return step.cell + step.side;
            }};
  }

  Progress all_but(const Opener& opener) const {
    Progress progress = all_;
    set_held(progress, *opener.feature, false);
    return progress;
  }

  /// Whether a party gets there that takes every key and switch it comes to, except those.
  bool can_reach(Cell target, const std::vector<const Feature*>& left_alone) const {
    Progress held = all_;
    for (const Opener& opener : openers_) set_held(held, *opener.feature, false);
    for (Progress before = all_; before != held;) {
      before = held;
      const Paths paths = walk(start_, before);
      if (paths.reaches(target)) return true;
      for (const Opener& opener : openers_) {
        if (paths.reaches(opener.feature->cell) && std::ranges::count(left_alone, opener.feature) == 0)
          set_held(held, *opener.feature, true);
      }
    }
    return false;
  }

  /// The nearest place where a party that lacks only this is stopped for the want of it.
  std::optional<Cell> door_of(const Feature& feature) const {
    const Progress without = all_but({&feature});
    const Paths paths = on_foot(start_, without);
    for (const Cell cell : paths.reached()) {
      if (landing(level_, cell, without) != landing(level_, cell, all_)) return cell;
      for (const Direction side : directions) {
        const Edge& edge = maze_.edge({cell, side});
        const auto* gate = std::get_if<Gate>(&edge);
        if (is<Opening, Wall>(edge) || (gate != nullptr && gate->switches.empty())) continue;
        if (!is_passable(passage(edge, side, without)) && is_passable(passage(edge, side, all_))) return cell;
      }
    }
    return std::nullopt;
  }

  StepTest one_ways() const {
    return [this](EdgeId step) { return one_way_of(maze_.edge(step)).has_value(); };
  }

  bool has_glimpse() const {
    const Paths first = walk(start_, {});
    const auto shows_stairs = [&](Cell cell) {
      return first.distance_to(cell) <= 6 &&
             std::ranges::binary_search(visible_cells(level_, cell, 1), goal_);
    };
    return std::ranges::any_of(first.reached(), shows_stairs) &&
           walk(start_, all_).distance_to(goal_) >= maze_.width();
  }

  bool is_dangerous(Cell cell) const {
    return level_.features.find<Trap>(cell) != nullptr || level_.features.find<Hazard>(cell) != nullptr ||
           std::ranges::count(level_.monsters, cell, &MonsterGroup::cell) > 0;
  }

  bool guards_short_way(const MonsterGroup& guard) const {
    if (guard.activity != Activity::guarding || in_a_room(level_, guard.cell)) return false;
    const Cell stairs = *level_.features.locate<StairsDown>();
    const auto is_open = [&](EdgeId step) {
      return step_with_all_open(level_, step, all_).has_value() &&
             door_in_state<Secret>(maze_.edge(step)) == nullptr;
    };
    const auto walk_from = [&](Cell from, const StepTest& may_take) {
      return Paths{maze_, from, [&](EdgeId step) {
                     return may_take(step) ? std::optional{step.cell + step.side} : std::nullopt;
                   }};
    };
    const Paths out = walk_from(start_, is_open);
    const Paths back = walk_from(
        stairs, [&](EdgeId step) { return maze_.joins_floors(step) && is_open(maze_.reversed(step)); });
    const int direct = out.distance_to(stairs).value_or(0);
    const auto is_on_short_way = [&](Cell cell) {
      return out.reaches(cell) && back.reaches(cell) &&
             *out.distance_to(cell) + *back.distance_to(cell) <= direct;
    };
    if (!is_on_short_way(guard.cell)) return false;
    std::vector<Cell> ambush{guard.cell};
    for (const EdgeId step : out.steps_to(guard.cell)) {
      if (manhattan_distance(step.cell, guard.cell) <= 2 && level_.features.find<Trap>(step.cell) != nullptr)
        ambush.push_back(step.cell);
    }
    const auto avoids_ambush = [&](EdgeId step) {
      return is_open(step) && std::ranges::count(ambush, step.cell + step.side) == 0;
    };
    const auto is_safe = [&](EdgeId step) {
      return avoids_ambush(step) &&
             (is_on_short_way(step.cell + step.side) || !is_dangerous(step.cell + step.side));
    };
    return ambush.size() >= 3 && walk_from(start_, avoids_ambush).distance_to(stairs) >= direct + 4 &&
           walk_from(start_, is_safe).reaches(stairs);
  }

  bool has_one_way_back(const Opener& opener) const {
    const std::optional<int> old_way =
        on_foot(opener.feature->cell, all_, one_ways()).distance_to(opener.door);
    return old_way && on_foot(opener.feature->cell, all_).distance_to(opener.door) < old_way;
  }

  bool lies_below_a_drop(const Opener& opener) const {
    const Cell key = opener.feature->cell;
    return !on_foot(start_, all_but(opener), one_ways()).reaches(key) &&
           on_foot(start_, all_but(opener)).reaches(key) && !on_foot(key, all_, one_ways()).reaches(start_) &&
           on_foot(key, all_).reaches(start_);
  }

  bool changes_the_way(const Opener& opener) const {
    const Progress before = all_but(opener);
    const auto is_shut = [&](const Progress& progress) {
      return [&](EdgeId step) { return !is_passable(passage(maze_, step, progress)); };
    };
    return std::ranges::any_of(on_foot(start_, before).steps_to(opener.feature->cell), is_shut(all_)) &&
           std::ranges::any_of(on_foot(opener.feature->cell, all_).steps_to(opener.door), is_shut(before));
  }

  /// It and another switch of its gate are each reached with nothing, and only through the gate's room.
  bool lies_in_a_wing(const Opener& opener) const {
    const auto hub =
        std::ranges::find_if(level_.rooms, [&](const Area& room) { return room.contains(opener.door); });
    if (hub == level_.rooms.end()) return false;
    const Cell lever = opener.feature->cell;
    const Paths wing =
        on_foot(lever, all_, [&](EdgeId step) { return hub->contains(step.cell + step.side); });
    const Paths first = on_foot(start_, {});
    const auto is_other_wing = [&](const Opener& other) {
      const Cell cell = other.feature->cell;
      return other.door == opener.door && !hub->contains(cell) && !wing.reaches(cell) && first.reaches(cell);
    };
    return !hub->contains(lever) && !wing.reaches(start_) && first.reaches(lever) &&
           std::ranges::any_of(needed_, is_other_wing);
  }

  bool is_locked_away(const Opener& opener) const {
    return std::ranges::any_of(needed_, [&](const Opener& other) {
      return other.feature != opener.feature && !can_reach(opener.feature->cell, {other.feature});
    });
  }

  /// A key and a switch for different doors, of which the goal needs one but not both.
  std::vector<Opener> alternatives() const {
    for (const Opener& key : openers_) {
      for (const Opener& lever : openers_) {
        if (!needed_.empty() || !is<Key>(key.feature->kind) || !is<Switch>(lever.feature->kind)) continue;
        if (key.door != lever.door && !can_reach(goal_, {key.feature, lever.feature})) return {key, lever};
      }
    }
    return {};
  }

  int old_steps_to_door(const Opener& opener) const {
    const Cell key = opener.feature->cell;
    const Progress before = all_but(opener);
    Grid<bool> is_old{maze_.width(), maze_.height()};
    // A party that came to the door by the one-way back from the key would have the key already.
    for (const EdgeId step : on_foot(start_, before, one_ways()).steps_to(opener.door))
      is_old[step.cell] = true;
    for (const Cell from : {start_, opener.door}) {
      for (const EdgeId step : on_foot(from, before).steps_to(key)) is_old[step.cell] = true;
    }
    constexpr int unreached = 9999;
    Grid<int> cost{maze_.width(), maze_.height(), unreached};
    cost[key] = 0;
    for (std::deque open{key}; !open.empty(); open.pop_front()) {
      const Cell cell = open.front();
      for (const Direction side : directions) {
        if (!is_passable(passage(maze_, {cell, side}, all_))) continue;
        const int next_cost = cost[cell] + (is_old[cell + side] ? 1 : 0);
        if (next_cost >= cost[cell + side]) continue;
        cost[cell + side] = next_cost;
        open.push_back(cell + side);
      }
    }
    return cost[opener.door];
  }

  const Level& level_;
  const Maze& maze_;
  Cell start_;
  Cell goal_;
  Progress all_;
  std::vector<Opener> openers_;
  /// Those that the goal cannot be reached without.
  std::vector<Opener> needed_;
};

}  // namespace

Progress all_but_shortcut(const Level& level) {
  Progress progress = full_progress(level);
  progress.switches.erase({std::string{shortcut_switch}});
  return progress;
}

bool plays_as(const Level& level, Pattern pattern) { return PatternAuditor{level}.plays_as(pattern); }

std::vector<int> old_steps_to_doors(const Level& level) { return PatternAuditor{level}.old_steps_to_doors(); }

std::vector<std::string> pattern_faults(const Level& level) {
  const PatternAuditor auditor{level};
  const int width = level.maze.width();
  std::vector<std::string> faults;
  if (level.patterns.empty()) faults.emplace_back("it has no pattern");
  for (const Pattern pattern : every<Pattern>()) {
    if (std::ranges::count(level.patterns, name_of(pattern)) > 0 && !auditor.plays_as(pattern))
      faults.push_back(fmt::format("it does not play as '{}'", name_of(pattern)));
  }
  const std::vector<int> ways = auditor.old_steps_to_doors();
  if (level.depth > 1 && ways.empty()) faults.emplace_back("no key or switch leads to the goal");
  for (const int steps : ways) {
    if (steps > std::max(16, 2 * width / 3))
      faults.push_back(fmt::format("a key is far from its door ({} old steps)", steps));
  }
  if (!has_shortcut(level)) {
    faults.emplace_back("it has no shortcut");
  } else if (auditor.opens_shortcut_early()) {
    faults.emplace_back("the shortcut opens on the way down");
  } else if (const int climb = walk_back_up(level).value_or(9999); climb > 25) {
    faults.push_back(fmt::format("the climb is long ({} steps)", climb));
  }
  return faults;
}

}  // namespace delvewick::generator
