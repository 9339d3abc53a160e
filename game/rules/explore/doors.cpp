#include "game/rules/explore/doors.h"

#include "engine/dungeon/passage.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/explore/monster_movement.h"
#include "game/rules/explore/turns.h"
#include "game/rules/powers/alarm.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

void set_door(Maze& maze, EdgeId id, DoorState state) {
  maze.set_edge(id, Door{std::move(state), one_way_of(maze.edge(id))});
}

void mark_tried(LevelState& here, EdgeId id) {
  here.knowledge.tried_edges.insert(here.level.maze.canonical(id));
}

bool sees_monster_on(Situation situation, Cell cell) {
  return std::ranges::any_of(
      groups_in_view(situation, cells_in_view(situation)),
      [&](const SeenGroup& group) { return group.cell == cell && !group.poses_as_chest; });
}

std::optional<int> strongest_hero(const Party& party) {
  std::optional<int> strongest;
  const auto strength = [&](int index) { return party.heroes[index].attributes[Attribute::strength]; };
  for (int index = 0; index < std::ssize(party.heroes); ++index) {
    if (can_act(party.heroes[index].statuses) && (!strongest || strength(index) > strength(*strongest)))
      strongest = index;
  }
  return strongest;
}

}  // namespace

void try_door(Play& play, EdgeId id) {
  LevelState& here = play.here();
  const Edge edge = here.level.maze.edge(id);
  const auto* lock = door_in_state<Locked>(edge);
  const Passage way = passage(edge, id.side, here.progress);
  if (way == Passage::shut) {
    if (lock)
      play.emit(DoorUnlocked{id, lock->free_way == id.side ? std::nullopt : std::optional{lock->key}});
    set_door(here.level.maze, id, Open{});
    play.emit(DoorOpened{id});
    return;
  }
  mark_tried(here, id);
  if (way == Passage::locked) {
    play.emit(FoundLocked{id, lock->key, lock->breakable});
  } else {
    play.emit(FoundOneWay{id});
  }
}

void after_crossing_edge(Play& play, EdgeId id) {
  LevelState& here = play.here();
  const Edge& edge = here.level.maze.edge(id);
  if (const auto* gate = std::get_if<Gate>(&edge); gate && !is_raised(*gate, here.progress)) {
    mark_tried(here, id);
    play.notice(NoticeKind::gate_passed);
  }
  if (!one_way_of(edge)) return;
  mark_tried(here, id);
  if (is<Wall>(edge)) {
    play.notice(NoticeKind::wall_passed);
  } else if (door_in_state<Open>(edge)) {
    set_door(here.level.maze, id, Closed{});
    play.emit(DoorClosed{id, true});
  }
}

MaybeRefusal check(Situation situation, const ToggleDoor&) {
  const Level& level = situation.state.here().level;
  const EdgeId ahead = edge_ahead(situation.state);
  switch (type_of(level.maze.edge(ahead))) {
    case EdgeType::closed_door:
    case EdgeType::locked_door:
      return std::nullopt;
    case EdgeType::open_door:
      return sees_monster_on(situation, level.maze.beyond(ahead)) ? Refusal::doorway_occupied
                                                                  : MaybeRefusal{};
    case EdgeType::broken_door:
    case EdgeType::archway:
      return Refusal::door_stays_open;
    default:
      return Refusal::no_door;
  }
}

void perform(Play& play, const ToggleDoor&) {
  const EdgeId ahead = edge_ahead(play.state);
  if (Maze& maze = play.level().maze; door_in_state<Open>(maze.edge(ahead))) {
    set_door(maze, ahead, Closed{});
    play.emit(DoorClosed{ahead});
  } else {
    try_door(play, ahead);
  }
  pass_turn(play);
}

MaybeRefusal check(Situation situation, const ForceDoor&) {
  const LevelState& here = situation.state.here();
  const Edge edge = apparent_edge(here.level.maze, edge_ahead(situation.state), here.knowledge);
  if (!is<Door>(edge)) return Refusal::no_door;
  const auto* lock = door_in_state<Locked>(edge);
  if (!lock) return Refusal::no_lock;
  if (!lock->breakable) return Refusal::not_breakable;
  const std::optional<int> hero = strongest_hero(situation.state.party);
  const bool strong = hero && situation.state.party.heroes[*hero].attributes[Attribute::strength] >=
                                  situation.content.tuning.force_strength;
  return strong ? MaybeRefusal{} : Refusal::too_weak;
}

void perform(Play& play, const ForceDoor&) {
  const EdgeId ahead = edge_ahead(play.state);
  const int hero = *strongest_hero(play.party);
  const int spare = play.hero(hero).attributes[Attribute::strength] - play.tuning.force_strength;
  const bool broke = play.state.streams.world.chance(clamp_chance(40 + 10 * spare));
  if (broke) set_door(play.level().maze, ahead, Broken{});
  play.emit(DoorForced{ahead, hero, broke});
  alert_groups(play, play.tuning.noise_radius);
  pass_turn(play);
}

}  // namespace delvewick::game
