#include "game/designer/rolling/reroll.h"

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/generator/around.h"
#include "engine/importers/repairs/ways_in.h"
#include "engine/proof/proof.h"
#include "game/designer/area/piece.h"
#include "game/designer/area/wire_names.h"
#include "game/designer/editing/clean_up.h"
#include "game/designer/rolling/tunnels.h"

namespace delvewick::designer {
namespace {

bool is_pinned(std::span<const Area> pins, Cell cell) {
  return std::ranges::any_of(pins, [&](const Area& pin) { return pin.contains(cell); });
}

/// Makes the generator follow the level, and ask for less floor where the pins leave less room.
void fit_inputs_to(GeneratorInputs& inputs, const Level& level, std::span<const Area> pins) {
  generator::Tables& tables = inputs.tables;
  if (theme_at(tables, level.depth) != level.theme) {
    tables.themes = {{level.theme}};
    Warnings unheard;
    inputs.preset = find_preset(inputs.library, usual_preset(inputs.library, tables, level.depth), unheard)
                        .value_or(inputs.preset);
  }
  tables.named_districts = {{level.district, level.depth}};
  tables.goal_depth = level.features.locate<GoalItem>() ? level.depth : 0;
  tables.placements = nullptr;
  if (std::ranges::none_of(level.monsters, [&](const MonsterGroup& group) {
        return group.boss && !is_pinned(pins, group.cell);
      }))
    tables.bosses.clear();

  generator::Preset& preset = inputs.preset;
  const int whole = level.maze.area().size();
  int left = 0;
  for (const Cell cell : level.maze.area()) left += is_pinned(pins, cell) ? 0 : 1;
  const auto scaled = [](generator::IntRange range, int least, int part, int of) {
    return generator::IntRange{std::max(least, range.low * part / of),
                               std::max(least, range.high * part / of)};
  };
  const int usual = preset.width * preset.height;
  preset.rooms = scaled(preset.rooms, 3, left, usual);
  preset.large_rooms = scaled(preset.large_rooms, 0, left, usual);
  preset.floor_share = scaled(preset.floor_share, 10, left, whole);
  // What is left is an awkward shape, so any sparser level will do.
  if (!pins.empty()) preset.floor_share.low = std::max(10, preset.floor_share.low - 5);
  if (left * 4 < usual * 3) preset.puzzles = preset.set_pieces = preset.vaults = {};
  preset.width = level.maze.width();
  preset.height = level.maze.height();
}

/// A level has one of each, and the pinned one wins.
void give_way_to_pinned_stairs(Level& fresh, const Level& level, std::span<const Area> pins) {
  for (const Feature& feature : level.features) {
    if (!is_pinned(pins, feature.cell) || link_of(feature.kind) != nullptr) continue;
    if (is<Entrance, StairsUp>(feature.kind) && way_up(fresh)) fresh.features.clear(*way_up(fresh));
    if (is<StairsDown>(feature.kind) && way_down(fresh)) fresh.features.clear(*way_down(fresh));
    if (const auto goal = fresh.features.locate<GoalItem>(); goal && is<GoalItem>(feature.kind))
      fresh.features.clear(*goal);
  }
}

/// Otherwise a new lever could work a pinned gate by chance.
void keep_names_apart(Level& fresh, const Level& level, std::span<const Area> pins) {
  const WireNames own = wire_names_of(fresh);
  std::set<std::string> pinned;
  for (const Area& pin : pins) {
    WireNames names = wire_names_of(copy_piece(level, pin).level);
    pinned.merge(names.set);
    pinned.merge(names.read);
  }
  std::set<std::string> taken = pinned;
  taken.insert(own.set.begin(), own.set.end());
  for (const std::string& name : pinned) {
    if (own.has(name)) rename_wire(fresh, name, *taken.insert(next_free_name(name, taken)).first);
  }
}

/// Digs from each way that led out of a pin to the part of the new level that needs no key, so that no tunnel
/// goes round a lock.
void join_pins(Level& fresh, const Level& level, std::span<const Area> pins, const Paths& open_part) {
  const auto is_wanted = [&](Cell cell) { return open_part.reaches(cell) && may_tunnel_into(fresh, cell); };
  for (const Area& pin : pins) {
    std::optional<EdgeId> last;
    for (const EdgeId way : ways_out_of(level.maze, pin)) {
      const Edge& edge = level.maze.edge(way);
      if (is_pinned(pins, level.maze.beyond(way))) {
        fresh.maze.set_edge(way, edge);
        continue;
      }
      // A pin that cuts across a room needs one way out on that side, and not one for each cell.
      const bool is_repeat = is<Opening>(edge) && last && last->side == way.side;
      if (is_repeat) continue;
      dig_tunnel(fresh, find_tunnel(fresh, {&way, 1}, pins, is_wanted), edge);
      last = way;
    }
    if (ways_out_of(fresh.maze, pin).empty()) {
      std::vector<EdgeId> sides = border_of(pin);
      std::erase_if(sides, [&](EdgeId side) {
        return !fresh.maze.is_floor(side.cell) || !may_tunnel_into(fresh, side.cell);
      });
      dig_tunnel(fresh, find_tunnel(fresh, sides, pins, is_wanted), Door{Closed{}});
    }
  }
}

Result<Level> with_pins(Level fresh, const Level& level, std::span<const Area> pins) {
  const Paths open_part{fresh.maze, arrival(fresh), [&](EdgeId step) {
                          const bool is_open = is_passable(passage(fresh.maze, step, {}), Secrets::as_walls);
                          return is_open ? std::optional{fresh.maze.beyond(step)} : std::nullopt;
                        }};
  const Level generated = fresh;
  give_way_to_pinned_stairs(fresh, level, pins);
  // The generator digs on below the goal, and an adventure's last floor has nothing there.
  if (level.features.locate<GoalItem>() && !way_down(level) && way_down(fresh))
    fresh.features.clear(*way_down(fresh));
  keep_names_apart(fresh, level, pins);
  for (const Area& pin : pins) {
    Result<Level> pasted = paste_piece(fresh, copy_piece(level, pin), {pin.x, pin.y}, PieceNames::kept);
    if (!pasted) return pasted;
    fresh = *std::move(pasted);
  }
  // Pasting opens a pin to any floor beside it, and the new level was proved without that.
  for (const Area& pin : pins) {
    for (const EdgeId side : border_of(pin)) {
      if (!is_pinned(pins, side.cell + side.side)) fresh.maze.set_edge(side, Wall{});
    }
  }
  join_pins(fresh, level, pins, open_part);
  clean_up_after_edit(fresh, generated);
  // A pinned lock may have lost its key.
  importers::LevelEditor editor{fresh};
  importers::supply_missing_openers(editor);
  return fresh;
}

}  // namespace

Result<Level> rerolled(const Level& level, std::span<const Area> pins, GeneratorInputs inputs, Random& random,
                       const std::atomic<bool>& stop) {
  constexpr int tries = 12;
  constexpr int most_refusals = 3;
  fit_inputs_to(inputs, level, pins);
  Result<Level> last =
      failure("the generator found no level of this size round the pins; pin less, or make the level larger");
  for (int attempt = 0, refusals = 0; attempt < tries && refusals < most_refusals && !stop; ++attempt) {
    const std::string seed = std::to_string(random.below(1'000'000));
    Result<Level> fresh =
        generate_around(inputs.library, inputs.tables, seed, level.depth, inputs.preset, pins);
    if (!fresh) {
      ++refusals;
      continue;
    }
    // The seed alone does not give this level.
    fresh->seed = level.seed;
    last = with_pins(*std::move(fresh), level, pins);
    if (last && prove(*last).holds()) break;
  }
  return last;
}

}  // namespace delvewick::designer
