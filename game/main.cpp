#include <memory>
#include <optional>
#include <string>

#include "engine/core/command_line.h"
#include "engine/core/files.h"
#include "engine/platform/memory.h"
#include "engine/platform/message_box.h"
#include "engine/platform/user_folder.h"
#include "game/campaign/challenges.h"
#include "game/designer/designer.h"
#include "game/scenes/app/app.h"
#include "game/scenes/app/launch.h"
#include "game/scenes/menus/bad_mods.h"
#include "game/scenes/settings/log_file.h"

namespace {

using namespace delvewick;

// A game that was started from the desktop's menu has no terminal to complain to.
std::unique_ptr<scenes::App> open_app(const scenes::UserFolder& folder, platform::PixelSize size) {
  try {
    return std::make_unique<scenes::App>(resource_root(), folder, size);
  } catch (const std::exception& error) {
    scenes::log_problem(folder, error.what());
    platform::show_message_box("Delvewick cannot start", error.what(), {"Quit"});
    return nullptr;
  }
}

int play(const scenes::UserFolder& folder, platform::PixelSize size, scenes::Launch launch) {
  platform::return_large_blocks_when_freed();
  scenes::remove_abandoned_writes(folder);
  const std::unique_ptr<scenes::App> app = open_app(folder, size);
  if (!app) return exit_bad_input;
  designer::Designer designer{*app};
  launch.preset = designer.preset_called(launch.preset);
  bool started = false;
  const auto start = [&] {
    // Unless a game is asked for too, none is started, since it would refuse a campaign that needs mending.
    const bool only_opens = launch.as_trial && !launch.quick_start && !launch.depth && !launch.seed;
    const std::optional<std::string> adventure =
        only_opens ? std::exchange(launch.campaign_file, {}) : std::nullopt;
    or_throw(scenes::launch(app->context(), launch));
    if (adventure) or_throw(designer.try_opening(*adventure));
    if (launch.as_trial) designer.open();
    if (launch.as_trial && launch.level_file) designer.open_file(*launch.level_file);
    started = true;
  };
  try {
    for (const game::BadMod& mod : app->bad_mods()) scenes::log_problem(folder, mod.error.message);
    if (app->bad_mods().empty()) {
      start();
    } else if (platform::has_display()) {
      scenes::ask_about_bad_mods(app->context(), app->bad_mods(), start,
                                 [&] { app->context().scenes.quit(); });
    } else {
      return exit_bad_input;
    }
    return app->run() && started ? exit_done : exit_bad_input;
  } catch (const std::exception& error) {
    scenes::add_to_log(folder, error.what());
    throw;
  }
}

}  // namespace

int main(int argc, char** argv) {
  return run_program("delvewick", [&] {
    scenes::Launch launch;
    bool opens_workbench = false;
    bool print_text = false;
    std::string window = "1280x720";
    std::string data_folder;

    CLI::App flags{"Delvewick: a first-person dungeon crawler.", "delvewick"};
    flags.add_option("--seed", launch.seed, "Start a new game with this seed: any text or number");
    flags.add_flag("--quick-start", launch.quick_start,
                   "Go straight into the dungeon with the ready-made party");
    flags.add_option("--depth", launch.depth, "Quick-start on this depth, with a party fit for it")
        ->check(CLI::Range(1, greatest_depth));
    flags.add_option("--preset", launch.preset, "Lay out every level with this preset: a name or a file");
    flags.add_option("--difficulty", launch.difficulty,
                     "Start a new game on this difficulty: gentle, normal or hard");
    flags
        .add_option("--challenge", launch.challenges,
                    "Start a new game with these challenges, with commas between")
        ->delimiter(',');
    flags
        .add_flag_callback(
            "--daily", [&] { launch.seed = game::daily_seed(std::chrono::system_clock::now()); },
            "Start a new game with today's seed")
        ->excludes("--seed");
    flags.add_option("--level", launch.level_file, "Play a level file, as a trial that is not saved");
    flags
        .add_option("--campaign", launch.campaign_file,
                    "Start a new game in this campaign: its folder, its file or a .delve file")
        ->excludes("--level", "--preset");
    flags.add_flag("--designer", opens_workbench, "Open the designer's workbench");
    flags.add_option("--window", window, "The window's size, as WxH");
    flags.add_option("--data-dir", data_folder,
                     "Keep saves and settings here instead of in the user's folder");
    flags.add_flag("--print-text", print_text,
                   "Print all of the game's words as a file to translate, and stop");
    if (const auto status = parse_command_line(flags, argc, argv)) return *status;

    const platform::PixelSize size = or_throw(scenes::parse_window_size(window));
    const scenes::UserFolder folder{data_folder.empty() ? or_throw(platform::user_folder("Delvewick"))
                                                        : path_from_utf8(data_folder)};
    if (print_text) {
      fmt::print("{}", or_throw(scenes::text_to_translate(resource_root(), folder)));
      return exit_done;
    }
    // A designer who names a seed is looking at it, not starting a run in place of the saved one.
    launch.as_trial = opens_workbench;
    return play(folder, size, launch);
  });
}
