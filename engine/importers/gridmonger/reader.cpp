#include <algorithm>
#include <array>

#include "engine/core/text.h"
#include "engine/importers/gridmonger/gmm_file.h"
#include "engine/importers/parsed_map.h"

namespace delvewick::importers {
namespace {

enum class GmmFloor : std::uint8_t {
  rock = 0,
  plain = 1,
  door = 20,
  locked_door = 21,
  archway = 22,
  secret_block = 23,
  secret_door = 24,
  one_way_door = 25,
  reversed_one_way_door = 26,
  plate = 30,
  hidden_plate = 31,
  closed_pit = 40,
  open_pit = 41,
  hidden_pit = 42,
  pit_landing = 43,
  stairs_down = 50,
  stairs_up = 51,
  entrance = 52,
  exit = 53,
  spinner = 60,
  teleporter = 70,
  teleporter_target = 71,
  barrier = 80,
  bridge = 90,
  arrow = 91,
  column = 100,
  statue = 110,
};

/// Of each pair, the first is to the north or east of the wall, and the second to the south or west.
enum class GmmWall : std::uint8_t {
  open = 0,
  wall = 10,
  illusory = 11,
  invisible = 12,
  door = 20,
  locked_door = 21,
  archway = 22,
  secret_door = 23,
  one_way_first = 24,
  one_way_second = 25,
  lever_first = 30,
  lever_second = 31,
  niche_first = 40,
  niche_second = 41,
  statue_first = 50,
  statue_second = 51,
  keyhole = 60,
  writing_first = 70,
  writing_second = 71,
};

std::optional<Edge> door_in_cell(GmmFloor code, Direction way) {
  switch (code) {
    case GmmFloor::door:
      return door_that_is(Closed{});
    case GmmFloor::locked_door:
      return locked_door();
    case GmmFloor::archway:
      return door_that_is(Archway{});
    case GmmFloor::secret_block:
    case GmmFloor::secret_door:
      return door_that_is(Secret{});
    case GmmFloor::one_way_door:
      return Door{Closed{}, way};
    case GmmFloor::reversed_one_way_door:
      return Door{Closed{}, opposite(way)};
    default:
      return std::nullopt;
  }
}

/// `way` is the direction of a one-way door.
Edge edge_for(GmmWall code, Direction way) {
  switch (code) {
    case GmmWall::door:
      return door_that_is(Closed{});
    case GmmWall::locked_door:
      return locked_door();
    case GmmWall::archway:
      return door_that_is(Archway{});
    case GmmWall::illusory:
    case GmmWall::secret_door:
      return door_that_is(Secret{});
    case GmmWall::one_way_first:
    case GmmWall::one_way_second:
      return Door{Closed{}, way};
    default:
      return Wall{};
  }
}

class GmmReader {
 public:
  GmmReader(const GmmFile& file, int number)
      : file_{file}, number_{number}, level_{read_gmm_level(file.levels[number])} {}

  ParsedMap read() {
    const Area sheet{0, 0, level_.cells.width() - 1, level_.cells.height() - 1};
    Area drawn;
    for (const Cell cell : sheet) {
      if (floor_of(cell) == GmmFloor::rock) continue;
      drawn = covering(drawn, area_of(cell));
      if (const auto fault = size_fault(drawn)) throw Failure{*fault};
      parsed_.floor.insert(parsed_.floor.end(), cell);
    }
    for (const Cell cell : Area{drawn.x, drawn.y, drawn.width + 1, drawn.height + 1}) {
      add_wall({cell, Direction::north}, static_cast<GmmWall>(level_.cells[cell].north));
      add_wall({cell, Direction::west}, static_cast<GmmWall>(level_.cells[cell].west));
    }
    for (const GmmLink& link : file_.links) add_link(link);
    for (const Cell cell : parsed_.floor) add_floor(cell);
    for (const auto& [cell, text] : level_.notes) {
      if (!inscribed_.contains(cell)) parsed_.report_loss("the text of notes", cell);
    }
    parsed_.report_loss("the colours of cells", std::ranges::count_if(parsed_.floor, [&](Cell cell) {
                          return level_.cells[cell].color != 0;
                        }));
    return std::move(parsed_);
  }

 private:
  GmmFloor floor_of(Cell cell) const { return static_cast<GmmFloor>(level_.cells[cell].floor); }

  bool is_floor_of_code(Cell cell, GmmFloor code) const {
    return parsed_.floor.contains(cell) && floor_of(cell) == code;
  }

  void add_wall(EdgeId id, GmmWall code) {
    const EdgeId behind{id.cell + id.side, opposite(id.side)};
    const Cell inside = parsed_.floor.contains(id.cell) ? id.cell : behind.cell;
    if (code == GmmWall::open || !parsed_.floor.contains(inside)) return;
    // The first of a pair has an even code.
    const bool is_on_own_face = (static_cast<int>(code) % 2 == 0) == (id.side == Direction::west);
    parsed_.edges.emplace(id, edge_for(code, is_on_own_face ? behind.side : id.side));
    // Authors often draw a lever or a niche in the rock behind its wall.
    const bool has_two_faces = parsed_.floor.contains(id.cell) && parsed_.floor.contains(behind.cell);
    const bool faces_own_cell = has_two_faces ? is_on_own_face : inside == id.cell;
    const EdgeId face = faces_own_cell ? id : behind;
    switch (code) {
      case GmmWall::illusory:
        parsed_.report_assumption("illusory walls are secret doors", inside);
        break;
      case GmmWall::invisible:
        parsed_.report_assumption("invisible walls are plain walls", inside);
        break;
      case GmmWall::lever_first:
      case GmmWall::lever_second:
        parsed_.features.push_back({face.cell, Switch{{std::string{common_switch}}}});
        break;
      case GmmWall::statue_first:
      case GmmWall::statue_second:
        parsed_.props.push_back({face.cell, "statue", face.side});
        break;
      case GmmWall::writing_first:
      case GmmWall::writing_second:
        add_writing(face);
        break;
      case GmmWall::niche_first:
      case GmmWall::niche_second:
        parsed_.report_loss("niches, now plain walls", inside);
        break;
      case GmmWall::keyhole:
        parsed_.report_loss("keyholes in walls, now plain walls", inside);
        break;
      default:
        if (code != GmmWall::wall && is<Wall>(parsed_.edges.at(id)))
          parsed_.report_loss(
              fmt::format("walls of unknown code {}, now plain walls", static_cast<int>(code)), inside);
    }
  }

  void add_writing(EdgeId face) {
    const auto note = level_.notes.find(face.cell);
    if (note == level_.notes.end() || trimmed(note->second).empty()) {
      parsed_.report_loss("writing without a note to give its words", face.cell);
      return;
    }
    inscribed_.insert(face.cell);
    parsed_.features.push_back(
        {face.cell, Inscription{.side = face.side, .text = std::string{trimmed(note->second)}}});
  }

  void add_link(const GmmLink& link) {
    const bool starts_here = link.from.level == number_;
    const bool ends_here = link.to.level == number_;
    if (ends_here && !starts_here) parsed_.landings.insert(link.to.cell);
    if (!starts_here) return;
    const Cell from = link.from.cell;
    const Cell to = link.to.cell;
    if (!ends_here) {
      parsed_.links.push_back({from, link.to.level + 1, to, is_floor_of_code(from, GmmFloor::open_pit)});
      if (is_floor_of_code(from, GmmFloor::teleporter)) linked_.insert(from);
      return;
    }
    if (from == to || !parsed_.floor.contains(from) || !parsed_.floor.contains(to)) {
      parsed_.report_loss("links without floor at both ends", from);
      return;
    }
    const std::size_t pair = targets_.emplace(to, targets_.size()).first->second;
    const auto color = static_cast<TeleporterColor>(pair % count_of<TeleporterColor>);
    const auto add_teleporter = [&](Cell source, Cell target) {
      linked_.insert(source);
      parsed_.features.push_back({source, Teleporter{color, target, {}}});
    };
    add_teleporter(from, to);
    if (floor_of(from) != GmmFloor::teleporter)
      parsed_.report_assumption("stairs, pits and exits that lead within the floor are teleporters", from);
    constexpr std::array two_way{GmmFloor::stairs_down, GmmFloor::stairs_up, GmmFloor::entrance,
                                 GmmFloor::exit};
    if (std::ranges::count(two_way, floor_of(to)) > 0) add_teleporter(to, from);
  }

  void add_floor(Cell cell) {
    const GmmFloor code = floor_of(cell);
    const Direction way = turned(Direction::north, level_.cells[cell].orientation % 4);
    if (const auto door = door_in_cell(code, way)) {
      if (door_in_state<Secret>(*door) != nullptr) take_away_walls_across(cell);
      // Authors often leave a plain door turned the wrong way.
      const std::array sides{way, opposite(way), right_of(way), left_of(way)};
      parsed_.place_door(cell, std::span{sides}.first(one_way_of(*door) ? 2 : 4), *door);
    } else if (!linked_.contains(cell)) {
      add_marker(cell, code);
    }
  }

  /// A secret door that fills a cell is often drawn with the walls that it looks like.
  void take_away_walls_across(Cell cell) {
    const auto edge_on = [&](Direction side) {
      const bool is_own = side == Direction::north || side == Direction::west;
      return parsed_.edges.find(is_own ? EdgeId{cell, side} : EdgeId{cell + side, opposite(side)});
    };
    const auto merit = [&](Direction side) {
      if (!parsed_.floor.contains(cell + side)) return 0;
      return (edge_on(side) == parsed_.edges.end() ? 3 : 1) +
             (parsed_.floor.contains(cell + opposite(side)) ? 1 : 0);
    };
    const Direction way = std::ranges::max(directions, {}, merit);
    for (const Direction side : {way, opposite(way)}) {
      const auto wall = edge_on(side);
      if (wall == parsed_.edges.end() || !is_solid_wall(wall->second) || !parsed_.floor.contains(cell + side))
        continue;
      parsed_.edges.erase(wall);
      parsed_.report_assumption("walls across a secret door that fills a cell are part of it", cell);
    }
  }

  void add_marker(Cell cell, GmmFloor code) {
    switch (code) {
      case GmmFloor::plain:
      case GmmFloor::pit_landing:
      case GmmFloor::teleporter_target:
        return;
      case GmmFloor::plate:
      case GmmFloor::hidden_plate:
        parsed_.features.push_back({cell, Switch{{std::string{common_switch}}}});
        break;
      case GmmFloor::closed_pit:
      case GmmFloor::open_pit:
      case GmmFloor::hidden_pit:
        parsed_.features.push_back({cell, Trap{TrapType::pit, {}}});
        break;
      case GmmFloor::stairs_down:
      case GmmFloor::exit:
        parsed_.features.push_back({cell, StairsDown{}});
        break;
      case GmmFloor::stairs_up:
        parsed_.ways_in.push_back({{cell, StairsUp{}}, StartPriority::stairs});
        break;
      case GmmFloor::entrance:
        parsed_.ways_in.push_back({{cell, Entrance{}}, StartPriority::entrance});
        break;
      case GmmFloor::spinner:
        parsed_.features.push_back({cell, Spinner{}});
        break;
      case GmmFloor::teleporter:
        parsed_.report_loss("teleporters with no link", cell);
        break;
      case GmmFloor::statue:
        parsed_.props.push_back({cell, "statue", std::nullopt});
        [[fallthrough]];
      case GmmFloor::barrier:
      case GmmFloor::column:
        parsed_.report_assumption("barriers, columns and statues can be walked past", cell);
        break;
      case GmmFloor::bridge:
      case GmmFloor::arrow:
        parsed_.report_loss("bridges and arrows, now plain floor", cell);
        break;
      default:
        parsed_.report_loss(fmt::format("floor of unknown code {}", static_cast<int>(code)), cell);
    }
  }

  const GmmFile& file_;
  int number_;
  GmmLevel level_;
  ParsedMap parsed_;
  /// Cells that a link has made teleporters.
  std::set<Cell> linked_;
  std::set<Cell> inscribed_;
  std::map<Cell, std::size_t> targets_;
};

}  // namespace

ParsedMap read_gridmonger(std::string_view bytes, const ImportOptions& options) {
  const GmmFile file = read_gmm_file(bytes);
  const int count = static_cast<int>(file.levels.size());
  if (count == 0) throw Failure{"the map has no levels"};
  const int floor = options.floor.value_or(1);
  if (floor < 1 || floor > count)
    throw Failure{fmt::format("there is no floor {}; the map's are numbered 1 to {}", floor, count)};
  ParsedMap parsed = GmmReader{file, floor - 1}.read();
  parsed.title = trimmed(file.title);
  parsed.number = floor;
  parsed.floors.reserve(count);
  for (int number = 1; number <= count; ++number) parsed.floors.push_back(number);
  if (options.floor_rule != FloorRule::automatic)
    parsed.remarks.emplace_back("this format marks its floor, so the floor rule does not apply");
  return parsed;
}

}  // namespace delvewick::importers
