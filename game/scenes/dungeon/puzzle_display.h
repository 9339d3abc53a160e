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
  };

  /// Starts the motion that a command calls for. `before` is the room's setting as it began.
  void follow(const game::State& state, const std::optional<game::PuzzleVisit>& before,
              const game::Events& events);
  void advance(double seconds);
  /// Null while nothing moves.
  const view::PuzzleMotion* motion() const { return motion_ ? &*motion_ : nullptr; }

  /// Shows the next hint. The party must be in a puzzle.
  void give_hint(ScreenContext& context);

  void draw(const ViewContext& context, const ui::Widgets& widgets, const game::PuzzleVisit& visit,
            const MapContents& map, const Handlers& handlers) const;

 private:
  /// Returns the area that it took.
  Rect draw_room_map(const ViewContext& context, const ui::Widgets& widgets, const game::PuzzleVisit& visit,
                     const MapContents& map, const Handlers& handlers) const;

  std::optional<view::PuzzleMotion> motion_;
  double motion_seconds_ = 1;
  std::optional<PuzzleAdvice> advice_;
  int hints_given_ = 0;
  /// The room that they were given in.
  Area hinted_room_;
};

}  // namespace delvewick::scenes
