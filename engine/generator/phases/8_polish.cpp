// Phase 8: a reward in every dead end, hints, and the scenery; then the proof again, if any of that could
// affect it.
#include <algorithm>

#include "engine/dungeon/cell_queue.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/progress_sets.h"
#include "engine/dungeon/sight.h"
#include "engine/generator/composition/composition.h"
#include "engine/generator/draft/distance_map.h"
#include "engine/generator/draft/spots.h"
#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/treasure.h"

namespace delvewick::generator {
namespace {

/// A hint must be near enough to its subject to be useful, but not so near that it is obvious.
constexpr IntRange hint_steps{4, 9};

bool holds_reward(const Level& level, Cell cell) {
  const auto is_reward = [](const Feature& feature) {
    return is<Chest, Key, Switch, Fountain, Trader, GoalItem>(feature.kind);
  };
  return std::ranges::any_of(level.features.at(cell), is_reward) ||
         std::ranges::count(level.items, cell, &FloorItem::cell) > 0;
}

void reward_dead_ends(Draft& draft, const LevelSpec& spec, Random& random) {
  const LootPlacer loot_placer{spec};
  for (const Cell cell : draft.cell_infos.area()) {
    if (draft[cell].links.count() != 1 || holds_reward(draft.level, cell)) continue;
    const int draw = random.below(100);
    if (draw < 50) {
      loot_placer.place_gold(draft, cell, random);
    } else if (draw < 92 || draft[cell].taken) {
      loot_placer.place_item(draft, cell, random);
    } else {
      place(draft, cell, Fountain{});
    }
  }
}

/// All that might be hinted at, secret doors first.
std::vector<Hint> things_to_hint_at(const Draft& draft, Random& random) {
  std::vector<Hint> hints;
  for (const Spur& spur : draft.spurs) {
    if (spur.kind == SpurKind::trap_run)
      hints.push_back({HintSubject::trap, spur.cells[spur.cells.size() - 4]});
    if (spur.kind == SpurKind::trap_run) hints.push_back({HintSubject::treasure, spur.cells.back()});
    if (spur.kind == SpurKind::closet && door_in_state<Secret>(draft.level.maze.edge(spur.mouth))) {
      hints.push_back({HintSubject::secret_door, spur.mouth.cell});
    }
  }
  for (const Feature& feature : draft.level.features) {
    if (is<Key>(feature.kind)) hints.push_back({HintSubject::key, feature.cell});
    if (is<Switch>(feature.kind)) hints.push_back({HintSubject::lever, feature.cell});
  }
  if (draft.goal == draft.down_stairs) hints.push_back({HintSubject::stairs, draft.down_stairs});
  random.shuffle(hints);
  std::ranges::stable_partition(hints,
                                [](const Hint& hint) { return hint.about == HintSubject::secret_door; });
  return hints;
}

bool has_room_for_writing(const CellInfo& info) {
  return !info.taken && info.links.count() + info.used_walls.count() < 4;
}

void inscribe(Draft& draft, Cell cell, Inscription writing, Random& random) {
  writing.side = *bare_wall(draft, cell, random);
  use_wall(draft, {cell, writing.side});
  place(draft, cell, std::move(writing));
}

void place_hints(Draft& draft, const Hint& hint, Random& random) {
  const DistanceMap nearby{draft, hint.target, WalkMode::inward, hint_steps.high};
  const auto cell = pick_where(nearby.reached(), random, [&](Cell spot) {
    return nearby[spot] >= hint_steps.low && has_room_for_writing(draft[spot]);
  });
  if (cell) inscribe(draft, *cell, {.hint = hint}, random);
}

/// The boss's own cell, and those just outside the doors of its room.
std::vector<Cell> approaches_to(const Draft& draft, Cell boss) {
  std::vector<Cell> cells{boss};
  const int lair = draft[boss].site;
  if (lair == no_site) return cells;
  for (const Cell cell : draft.sites[lair].box) {
    for (const Direction side : directions) {
      if (draft[cell].links.has(side) && draft[cell + side].site != lair) cells.push_back(cell + side);
    }
  }
  return cells;
}

/// The shortest ways from the start for a party that has every key and has thrown every switch.
class WaysFromStart {
 public:
  explicit WaysFromStart(const Draft& draft) : queue_{draft.level.maze} {
    const Level& level = draft.level;
    const Progress everything = full_progress(level);
    previous_.resize(level.maze.area().size() + directions.size());
    queue_.add(draft.start);
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      const Cell cell = queue_[next];
      const Sides links = draft[cell].links;
      std::fill_n(&previous_[queue_.size()], directions.size(), next);
      // Most steps are plain openings, and the draft knows those sooner than the rules.
      const Sides pads = Sides::where([&](Direction side) { return draft[links.step(cell, side)].pad >= 0; });
      const Sides plain = edges_round(level.maze, cell).open.without(pads);
      if (links.without(plain).empty()) {
        queue_.add_beyond(cell, links);
        continue;
      }
      for (const Direction side : links) {
        if (const auto end = plain.has(side) ? cell + side : step_leads_to(level, {cell, side}, everything))
          queue_.add(*end);
      }
    }
  }

  /// The cells from `end` back to the start, or none if it is out of reach.
  std::vector<Cell> back_from(Cell end) const {
    if (!queue_.knows(end)) return {};
    std::size_t at = queue_.size() - 1;
    while (queue_[at] != end) --at;
    std::vector<Cell> way{end};
    while (at > 0) {
      at = previous_[at];
      way.push_back(queue_[at]);
    }
    return way;
  }

 private:
  CellQueue queue_;
  /// For each place in the queue, the place of the cell that led to it.
  std::vector<std::size_t> previous_;
};

/// Writes the boss's hint on the shortest way to each door of its lair, as near to the door as it fits.
void place_boss_hints(Draft& draft, const std::string& text, Random& random) {
  const Level& level = draft.level;
  const Cell boss = std::ranges::find(level.monsters, true, &MonsterGroup::boss)->cell;
  const int lair = draft[boss].site;
  const WaysFromStart ways{draft};
  for (const Cell approach : approaches_to(draft, boss)) {
    const std::vector<Cell> way = ways.back_from(approach);
    const auto last = std::ranges::find_if(way, [&](Cell cell) {
      const auto* writing = level.features.find<Inscription>(cell);
      return (lair == no_site || draft[cell].site != lair) &&
             ((writing != nullptr && writing->text == text) || has_room_for_writing(draft[cell]));
    });
    // Two ways that have joined share one inscription.
    if (last != way.end() && !draft[*last].taken) inscribe(draft, *last, {.text = text}, random);
  }
}

/// Whether the rock that had to stay has left the arrival too little of its basin to look like a hall.
bool has_cramped_arrival(const Draft& draft) {
  constexpr int least_basin_in_view = 12;
  if (!draft.arrival_site || draft.attempt >= tries_with_halls / 2) return false;
  const auto is_basin = [&](Cell cell) { return is_dressed(draft.level, cell); };
  int cells = 0;
  for (const Cell cell : draft.sites[*draft.arrival_site].hall->basin()) cells += is_basin(cell) ? 1 : 0;
  return cells < 2 * least_basin_in_view &&
         std::ranges::count_if(cells_in_sight(draft.level, draft.start, farthest_sight), is_basin) <
             least_basin_in_view;
}

/// Counts what the proof depends on. The generator only ever adds to these.
std::array<std::ptrdiff_t, 4> count_mechanisms(const Draft& draft) {
  const Level& level = draft.level;
  const auto matters = [](const Feature& feature) { return !is<Fountain, Inscription>(feature.kind); };
  return {draft.floor, std::ssize(level.maze.edge_palette()), std::ssize(level.triggers),
          std::ranges::count_if(level.features, matters)};
}

}  // namespace

Verdict polish(Draft& draft, const LevelSpec& spec, Random& random) {
  const auto proved = count_mechanisms(draft);
  reward_dead_ends(draft, spec, random);
  if (spec.boss != nullptr && !spec.boss->hint.empty()) place_boss_hints(draft, spec.boss->hint, random);
  std::vector<Hint> hints = things_to_hint_at(draft, random);
  hints.resize(std::min<std::size_t>(hints.size(), roll(random, spec.preset.hints)));
  for (const Hint& hint : hints) place_hints(draft, hint, random);
  compose_places(draft, spec, random);
  if (has_cramped_arrival(draft)) return Rejection{"abutting", "the arrival's basin is too small"};
  return count_mechanisms(draft) == proved ? std::nullopt : validate_proof(draft.level);
}

}  // namespace delvewick::generator
