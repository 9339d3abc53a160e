#include "game/rules/score.h"

#include <algorithm>
#include <numeric>

namespace delvewick::game {

ForEach<Merit, int> merits_of(const State& state) {
  const Tally& tally = state.tally;
  const bool won = state.ending == Ending::won;
  ForEach<Merit, int> merits;
  merits[Merit::depth] = 1000 * tally.deepest;
  for (const Hero& hero : state.party.heroes) merits[Merit::experience] += hero.experience / 20;
  merits[Merit::bosses] = 1500 * tally.bosses;
  merits[Merit::secrets] = 100 * tally.secrets;
  merits[Merit::gold] = tally.gold_found / 10;
  merits[Merit::amulet] = state.party.has_amulet ? 5000 : 0;
  merits[Merit::victory] = won ? 10'000 : 0;
  merits[Merit::classic] = won && state.mode == Mode::classic ? 10'000 : 0;
  merits[Merit::wipes] = -1000 * tally.wipes;
  return merits;
}

int score_of(const State& state) {
  const auto merits = merits_of(state).values;
  return std::max(0, std::accumulate(merits.begin(), merits.end(), 0));
}

}  // namespace delvewick::game
