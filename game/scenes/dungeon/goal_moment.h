#pragma once

#include "game/scenes/context/screen_context.h"

namespace delvewick::scenes {

/// The high point that is shown when the party takes the campaign's goal. The rules have already given it to
/// them, so this can be skipped or quit at any time.
class GoalMoment {
 public:
  GoalMoment(int depth, Cell party, Direction facing) : depth_{depth}, party_{party}, facing_{facing} {}

  void advance(double seconds) { seconds_ += seconds; }
  bool is_over() const;

  void draw_view(const ScreenContext& context, platform::Canvas& canvas) const;
  void draw_words(const ViewContext& context, const ui::Painter& painter) const;

 private:
  int depth_;
  Cell party_;
  Direction facing_;
  double seconds_ = 0;
};

}  // namespace delvewick::scenes
