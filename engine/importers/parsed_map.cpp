#include "engine/importers/parsed_map.h"

#include <algorithm>

#include "engine/core/text.h"

namespace delvewick::importers {
namespace {

void count_at(Occurrences& tally, Cell cell) {
  ++tally.count;
  tally.cells.insert(cell);
}

}  // namespace

void ParsedMap::report_loss(const std::string& what, std::size_t count) {
  if (count > 0) lost[what].count += count;
}

void ParsedMap::report_loss(const std::string& what, Cell cell) { count_at(lost[what], cell); }

void ParsedMap::report_assumption(const std::string& what, Cell cell) { count_at(assumed[what], cell); }

void ParsedMap::report_unread_fields(JsonNode object, std::string_view owner,
                                     std::span<const std::string_view> read) {
  for (const auto& [field, value] : object.entries()) {
    const std::string name = plain_name(field);
    if (value.is_null() || std::ranges::find(read, name) != read.end()) continue;
    report_loss(fmt::format("the field '{}' of {}", name, owner));
  }
}

void ParsedMap::place_door(Cell cell, std::span<const Direction> sides, const Edge& door) {
  for (const Direction side : sides) {
    if (!floor.contains(cell + side) || edges.contains({cell + side, opposite(side)})) continue;
    if (edges.emplace(EdgeId{cell, side}, door).second) return;
  }
  report_loss("doors that lead nowhere", cell);
}

Edge locked_door(std::string_view key, bool breakable) {
  return door_that_is(Locked{{std::string{key}}, std::nullopt, breakable});
}

Edge lowered_gate() { return Gate{{SwitchId{std::string{common_switch}}}, std::nullopt}; }

int read_coordinate(JsonNode number) { return number.as_int(-farthest_coordinate, farthest_coordinate); }

Cell read_position(JsonNode entry) { return {read_coordinate(entry["x"]), read_coordinate(entry["y"])}; }

Area bounds_of(const std::set<Cell>& cells) {
  if (cells.empty()) return {};
  const auto [west, east] = std::ranges::minmax(cells, {}, &Cell::x);
  const int top = cells.begin()->y;
  return {west.x, top, east.x - west.x + 1, cells.rbegin()->y - top + 1};
}

Area covering(Area first, Area second) {
  if (first.width == 0) return second;
  const int x = std::min(first.x, second.x);
  const int y = std::min(first.y, second.y);
  return {x, y, std::max(first.x + first.width, second.x + second.width) - x,
          std::max(first.y + first.height, second.y + second.height) - y};
}

std::optional<std::string> size_fault(Area area) {
  if (area.width <= largest_maze_side && area.height <= largest_maze_side) return std::nullopt;
  return fmt::format("the map spans at least {0}x{1} cells; the limit is {2}x{2}", area.width, area.height,
                     largest_maze_side);
}

void require_fit(JsonNode where, Area area) {
  if (const auto fault = size_fault(area)) where.fail(*fault);
}

}  // namespace delvewick::importers
