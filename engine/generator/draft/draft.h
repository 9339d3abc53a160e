#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/dungeon/sides.h"
#include "engine/generator/draft/floor_plan.h"
#include "engine/generator/draft/hall.h"
#include "engine/generator/draft/level_spec.h"
#include "engine/generator/legend.h"

namespace delvewick::generator {

/// A spur is a dead-end passage or an alcove; a closet is one with a door, or with no way in at all.
enum class Ground : std::uint8_t { rock, room, maze, corridor, spur, closet };

/// Nothing is dug in a hall's basin, and only corridors on its bank.
enum class Reserve : std::uint8_t { none, bank, basin };

inline constexpr int no_site = -1;
inline constexpr int most_room_doors = 4;
inline constexpr int goal_tier = 9;

/// The generator's working notes on a cell, which are not stored in the level.
struct CellInfo {
  Ground ground = Ground::rock;
  /// Where it is joined to its neighbours. Neighbouring floor that is not joined gets a thin wall.
  Sides links;
  /// The links through which the cell cannot be left, and those through which it cannot be entered.
  Sides no_exit;
  Sides no_entry;
  /// The sides on which its site may have a door.
  Sides doorways;
  /// Walls that already have a prop, light or inscription, or that are opened by dressing.
  Sides used_walls;
  Reserve reserve = Reserve::none;
  /// Rock that must not be dressed, because something needs it as a wall.
  bool must_stay_rock = false;
  bool is_near_light = false;
  bool beside_floor = false;
  /// The cell is next to a door of its site, so it is kept clear.
  bool is_threshold = false;
  /// Something is placed here, or the cell is reserved.
  bool taken = false;
  /// Its index in `Draft::pads`, if it is a teleporter.
  std::int8_t pad = -1;
  /// The site whose bounding box contains it, whether it is floor or rock.
  std::int16_t site = no_site;
  /// The site that it belongs to, or that its corridor leads on from.
  std::int16_t sector = 0;
  /// The number of the stretch of dressed cells that it is in, from 1.
  std::int16_t hollow = 0;
};

/// A room or a maze section.
struct Site {
  Area box;
  bool is_maze = false;
  std::optional<Vault> vault;
  std::optional<Hall> hall;
  /// Rock that stands free inside a plain room.
  std::vector<Cell> columns;
  /// The sides that may become doors, facing out.
  std::vector<EdgeId> doorways;
  int doors = 0;
  int most_doors = most_room_doors;
  bool has_teleporter = false;
  /// No lock, one-way or secret goes on its doors, and no key or switch goes in it but on its `prize`.
  bool has_own_doors = false;
  /// Its cells are all `taken` until the stalker is placed.
  bool is_den = false;
  /// The site before it in the spanning tree, and the step from that one's sector into its own. The arrival
  /// has neither.
  int parent = no_site;
  EdgeId entry;
  /// Its index in `level.puzzles`.
  std::optional<int> puzzle;
  /// Where a puzzle would like a key or a switch of the level's, and a way out of that cell that may be dug.
  std::optional<Cell> prize;
  std::optional<EdgeId> back_door;

  bool is_plain() const { return !vault && !puzzle; }
};

enum class SpurKind : std::uint8_t { passage, trap_run, closet, island, pier };

struct Spur {
  SpurKind kind = SpurKind::passage;
  /// The step that enters the spur. An island has none.
  EdgeId mouth;
  std::vector<Cell> cells;
};

/// A level that is being generated, and the notes that one phase leaves for the next.
struct Draft {
  Level level;
  Grid<CellInfo> cell_infos;
  /// How many tries were rejected before this one.
  int attempt = 0;
  int floor = 0;
  FloorPlan plan;
  /// Rooms first, in the order of `level.rooms`.
  std::vector<Site> sites;
  std::vector<Spur> spurs;
  /// The halls' basins and porches, where no site may go.
  std::vector<Area> kept_clear;
  std::vector<Cell> room_cells;
  /// Corridors and mazes.
  std::vector<Cell> passage_cells;

  /// The room that holds the way down.
  std::optional<int> goal_site;
  /// The hall that is laid out for the up stairs, if there is one.
  std::optional<int> arrival_site;
  bool has_central_stairs = false;
  Cell start;
  Cell goal;
  Cell down_stairs;

  /// For each sector: `goal_tier` behind the goal's lock, a number of its own in each wing, and otherwise 0.
  /// Nothing but what the plan asks for may join two tiers.
  std::vector<int> lock_tiers;
  /// The keys, switches and teleporters that the locks need, to be placed by the features phase.
  std::vector<Feature> reserved_features;
  int teleporters_left = 0;
  /// Teleporter cells. The two of a pair are adjacent in the list.
  std::vector<Cell> pads;
  std::vector<std::string> unused_key_names;
  int switches_named = 0;
  int hollows = 0;
  /// Cells that a vault marks for a monster or its boss.
  std::vector<Cell> monster_spots;
  std::optional<Cell> boss_spot;
  /// What the vaults' legends ask for: groups, and walls for placements.
  std::vector<GuardPost> guards;
  std::vector<EdgeId> event_spots;
  /// The cost of this try so far, in units of about one cell visited. Only work that can grow large is
  /// counted.
  mutable std::int64_t work = 0;

  const CellInfo& operator[](Cell cell) const { return cell_infos[cell]; }
  CellInfo& operator[](Cell cell) { return cell_infos[cell]; }
  bool is_floor(Cell cell) const {
    return cell_infos.contains(cell) && cell_infos[cell].ground != Ground::rock;
  }
  /// The cells of the grid that are within `reach` rows and columns.
  Area around(Cell cell, int reach) const {
    const Cell low{std::max(cell.x - reach, 0), std::max(cell.y - reach, 0)};
    return {low.x, low.y, std::min(cell.x + reach + 1, cell_infos.width()) - low.x,
            std::min(cell.y + reach + 1, cell_infos.height()) - low.y};
  }
  int lock_tier_of(Cell cell) const { return lock_tiers[cell_infos[cell].sector]; }
};

/// Rock that belongs to no site or basin.
inline bool is_diggable(const Draft& draft, const Area& bounds, Cell cell) {
  return bounds.contains(cell) && draft[cell].ground == Ground::rock && draft[cell].site == no_site &&
         draft[cell].reserve == Reserve::none;
}

/// The sides of a floor cell that have floor beyond them, but no link.
inline Sides thin_walls_of(const Draft& draft, Cell cell) {
  return Sides::where([&](Direction side) { return draft.is_floor(cell + side); }).without(draft[cell].links);
}

void dig(Draft& draft, Cell cell, Ground ground);
/// Joins two floor cells. A link that leaves a site counts as one of its doors.
void link(Draft& draft, EdgeId edge);
void unlink(Draft& draft, EdgeId edge);

/// Whether a new link may leave this way. A corridor may link anywhere that is not taken. A site needs a
/// doorway that is not beside another door, and must be under its door limit.
bool can_open(const Draft& draft, EdgeId edge);

/// Notes that something is on the wall, so that nothing else goes there and the rock behind it stays.
void use_wall(Draft& draft, EdgeId wall);
/// Keeps everything off the walls of a rock cell, which is to be dressed.
void keep_walls_bare(Draft& draft, Cell rock);

/// Makes distances pass the edge only by `step`, without building anything there.
void note_one_way(Draft& draft, EdgeId step);
/// Builds a door or a wall that lets the party through only by `step`.
void make_one_way(Draft& draft, EdgeId step, Edge edge);

}  // namespace delvewick::generator
