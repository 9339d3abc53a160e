#include "engine/dungeon/trigger.h"

#include <algorithm>

namespace delvewick {
namespace {

std::pair<Cell, std::optional<Direction>> place_of_trigger(const Trigger& trigger) {
  return {trigger.cell, trigger.side};
}

}  // namespace

Triggers::Triggers(std::vector<Trigger> triggers) : all_{std::move(triggers)} {
  std::ranges::stable_sort(all_, {}, place_of_trigger);
}

void Triggers::add(Trigger trigger) {
  const auto after = std::ranges::upper_bound(all_, place_of_trigger(trigger), {}, place_of_trigger);
  all_.insert(after, std::move(trigger));
}

std::span<const Trigger> Triggers::look_up(Cell cell, std::optional<Direction> side) const {
  const auto found = std::ranges::equal_range(all_, std::pair{cell, side}, {}, place_of_trigger);
  return {found.begin(), found.end()};
}

std::vector<std::span<const Trigger>> Triggers::by_place() const {
  std::vector<std::span<const Trigger>> places;
  for (std::size_t next = 0; next < all_.size(); next += places.back().size())
    places.push_back(look_up(all_[next].cell, all_[next].side));
  return places;
}

std::string_view look_of(std::span<const Trigger> place) {
  for (const Trigger& trigger : place) {
    if (!trigger.look.empty()) return trigger.look;
  }
  return {};
}

int cost_of(std::span<const Trigger> place) {
  int cost = 0;
  for (const Trigger& trigger : place)
    cost += 1 + 2 * trigger.condition.size() + 4 * static_cast<int>(trigger.actions.size());
  return cost;
}

}  // namespace delvewick
