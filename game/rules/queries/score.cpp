#include "game/rules/queries/score.h"

#include <algorithm>
#include <numeric>
#include "game/rules/model/arithmetic.h"

namespace delvewick::game {

EnumArray<ScoreCategory, int> score_breakdown(const State& state) {
  const RunStats& run_stats = state.run_stats;
  const bool won = state.ending == Ending::won;
  EnumArray<ScoreCategory, int> merits;
  merits[ScoreCategory::depth] = 1000 * run_stats.deepest;
  for (const Hero& hero : state.party.heroes) merits[ScoreCategory::experience] += hero.experience / 20;
  merits[ScoreCategory::bosses] = 1500 * run_stats.bosses;
  merits[ScoreCategory::secrets] = 100 * run_stats.secrets;
  merits[ScoreCategory::gold] = run_stats.gold_found / 10;
  merits[ScoreCategory::goal] = state.party.has_goal ? 5000 : 0;
  merits[ScoreCategory::victory] = won ? 10'000 : 0;
  merits[ScoreCategory::classic] = won && state.mode == Mode::classic ? 10'000 : 0;
  const int earned = std::accumulate(merits.values.begin(), merits.values.end(), 0);
  int percent = 0;
  for (const TakenChallenge& challenge : state.challenges) add_capped(percent, challenge.score_percent);
  merits[ScoreCategory::challenges] = percent_of(earned, percent);
  merits[ScoreCategory::wipes] = -1000 * run_stats.wipes;
  return merits;
}

int score_of(const State& state) {
  const auto merits = score_breakdown(state).values;
  return std::max(0, std::accumulate(merits.begin(), merits.end(), 0));
}

}  // namespace delvewick::game
