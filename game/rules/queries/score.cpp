#include "game/rules/queries/score.h"

#include <algorithm>
#include <numeric>

namespace delvewick::game {

EnumArray<ScoreCategory, int> score_breakdown(const State& state) {
  const Tally& tally = state.tally;
  const bool won = state.ending == Ending::won;
  EnumArray<ScoreCategory, int> merits;
  merits[ScoreCategory::depth] = 1000 * tally.deepest;
  for (const Hero& hero : state.party.heroes) merits[ScoreCategory::experience] += hero.experience / 20;
  merits[ScoreCategory::bosses] = 1500 * tally.bosses;
  merits[ScoreCategory::secrets] = 100 * tally.secrets;
  merits[ScoreCategory::gold] = tally.gold_found / 10;
  merits[ScoreCategory::amulet] = state.party.has_amulet ? 5000 : 0;
  merits[ScoreCategory::victory] = won ? 10'000 : 0;
  merits[ScoreCategory::classic] = won && state.mode == Mode::classic ? 10'000 : 0;
  merits[ScoreCategory::wipes] = -1000 * tally.wipes;
  return merits;
}

int score_of(const State& state) {
  const auto merits = score_breakdown(state).values;
  return std::max(0, std::accumulate(merits.begin(), merits.end(), 0));
}

}  // namespace delvewick::game
