#include <optional>
#include <string>

#include "engine/core/command_line.h"
#include "engine/core/files.h"
#include "engine/platform/user_folder.h"
#include "game/designer/designer.h"
#include "game/scenes/shell/app.h"
#include "game/scenes/shell/launch.h"

int main(int argc, char** argv) {
  using namespace delvewick;
  return run_program("delvewick", [&] {
    scenes::Launch launch;
    bool overlay = false;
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
    flags.add_option("--level", launch.level_file, "Play a level file, as a trial that is not saved");
    flags.add_option("--campaign", launch.campaign_file, "Start a new game in this campaign file's dungeon")
        ->excludes("--level", "--preset");
    flags.add_flag("--designer", overlay, "Open the designer's workbench");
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
    scenes::remove_abandoned_writes(folder);
    scenes::App app{resource_root(), folder, size};
    designer::Designer designer{app};
    launch.preset = designer.preset_called(launch.preset);
    // A designer who names a seed is looking at it, not starting a run in place of the saved one.
    launch.as_trial = overlay;
    or_throw(scenes::launch(app.stage(), launch));
    if (overlay) designer.open();
    if (overlay && launch.level_file) designer.open_file(*launch.level_file);
    return app.run() ? exit_done : exit_bad_input;
  });
}
