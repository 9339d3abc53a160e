#pragma once

#include "engine/core/random.h"
#include "game/rules/model/commands.h"
#include "game/rules/model/situation.h"

namespace delvewick::game {

template <class Entry>
const Entry& any_entry(const Table<Entry>& table, Random& dice) {
  return *std::next(table.begin(), dice.below(static_cast<int>(table.size())));
}

/// A legal order for each hero, at random. Only for use in a fight.
FightRound any_legal_round(Situation situation, Random& dice);

/// A command of any kind, sensible or not.
Command any_command(Situation situation, Random& dice);

}  // namespace delvewick::game
