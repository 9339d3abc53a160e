#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/dungeon/knowledge.h"
#include "engine/dungeon/metrics.h"
#include "engine/dungeon/proof.h"
#include "game/rules/events.h"

namespace delvewick::designer {

/// A level under the designer's eye, and a ghost to walk it with. The ghost opens doors, finds
/// secrets, takes keys and throws switches as it meets them; monsters and traps ignore it.
class Preview {
 public:
  explicit Preview(Level level);

  /// As it was made, whatever the ghost has opened since.
  const Level& level() const { return made_; }
  const Level& walked_level() const { return walked_; }
  const Progress& progress() const { return progress_; }
  const Proof& proof() const { return proof_; }
  const Metrics& metrics() const { return metrics_; }

  /// Only what the ghost has seen by torchlight, or everything.
  const Knowledge& knowledge() const { return field_of_view_ ? seen_ : everything_; }
  const std::vector<Cell>& visible() const { return visible_; }
  bool has_field_of_view() const { return field_of_view_; }
  void toggle_field_of_view();

  Cell cell() const { return cell_; }
  Direction facing() const { return facing_; }
  /// Ignored unless it is floor.
  void stand_at(Cell cell);
  /// These return what happened, for the camera to follow.
  game::Events step(Direction way);
  game::Events face(Direction way);

  static constexpr int torch_radius = 4;

 private:
  void look_around();

  Level made_;
  Level walked_;
  Proof proof_;
  Metrics metrics_;
  Progress progress_;
  Knowledge everything_;
  Knowledge seen_;
  std::vector<Cell> visible_;
  bool field_of_view_ = false;
  Cell cell_;
  Direction facing_;
};

}  // namespace delvewick::designer
