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

template <class Count>
std::ptrdiff_t total_of(Games games, const Count& count) {
  std::ptrdiff_t total = 0;
  for (const GameRecord& game : games) total += count(game);
  return total;
}

std::ptrdiff_t boss_wipes_of(const GameRecord& game) {
  return std::ranges::count(game.wipes, true, &Wipe::at_a_boss);
}

/// The commonest few, each as `text_of` gives its count.
template <class TextOf>
std::string commonest(const std::map<std::string, int>& counts, std::size_t most, const TextOf& text_of) {
  std::vector<std::pair<std::string, int>> entries(counts.begin(), counts.end());
  std::ranges::stable_sort(entries, std::greater{}, &std::pair<std::string, int>::second);
  std::string text;
  for (std::size_t index = 0; index < std::min(entries.size(), most); ++index)
    text +=
        fmt::format("{}{} {}", index == 0 ? "" : ", ", entries[index].first, text_of(entries[index].second));
  return entries.size() > most ? text + ", others" : text;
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
  std::vector<int> routs;
  std::vector<int> relics;
  std::vector<int> turns;
  std::vector<int> levels;
  std::vector<int> deaths;
  for (const GameRecord& game : games) {
    rounds.insert(rounds.end(), game.fight_rounds.begin(), game.fight_rounds.end());
    for (const auto& [depth, length] : game.boss_rounds) boss_rounds.push_back(length);
    if (game.outcome != GameOutcome::won) continue;
    fights.push_back(game.run_stats.fights);
    routs.push_back(game.run_stats.routs);
    relics.push_back(static_cast<int>(game.seen.relics.size()));
    turns.push_back(game.run_stats.turns);
    levels.push_back(game.level_tenths);
    deaths.push_back(game.run_stats.deaths);
  }
  std::string text =
      fmt::format("Median rounds: {} a fight, {} a boss\n", median_of(rounds), median_of(boss_rounds));
  if (fights.empty()) return text;
  return text +
         fmt::format("Median won game: {} fights, {} routs, {} turns, {} deaths, {} relics, level {}\n",
                     median_of(fights), median_of(routs), median_of(turns), median_of(deaths),
                     median_of(relics), median_of(levels, 0.1));
}

std::string order_lines(Games games) {
  std::map<std::string, int> kinds;
  std::map<std::string, int> powers;
  int total = 0;
  for (const GameRecord& game : games) {
    for (const auto& [name, count] : game.orders) {
      const std::size_t colon = name.find(':');
      kinds[name.substr(0, colon)] += count;
      if (colon != std::string::npos) powers[name] += count;
      total += count;
    }
  }
  const auto share = [&](int count) { return share_of(count, total); };
  std::string text = total == 0 ? "" : fmt::format("Orders: {}\n", commonest(kinds, kinds.size(), share));
  return powers.empty() ? text : text + fmt::format("Most used: {}\n", commonest(powers, 4, share));
}

std::string share_lines(Games games) {
  const auto fights = total_of(games, [](const GameRecord& game) { return std::ssize(game.fight_ranks); });
  const auto of_one_rank =
      total_of(games, [](const GameRecord& game) { return std::ranges::count(game.fight_ranks, 1); });
  const auto wipes = total_of(games, [](const GameRecord& game) { return std::ssize(game.wipes); });
  std::ptrdiff_t attributes = 0;
  std::ptrdiff_t highest = 0;
  for (const GameRecord& game : games) {
    if (game.outcome != GameOutcome::won) continue;
    for (const game::Attributes& of_hero : game.attributes) {
      attributes += std::ssize(of_hero.values);
      highest += std::ranges::count(of_hero.values, game::highest_attribute);
    }
  }
  return fmt::format(
      "Fights with more than one rank: {}\nWipes at a boss: {} of {}\nAttributes at {} in won games: {}\n",
      share_of(fights - of_one_rank, fights), share_of(total_of(games, boss_wipes_of), wipes), wipes,
      game::highest_attribute, share_of(highest, attributes));
}

JsonValue seen_json(const SeenIds& seen) {
  JsonValue lists = JsonValue::object();
  for (const auto& [name, ids] : seen_lists) lists.set(name, JsonValue::list(seen.*ids, std::identity{}));
  return lists;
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
    for (const Wipe& wipe : game.wipes) {
      if (wipe.depth != depth) continue;
      ++wipes;
      ++killers[wipe.killer];
    }
  }
  return fmt::format(
      "{:>5} {:>7} {:>5} {:>6} {:>4} {:>5} {:>6}{}\n", depth, levels.size(), median_of(levels, 0.1),
      median_of(gold), median_of(boss_rounds), wipes,
      share_of(wipes, total_of(games, [](const GameRecord& game) { return std::ssize(game.wipes); })),
      wipes == 0 ? "" : "  " + commonest(killers, 4, std::identity{}));
}

}  // namespace

std::string json_line(const GameRecord& game) {
  const auto numbers = [](const auto& values) { return JsonValue::list(values, std::identity{}); };
  JsonValue orders = JsonValue::object().set("attack", 0);
  for (const auto& [name, count] : game.orders) orders.set(name, count);
  return JsonValue::object()
      .set("seed", game.seed)
      .set("outcome", game.outcome)
      .set("deepest", game.run_stats.deepest)
      .set("turns", game.run_stats.turns)
      .set("fights", game.run_stats.fights)
      .set("rounds", game.run_stats.rounds)
      .set("deaths", game.run_stats.deaths)
      .set("depth", game.depth)
      .set_if(game.outcome == GameOutcome::wiped, "killer",
              game.wipes.empty() ? "" : game.wipes.back().killer)
      .set("level", game.level_tenths / 10.0)
      .set("classes", JsonValue::list(game.classes, std::identity{}))
      .set("wipes", game.wipes.size())
      .set("boss_wipes", boss_wipes_of(game))
      .set("steps", game.steps)
      .set("climb_steps", game.climb_steps)
      .set("stalker_fights", game.stalker_fights)
      .set("times_overtaken", game.times_overtaken)
      .set("routs", game.run_stats.routs)
      .set("orders", std::move(orders))
      .set("fight_rounds", numbers(game.fight_rounds))
      .set("fight_ranks", numbers(game.fight_ranks))
      .set("attributes",
           JsonValue::list(game.attributes,
                           [&](const game::Attributes& of_hero) { return numbers(of_hero.values); }))
      .set("seen", seen_json(game.seen))
      .set("quests_finished", JsonValue::list(game.quests_finished, std::identity{}))
      .set_if(!game.ending.empty(), "ending", game.ending)
      .set("state_hash", game::hash_text(game.hash))
      .compact_text();
}

std::string text_report(Games games) {
  std::string text = outcome_lines(games) + '\n' + median_lines(games) + order_lines(games) +
                     share_lines(games) + class_line(games);
  text += "\nMedian level and gold on arrival, rounds to beat the boss, and wipes:\n";
  text += "depth reached level   gold boss wipes  share  killed by\n";
  int deepest = 0;
  for (const GameRecord& game : games) deepest = std::max(deepest, game.run_stats.deepest);
  for (int depth = 1; depth <= deepest; ++depth) text += depth_line(games, depth);
  return text;
}

}  // namespace delvewick::sim
