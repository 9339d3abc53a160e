#include "game/designer/model/targets.h"

#include <algorithm>

#include "engine/generator/draft/level_spec.h"
#include "engine/generator/spawning.h"

namespace delvewick::designer {

std::optional<Target> target_for(const Metric& metric, const GeneratorInputs& inputs, const Level& level) {
  const generator::Preset& preset = inputs.preset;
  const bool has_locks = level.depth >= generator::first_locked_depth;
  const bool has_tricks = level.depth >= generator::first_tricky_depth;
  const bool has_boss =
      std::ranges::count(inputs.tables.bosses, level.depth, &generator::BossEntry::depth) > 0;
  const int groups = generator::group_count(level.depth) + (has_boss ? 1 : 0);
  // The shortcut may be a pair besides.
  const int most_pairs = preset.teleporters.high + (preset.shortcut > 0 ? 1 : 0);
  struct Row {
    int Metrics::* value;
    Target target;
    bool applies = true;
  };
  const std::array<Row, 12> rows{{
      {&Metrics::floor_share, {preset.floor_share.low * 10, preset.floor_share.high * 10}},
      {&Metrics::rooms, {preset.rooms.low, preset.rooms.high}},
      {&Metrics::loops, {preset.loops.low}},
      {&Metrics::secret_doors, {preset.secret_doors.low}, has_locks},
      {&Metrics::one_ways, {preset.one_ways.low}, has_tricks},
      {&Metrics::teleporters, {2 * preset.teleporters.low, 2 * most_pairs}, has_tricks},
      {&Metrics::traps, {preset.traps.low}},
      {&Metrics::chests, {preset.chests.low}},
      {&Metrics::monsters, {groups, groups}},
      {&Metrics::stairs_walk, {level.maze.width()}},
      {&Metrics::gated, {1, 1}, has_locks},
      {&Metrics::lock_first, {1, 1}, has_locks},
  }};
  for (const Row& row : rows) {
    if (row.value == metric.value && row.applies && row.target != Target{}) return row.target;
  }
  return std::nullopt;
}

std::string target_text(const Target& target, const Metric& metric) {
  const int unit = metric.in_tenths ? 10 : 1;
  if (!target.most) return fmt::format("{}+", target.least / unit);
  if (target.most == target.least) return std::to_string(target.least / unit);
  return fmt::format("{}-{}", target.least / unit, *target.most / unit);
}

}  // namespace delvewick::designer
