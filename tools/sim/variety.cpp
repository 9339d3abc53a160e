#include "tools/sim/variety.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "engine/generator/library.h"

#include "game/rules/queries/journal.h"

namespace delvewick::sim {
namespace {

using IdSet = std::set<std::string>;

std::string mean_overlap(const std::vector<const IdSet*>& won) {
  double sum = 0;
  int pairs = 0;
  for (std::size_t first = 0; first < won.size(); ++first) {
    for (std::size_t second = first + 1; second < won.size(); ++second) {
      const auto both =
          std::ranges::count_if(*won[first], [&](const auto& id) { return won[second]->contains(id); });
      const auto either = std::ssize(*won[first]) + std::ssize(*won[second]) - both;
      if (either == 0) continue;
      sum += static_cast<double>(both) / static_cast<double>(either);
      ++pairs;
    }
  }
  return pairs == 0 ? "-" : fmt::format("{:.1f}%", 100 * sum / pairs);
}

template <class Table>
IdSet ids_in(const Table& table) {
  IdSet ids;
  for (const auto& entry : table) ids.insert(entry.id.name);
  return ids;
}

}  // namespace

SeenIds all_ids(const game::World& world) {
  const game::Content& content = world.content;
  SeenIds all;
  for (const game::MonsterKind& kind : content.monsters)
    (kind.is_boss() ? all.bosses : all.monsters).insert(kind.id.name);
  for (const District& district : content.looks.districts()) all.districts.insert(district.id);
  for (const generator::Vault& vault : world.library->vaults) {
    if (vault.role == generator::VaultRole::set_piece) all.set_pieces.insert(vault.name);
  }
  all.relics = ids_in(content.relics);
  all.talents = ids_in(content.talents);
  const game::StoryParts parts = game::all_parts(*content.story);
  all.events.insert(parts.events.begin(), parts.events.end());
  all.story.insert(parts.story.begin(), parts.story.end());
  all.quests.insert(parts.quests.begin(), parts.quests.end());
  return all;
}

std::string story_report(std::span<const GameRecord> games, const game::Content& content) {
  const game::StoryParts parts = game::all_parts(*content.story);
  const auto tally = [&](std::string_view heading, const std::vector<std::string>& ids, const auto& has) {
    std::vector<std::string> counts;
    counts.reserve(ids.size());
    for (const std::string& id : ids)
      counts.push_back(fmt::format(
          "{} {}", id, std::ranges::count_if(games, [&](const GameRecord& game) { return has(game, id); })));
    return ids.empty() ? "" : fmt::format("{}: {}\n", heading, fmt::join(counts, ", "));
  };
  return tally("Endings", parts.endings,
               [](const GameRecord& game, const std::string& id) { return game.ending == id; }) +
         tally("Quests finished", parts.quests, [](const GameRecord& game, const std::string& id) {
           return game.quests_finished.contains(id);
         });
}

std::string variety_report(std::span<const GameRecord> games, const SeenIds& all) {
  constexpr std::size_t most_named = 6;
  std::string text = "\nShared by two won games, and met in any game:\n";
  for (const auto& [name, list] : seen_lists) {
    std::vector<const IdSet*> won;
    IdSet unmet = all.*list;
    for (const GameRecord& game : games) {
      if (game.outcome == GameOutcome::won) won.push_back(&(game.seen.*list));
      for (const std::string& id : game.seen.*list) unmet.erase(id);
    }
    const std::size_t total = (all.*list).size();
    if (total == 0) continue;
    const std::size_t met = total - unmet.size();
    text += fmt::format("{:<10} {:>6} shared  {:>3} of {:>3} met ({}%)", name, mean_overlap(won), met, total,
                        100 * met / total);
    if (!unmet.empty() && unmet.size() <= most_named) text += fmt::format("  not {}", fmt::join(unmet, ", "));
    text += '\n';
  }
  return text;
}

}  // namespace delvewick::sim
