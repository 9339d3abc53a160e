#include "engine/importers/import.h"

#include "engine/core/exit_status.h"
#include "engine/dungeon/level_file.h"
#include "engine/importers/repair.h"
#include "tools/level/console.h"

namespace delvewick::level_tool {

int run_import(const ImportOptions& options, const Console& console) {
  return reporting_failures(console, [&] {
    const auto floor_rule = parse_choice<importers::FloorRule>("--floor-rule", options.floor_rule);
    importers::Import map =
        or_throw(importers::import_file(path_from_utf8(options.file), {options.floor, floor_rule}));
    for (const std::string& line : map.report) tell(console, line);
    for (const std::string& line : map.problems) tell(console, "not yet playable: " + line);
    if (options.repair) {
      for (const std::string& line : importers::repair(map.level)) tell(console, "repair: " + line);
    } else if (!map.problems.empty()) {
      tell(console, "--repair would make it playable");
    }
    deliver(console, options.output, level_json(map.level).page());
    return exit_done;
  });
}

}  // namespace delvewick::level_tool
