#include "engine/importers/import.h"

#include <set>

#include "engine/core/exit_status.h"
#include "engine/core/folders.h"
#include "engine/core/output.h"
#include "engine/importers/repairs/campaign_repair.h"
#include "engine/importers/repairs/repair.h"
#include "engine/level_file/level_file.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/dungeon_check.h"
#include "tools/level/console.h"
#include "tools/level/level_factory.h"

namespace delvewick::level_tool {
namespace {

/// Returns whether the level passes the proof afterwards.
bool repair_and_report(Level& level, const Console& console) {
  for (const std::string& line : importers::repair(level)) tell(console, "repair: " + line);
  const std::vector<std::string> problems = importers::problems_of(level);
  for (const std::string& line : problems) tell(console, "the repair could not mend this: " + line);
  return problems.empty();
}

FileContents campaign_files(const importers::CampaignImport& map) {
  FileContents files;
  JsonValue depths = JsonValue::list();
  for (const Level& level : map.levels) {
    const std::string name = fmt::format("depth_{}.json", level.depth);
    files[name] = level_json(level).pretty_text();
    depths.push(JsonValue::object().set("theme", level.theme).set("level", name));
  }
  files[std::string{game::campaign_file_name}] =
      JsonValue::document(game::campaign_format, game::campaign_version)
          .set("name", map.title)
          .set("depths", std::move(depths))
          .pretty_text();
  return files;
}

/// It writes over an earlier import, and into no folder that holds anything else.
void check_campaign_output(const std::filesystem::path& folder, const FileContents& files,
                           const std::filesystem::path& input) {
  if (std::error_code missing; std::filesystem::is_regular_file(folder, missing))
    throw Failure{utf8_of(folder) + " is a file, and --all makes a folder"};
  for (const auto& entry : entries_in(folder)) {
    const std::string name = utf8_of(entry.path().filename());
    if (!files.contains(name) && !name.starts_with('.'))
      throw Failure{fmt::format("{} already holds {}; name a new folder", utf8_of(folder), name)};
  }
  for (const auto& [name, text] : files)
    or_throw(check_output(folder / name,
                          name == game::campaign_file_name ? game::campaign_format : level_format, {input}));
}

std::vector<game::PlanFault> campaign_problems(const game::World& world, const std::filesystem::path& folder,
                                               const FileContents& files) {
  Warnings unheard;
  const auto plan = or_throw(game::load_campaign_from(world, memory_pack(folder, files), unheard));
  return game::find_plan_faults(world, plan, {.seeds = {"1"}, .scope = story::ProofScope::everything});
}

/// The first floor with a fault, or else the first of all, that is not among `repaired`.
std::optional<int> next_to_repair(std::span<const game::PlanFault> problems, std::set<int> repaired,
                                  int floors) {
  if (problems.empty()) return std::nullopt;
  repaired.insert(0);
  for (const game::PlanFault& fault : problems) {
    if (!repaired.contains(fault.depth)) return fault.depth;
  }
  for (int depth = 1; depth <= floors; ++depth) {
    if (!repaired.contains(depth)) return depth;
  }
  return std::nullopt;
}

int import_campaign(const ImportFlags& flags, const game::World& world,
                    const importers::ImportOptions& options, const Console& console) {
  if (flags.output.empty() || flags.output == "-") throw Failure{"--all needs a folder: add -o FOLDER"};
  const std::filesystem::path input = path_from_utf8(flags.file);
  const std::filesystem::path folder = path_from_utf8(flags.output);
  importers::CampaignImport map =
      or_throw(importers::import_all(or_throw(read_file(input)), flags.file, options));
  if (map.title.empty()) map.title = utf8_of(input.stem());
  FileContents files = campaign_files(map);
  check_campaign_output(folder, files, input);
  for (const std::string& line : map.report) tell(console, line);
  std::vector<game::PlanFault> problems = campaign_problems(world, folder, files);
  for (const game::PlanFault& fault : problems) tell(console, "not yet playable: " + fault.sentence());
  if (!problems.empty() && !flags.repair) tell(console, "--repair changes the map until it is playable");
  for (std::set<int> repaired; flags.repair;) {
    const std::optional<int> depth = next_to_repair(problems, repaired, static_cast<int>(map.levels.size()));
    if (!depth) break;
    repaired.insert(*depth);
    for (const std::string& line : importers::repair_floor(map.levels, *depth))
      tell(console, fmt::format("repair: depth {}: {}", *depth, line));
    files = campaign_files(map);
    problems = campaign_problems(world, folder, files);
  }
  for (const game::PlanFault& fault : problems) {
    if (flags.repair) tell(console, "the repair could not mend this: " + fault.sentence());
  }
  for (const auto& [name, text] : files) or_throw(write_file(folder / name, text));
  return flags.repair && !problems.empty() ? exit_check_failed : exit_done;
}

}  // namespace

int run_import(const ImportFlags& options, const Console& console) {
  return reporting_failures(console, [&] {
    const auto floor_rule = parse_choice<importers::FloorRule>("--floor-rule", options.floor_rule);
    const std::filesystem::path input = path_from_utf8(options.file);
    if (!options.all) or_throw(check_output(path_from_utf8(options.output), level_format, {input}));
    const LevelFactory factory{{}, console};
    const auto& themes = factory.world().content.import_themes;
    const importers::ImportOptions reading{
        options.floor,
        floor_rule,
        {themes[game::ImportedMaps::plain].name, themes[game::ImportedMaps::lava].name}};
    if (options.all) return import_campaign(options, factory.world(), reading, console);
    importers::Import map = or_throw(importers::import_file(input, reading));
    for (const std::string& line : map.report) tell(console, line);
    for (const std::string& line : map.problems) tell(console, "not yet playable: " + line);
    if (!options.repair && !map.problems.empty())
      tell(console, "--repair changes the map until it is playable");
    const bool done = !options.repair || repair_and_report(map.level, console);
    write_output(console, options.output, level_json(map.level).pretty_text());
    return done ? exit_done : exit_check_failed;
  });
}

}  // namespace delvewick::level_tool
