#include "engine/importers/import.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/importers/campaign_builder.h"
#include "engine/importers/formats.h"
#include "engine/importers/level_builder.h"
#include "engine/importers/repairs/reach_tracker.h"
#include "engine/importers/repairs/repair.h"

namespace delvewick::importers {
namespace {

ParsedMap parse_map(MapFormat format, JsonNode root, const ImportOptions& options) {
  if (format == MapFormat::grid_cartographer) return read_grid_cartographer(root, options);
  ParsedMap parsed = format == MapFormat::watabou ? read_watabou(root) : read_donjon(root);
  if (options.floor || options.floor_rule != FloorRule::automatic)
    parsed.remarks.emplace_back("this format has one floor and marks it, so the floor options do not apply");
  return parsed;
}

Import import_parsed(MapFormat format, ParsedMap parsed, const std::string& source,
                     const ImportOptions& options) {
  Import result{.format = std::string{name_of(format)}, .floors = parsed.floors};
  if (format == MapFormat::grid_cartographer) {
    parsed.remarks.insert(parsed.remarks.begin(), fmt::format("took floor {}; the map has {}", parsed.number,
                                                              fmt::join(parsed.floors, ", ")));
  }
  std::set<Cell> ends = parsed.landings;
  for (const ParsedLink& link : parsed.links) ends.insert(link.from);
  for (const Cell cell : ends) parsed.report_loss("where links to and from other floors lead", cell);
  result.level = build_level(std::move(parsed), source, options.themes, result.report);
  result.problems = problems_of(result.level);
  // A lock that can be bypassed passes the proof, but its missing key is still worth reporting.
  if (result.problems.empty()) {
    for (std::string& line : describe_missing_openers(result.level)) result.report.push_back(std::move(line));
  }
  return result;
}

/// A file of any of the formats. It throws a Failure that names the file.
class MapSource {
 public:
  MapSource(std::string bytes, std::string name) : name_{std::move(name)} {
    if (is_gridmonger_map(bytes)) {
      binary_ = std::move(bytes);
      return;
    }
    Result<std::string> text = decode_text(std::move(bytes));
    if (!text) refuse(text.error().message);
    const bool resembles_a_map = names_a_map_field(*text);
    // This avoids `read_json`, because the importers report unread fields themselves.
    const auto parsed = catching([&] { document_.emplace(*std::move(text), name_); });
    if (!parsed && !resembles_a_map) refuse(unknown_format);
    or_throw(parsed);
    format_ = format_of(document_->root());
  }

  MapFormat format() const { return format_; }

  ParsedMap floor(const ImportOptions& options) {
    if (document_) return parse_map(format_, document_->root(), options);
    Result<ParsedMap> parsed = catching([&] { return read_gridmonger(binary_, options); });
    if (!parsed) refuse(parsed.error().message);
    return *std::move(parsed);
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    throw Failure{fmt::format("{}: {}", name_, cause)};
  }

 private:
  std::string name_;
  MapFormat format_ = MapFormat::gridmonger;
  std::string binary_;
  std::optional<JsonDocument> document_;
};

/// The floor that `import` takes by default comes first. Grid Cartographer's go on downward, and then upward.
std::vector<ParsedMap> all_floors(MapSource& map, ImportOptions options, std::vector<std::string>& report) {
  constexpr std::size_t most_cells = 500'000;
  options.floor.reset();
  std::vector<ParsedMap> floors{map.floor(options)};
  const int first = floors.front().number;
  std::vector<int> numbers = floors.front().floors;
  if (std::ssize(numbers) > most_imported_floors)
    map.refuse(fmt::format("the map has {} floors; the limit is {}", numbers.size(), most_imported_floors));
  std::erase(numbers, first);
  std::ranges::sort(numbers, {},
                    [&](int number) { return std::pair{number > first, std::abs(number - first)}; });
  std::size_t cells = floors.front().floor.size();
  for (const int number : numbers) {
    options.floor = number;
    cells += floors.emplace_back(map.floor(options)).floor.size();
    if (cells > most_cells) map.refuse(fmt::format("past the limit of {} floor cells in all", most_cells));
  }
  for (const ParsedMap& floor : floors) {
    if (floor.floor.empty())
      report.push_back(fmt::format("not carried over: floor {}, which is empty", floor.number));
  }
  std::erase_if(floors, [](const ParsedMap& floor) { return floor.floor.empty(); });
  if (floors.empty()) map.refuse("the map has no floor cells");
  return floors;
}

}  // namespace

bool is_gridmonger_map(std::string_view bytes) {
  constexpr std::size_t form_at = 8;
  return bytes.starts_with("RIFF") && bytes.size() > form_at && bytes.substr(form_at).starts_with("GRMM");
}

Result<Import> import_map(std::string bytes, const std::string& source, const ImportOptions& options) {
  return catching([&] {
    MapSource map{std::move(bytes), source};
    return import_parsed(map.format(), map.floor(options), source, options);
  });
}

Result<CampaignImport> import_all(std::string bytes, const std::string& source,
                                  const ImportOptions& options) {
  return catching([&] {
    MapSource map{std::move(bytes), source};
    CampaignImport result;
    std::vector<ParsedMap> floors = all_floors(map, options, result.report);
    result.title = floors.front().title;
    if (map.format() == MapFormat::grid_cartographer) link_stacked_stairs(floors);
    result.levels = build_campaign(std::move(floors), source, options.themes, result.report);
    return result;
  });
}

Result<Import> import_file(const std::filesystem::path& path, const ImportOptions& options) {
  return read_file(path).and_then(
      [&](std::string bytes) { return import_map(std::move(bytes), utf8_of(path), options); });
}

}  // namespace delvewick::importers
