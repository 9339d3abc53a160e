#include <algorithm>

#include "engine/core/exit_status.h"
#include "engine/dungeon/level_file.h"
#include "engine/dungeon/map_picture.h"
#include "engine/dungeon/proof.h"
#include "engine/dungeon/route.h"
#include "engine/platform/image_file.h"
#include "tools/level/console.h"
#include "tools/level/workshop.h"

namespace delvewick::level_tool {
namespace {

int check_file(const std::string& file, const std::string& map, const Workshop& workshop,
               const Console& console) {
  Warnings warnings;
  const Level level = or_throw(load_level(path_from_utf8(file), warnings));
  for (const std::string& unknown : workshop.unknown_types(level))
    warnings.push_back(fmt::format("{}: {}", file, unknown));
  tell_warnings(console, warnings);

  const Proof proof = prove(level);
  std::vector<Cell> flagged;
  for (const Fault& fault : proof.faults) {
    deliver(console, "", fmt::format("{}: {}\n", file, fault.words));
    flagged.insert(flagged.end(), fault.cells.begin(), fault.cells.end());
  }
  if (proof.holds()) {
    const auto route = route_to_goal(level);
    const std::string length = route ? fmt::format(", and the goal is {} steps away", route->size()) : "";
    deliver(console, "",
            fmt::format("{}: ok: the proof holds in all {} states{}\n", file, proof.states, length));
  }
  if (!map.empty()) or_throw(platform::save_png(path_from_utf8(map), map_picture(level, flagged)));
  return proof.holds() ? exit_done : exit_check_failed;
}

}  // namespace

int run_check(const CheckOptions& options, const Console& console) {
  return reporting_failures(console, [&] {
    if (!options.map.empty() && options.files.size() > 1) throw Failure{"--map draws one file at a time"};
    const Workshop workshop{{}, console};
    int worst = exit_done;
    for (const std::string& file : options.files) {
      worst = std::max(worst, reporting_failures(
                                  console, [&] { return check_file(file, options.map, workshop, console); }));
    }
    return worst;
  });
}

}  // namespace delvewick::level_tool
