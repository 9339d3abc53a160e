#include "engine/importers/cartographer/edges.h"

#include <algorithm>

namespace delvewick::importers {
namespace {

/// "Back" is west or north, towards the tile that owns the edge, and "on" is east or south.
enum class EdgeCode {
  wall = 1,
  door = 2,
  locked_door = 3,
  hidden_door = 4,
  door_back = 5,
  hidden_door_back = 6,
  wall_back = 7,
  door_on = 8,
  hidden_door_on = 9,
  wall_on = 10,
  empty_frame = 12,
  secret_wall = 13,
  trapped_door = 14,
  left_half_door = 15,
  right_half_door = 16,
  left_half_wall = 17,
  right_half_wall = 18,
  button_back = 19,
  button_on = 20,
  torch_back = 21,
  torch_on = 22,
  lever_back = 23,
  lever_on = 24,
  bars = 25,
  two_torches = 26,
  gate = 27,
  message = 28,
  secret_door = 29,
  niche_back = 30,
  niche_on = 31,
  keyhole = 32,
  box_door = 33,
  trapped_wall = 34,
};

/// Returns nullopt for solid walls. `side` is east or south.
std::optional<Edge> way_through(EdgeCode code, Direction side) {
  using enum EdgeCode;
  switch (code) {
    case door:
    case box_door:
    case trapped_door:
    case left_half_door:
    case right_half_door:
      return door_that_is(Closed{});
    case locked_door:
      return importers::locked_door();
    case hidden_door:
    case secret_door:
      return door_that_is(Secret{});
    case door_back:
      return Door{Closed{}, opposite(side)};
    case hidden_door_back:
      return Door{Secret{}, opposite(side)};
    case wall_back:
      return Wall{opposite(side)};
    case door_on:
      return Door{Closed{}, side};
    case hidden_door_on:
      return Door{Secret{}, side};
    case wall_on:
      return Wall{side};
    case empty_frame:
      return door_that_is(Archway{});
    case gate:
      return lowered_gate();
    default:
      return std::nullopt;
  }
}

/// Authors use the secret wall in two ways. A few scattered ones are secret doors, but a maze built from them
/// is a maze of invisible walls.
bool secret_walls_form_a_maze(const TileSheet& sheet, const std::vector<EdgeId>& edges) {
  constexpr int smallest_maze = 8;
  std::map<Cell, int> ends_at_corner;
  std::vector<std::pair<Cell, Cell>> walls;
  for (const EdgeId id : edges) {
    if (static_cast<EdgeCode>(sheet.edge(id)) != EdgeCode::secret_wall) continue;
    walls.emplace_back(id.cell + id.side, id.cell + Cell{1, 1});
    ++ends_at_corner[walls.back().first];
    ++ends_at_corner[walls.back().second];
  }
  const auto joined = std::ranges::count_if(walls, [&](const auto& ends) {
    return ends_at_corner[ends.first] > 1 || ends_at_corner[ends.second] > 1;
  });
  return joined >= smallest_maze && joined * 2 > std::ssize(walls);
}

void add_torch(EdgeId wall, ParsedMap& parsed) {
  parsed.props.push_back({wall.cell, "sconce", wall.side});
  parsed.lights.push_back({wall.cell, rgb(0xffc890), 3, wall.side});
}

/// Adds what is mounted on an edge, such as a lever or a torch. `inside` is a floor cell beside it.
void add_fittings(EdgeCode code, EdgeId id, Cell inside, const TileSheet& sheet, ParsedMap& parsed) {
  using enum EdgeCode;
  const EdgeId far_face{id.cell + id.side, opposite(id.side)};
  const Switch lever{{std::string{common_switch}}};
  switch (code) {
    case wall:
    case secret_wall:
    case bars:
      break;
    case trapped_door:
      parsed.features.push_back({inside, Trap{TrapType::dart, {}}});
      parsed.report_assumption("a trapped door is a door and a dart trap", inside);
      break;
    case left_half_door:
    case right_half_door:
      parsed.report_assumption("half doors are whole doors", inside);
      break;
    case left_half_wall:
    case right_half_wall:
      parsed.report_assumption("half walls are whole walls", inside);
      break;
    case button_back:
    case lever_back:
      parsed.features.push_back({id.cell, lever});
      break;
    case button_on:
    case lever_on:
      parsed.features.push_back({far_face.cell, lever});
      break;
    case torch_back:
      add_torch(id, parsed);
      break;
    case torch_on:
      add_torch(far_face, parsed);
      break;
    case two_torches:
      add_torch(id, parsed);
      add_torch(far_face, parsed);
      break;
    case message:
      if (sheet.note_at(id.cell).empty() && sheet.note_at(far_face.cell).empty())
        parsed.report_loss("messages without a note to give their words", inside);
      break;
    case niche_back:
    case niche_on:
      parsed.report_loss("niches, now plain walls", inside);
      break;
    case keyhole:
      parsed.report_loss("keyholes in walls, now plain walls", inside);
      break;
    case trapped_wall:
      parsed.report_loss("traps on walls, now plain walls", inside);
      break;
    default:
      if (!way_through(code, id.side))
        parsed.report_loss(fmt::format("edges of unknown code {}, now plain walls", static_cast<int>(code)),
                           inside);
  }
}

}  // namespace

bool is_way_through(int code) {
  return way_through(static_cast<EdgeCode>(code), Direction::east).has_value();
}

void add_edges(const TileSheet& sheet, ParsedMap& parsed) {
  const std::vector<EdgeId> edges = sheet.drawn_edges();
  const bool invisible_maze = secret_walls_form_a_maze(sheet, edges);
  for (const EdgeId id : edges) {
    const auto code = static_cast<EdgeCode>(sheet.edge(id));
    const Cell inside = parsed.floor.contains(id.cell) ? id.cell : id.cell + id.side;
    Edge edge = way_through(code, id.side).value_or(Wall{});
    if (code == EdgeCode::bars) {
      // A gate with no switch never opens.
      edge = Gate{};
    } else if (code == EdgeCode::secret_wall && invisible_maze) {
      parsed.report_assumption("secret walls that form a maze are invisible walls, now plain walls", inside);
    } else if (code == EdgeCode::secret_wall) {
      edge = door_that_is(Secret{});
      parsed.report_assumption("secret walls are secret doors", inside);
    }
    parsed.edges.emplace(id, std::move(edge));
    add_fittings(code, id, inside, sheet, parsed);
  }
}

std::optional<Direction> message_side(const TileSheet& sheet, Cell cell) {
  for (const Direction side : directions) {
    if (static_cast<EdgeCode>(sheet.edge({cell, side})) == EdgeCode::message) return side;
  }
  return std::nullopt;
}

}  // namespace delvewick::importers
