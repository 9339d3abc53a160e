#include "game/rules/explore/inscriptions.h"

#include "engine/dungeon/hints.h"
#include "game/rules/explore/told_places.h"
#include "game/rules/queries/bearing.h"

namespace delvewick::game {

void read_inscription_here(Play& play) {
  const Cell here = play.state.cell;
  const auto* writing = play.level().features.find<Inscription>(here);
  if (!writing) return;
  const std::optional<Hint>& hint = writing->hint;
  play.emit(InscriptionRead{here, *writing, hint ? bearing_of(play.level(), here, hint->target) : Bearing{}});
  if (!hint || !is_true(play.level(), *hint)) return;
  // The map already shows what lies in the open on a cell that the party has seen.
  const bool is_hidden = hint->about == HintSubject::trap || hint->about == HintSubject::secret_door;
  if (is_hidden || !play.here().knowledge.has_explored(hint->target))
    mark_place(play, hint->target, name_of(hint->about));
}

}  // namespace delvewick::game
