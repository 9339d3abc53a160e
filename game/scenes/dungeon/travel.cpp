#include "game/scenes/dungeon/travel.h"

#include "engine/dungeon/paths.h"
#include "game/rules/surroundings.h"

namespace delvewick::scenes {
namespace {

bool has_loot(const Level& level, Cell cell) {
  const auto* chest = level.features.find<Chest>(cell);
  return (chest != nullptr && !chest->opened) || std::ranges::count(level.items, cell, &FloorItem::cell) > 0;
}

// Unseen, or with loot, or a key or switch that only needs stepping on.
bool is_worth_a_visit(const game::LevelState& here, Cell cell, const Trip& trip) {
  if (!here.knowledge.has_explored(cell)) return true;
  if (!trip.trodden.contains(cell) && has_loot(here.level, cell)) return true;
  const auto* key = here.level.features.find<Key>(cell);
  const auto* lever = here.level.features.find<Switch>(cell);
  return (key != nullptr && !here.progress.keys.contains(key->id)) ||
         (lever != nullptr && !here.progress.switches.contains(lever->id));
}

std::optional<Cell> if_explored(const game::State& state, std::optional<Cell> cell) {
  return cell && state.here().knowledge.has_explored(*cell) ? cell : std::nullopt;
}

}  // namespace

std::optional<Direction> next_step(const game::State& state, const Trip& trip) {
  const game::LevelState& here = state.here();
  for (const bool wary : {true, false}) {
    const Paths paths{here.level.maze, state.cell, [&](EdgeId step) -> std::optional<Cell> {
                        const auto to =
                            expected_step(here.level, step, here.progress, here.knowledge, state.cell);
                        const bool hazardous =
                            to && here.knowledge.has_explored(*to) && here.level.features.find<Hazard>(*to);
                        return wary && hazardous ? std::nullopt : to;
                      }};
    const auto goal = std::ranges::find_if(paths.reached(), [&](Cell cell) {
      return trip.goal ? cell == *trip.goal : is_worth_a_visit(here, cell, trip);
    });
    if (goal == paths.reached().end()) continue;
    if (*goal == state.cell) break;
    return paths.steps_to(*goal).front().side;
  }
  return std::nullopt;
}

std::optional<Cell> known_way_down(const game::State& state) {
  const Level& level = state.here().level;
  return down_stairs_hidden(level) ? std::nullopt : if_explored(state, level.features.locate<StairsDown>());
}

std::optional<Cell> known_way_up(const game::State& state) {
  return if_explored(state, way_up(state.here().level));
}

int sights_noticed(game::Situation now) {
  const game::LevelState& here = now.state.here();
  auto count = std::ssize(game::groups_in_view(now, game::cells_in_view(now)));
  for (const Feature& feature : here.level.features) {
    const bool notable = is<StairsDown, Amulet, Teleporter, Chest, Trader, Fountain, Waystone>(feature.kind);
    if (notable && here.knowledge.has_explored(feature.cell) &&
        is_apparent(here.level, feature, here.progress, here.knowledge)) {
      ++count;
    }
  }
  count += std::ranges::count_if(
      here.level.items, [&](const FloorItem& item) { return here.knowledge.has_explored(item.cell); });
  return static_cast<int>(count);
}

bool is_eventful(const game::Events& events) {
  using namespace game;
  return !std::ranges::all_of(events, [](const Event& event) {
    return is<Stepped, Turned, DoorOpened, DoorClosed, GoldGained, Healed, TrapAvoided, HazardMet, Spun>(
        event);
  });
}

}  // namespace delvewick::scenes
