#include <algorithm>

#include "engine/core/exit_status.h"
#include "engine/core/json_peek.h"
#include "engine/core/output.h"
#include "engine/dungeon/route.h"
#include "engine/generator/vault_trial.h"
#include "engine/level_file/level_file.h"
#include "engine/maps/map_picture.h"
#include "engine/platform/image_file.h"
#include "game/audit/campaign_check.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/checks/level_check.h"
#include "game/campaign/delve_file.h"
#include "game/campaign/load_world.h"
#include "game/campaign/story_check.h"
#include "tools/level/console.h"
#include "tools/level/level_factory.h"

namespace delvewick::level_tool {
namespace {

constexpr std::size_t most_variations_tried = 1000;

class FileChecker {
 public:
  FileChecker(const CheckOptions& options, const Console& console)
      : map_{options.map},
        console_{console},
        factory_{{.mods_folder = options.mods_folder}, console},
        media_{factory_.world()} {
    Warnings silent = media_.warnings();
    print_warnings(console_, silent);
    report(options.mods_folder.empty() ? "the game" : options.mods_folder, media_.faults());
    const std::vector<PackFile> stories = factory_.world().content.files.files_in("story", ".json");
    if (std::ranges::all_of(stories, &PackFile::is_shipped)) return;
    const story::CampaignProof proof = game::prove_story(factory_.world(), {}, story::ProofScope::everything);
    for (const story::StoryFault& fault : proof.faults) report(options.mods_folder, {fault.words});
    has_sound_story_ = proof.faults.empty();
  }

  int check(const std::string& file) const {
    const std::filesystem::path path = path_from_utf8(file);
    std::error_code unreadable;
    const bool is_pack = std::filesystem::is_directory(path, unreadable) || game::is_delve_file(path);
    std::string text = is_pack ? "" : or_throw(read_text_file(path));
    const auto format = declared_format(text);
    const bool is_campaign = is_pack || format == game::campaign_format;
    const bool is_preset = format == generator::preset_format;
    if ((is_campaign || is_preset) && !map_.empty())
      throw Failure{fmt::format("--map draws a level, not a {}", is_campaign ? "campaign" : "preset")};
    const bool is_vault = format == "delvewick-vault";
    if (is_vault && !map_.empty()) throw Failure{"--map draws a level, not a vault"};

    Warnings warnings;
    const auto told = [&](auto loaded) {
      auto value = or_throw(std::move(loaded));
      print_warnings(console_, warnings);
      return value;
    };
    const game::World& world = factory_.world();
    if (is_campaign) return check_plan(file, told(game::load_campaign_file(world, path, warnings)));
    if (is_preset) return check_plan(file, told(game::plan_of_preset(world, file, warnings)));
    if (is_vault) return check_vault(file, told(generator::load_vault(path, warnings)));
    return check_level(file, told(parse_level(std::move(text), file, warnings)));
  }

 private:
  void report(const std::string& file, const std::vector<std::string>& faults) const {
    for (const std::string& fault : faults) write_output(console_, "", fmt::format("{}: {}\n", file, fault));
  }

  /// Reports a file's own faults, and returns whether it passes. None does while the mods have a fault.
  bool judge(const std::string& file, const std::vector<std::string>& faults) const {
    report(file, faults);
    if (faults.empty() && !media_.faults().empty()) report(file, {"fails only for the pictures above"});
    if (faults.empty() && !has_sound_story_) report(file, {"fails only for the mods' story above"});
    return faults.empty() && media_.faults().empty() && has_sound_story_;
  }

  int check_plan(const std::string& file, const std::shared_ptr<const game::DungeonPlan>& plan) const {
    game::CampaignVerdict verdict = game::check_campaign(factory_.world(), plan, media_);
    print_warnings(console_, verdict.warnings);
    std::vector<std::string> faults;
    std::ranges::transform(verdict.faults, std::back_inserter(faults), &game::PlanFault::sentence);
    if (!judge(file, faults)) return exit_check_failed;
    write_output(console_, "",
                 fmt::format("{}: ok: the proof holds down to the goal on depth {}, for seeds 1..{}\n", file,
                             verdict.goal_depth, game::seeds_checked));
    return exit_done;
  }

  int check_vault(const std::string& file, const generator::Vault& vault) const {
    const game::World& world = factory_.world();
    const generator::Tables tables = game::generator_tables(world.content);
    const std::vector<generator::Variation> variations = variations_of(vault, most_variations_tried);
    std::vector<std::string> faults;
    for (std::size_t index = 0; index < variations.size() && faults.empty(); ++index) {
      const generator::Variation& variation = variations[index];
      const Level level = or_throw(trial_level(*world.library, tables, oriented(vault, 0, false), variation));
      const std::string shuffle =
          variation.from == variation.to ? "" : fmt::format(" with {} as {}", variation.from, variation.to);
      for (const Fault& fault : game::check_playable(world.content, level, media_.untold()).faults)
        faults.push_back(fmt::format("variant {}{}, where the plan's first cell is 2,2: {}",
                                     variation.variant, shuffle, fault.words));
    }
    if (!judge(file, faults)) return exit_check_failed;
    write_output(console_, "",
                 fmt::format("{}: ok: the proof holds in {} variation{}\n", file, variations.size(),
                             variations.size() == 1 ? "" : "s"));
    return exit_done;
  }

  int check_level(const std::string& file, const Level& level) const {
    const Proof verdict = game::check_playable(factory_.world().content, level, media_.untold());
    std::vector<std::string> faults;
    std::vector<Cell> flagged;
    for (const Fault& fault : verdict.faults) {
      faults.push_back(fault.words);
      flagged.insert(flagged.end(), fault.cells.begin(), fault.cells.end());
    }
    const bool passes = judge(file, faults);
    if (passes) {
      std::string length;
      if (const auto distance = distance_to_goal(level))
        length = fmt::format(", and the goal is {}{} steps away", distance->is_exact ? "" : "at most ",
                             distance->steps);
      write_output(console_, "",
                   fmt::format("{}: ok: the proof holds in all {} states{}\n", file, verdict.states, length));
    }
    if (!map_.empty())
      or_throw(platform::save_png(path_from_utf8(map_),
                                  map_picture(level, factory_.world().content.looks, flagged)));
    return passes ? exit_done : exit_check_failed;
  }

  std::string map_;
  const Console& console_;
  LevelFactory factory_;
  game::MediaAudit media_;
  /// The standard story, as the mods leave it.
  bool has_sound_story_ = true;
};

void check_map_output(const CheckOptions& options) {
  if (options.map.empty()) return;
  if (options.files.size() > 1) throw Failure{"--map draws one file at a time"};
  std::vector<std::filesystem::path> inputs = inputs_of({.mods_folder = options.mods_folder});
  for (const std::string& file : options.files) inputs.push_back(path_from_utf8(file));
  or_throw(check_output(path_from_utf8(options.map), png_kind, inputs));
}

}  // namespace

int run_check(const CheckOptions& options, const Console& console) {
  return reporting_failures(console, [&] {
    check_map_output(options);
    const FileChecker checker{options, console};
    int worst = exit_done;
    for (const std::string& file : options.files)
      worst = std::max(worst, reporting_failures(console, [&] { return checker.check(file); }));
    return worst;
  });
}

}  // namespace delvewick::level_tool
