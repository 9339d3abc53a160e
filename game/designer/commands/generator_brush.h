#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/puzzles/maker.h"
#include "game/designer/commands/workspace.h"
#include "game/designer/model/background_job.h"

// The generator as a brush: it fills the selected area, or makes the level anew round the pinned ones.
namespace delvewick::designer {

enum class AreaFill : std::uint8_t { maze, set_piece, puzzle };
constexpr auto names_of(AreaFill) { return names("Maze", "Set piece", "Puzzle"); }

struct GeneratorBrush {
  AreaFill fill = AreaFill::maze;
  /// Empty for any that fits.
  std::string set_piece;
  PuzzleKind puzzle{.grade = PuzzleGrade::normal};
  /// By depth, in the document of `source`.
  std::map<int, std::vector<Area>> pins;
  const LevelSource* source = nullptr;

  int rolls = 0;
  BackgroundJob<Result<Level>> job;
  /// What the job began from, and the name of its undo step.
  int shown = 0;
  std::string step;

  /// Filling the same area again starts from the level as it was before the last fill.
  struct LastFill {
    Area area;
    Level before;
    std::optional<int> shown_after;
  };
  std::optional<LastFill> last_fill;
};

/// Those of the shown level.
std::vector<Area>& pins_of(Workspace& workspace);
/// Pins the area, or unpins what it overlaps.
void toggle_pin(Workspace& workspace, const Area& area);

// These start on another thread.
void fill_area(Workspace& workspace, const Area& area);
void roll_the_rest(Workspace& workspace);
/// Makes the edit, once that thread has finished. Call it each frame.
void collect_roll(Workspace& workspace);

}  // namespace delvewick::designer
