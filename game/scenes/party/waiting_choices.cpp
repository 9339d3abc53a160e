#include "game/scenes/party/waiting_choices.h"

#include "game/scenes/party/level_up.h"
#include "game/scenes/party/relics.h"

namespace delvewick::scenes {

void offer_new_choices(PlayContext& context) {
  constexpr double reading_seconds = 1.8;
  HudState& hud = context.hud();
  if (context.state().chest || (hud.banner && hud.banner->age < reading_seconds)) return;
  const int waiting = level_choices_waiting(context);
  if (std::ssize(context.state().party.relic_offers) > hud.relic_offers_shown) {
    open_relics(context);
  } else if (waiting > hud.level_choices_offered) {
    open_next_level_up(context);
  } else {
    hud.level_choices_offered = waiting;
  }
}

}  // namespace delvewick::scenes
