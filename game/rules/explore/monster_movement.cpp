#include "game/rules/explore/monster_movement.h"

#include <algorithm>
#include <limits>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/spawn_rule.h"
#include "game/rules/explore/encounters.h"
#include "game/rules/explore/stalking.h"
#include "game/rules/knowledge/memory.h"
#include "game/rules/powers/alarm.h"
#include "game/rules/queries/far_shore.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/puzzle_rooms.h"
#include "game/rules/queries/roster.h"
#include "game/rules/queries/stalkers.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

constexpr int patrols_watch = 5;
constexpr int long_hunt_turns = 80;
// Monsters cannot track the party beyond this many cells, which also keeps a turn quick on a large level.
constexpr int cells_with_scent = 220;

// Monsters use no keys, teleporters or one-way doors, and only some can open doors. Unsolved puzzles and
// open pits keep them out.
bool lets_monster_through(const LevelState& here, EdgeId step, bool opens_doors) {
  if (is_in_unsolved_puzzle(here, step.cell) || is_in_unsolved_puzzle(here, here.level.maze.beyond(step)))
    return false;
  if (const Trap* pit = linked_pit(here.level, here.level.maze.beyond(step), here.progress);
      pit != nullptr && pit->is_open)
    return false;
  const Edge& edge = here.level.maze.edge(step);
  if (is<Opening>(edge)) return true;
  if (is<Door>(edge) && one_way_of(edge)) return false;
  return passage(edge, step.side, here.progress) == Passage::clear ||
         (opens_doors && type_of(edge) == EdgeType::closed_door);
}

// How far each cell is from the party, for a monster that walks towards it.
Paths distances_to_party(const State& state, bool opens_doors) {
  const LevelState& here = state.here();
  const Maze& maze = here.level.maze;
  int tries = 4 * cells_with_scent;
  return {maze, state.cell, [&](EdgeId outward) -> std::optional<Cell> {
            if (--tries < 0 || !lets_monster_through(here, maze.reversed(outward), opens_doors))
              return std::nullopt;
            return maze.beyond(outward);
          }};
}

class GroupMoves {
 public:
  GroupMoves(Play& play, const std::vector<Cell>& view) : play_{play}, here_{play.here()}, view_{view} {}

  /// Returns whether the group has reached the party.
  bool take_turn(MonsterGroup& group) {
    if (group.den) return take_stalkers_turn(play_, group);
    if (group.dazed_turns > 0) {
      --group.dazed_turns;
      return false;
    }
    const bool sees = std::ranges::binary_search(view_, group.cell);
    const bool idle = group.activity == Activity::sleeping || group.activity == Activity::guarding;
    if (idle && !sees) return false;

    const MonsterKind& kind = play_.content.monsters[{group.type}];
    if (kind.traits.has(Trait::rooted) || is_hidden_mimic(play_.content, group)) return false;
    const bool opens_doors = kind.traits.has(Trait::opens_doors);
    if (group.activity == Activity::chasing || group.activity == Activity::fleeing) {
      // One that has no way round the water gives up, as if it had lost sight of the party.
      keep_track(group, sees && (!is_on_far_shore(play_, group.cell) ||
                                 party_distances(opens_doors).distance_to(group.cell).has_value()));
    } else if (sees && notices_party(group)) {
      // Noticing the party uses up the group's turn, which gives the player a turn to react.
      take_notice(group, kind);
      return false;
    }
    if (group.activity == Activity::chasing) return chase(group, opens_doors);
    if (group.activity == Activity::fleeing) run_away(group, opens_doors);
    if (group.activity == Activity::patrolling) patrol(group);
    return false;
  }

 private:
  Random& dice() { return play_.state.streams.world; }

  const Paths& party_distances(bool opens_doors) {
    std::optional<Paths>& paths = scents_[opens_doors ? 1 : 0];
    if (!paths) paths = distances_to_party(play_.state, opens_doors);
    return *paths;
  }

  // From a far shore, it is the walk round that counts.
  int distance_to_notice(const MonsterGroup& group) {
    if (!is_on_far_shore(play_, group.cell)) return manhattan_distance(group.cell, play_.state.cell);
    return party_distances(false).distance_to(group.cell).value_or(std::numeric_limits<int>::max());
  }

  bool notices_party(const MonsterGroup& group) {
    const int distance = distance_to_notice(group);
    if (group.activity == Activity::sleeping) {
      return distance <= sleepers_hearing && !is_blessed(play_, Blessing::stealth) &&
             dice().chance(play_.tuning.wake_chance);
    }
    const Cell gap = play_.state.cell - group.cell;
    const Cell ahead = offset_of(group.facing);
    const bool behind = gap.x * ahead.x + gap.y * ahead.y < 0;
    return (!behind || group.boss) &&
           distance <= (group.activity == Activity::guarding ? guards_watch : patrols_watch);
  }

  void take_notice(MonsterGroup& group, const MonsterKind& kind) {
    group.alert_turns = play_.tuning.chase_turns;
    // Its companions may be a level above it.
    if (!group.boss && outmatches(play_, kind.level + 1)) {
      group.activity = Activity::fleeing;
      return;
    }
    group.activity = Activity::chasing;
    if (!kind.traits.has(Trait::unseen) || is_blessed(play_, Blessing::true_sight)) {
      play_.emit(GroupAlerted{kind.id, group.cell});
    }
  }

  void keep_track(MonsterGroup& group, bool sees) const {
    group.alert_turns =
        sees ? std::max(group.alert_turns, play_.tuning.chase_turns) : std::max(0, group.alert_turns - 1);
    if (group.alert_turns == 0) group.activity = group.boss ? Activity::guarding : Activity::patrolling;
  }

  bool can_step(const MonsterGroup& group, Direction way, bool opens_doors) const {
    if (!lets_monster_through(here_, {group.cell, way}, opens_doors)) return false;
    const Cell next = here_.level.maze.beyond({group.cell, way});
    if (is_in_a_den(here_.level, next) && !is_in_a_den(here_.level, group.cell)) return false;
    return next != play_.state.cell && !group_at(here_.level, next);
  }

  // Returns whether a door stood in the way: opening it is the group's turn.
  bool opens_door(const MonsterGroup& group) {
    const EdgeId ahead{group.cell, group.facing};
    Maze& maze = here_.level.maze;
    if (!door_in_state<Closed>(maze.edge(ahead))) return false;
    maze.set_edge(ahead, Door{Open{}});
    if (std::ranges::binary_search(view_, maze.beyond(ahead))) {
      play_.emit(DoorOpened{maze.reversed(ahead)});
    } else if (!std::ranges::binary_search(view_, ahead.cell)) {
      remember_edge(here_, ahead, false);
    }
    return true;
  }

  void step(MonsterGroup& group, Direction way) {
    group.facing = way;
    if (!opens_door(group)) group.cell = here_.level.maze.beyond({group.cell, way});
  }

  bool chase(MonsterGroup& group, bool opens_doors) {
    const Paths& paths = party_distances(opens_doors);
    const std::optional<int> distance = paths.distance_to(group.cell);
    if (!distance) return false;
    if (distance == 0) return true;
    for (const Direction way : directions) {
      if (paths.distance_to(here_.level.maze.beyond({group.cell, way})) != *distance - 1) continue;
      if (distance == 1 && lets_monster_through(here_, {group.cell, way}, opens_doors)) {
        group.facing = way;
        return !opens_door(group);
      }
      if (!can_step(group, way, opens_doors)) continue;
      step(group, way);
      break;
    }
    return false;
  }

  void run_away(MonsterGroup& group, bool opens_doors) {
    // A fleeing group sometimes skips its move, so that the party can catch it.
    if (dice().chance(25)) return;
    const Paths& paths = party_distances(opens_doors);
    const std::optional<int> distance = paths.distance_to(group.cell);
    for (const Direction way : directions) {
      if (!distance || !can_step(group, way, opens_doors)) continue;
      if (paths.distance_to(here_.level.maze.beyond({group.cell, way})).value_or(*distance + 1) <= *distance)
        continue;
      step(group, way);
      return;
    }
  }

  // Straight on for the most part, and back only from a dead end.
  void patrol(MonsterGroup& group) {
    const int side = dice().chance(50) ? 1 : 3;
    const bool turns = dice().chance(25);
    for (const int quarters : {turns ? side : 0, turns ? 0 : side, 4 - side, 2}) {
      const Direction way = turned(group.facing, quarters);
      if (!can_step(group, way, false)) continue;
      step(group, way);
      return;
    }
  }

  Play& play_;
  LevelState& here_;
  const std::vector<Cell>& view_;
  std::array<std::optional<Paths>, 2> scents_;
};

// If no kind with the `hunts` trait may spawn here, the strongest kinds that can move are used.
std::vector<const MonsterKind*> hunters_at(const Content& content, const State& state) {
  const std::vector<MonsterId> absent = absent_monsters(content, state.seed);
  std::vector<const MonsterKind*> kinds;
  for (const MonsterKind& kind : content.monsters) {
    if (kind.spawns_at_random() && !kind.traits.has(Trait::rooted) &&
        level_may_spawn(kind.level, state.depth) && std::ranges::count(absent, kind.id) == 0)
      kinds.push_back(&kind);
  }
  const auto zeal = [](const MonsterKind* kind) {
    return kind->traits.has(Trait::hunts) ? std::numeric_limits<int>::max() : kind->level;
  };
  int most_zeal = 0;
  for (const MonsterKind* kind : kinds) most_zeal = std::max(most_zeal, zeal(kind));
  std::erase_if(kinds, [&](const MonsterKind* kind) { return zeal(kind) < most_zeal; });
  return kinds;
}

}  // namespace

void move_groups(Play& play, const std::vector<Cell>& view) {
  GroupMoves moves{play, view};
  std::vector<MonsterGroup>& groups = play.level().monsters;
  for (int index = 0; index < std::ssize(groups); ++index) {
    if (!moves.take_turn(groups[index])) continue;
    get_caught_by_group(play, index);
    return;
  }
}

std::optional<int> close_pursuer(const Play& play) {
  const std::vector<MonsterGroup>& groups = play.state.here().level.monsters;
  for (int index = 0; index < std::ssize(groups); ++index) {
    const MonsterGroup& group = groups[index];
    const MonsterKind& kind = play.content.monsters[{group.type}];
    if (group.activity != Activity::chasing || kind.traits.has(Trait::rooted) ||
        is_hidden_mimic(play.content, group))
      continue;
    const std::optional<int> distance =
        distances_to_party(play.state, kind.traits.has(Trait::opens_doors)).distance_to(group.cell);
    if (distance && *distance < std::min(group.alert_turns, play.tuning.chase_turns)) return index;
  }
  return std::nullopt;
}

void alert_boss(Play& play) {
  for (MonsterGroup& group : play.level().monsters) {
    if (group.boss) start_chase(group, long_hunt_turns);
  }
}

void send_hunters(Play& play, const std::vector<Cell>& view) {
  if (!play.tuning.monsters_come) return;
  const std::vector<const MonsterKind*> hunters = hunters_at(play.content, play.state);
  const Paths paths = distances_to_party(play.state, true);
  std::vector<Cell> lairs = paths.reached();
  std::erase_if(lairs, [&](Cell cell) {
    const int distance = *paths.distance_to(cell);
    return distance < 4 || distance > 10 || std::ranges::binary_search(view, cell) ||
           group_at(play.level(), cell) || is_in_a_den(play.level(), cell);
  });
  if (hunters.empty() || lairs.empty()) return;

  Random& dice = play.state.streams.world;
  const MonsterKind& kind = *dice.pick(hunters);
  MonsterGroup group{dice.pick(lairs), kind.id.name, kind.level, kind.rarity};
  start_chase(group, long_hunt_turns);
  play.level().monsters.push_back(std::move(group));
  play.notice(NoticeKind::hunters_come);
}

}  // namespace delvewick::game
