#include "game/campaign/saves/migration.h"

#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/odds.h"

namespace delvewick::game::saves {
namespace {

void complete_statuses(Statuses& statuses, const Content& content) {
  if (statuses.is_dead()) statuses.active.clear();
  for (ActiveStatus& status : statuses.active) {
    // An unknown name is left for `check_state` to report.
    if (const StatusKind* kind = content.statuses.find(status.kind))
      status = {kind->id, kind->turns, kind->strength + kind->strength_per_level, kind->passive.rules};
  }
}

void complete_statuses(std::vector<Hero>& heroes, const Content& content) {
  for (Hero& hero : heroes) complete_statuses(hero.statuses, content);
}

void choose_first_intents(Fight& fight, const Content& content) {
  const bool is_surprised = fight.surprise == Surprise::monsters && fight.round == 0;
  for (const int rank : present_ranks(fight)) {
    const MonsterKind* kind = content.monsters.find(fight.ranks[rank].kind);
    const bool is_ranged = kind != nullptr && kind->traits.has(Trait::ranged);
    if (is_surprised || (!is_ranged && !at_close_quarters(fight, rank)))
      fight.ranks[rank].intent = {IntentKind::wait};
  }
}

bool fits_its_kind(const Intent& intent, const MonsterKind& kind, const State& state) {
  if (intent.phase > std::ssize(kind.phases) ||
      !has_place(kind.repertoire_in(intent.phase).abilities, intent.ability))
    return false;
  const Aim aim = kind.repertoire_in(intent.phase).abilities[intent.ability].power.aim;
  if (aim == Aim::rank) return intent.target <= static_cast<int>(Row::back);
  return intent.target < (aim == Aim::foe ? std::ssize(state.party.heroes) : std::ssize(state.fight->ranks));
}

}  // namespace

void migrate_to_version_3(State& state, const Content& content) {
  state.difficulty = content.tuning.default_difficulty;
  complete_statuses(state.party.heroes, content);
  complete_statuses(state.roster, content);
  for (LostParty& lost : state.lost_parties) complete_statuses(lost.heroes, content);
  if (!state.fight) return;
  for (Rank& rank : state.fight->ranks) {
    for (Foe& foe : rank.foes) complete_statuses(foe.statuses, content);
  }
  choose_first_intents(*state.fight, content);
}

void drop_stale_intents(State& state, const Content& content) {
  if (!state.fight) return;
  for (Rank& rank : state.fight->ranks) {
    const MonsterKind* kind = content.monsters.find(rank.kind);
    if (kind != nullptr && rank.intent.kind == IntentKind::ability &&
        !fits_its_kind(rank.intent, *kind, state))
      rank.intent = {IntentKind::wait};
  }
}

}  // namespace delvewick::game::saves
