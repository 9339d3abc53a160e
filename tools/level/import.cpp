#include "engine/importers/import.h"

#include "engine/core/exit_status.h"
#include "engine/core/output.h"
#include "engine/importers/repairs/repair.h"
#include "engine/level_file/level_file.h"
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

}  // namespace

int run_import(const ImportFlags& options, const Console& console) {
  return reporting_failures(console, [&] {
    const auto floor_rule = parse_choice<importers::FloorRule>("--floor-rule", options.floor_rule);
    const std::filesystem::path input = path_from_utf8(options.file);
    or_throw(check_output(path_from_utf8(options.output), level_format, {input}));
    const auto themes = LevelFactory{{}, console}.world().content.import_themes;
    importers::Import map = or_throw(importers::import_file(
        input, {options.floor,
                floor_rule,
                {themes[game::ImportedMaps::plain].name, themes[game::ImportedMaps::lava].name}}));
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
