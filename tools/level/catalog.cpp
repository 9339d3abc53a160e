#include <chrono>
#include <limits>
#include <map>

#include "engine/core/exit_status.h"
#include "engine/core/hash.h"
#include "engine/core/jobs.h"
#include "engine/core/ranges.h"
#include "engine/core/text.h"
#include "engine/level_file/level_file.h"
#include "engine/metrics/metric_filter.h"
#include "tools/level/console.h"
#include "tools/level/level_factory.h"

namespace delvewick::level_tool {
namespace {

enum class CatalogFormat { text, csv, jsonl };
constexpr auto names_of(CatalogFormat) { return names("text", "csv", "jsonl"); }

/// Enough levels to be worth a thread, and few enough that output flows and memory stays flat.
constexpr std::int64_t levels_per_batch = 100;
constexpr int most_failures = 10;
constexpr std::chrono::seconds progress_interval{1};

// A spreadsheet treats a field that starts with a sign as a formula, even in quotes, unless an apostrophe
// comes first.
bool looks_like_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  const bool is_negative_number =
      text.size() > 1 && text[0] == '-' && text.find_first_not_of("0123456789", 1) == std::string_view::npos;
  return !is_negative_number && first != std::string_view::npos && text.find_first_of("=+-@") == first;
}

std::string csv_field(std::string text) {
  if (looks_like_formula(text)) text.insert(0, 1, '\'');
  // Some spreadsheets also split fields at semicolons or tabs.
  if (text.find_first_of(",;\t\"\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::string csv_header() {
  std::string line = "seed,preset,theme";
  for (const Metric& metric : metric_table()) line += fmt::format(",{}", metric.name);
  return line + '\n';
}

std::string csv_row(const Level& level, const Metrics& metrics) {
  std::string line =
      fmt::format("{},{},{}", csv_field(level.seed), csv_field(level.preset), csv_field(level.theme));
  for (const Metric& metric : metric_table()) line += ',' + metric_text(metrics, metric);
  return line + '\n';
}

/// "  label: a, b x2", or nothing.
std::string tally_line(std::string_view label, const std::map<std::string, int>& counts) {
  std::string line;
  for (const auto& [name, count] : counts) {
    line += (line.empty() ? fmt::format("  {}: ", label) : ", ") + name +
            (count > 1 ? fmt::format(" x{}", count) : "");
  }
  return line.empty() ? line : line + '\n';
}

std::string text_entry(const Level& level, const Metrics& metrics) {
  // The fingerprint makes a diff of two catalogs catch what the summary leaves out.
  std::string text =
      fmt::format("seed {}, depth {}: {}, preset {}, fingerprint {:016x}\n ", level.seed, level.depth,
                  level.theme, level.preset, hash_bytes(level_json(level).compact_text()));
  if (!level.district.empty()) text += " district=" + level.district;
  for (const Metric& metric : metric_table().subspan(1)) {
    if (metrics.*metric.value != 0) text += fmt::format(" {}={}", metric.name, metric_text(metrics, metric));
  }
  std::map<std::string, int> monsters;
  std::map<std::string, int> treasure;
  for (const MonsterGroup& group : level.monsters) ++monsters[group.type];
  for (const FloorItem& item : level.items) treasure[item.type] += item.count;
  for (const Feature& feature : level.features) {
    const auto* chest = std::get_if<Chest>(&feature.kind);
    if (!chest) continue;
    treasure[std::string{gold_item}] += chest->gold;
    for (const std::string& type : chest->items) ++treasure[type];
  }
  return text + '\n' + tally_line("monsters", monsters) + tally_line("treasure", treasure);
}

struct Batch {
  std::string text;
  std::int64_t made = 0;
  std::int64_t listed = 0;
  std::vector<std::string> failures;
};

NumberRange parse_depths(std::string_view text) {
  const NumberRange depths = or_throw(parse_range("--depths", text));
  if (depths.first < 1 || depths.last > greatest_depth) {
    throw Failure{fmt::format("--depths: expected depths from 1 to {}, found '{}'", greatest_depth, text)};
  }
  return depths;
}

struct CatalogJob {
  CatalogJob(const CatalogOptions& options, const Console& console)
      : format{parse_choice<CatalogFormat>("--format", options.format)},
        maps{options.maps},
        district{plain_name(options.district)},
        seeds{or_throw(parse_seeds("--seeds", options.seeds))},
        depths{parse_depths(options.depths)},
        filter{or_throw(parse_filter(options.where))},
        factory{options.generator_flags, console} {
    if (seeds.size() > std::numeric_limits<std::int64_t>::max() / depths.size()) {
      throw Failure{"--seeds: there are too many to count"};
    }
    if (!district.empty() && factory.world().content.looks.find_district(district) == nullptr)
      throw Failure{fmt::format("--district: there is no district '{}'", district)};
  }

  std::int64_t size() const { return seeds.size() * depths.size(); }

  std::string entry(const Level& level, const Metrics& metrics) const {
    if (format == CatalogFormat::csv) return csv_row(level, metrics);
    if (format == CatalogFormat::jsonl) return level_json(level).compact_text() + '\n';
    return text_entry(level, metrics) + (maps ? factory.map_of(level) : "");
  }

  Batch batch(std::int64_t number) const {
    Batch result;
    const std::int64_t first = number * levels_per_batch;
    for (; result.made < std::min(levels_per_batch, size() - first) &&
           std::ssize(result.failures) < most_failures;
         ++result.made) {
      const std::int64_t index = first + result.made;
      try {
        const Level level = factory.make(seeds[index / depths.size()],
                                         static_cast<int>(depths.first + index % depths.size()));
        const Metrics metrics = measure(level);
        if (!filter(metrics) || (!district.empty() && level.district != district)) continue;
        result.text += entry(level, metrics);
        ++result.listed;
      } catch (const CheckFailure& error) {
        result.failures.emplace_back(error.what());
      }
    }
    return result;
  }

  CatalogFormat format;
  bool maps;
  std::string district;
  SeedRange seeds;
  NumberRange depths;
  Filter filter;
  LevelFactory factory;
};

}  // namespace

int run_catalog(const CatalogOptions& options, const Console& console) {
  return reporting_failures(console, [&] {
    const CatalogJob sweep{options, console};
    if (sweep.format == CatalogFormat::csv) write_output(console, "", csv_header());

    std::int64_t made = 0;
    std::int64_t listed = 0;
    int failures = 0;
    auto last_told = std::chrono::steady_clock::now();
    const auto take = [&](const Batch& batch) {
      write_output(console, "", batch.text);
      for (const std::string& problem : batch.failures) {
        tell(console, problem);
        if (++failures == most_failures)
          throw CheckFailure{fmt::format("stopped after {} failures", failures)};
      }
      made += batch.made;
      listed += batch.listed;
      const auto now = std::chrono::steady_clock::now();
      if (made < sweep.size() && now - last_told < progress_interval) return;
      last_told = now;
      tell(console, fmt::format("{} of {} levels made, {} listed", made - failures, sweep.size(), listed));
    };
    run_jobs((sweep.size() - 1) / levels_per_batch + 1, options.jobs,
             [&](std::int64_t number) { return sweep.batch(number); }, take);
    return failures == 0 ? exit_done : exit_check_failed;
  });
}

}  // namespace delvewick::level_tool
