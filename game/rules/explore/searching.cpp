#include "game/rules/explore/searching.h"

#include "engine/dungeon/sight.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/explore/traps.h"
#include "game/rules/explore/turns.h"
#include "game/rules/queries/heroes.h"

namespace delvewick::game {
namespace {

struct SecretFinder {
  Play& play;
  int chance;
  /// The hero who notices things in passing, without a search.
  std::optional<int> hero;

  int secret_doors(Cell cell) const {
    Maze& maze = play.level().maze;
    int found = 0;
    for (const Direction side : directions) {
      const EdgeId id{cell, side};
      if (!door_in_state<Secret>(maze.edge(id)) || !play.state.streams.world.chance(chance)) continue;
      maze.set_edge(id, Door{Closed{}, one_way_of(maze.edge(id))});
      ++play.state.run_stats.secrets;
      ++found;
      play.emit(SecretFound{id, hero});
    }
    return found;
  }

  int traps(Cell cell) const {
    const Trap* trap = hidden_trap(play.here(), cell);
    if (!trap || !play.state.streams.world.chance(chance)) return 0;
    play.here().knowledge.known_traps.insert(cell);
    play.emit(TrapFound{cell, id_of(trap->type), hero});
    return 1;
  }
};

std::vector<Cell> cells_next_to(const Maze& maze, Cell cell) {
  std::vector<Cell> cells;
  for (const Direction side : directions) {
    if (lets_sight_through(maze.edge({cell, side}))) cells.push_back(maze.beyond({cell, side}));
  }
  return cells;
}

}  // namespace

void notice_in_passing(Play& play) {
  const LevelState& here = play.here();
  const Cell cell = play.state.cell;
  const std::vector<Cell> neighbours = cells_next_to(here.level.maze, cell);
  const auto is_secret = [&](Direction side) {
    return door_in_state<Secret>(here.level.maze.edge({cell, side})) != nullptr;
  };
  const auto is_trapped = [&](Cell next) { return hidden_trap(here, next) != nullptr; };
  if (std::ranges::none_of(directions, is_secret) && std::ranges::none_of(neighbours, is_trapped)) return;

  const std::optional<int> thief = best_at(play, Aptitude::thievery);
  const bool true_sight = is_blessed(play, Blessing::true_sight);
  if (!thief && !true_sight) return;
  const SecretFinder finder{play, true_sight ? 100 : play.tuning.notice_chance, thief};
  finder.secret_doors(cell);
  // Without magic, only a search finds a trap.
  if (!true_sight) return;
  for (const Cell next : neighbours) finder.traps(next);
}

void perform(Play& play, const Search&) {
  // One search always finds what is in the party's own walls and the floor next to it, so it never has to be
  // repeated.
  const Cell cell = play.state.cell;
  const SecretFinder sure{play, 100};
  const SecretFinder unsure{play, play.tuning.search_chance * (best_at(play, Aptitude::thievery) ? 2 : 1)};
  int found = sure.secret_doors(cell);
  found += sure.traps(cell);
  for (const Cell next : cells_next_to(play.level().maze, cell)) found += sure.traps(next);
  for (const Cell near : cells_in_sight(play.level().maze, cell, 1)) {
    found += unsure.secret_doors(near);
    found += unsure.traps(near);
  }
  if (found == 0) play.notice(NoticeKind::nothing_found);
  pass_turn(play);
}

}  // namespace delvewick::game
