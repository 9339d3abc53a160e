#include "tools/sim/report.h"

#include <algorithm>
#include <set>

#include "engine/core/json_writer.h"
#include "game/campaign/save_file.h"

namespace delvewick::sim {
namespace {

using Games = std::span<const GameRecord>;

/// The upper one of an even number, and "-" for none.
std::string median_of(std::vector<int> values, double unit = 1) {
  if (values.empty()) return "-";
  std::ranges::sort(values);
  return fmt::format("{:.{}f}", values[values.size() / 2] * unit, unit < 1 ? 1 : 0);
}

std::string share_of(std::ptrdiff_t part, std::ptrdiff_t whole) {
  return whole == 0 ? "-"
                    : fmt::format("{:.1f}%", 100.0 * static_cast<double>(part) / static_cast<double>(whole));
}

std::string outcome_lines(Games games) {
  constexpr int most_seeds_named = 8;
  std::string text;
  for (const GameOutcome outcome : every<GameOutcome>()) {
    const auto count = std::ranges::count(games, outcome, &GameRecord::outcome);
    text += fmt::format("{:<11}{:>6} {:>7}", name_of(outcome), count, share_of(count, std::ssize(games)));
    // These two mean a fault in the game or the bot, which someone will want to look at.
    int named = outcome == GameOutcome::turn_limit || outcome == GameOutcome::stuck ? 0 : most_seeds_named;
    for (const GameRecord& game : games) {
      if (game.outcome == outcome && named < most_seeds_named)
        text += (named++ == 0 ? "  seeds " : " ") + game.seed;
    }
    text += '\n';
  }
  return text;
}

std::string median_lines(Games games) {
  std::vector<int> rounds;
  std::vector<int> boss_rounds;
  std::vector<int> fights;
  std::vector<int> turns;
  std::vector<int> levels;
  std::vector<int> deaths;
  for (const GameRecord& game : games) {
    rounds.insert(rounds.end(), game.fight_rounds.begin(), game.fight_rounds.end());
    for (const auto& [depth, length] : game.boss_rounds) boss_rounds.push_back(length);
    if (game.outcome != GameOutcome::won) continue;
    fights.push_back(game.run_stats.fights);
    turns.push_back(game.run_stats.turns);
    levels.push_back(game.level_tenths);
    deaths.push_back(game.run_stats.deaths);
  }
  std::string text =
      fmt::format("Median rounds: {} a fight, {} a boss\n", median_of(rounds), median_of(boss_rounds));
  if (fights.empty()) return text;
  return text + fmt::format("Median won game: {} fights, {} turns, {} deaths, level {}\n", median_of(fights),
                            median_of(turns), median_of(deaths), median_of(levels, 0.1));
}

std::string class_line(Games games) {
  std::map<std::string, int> wins;
  for (const GameRecord& game : games) {
    if (game.outcome != GameOutcome::won) continue;
    for (const std::string& name : std::set(game.classes.begin(), game.classes.end())) ++wins[name];
  }
  std::string text;
  for (const auto& [name, count] : wins)
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", name, count);
  return text.empty() ? text : fmt::format("Wins with each class: {}\n", text);
}

std::string killers_text(const std::map<std::string, int>& wipes_by_killer) {
  constexpr std::size_t most_killers = 4;
  std::vector<std::pair<std::string, int>> killers(wipes_by_killer.begin(), wipes_by_killer.end());
  std::ranges::stable_sort(killers, std::greater{}, &std::pair<std::string, int>::second);
  std::string text;
  for (std::size_t index = 0; index < std::min(killers.size(), most_killers); ++index) {
    text += fmt::format("{}{} {}", index == 0 ? "  " : ", ", killers[index].first, killers[index].second);
  }
  return killers.size() > most_killers ? text + ", others" : text;
}

std::string depth_line(Games games, int depth) {
  std::vector<int> levels;
  std::vector<int> gold;
  std::vector<int> boss_rounds;
  std::map<std::string, int> killers;
  int wipes = 0;
  for (const GameRecord& game : games) {
    if (!game.arrivals.contains(depth)) continue;
    levels.push_back(game.arrivals.at(depth).level_tenths);
    gold.push_back(game.arrivals.at(depth).gold);
    if (game.boss_rounds.contains(depth)) boss_rounds.push_back(game.boss_rounds.at(depth));
    if (game.outcome != GameOutcome::wiped || game.depth != depth) continue;
    ++wipes;
    ++killers[game.killer];
  }
  return fmt::format("{:>5} {:>7} {:>5} {:>6} {:>4} {:>5} {:>6}{}\n", depth, levels.size(),
                     median_of(levels, 0.1), median_of(gold), median_of(boss_rounds), wipes,
                     share_of(wipes, std::ranges::count(games, GameOutcome::wiped, &GameRecord::outcome)),
                     killers_text(killers));
}

}  // namespace

std::string json_line(const GameRecord& game) {
  return JsonValue::object()
      .set("seed", game.seed)
      .set("outcome", game.outcome)
      .set("deepest", game.run_stats.deepest)
      .set("turns", game.run_stats.turns)
      .set("fights", game.run_stats.fights)
      .set("rounds", game.run_stats.rounds)
      .set("deaths", game.run_stats.deaths)
      .set("depth", game.depth)
      .set_if(game.outcome == GameOutcome::wiped, "killer", game.killer)
      .set("level", game.level_tenths / 10.0)
      .set("classes", JsonValue::list(game.classes, std::identity{}))
      .set("state_hash", game::hash_text(game.hash))
      .compact_text();
}

std::string text_report(Games games) {
  std::string text = outcome_lines(games) + '\n' + median_lines(games) + class_line(games);
  text += "\nMedian level and gold on arrival, rounds to beat the boss, and wipes:\n";
  text += "depth reached level   gold boss wipes  share  killed by\n";
  int deepest = 0;
  for (const GameRecord& game : games) deepest = std::max(deepest, game.run_stats.deepest);
  for (int depth = 1; depth <= deepest; ++depth) text += depth_line(games, depth);
  return text;
}

}  // namespace delvewick::sim
