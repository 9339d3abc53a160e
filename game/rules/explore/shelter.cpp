#include "game/rules/explore/shelter.h"

#include "game/rules/powers/health.h"
#include "game/rules/powers/statuses.h"

namespace delvewick::game {

void restore_party(Play& play) {
  play.notice(NoticeKind::sheltered);
  for (int hero = 0; hero < play.party_size(); ++hero) {
    revive(play, hero, {.health_percent = 100, .from_ashes = true});
    end_all_statuses(play, HeroRef{hero});
    lift_curses(play, hero);
  }
  rest_party(play, 100);
}

}  // namespace delvewick::game
