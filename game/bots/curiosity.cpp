#include "game/bots/curiosity.h"

#include <algorithm>

#include "game/rules/queries/surroundings.h"

namespace delvewick::sim {
namespace {

constexpr int most_uses_of_a_thing = 3;
constexpr int most_idle_uses = 2;
/// A change farther away than this is in another room, and no reason to come back.
constexpr int reach_of_a_change = 6;

// On a designer's level, levers are left for the routes that need them.
bool invites_use(const Level& level, std::span<const Trigger> place) {
  return !level.set_pieces.empty() || std::ranges::any_of(place, [](const Trigger& trigger) {
    return std::ranges::count(trigger.actions, TriggerVerb::event, &TriggerAction::verb) > 0;
  });
}

// A plate, or a place that a prop marks, such as the one where a ghost waits.
bool invites_a_step(const game::LevelState& here, Cell cell) {
  const std::span<const Trigger> place = here.level.triggers.at(cell);
  return !place.empty() && !here.level.set_pieces.empty() && here.knowledge.has_explored(cell) &&
         (!look_of(place).empty() || std::ranges::count(here.level.props, cell, &Prop::cell) > 0);
}

}  // namespace

void Curiosity::watch(const game::State& state) {
  const game::LevelState& here = state.here();
  if (invites_a_step(here, state.cell)) trodden_.insert(state.cell);
  if (!last_use_) return;
  const auto [thing, before] = *std::exchange(last_use_, std::nullopt);
  Tries& tries = tries_[thing];
  tries.is_promising = here.progress != before;
  tries.has_worked = tries.has_worked || tries.is_promising;
  if (tries.is_promising) changes_.push_back(std::get<Cell>(thing));
  tries.changes_seen = static_cast<int>(changes_.size());
}

std::optional<Curiosity::Thing> Curiosity::thing_to_try(const game::LevelState& here, Cell cell) const {
  if (here.level.triggers.empty() || !here.knowledge.has_explored(cell)) return std::nullopt;
  for (const Direction side : directions) {
    const std::span<const Trigger> place = here.level.triggers.at(cell, side);
    if (place.empty() || !invites_use(here.level, place)) continue;
    Thing thing{cell, side, apparent_look(here.level, cell, side, here.knowledge)};
    if (std::get<std::string>(thing).empty()) continue;
    const auto known = tries_.find(thing);
    if (known == tries_.end()) return thing;
    const Tries& tries = known->second;
    if (tries.is_promising && tries.count < most_uses_of_a_thing) return thing;
    const auto is_near = [&](Cell change) { return manhattan_distance(change, cell) <= reach_of_a_change; };
    if (!tries.has_worked && tries.count < most_idle_uses && !here.level.set_pieces.empty() &&
        std::ranges::any_of(std::span{changes_}.subspan(tries.changes_seen), is_near))
      return thing;
  }
  return std::nullopt;
}

bool Curiosity::is_drawn_to(const game::LevelState& here, Cell cell) const {
  return thing_to_try(here, cell).has_value() || (invites_a_step(here, cell) && !trodden_.contains(cell));
}

std::optional<game::Command> Curiosity::try_something(game::Situation situation) {
  const game::State& state = situation.state;
  const std::optional<Thing> thing = thing_to_try(state.here(), state.cell);
  if (!thing) return std::nullopt;
  if (const Direction side = std::get<Direction>(*thing); state.facing != side) return game::Face{side};
  if (game::use_here(situation) != game::UseAction::trigger) {
    tries_[*thing].count = most_uses_of_a_thing;
    return try_something(situation);
  }
  ++tries_[*thing].count;
  last_use_ = {*thing, state.here().progress};
  return game::Use{};
}

}  // namespace delvewick::sim
