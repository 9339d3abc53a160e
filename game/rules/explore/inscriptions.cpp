#include "game/rules/explore/inscriptions.h"

#include "game/rules/queries/bearing.h"

namespace delvewick::game {

void read_inscription_here(Play& play) {
  const Cell here = play.state.cell;
  const auto* writing = play.level().features.find<Inscription>(here);
  if (!writing) return;
  const std::optional<Hint>& hint = writing->hint;
  play.emit(InscriptionRead{here, *writing, hint ? bearing_of(play.level(), here, hint->target) : Bearing{}});
}

}  // namespace delvewick::game
