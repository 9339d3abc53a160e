#include "game/designer/checking/way.h"

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/mechanisms.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/route.h"
#include "engine/dungeon/sight.h"
#include "engine/proof/diagnosis.h"
#include "game/designer/checking/fault_words.h"
#include "game/designer/editing/words.h"

namespace delvewick::designer {
namespace {

std::string use_words(const Level& level, EdgeId side) {
  const std::string_view look = look_of(level.triggers.at(side.cell, side.side));
  const std::string place = place_name(side.cell);
  if (look.empty()) return fmt::format("Use the {} wall at {}", name_of(side.side), place);
  if (look == "lever") return "Pull the lever at " + place;
  if (look == "button") return "Press the button at " + place;
  return fmt::format("Use the {} at {}", spaced(look), place);
}

/// What coming to a cell does, or empty if that is nothing.
std::string arrival_words(const TouchResult& result, Cell cell) {
  const std::string place = place_name(cell);
  if (result.key_taken != nullptr)
    return fmt::format("Take the key '{}' at {}", result.key_taken->id.name, place);
  if (result.switch_thrown != nullptr)
    return fmt::format("Throw the switch '{}' at {}", result.switch_thrown->id.name, place);
  if (result.trigger_run == nullptr || !result.progress) return "";
  const std::string& look = result.trigger_run->look;
  return fmt::format("Step on the {} at {}", look.empty() ? "unseen trigger" : spaced(look), place);
}

class WayBuilder {
 public:
  /// `level` is null where there is no map.
  void appear(const Level* level, int depth, Cell cell, std::string words) {
    end_walk();
    if (depth != now_.depth) now_.progress = std::make_shared<const Progress>();
    level_ = level != nullptr && level->maze.is_floor(cell) ? level : nullptr;
    now_.depth = depth;
    now_.cell = level_ == nullptr ? std::nullopt : std::optional{cell};
    if (level_ != nullptr) now_.facing = longest_view(*level_, cell);
    tell(std::move(words));
  }

  bool is_on(int depth) const { return now_.depth == depth && level_ != nullptr; }
  bool is_at(Cell cell) const { return now_.cell == cell; }

  /// The last pose takes it too, so that a gate is seen to move with the lever that moves it.
  void set_progress(const Progress& progress) {
    way_.poses.back().progress = now_.progress = std::make_shared<const Progress>(progress);
  }

  void tell(std::string words) {
    if (words.empty()) return;
    end_walk();
    add_pose();
    way_.moves.push_back({std::move(words), way_.poses.size() - 1});
  }

  void face(Direction way) {
    if (std::exchange(now_.facing, way) != way) add_pose();
  }

  void step(EdgeId edge) {
    now_.cell = edge.cell;
    face(edge.side);
    if (passage(level_->maze, edge, *now_.progress) != Passage::clear) open(edge);
    const Cell next = level_->maze.beyond(edge);
    const Cell end = landing(*level_, next, *now_.progress);
    std::string words;
    Progress progress = *now_.progress;
    for_each_touch(*level_, edge, end, [&](const Touch& touch) {
      const TouchResult result = result_of(*level_, progress, touch);
      if (words.empty()) words = arrival_words(result, touch.cell);
      if (result.progress) progress = *result.progress;
    });
    now_.cell = next;
    add_pose();
    ++steps_;
    if (end == next && words.empty()) return;
    end_walk();
    now_.cell = end;
    now_.progress = std::make_shared<const Progress>(std::move(progress));
    tell(words.empty() ? "Be teleported to " + place_name(end) : words);
  }

  void use(EdgeId side) {
    end_walk();
    face(side.side);
    if (auto after = result_of(*level_, *now_.progress, Touch::using_side(side)).progress)
      now_.progress = std::make_shared<const Progress>(*std::move(after));
    tell(use_words(*level_, side));
  }

  void break_open(EdgeId door, std::string_view verb) {
    end_walk();
    face(door.side);
    open(door);
    tell(fmt::format("{} the door at {}", verb, place_name(door.cell)));
  }

  /// By a way that changes nothing, since the proof names every step that does.
  void walk_to(Cell goal) {
    for (const bool passes_any_door : {false, true}) {
      if (is_at(goal)) return;
      const Paths paths{level_->maze, *now_.cell,
                        [&](EdgeId edge) { return quiet_step(edge, goal, passes_any_door); }};
      for (const EdgeId edge : paths.steps_to(goal)) step(edge);
    }
    if (!is_at(goal)) appear(level_, now_.depth, goal, "Come to " + place_name(goal));
  }

  /// To the nearest place to `goal` that can be reached without secrets, working whatever is needed.
  void approach(Cell goal) {
    const Progress open = with_keys_in_reach();
    const Paths paths{level_->maze, *now_.cell, [&](EdgeId edge) { return staying_step(edge, open); }};
    const Cell nearest =
        std::ranges::min(paths.reached(), {}, [&](Cell cell) { return manhattan_distance(cell, goal); });
    const RouteRules rules{
        [&](EdgeId edge, const Progress& progress) { return staying_step(edge, progress); },
        [&](Cell cell) { return cell == nearest; }};
    const auto moves = find_moves(*level_, *now_.cell, *now_.progress, rules);
    for (const RouteMove& move : moves.value_or(std::vector<RouteMove>{})) {
      if (!move.is_use) {
        step(move.edge);
      } else if (!move.in_puzzle) {
        use(move.edge);
      }
    }
    end_walk();
    face_obstacle(goal);
  }

  Way finish() && {
    end_walk();
    return std::move(way_);
  }

 private:
  void add_pose() { way_.poses.push_back(now_); }

  void open(EdgeId edge) {
    if (!is<Door>(level_->maze.edge(edge))) return;
    add_pose();
    way_.poses.back().door = edge;
  }

  void end_walk() {
    if (steps_ == 0) return;
    way_.moves.push_back(
        {fmt::format("Walk {} to {}", counted(std::exchange(steps_, 0), "step"), place_name(*now_.cell)),
         way_.poses.size() - 1});
  }

  std::optional<Cell> staying_step(EdgeId edge, const Progress& progress) const {
    const std::optional<Cell> end = step_leads_to(*level_, edge, progress);
    return end && link_underfoot(*level_, *end, progress) == nullptr ? end : std::nullopt;
  }

  std::optional<Cell> quiet_step(EdgeId edge, Cell goal, bool passes_any_door) const {
    const Progress& progress = *now_.progress;
    std::optional<Cell> end = step_leads_to(*level_, edge, progress);
    if (!end && passes_any_door && is<Door>(level_->maze.edge(edge)))
      end = landing(*level_, level_->maze.beyond(edge), progress);
    if (!end || end == goal) return end;
    const bool is_quiet = link_underfoot(*level_, *end, progress) == nullptr &&
                          !step_changes_progress(*level_, progress, edge, *end);
    return is_quiet ? end : std::nullopt;
  }

  /// With every key and switch that can be come to, and every lever there that turns something on.
  Progress with_keys_in_reach() const {
    Progress progress = *now_.progress;
    for (Progress before; true; before = progress) {
      const Paths paths{level_->maze, *now_.cell, [&](EdgeId edge) { return staying_step(edge, progress); }};
      const auto gain = [&](const Touch& touch) {
        const std::optional<Progress> after = result_of(*level_, progress, touch).progress;
        if (!after) return;
        progress.keys.insert(after->keys.begin(), after->keys.end());
        progress.switches.insert(after->switches.begin(), after->switches.end());
      };
      for (const Cell cell : paths.reached()) {
        gain(Touch::stepping_into(cell));
        for (const Direction side : directions) gain(Touch::using_side({cell, side}));
      }
      if (progress == before) return progress;
    }
  }

  void face_obstacle(Cell goal) {
    const Cell here = *now_.cell;
    const auto is_obstacle = [&](Direction side) {
      return level_->maze.joins_floors({here, side}) && !step_leads_to(*level_, {here, side}, *now_.progress);
    };
    const Direction side = std::ranges::min(directions, {}, [&](Direction each) {
      return std::pair{!is_obstacle(each), manhattan_distance(here + each, goal)};
    });
    if (!is_obstacle(side)) return;
    face(side);
    tell(fmt::format("Stop at the {}", edge_words(level_->maze.edge({here, side}))));
  }

  Way way_;
  WayPose now_{.progress = std::make_shared<const Progress>()};
  const Level* level_ = nullptr;
  /// Since the last move that was told.
  int steps_ = 0;
};

void add_party_move(WayBuilder& way, const Level& level, const PartyMove& move) {
  const EdgeId edge{move.cell, move.side};
  switch (move.kind) {
    case PartyMove::Kind::step:
      way.step(edge);
      break;
    case PartyMove::Kind::use:
      way.use(edge);
      break;
    case PartyMove::Kind::force:
      way.break_open(edge, "Force");
      break;
    case PartyMove::Kind::unlock:
      way.break_open(edge, "Unlock");
      break;
    case PartyMove::Kind::come_down:
    case PartyMove::Kind::climb_up:
    case PartyMove::Kind::use_waystone:
      way.appear(&level, level.depth, move.cell, as_sentence(moves_name(std::array{move})));
      break;
  }
}

std::string arrival_on(int depth) {
  return depth == 0 ? "Arrive in town" : fmt::format("Arrive on floor {}", depth);
}

/// Returns whether it has named the move itself.
bool add_move_at_side(WayBuilder& way, const Level& level, const story::StoryStep& step) {
  const EdgeId edge{step.cell, *step.side};
  if (step.words.starts_with("use ")) {
    way.use(edge);
  } else if (step.words.starts_with("force ") || step.words.starts_with("unlock ")) {
    way.break_open(edge, step.words.starts_with("force ") ? "Force" : "Unlock");
  } else if (step.words.starts_with("search ")) {
    way.break_open(edge, "Search, and find");
  } else if (level.maze.joins_floors(edge)) {
    way.step(edge);
    return step.depth_after == step.depth && way.is_at(step.cell_after);
  } else {
    return false;
  }
  return true;
}

}  // namespace

std::size_t Way::move_at(std::size_t pose) const {
  const auto move = std::ranges::lower_bound(moves, pose, {}, &WayMove::end);
  return std::min<std::size_t>(move - moves.begin(), moves.size() - 1);
}

Way way_to(const Level& level, const Fault& fault) {
  const bool is_out_of_reach = fault.kind == FaultKind::missing_opener ||
                               fault.kind == FaultKind::behind_own_lock ||
                               fault.kind == FaultKind::needs_secret || fault.kind == FaultKind::unreachable;
  if (fault.moves.empty() && (!is_out_of_reach || fault.cells.empty())) return {};
  WayBuilder way;
  way.appear(&level, level.depth, arrival(level), "Start at " + place_name(arrival(level)));
  if (!way.is_on(level.depth)) return {};
  for (const PartyMove& move : fault.moves) add_party_move(way, level, move);
  if (fault.moves.empty()) way.approach(fault.cells.front());
  return std::move(way).finish();
}

Way way_to(std::span<const Level* const> levels, const story::Story& story, const story::StoryFault& fault) {
  if (fault.way.empty()) return {};
  const auto level_at = [&](int depth) {
    return depth >= 1 && depth <= std::ssize(levels) ? levels[depth - 1] : nullptr;
  };
  WayBuilder way;
  const story::StoryStep& first = fault.way.front();
  way.appear(level_at(first.depth), first.depth, first.cell,
             first.depth == 0 ? "Start in town" : fmt::format("Start on floor {}", first.depth));
  for (const story::StoryStep& step : fault.way) {
    const Level* level = level_at(step.depth);
    if (way.is_on(step.depth)) {
      way.set_progress(step.progress);
      if (level->maze.is_floor(step.cell)) way.walk_to(step.cell);
    }
    if (way.is_on(step.depth) && step.side && add_move_at_side(way, *level, step)) continue;
    const std::string words = step.words == "teleport to the arrival"
                                  ? "Be thrown by a teleport spell or trap to where the floor begins"
                                  : as_sentence(in_designers_words(step.words, story));
    if (step.depth_after == step.depth && (!way.is_on(step.depth) || way.is_at(step.cell_after))) {
      way.tell(words);
    } else {
      way.appear(level_at(step.depth_after), step.depth_after, step.cell_after,
                 words.empty() ? arrival_on(step.depth_after) : words);
    }
  }
  const story::StoryStep& last = fault.way.back();
  if (last.progress_after && way.is_on(last.depth_after)) way.set_progress(*last.progress_after);
  if (way.is_on(fault.depth) && !fault.cells.empty()) way.approach(fault.cells.front());
  return std::move(way).finish();
}

}  // namespace delvewick::designer
