#include "engine/generator/phases/room_sizes.h"

#include <algorithm>

#include "engine/generator/phases/puzzle_rooms.h"

namespace delvewick::generator {
namespace {

/// A vault obeys the preset's room sizes like any other room.
std::optional<RoomSize> size_that_fits(const Preset& preset, const Vault& vault, int quarters) {
  const int width = quarters % 2 == 0 ? vault.maze.width() : vault.maze.height();
  const int height = vault.maze.area().size() / width;
  for (const RoomSize size : {RoomSize::large, RoomSize::medium, RoomSize::small}) {
    const SizeLimits limits = limits_of(preset, size);
    if (limits.width.contains(width) && limits.height.contains(height)) return size;
  }
  return std::nullopt;
}

using VaultTurns = std::vector<std::pair<const Vault*, int>>;

void add_fitting_turns(VaultTurns& choices, const Vault& vault, const Preset& preset) {
  for (int quarters = 0; quarters < 4; ++quarters) {
    if (size_that_fits(preset, vault, quarters)) choices.emplace_back(&vault, quarters);
  }
}

std::optional<RoomRequest> request_one_of(const VaultTurns& choices, const LevelSpec& spec, Random& random) {
  if (choices.empty()) return std::nullopt;
  const auto [vault, quarters] = random.pick(choices);
  Vault placed = oriented(*vault, quarters, random.chance(50));
  const Area box = placed.maze.area();
  return RoomRequest{*size_that_fits(spec.preset, *vault, quarters), box.width, box.height,
                     std::move(placed)};
}

template <class Wanted>
std::optional<RoomRequest> request_vault(const LevelSpec& spec, Random& random, const Wanted& wanted) {
  VaultTurns choices;
  for (const Vault& vault : spec.vaults) {
    if (vault.role == VaultRole::plain && wanted(vault) && may_appear(vault, spec.theme, spec.depth))
      add_fitting_turns(choices, vault, spec.preset);
  }
  return request_one_of(choices, spec, random);
}

std::optional<RoomRequest> request_lair(const LevelSpec& spec, Random& random) {
  if (!spec.boss) return std::nullopt;
  auto own = request_vault(spec, random, [&](const Vault& vault) { return vault.lair == spec.boss->type; });
  return own ? std::move(own)
             : request_vault(spec, random, [](const Vault& vault) { return vault.lair == "any"; });
}

/// The rooms requested so far, and the area that is left for more.
struct RoomBudget {
  std::vector<RoomRequest> rooms;
  int left = 0;

  void add(RoomRequest room) {
    left -= room.area();
    rooms.push_back(std::move(room));
  }
  int count() const { return static_cast<int>(rooms.size()); }
  int count(RoomSize size) const {
    return static_cast<int>(std::ranges::count(rooms, size, &RoomRequest::size));
  }
};

/// Adds the vaults that placements name, and then set pieces. Neither is worth losing a level for, so a
/// crowded preset gets fewer as its tries go by.
void request_special_vaults(RoomBudget& budget, const LevelSpec& spec, int attempt, Random& random) {
  constexpr int tries_for_each_vault = 12;
  constexpr int plain_rooms_needed = 3;
  const Preset& preset = spec.preset;
  const int small = smallest_room(preset, RoomSize::small).area();
  const auto add = [&](const Vault& vault) {
    const auto is_this = [&](const RoomRequest& room) {
      return room.vault && room.vault->name == vault.name;
    };
    const auto plain = static_cast<int>(std::ranges::count_if(budget.rooms, &RoomRequest::is_plain));
    const int others = std::max({0, preset.rooms.low - budget.count() - 1, plain_rooms_needed - plain});
    if (budget.count() + 1 + others > preset.rooms.high ||
        vault.maze.area().size() + others * small > budget.left || std::ranges::any_of(budget.rooms, is_this))
      return 0;
    VaultTurns choices;
    add_fitting_turns(choices, vault, preset);
    std::optional<RoomRequest> room = request_one_of(choices, spec, random);
    if (room) budget.add(std::move(*room));
    return room ? 1 : 0;
  };
  const int given_up = attempt / tries_for_each_vault;
  int left = roll(random, preset.set_pieces) - given_up;
  for (const Placement& placement : spec.placements) {
    if (placement.vault.empty() || given_up > 2) continue;
    const auto named = std::ranges::find(spec.vaults, placement.vault, &Vault::name);
    if (named != spec.vaults.end() && named->lair.empty()) left -= add(*named);
  }
  for (const Vault* vault : spec.set_pieces) {
    if (left > 0) left -= add(*vault);
  }
}

bool grow(RoomRequest& room, const LevelSpec& spec, bool sideways, int& left) {
  const SizeLimits limits = limits_of(spec.preset, room.size);
  int& side = sideways ? room.width : room.height;
  const int most = sideways ? std::min(limits.width.high, spec.bounds().width)
                            : std::min(limits.height.high, spec.bounds().height);
  const int cost = sideways ? room.height : room.width;
  if (!room.is_plain() || room.hall || side >= most || cost > left) return false;
  ++side;
  left -= cost;
  return true;
}

bool promote(RoomRequest& room, const Preset& preset, int& left) {
  if (!room.is_plain() || room.hall || room.is_den || room.size != RoomSize::small) return false;
  const RoomRequest medium = smallest_room(preset, RoomSize::medium);
  if (medium.area() - room.area() > left) return false;
  left -= medium.area() - room.area();
  room = medium;
  return true;
}

void spend_the_rest(RoomBudget& budget, const LevelSpec& spec, Random& random) {
  for (RoomRequest& room : budget.rooms) {
    if (random.chance(45)) promote(room, spec.preset, budget.left);
  }
  // Growth comes in bursts, so that some rooms end up long and others square.
  for (int idle = 0; idle < 3 * budget.count(); ++idle) {
    RoomRequest& room = random.pick(budget.rooms);
    const bool sideways = random.chance(50);
    for (int burst = random.between(1, 3); burst > 0 && grow(room, spec, sideways, budget.left); --burst)
      idle = 0;
    if (idle > budget.count() && promote(room, spec.preset, budget.left)) idle = 0;
  }
}

/// Spends what growing the rooms cannot on more rooms.
void spend_all(RoomBudget& budget, const LevelSpec& spec, Random& random) {
  const RoomRequest small = smallest_room(spec.preset, RoomSize::small);
  spend_the_rest(budget, spec, random);
  while (budget.count() < spec.preset.rooms.high && small.area() <= budget.left) {
    budget.add(small);
    spend_the_rest(budget, spec, random);
  }
}

}  // namespace

SizeLimits limits_of(const Preset& preset, RoomSize size) {
  if (size == RoomSize::large) return {preset.large_width, preset.large_height};
  if (size == RoomSize::medium) return {preset.medium_width, preset.medium_height};
  return {preset.small_width, preset.small_height};
}

void spend_more(std::vector<RoomRequest>& rooms, int area, const LevelSpec& spec, Random& random) {
  RoomBudget budget{std::move(rooms), area};
  spend_all(budget, spec, random);
  rooms = std::move(budget.rooms);
}

bool suits_preset(const Vault& vault, const Preset& preset) {
  return size_that_fits(preset, vault, 0) || size_that_fits(preset, vault, 1);
}

RoomRequest smallest_room(const Preset& preset, RoomSize size) {
  const SizeLimits limits = limits_of(preset, size);
  RoomRequest room{size, limits.width.low, limits.height.low};
  // A door needs a side of three cells.
  if (room.width < 3 && room.height < 3) (limits.width.high >= 3 ? room.width : room.height) = 3;
  return room;
}

std::vector<RoomRequest> request_rooms(const LevelSpec& spec, int attempt, Random& random) {
  const Preset& preset = spec.preset;
  const RoomRequest small = smallest_room(preset, RoomSize::small);
  const RoomRequest large = smallest_room(preset, RoomSize::large);
  const int wanted = std::max(roll(random, preset.rooms), preset.large_rooms.low);
  RoomBudget budget{.left = (spec.least_floor() + spec.most_floor()) / 2 * preset.room_share / 100};
  // The area that the next room may take if all the remaining rooms are small.
  const auto spare = [&] {
    return budget.left - (std::max(preset.rooms.low, wanted - 1) - budget.count() - 1) * small.area();
  };

  if (auto lair = request_lair(spec, random)) budget.add(std::move(*lair));
  const bool has_lair = budget.count() > 0;
  while (budget.count(RoomSize::large) < preset.large_rooms.low && budget.count() < preset.rooms.high)
    budget.add(large);

  for (RoomRequest& room : request_puzzle_rooms(spec, attempt)) budget.add(std::move(room));
  request_special_vaults(budget, spec, attempt, random);
  // Two rooms stay plain, for the stairs.
  for (int left = roll(random, preset.vaults); left > 0 && budget.count() < wanted - 2; --left) {
    auto room = request_vault(spec, random, [&](const Vault& vault) {
      const auto is_this = [&](const RoomRequest& other) {
        return other.vault && other.vault->name == vault.name;
      };
      return vault.lair.empty() && vault.maze.area().size() <= spare() &&
             std::ranges::none_of(budget.rooms, is_this);
    });
    if (room) budget.add(std::move(*room));
  }
  const int large_wanted = roll(random, preset.large_rooms);
  while (budget.count(RoomSize::large) < large_wanted && budget.count() < wanted && large.area() <= spare()) {
    budget.add(large);
  }
  while (budget.count() < preset.rooms.low || (budget.count() < wanted && small.area() <= budget.left))
    budget.add(small);
  spend_all(budget, spec, random);

  std::stable_sort(budget.rooms.begin() + (has_lair ? 1 : 0), budget.rooms.end(),
                   [](const RoomRequest& a, const RoomRequest& b) { return a.area() > b.area(); });
  return std::move(budget.rooms);
}

}  // namespace delvewick::generator
