#include "tools/bench/edits.h"

#include <algorithm>
#include <array>
#include <chrono>

#include "engine/core/files.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/new_adventure.h"
#include "game/designer/checking/adventure_check.h"
#include "game/designer/commands/check_commands.h"
#include "game/designer/commands/save_commands.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/map/map_painter.h"
#include "tools/bench/timing.h"

namespace delvewick::bench {
namespace {

using designer::Adventure;
using designer::Workbench;
using designer::Workspace;

constexpr int edits_timed = 40;

struct AdventureSize {
  int floors = 10;
  int side = 64;
};

class ScratchHome {
 public:
  ScratchHome() = default;
  ScratchHome(const ScratchHome&) = delete;
  ScratchHome& operator=(const ScratchHome&) = delete;
  ~ScratchHome() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  designer::WorkbenchPaths paths() const { return {resource_root(), path_ / "mods", path_ / "levels"}; }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() /
      fmt::format("delvewick-bench-{}", std::chrono::steady_clock::now().time_since_epoch().count());
};

/// Generated and furnished, with rooms in proportion to its area.
Level floor_of_side(Workbench& workbench, int side) {
  designer::LevelParams params{"1", 2};
  workbench.generate(params);
  params.tuned = workbench.untuned();
  params.tuned->width = params.tuned->height = side;
  params.tuned->floor_share = {30, 70};
  params.tuned->small_width = params.tuned->small_height = {6, 8};
  params.tuned->medium_width = params.tuned->medium_height = {9, 12};
  params.tuned->room_share = 30;
  params.tuned->rooms = {side * side / 240, side * side / 204};
  workbench.generate(params);
  if (!workbench.errors().empty()) throw Failure{workbench.errors().front()};
  Level level = workbench.level();
  workbench.generate({});
  return level;
}

Adventure adventure_of(const Level& level, int floors) {
  Adventure adventure = designer::new_adventure("Benchmark", {level});
  const designer::AdventureFloor model = adventure.floors.front();
  adventure.floors.clear();
  for (int depth = 1; depth <= floors; ++depth) {
    Level floor = designer::at_depth(level, depth);
    if (depth == floors) {
      const Cell stairs = floor.features.locate<StairsDown>().value();
      floor.features.remove<StairsDown>(stairs);
      floor.features.add(stairs, GoalItem{});
    }
    adventure.floors.push_back({model.entry, fmt::format("floor_{}.json", depth),
                                std::make_shared<const designer::AnnotatedLevel>(std::move(floor))});
  }
  return adventure;
}

/// All that the workbench's thread does between an edit and its picture, but for Dear ImGui and the view.
void show_edit(Workspace& workspace) {
  Workbench& workbench = workspace.workbench;
  workbench.collect();
  designer::follow_checks(workspace);
  designer::keep_recovery_file(workspace);
  if (!workspace.recovery.error.empty()) throw Failure{workspace.recovery.error};
  // About the map's size in a window of 1920x1080.
  Image map{960, 900};
  const std::vector<Fault> faults = designer::faults_on_show(workspace);
  paint_map(map, designer::MapCamera::fitting(workbench.level().maze.area(), {960, 900}),
            {.level = workbench.level(),
             .looks = workbench.assets().content.looks,
             .route = workbench.latest_analysis().route,
             .faults = faults,
             .has_rulers = true});
}

/// Sides between two floor cells of a room, where a door can go.
std::vector<EdgeId> open_sides(const Level& level) {
  std::vector<EdgeId> sides;
  for (const Area room : level.rooms) {
    for (const Cell cell : room) {
      const EdgeId side{cell, Direction::east};
      if (level.maze.joins_floors(side) && is<Opening>(level.maze.edge(side)) &&
          puzzle_at(level, cell) == nullptr)
        sides.push_back(side);
    }
  }
  return sides;
}

struct EditKind {
  std::string_view name;
  std::function<void(Workbench&, int number)> make;
};

struct EditTimes {
  double median = 0;
  double worst = 0;
};

// One edit follows another at once, so the check of the last is always running beside it.
EditTimes time_edits(Workspace& workspace, const EditKind& kind) {
  std::vector<double> times(edits_timed);
  for (int number = 0; number < edits_timed; ++number) {
    const int revision = workspace.workbench.revisions().work;
    times[number] = time_of([&] {
                      kind.make(workspace.workbench, number);
                      show_edit(workspace);
                    }).elapsed;
    if (workspace.workbench.revisions().work == revision)
      throw Failure{fmt::format("{} changed nothing", kind.name)};
  }
  std::ranges::sort(times);
  return {times[times.size() / 2], times.back()};
}

/// Returns the median of each kind of edit. `usual` has those to compare them with, or is empty.
std::vector<double> print_times_at(AdventureSize size, const std::vector<double>& usual) {
  const ScratchHome home;
  Workspace workspace{home.paths(), {}};
  workspace.workbench.open(adventure_of(floor_of_side(workspace.workbench, size.side), size.floors), {},
                           "opening");
  workspace.workbench.show_floor(size.floors / 2);
  // The first frame copies every floor to the recovery folder.
  const Timing first_frame = time_of([&] { show_edit(workspace); });
  const std::vector<EdgeId> sides = open_sides(workspace.workbench.level());
  const std::array<EditKind, 4> kinds{
      {{"a door painted",
        [&](Workbench& workbench, int number) {
          const EdgeId side = sides[number * sides.size() / edits_timed];
          const std::array path{designer::Spot{side.cell, side.side}};
          workbench.edit(or_throw(painted(workbench.level(), Edge{Door{Closed{}}}, path)), "door");
        }},
       {"that undone", [](Workbench& workbench, int) { workbench.undo(); }},
       {"the title changed",
        [](Workbench& workbench, int number) {
          const Adventure& adventure = *workbench.adventure();
          workbench.edit(
              with_settings(adventure, adventure.settings.with("name", fmt::format("Title {}", number))),
              "title");
        }},
       {"another floor shown",
        [&](Workbench& workbench, int number) { workbench.show_floor(number % size.floors); }}}};

  fmt::print("{0} floors of {1}x{1}, each with {2} cells of floor\n", size.floors, size.side,
             workspace.workbench.level().maze.floor_cells().size());
  print_time("  the first frame after opening", first_frame.elapsed, "once");
  std::vector<double> medians;
  for (const EditKind& kind : kinds) {
    const EditTimes times = time_edits(workspace, kind);
    std::string remark = fmt::format("at worst {:.1f} ms", times.worst);
    if (!usual.empty())
      remark += fmt::format("; {:.2f} times the time", times.median / usual[medians.size()]);
    print_time(fmt::format("  {}", kind.name), times.median, remark);
    medians.push_back(times.median);
  }
  workspace.state<designer::AdventureCheck>().await(workspace.workbench);
  workspace.workbench.undo();
  const Timing check =
      time_of([&] { workspace.state<designer::AdventureCheck>().await(workspace.workbench); });
  const std::vector<designer::Finding>& faults = workspace.state<designer::AdventureCheck>().latest()->faults;
  print_time("  the whole check, on its own thread", check.elapsed,
             faults.empty() ? "it passes" : faults.front().words);
  return medians;
}

}  // namespace

void print_edit_times() {
  fmt::print("Elapsed time from an edit to its map: the median of {}\n", edits_timed);
  const std::vector<double> usual = print_times_at({}, {});
  print_times_at({.floors = 100}, usual);
  print_times_at({.side = 202}, usual);
}

}  // namespace delvewick::bench
