#include <algorithm>

#include "engine/core/exit_status.h"
#include "engine/core/json_glance.h"
#include "engine/dungeon/level_file.h"
#include "engine/dungeon/map_picture.h"
#include "engine/dungeon/proof.h"
#include "engine/dungeon/route.h"
#include "engine/platform/image_file.h"
#include "game/campaign/campaign_file.h"
#include "tools/level/console.h"
#include "tools/level/workshop.h"

namespace delvewick::level_tool {
namespace {

int check_campaign(const std::string& file, const Workshop& workshop, const Console& console) {
  constexpr int seeds_tried = 20;
  Warnings warnings;
  const auto plan = or_throw(game::load_campaign_file(workshop.world(), path_from_utf8(file), warnings));
  tell_warnings(console, warnings);
  std::vector<std::string> seeds;
  for (int seed = 1; seed <= seeds_tried; ++seed) seeds.push_back(std::to_string(seed));
  const std::vector<std::string> faults = game::plan_faults(workshop.world(), plan, seeds);
  for (const std::string& fault : faults) deliver(console, "", fmt::format("{}: {}\n", file, fault));
  if (!faults.empty()) return exit_check_failed;
  deliver(console, "",
          fmt::format("{}: ok: the proof holds down to the Amulet on depth {}, for seeds 1..{}\n", file,
                      plan->depths.size(), seeds_tried));
  return exit_done;
}

/// Nothing if it is a campaign.
std::optional<Level> load_if_level(const std::filesystem::path& path, Warnings& warnings) {
  if (std::error_code unreadable; std::filesystem::is_directory(path, unreadable)) return std::nullopt;
  std::string text = or_throw(read_text_file(path));
  if (declared_format(text) == game::campaign_format) return std::nullopt;
  return or_throw(parse_level(std::move(text), utf8_of(path), warnings));
}

int check_file(const std::string& file, const std::string& map, const Workshop& workshop,
               const Console& console) {
  Warnings warnings;
  const std::optional<Level> loaded = load_if_level(path_from_utf8(file), warnings);
  if (!loaded && !map.empty()) throw Failure{"--map draws a level, not a campaign"};
  if (!loaded) return check_campaign(file, workshop, console);
  const Level& level = *loaded;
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
    const Workshop workshop{{.mods_folder = options.mods_folder}, console};
    int worst = exit_done;
    for (const std::string& file : options.files) {
      worst = std::max(worst, reporting_failures(
                                  console, [&] { return check_file(file, options.map, workshop, console); }));
    }
    return worst;
  });
}

}  // namespace delvewick::level_tool
