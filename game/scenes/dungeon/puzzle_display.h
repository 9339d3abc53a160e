#pragma once

#include <functional>
#include <optional>

#include "game/rules/model/events.h"
#include "game/scenes/context/screen_context.h"
#include "game/scenes/hud/map_painter.h"
#include "game/scenes/words/puzzle_hints.h"
#include "game/view/input/puzzle_motion.h"

namespace delvewick::scenes {

/// What the dungeon's screen shows in a puzzle room, in place of the supplies, the minimap and the shortcuts.
class PuzzleDisplay {
 public:
  struct Handlers {
    std::function<void(Action)> perform;
    /// For a click on the room's map.
    std::function<void(Cell)> choose_cell;
    /// To walk to the part in that cell and use it.
    std::function<void(Cell)> use_part;
  };

  /// Starts the motion that a command calls for. `before` is the room's setting as it began.
  void follow(const ViewContext& context, const std::optional<game::PuzzleVisit>& before,
              const game::Events& events);
  void advance(const ViewContext& context, double seconds);
  bool is_moving() const { return motion_ || gaze_ != wanted_gaze_; }
  /// The pose that the view is drawn from.
  view::Pose gazing(view::Pose party) const { return {party.x, party.y, party.angle + gaze_}; }
  /// Null while nothing moves.
  const view::PuzzleMotion* motion() const { return motion_ ? &*motion_ : nullptr; }

  /// Shows the next hint. The party must be in a puzzle.
  void give_hint(ScreenContext& context);

  void draw(const ViewContext& context, const ui::Widgets& widgets, const game::PuzzleVisit& visit,
            const MapContents& map, const Handlers& handlers) const;

 private:
  void judge(const ViewContext& context, const game::PuzzleVisit& before, const game::PuzzleVisit& now,
             const game::Events& events);
  /// Returns the area that it took.
  Rect draw_room_map(const ViewContext& context, const ui::Widgets& widgets, const game::PuzzleVisit& visit,
                     const MapContents& map, const Handlers& handlers) const;

  std::optional<view::PuzzleMotion> motion_;
  float gaze_ = 0;
  float wanted_gaze_ = 0;
  double motion_seconds_ = 1;
  std::optional<PuzzleAdvice> advice_;
  /// On a wrong answer, a catch or a lost position. It stays until the next move.
  std::optional<PuzzleVerdict> verdict_;
  int hints_given_ = 0;
  /// The room that they were given in.
  Area hinted_room_;
};

}  // namespace delvewick::scenes
