#include "engine/generator/draft/spots.h"

namespace delvewick::generator {

bool can_be_avoided(const Draft& draft, Cell cell) {
  const CellInfo& info = draft[cell];
  if (info.ground != Ground::room || info.is_threshold) return false;
  int ways_round = 0;
  for (const Direction side : directions) {
    const Direction next = right_of(side);
    if (info.links.has(side) && info.links.has(next) && draft[cell + side].links.has(next) &&
        draft[cell + next].links.has(side)) {
      ++ways_round;
    }
  }
  return ways_round > 0 && ways_round >= info.links.count() - 1;
}

bool suits_teleporter(const Draft& draft, Cell cell) {
  if (!is_free_room_cell(draft, cell) || is_near_stairs(draft, cell, 2)) return false;
  const Site& room = draft.sites[draft[cell].site];
  return !room.has_teleporter && room.is_plain() && draft[cell].links.count() < 4 &&
         can_be_avoided(draft, cell);
}

bool is_near_stairs(const Draft& draft, Cell cell, int steps) {
  return manhattan_distance(cell, draft.start) <= steps ||
         manhattan_distance(cell, draft.down_stairs) <= steps;
}

std::optional<Direction> bare_wall(const Draft& draft, Cell cell, Random& random) {
  const CellInfo& info = draft[cell];
  const Direction first = random.pick(directions);
  for (int turn = 0; turn < 4; ++turn) {
    const Direction side = turned(first, turn);
    if (!info.links.has(side) && !info.used_walls.has(side)) return side;
  }
  return std::nullopt;
}

void place(Draft& draft, Cell cell, FeatureKind kind) {
  draft[cell].taken = true;
  draft.level.features.add(cell, std::move(kind));
}

void reserve_feature(Draft& draft, Cell cell, FeatureKind kind) {
  draft[cell].taken = true;
  draft.reserved_features.push_back({cell, std::move(kind)});
}

void reserve_teleporters(Draft& draft, Cell one, Cell other, const std::vector<SwitchId>& switches) {
  const auto pair = draft.pads.size() / 2;
  constexpr std::array colors{TeleporterColor::yellow, TeleporterColor::green, TeleporterColor::blue};
  const TeleporterColor color =
      pair < colors.size() ? colors[(pair + draft.level.depth) % colors.size()] : shortcut_color;
  for (const auto& [cell, to] : {std::pair{one, other}, std::pair{other, one}}) {
    reserve_feature(draft, cell, Teleporter{color, to, switches});
    draft[cell].pad = static_cast<std::int8_t>(draft.pads.size());
    draft.pads.push_back(cell);
    if (draft[cell].site != no_site) draft.sites[draft[cell].site].has_teleporter = true;
  }
}

KeyId name_key(Draft& draft, Random& random) {
  std::vector<std::string>& names = draft.unused_key_names;
  std::swap(random.pick(names), names.back());
  KeyId id{std::move(names.back())};
  names.pop_back();
  return id;
}

SwitchId name_switch(Draft& draft, std::string_view purpose) {
  return {std::string{purpose} + '_' + std::to_string(++draft.switches_named)};
}

}  // namespace delvewick::generator
