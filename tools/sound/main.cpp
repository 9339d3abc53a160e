#include <cmath>

#include "engine/core/command_line.h"
#include "engine/core/files.h"
#include "tools/sound/bake.h"
#include "tools/sound/measure.h"
#include "tools/sound/ogg_file.h"
#include "tools/sound/score_reader.h"

namespace delvewick::sound {
namespace {

void print_figures(const Score& score, const std::filesystem::path& folder) {
  const Clip clip = or_throw(load_ogg(baked_path(score, folder)));
  fmt::print("{:8} {:24} {:5.1f} s  peak {:5.1f} dBFS  loudness {:5.1f}{}\n", name_of(score.kind), score.name,
             seconds_in(clip.front().size()), 20 * std::log10(peak_of(clip)),
             loudness_of(clip, score.loops()),
             score.loops() ? fmt::format("  seam {:.2f}", seam_of(clip)) : "");
}

int run_sound_tool(int argc, char** argv) {
  CLI::App app{"Synthesises the game's sounds from their sources.", "delvewick-sound"};
  std::string sources = utf8_of(resource_root() / "assets/source/sound");
  std::string output = utf8_of(resource_root() / "assets/sound");
  bool force = false;
  app.add_option("--source", sources, "The folder of .sound files");
  app.add_option("-o,--output", output, "The folder of baked sounds");
  app.require_subcommand(1)->fallthrough();
  app.add_subcommand("bake", "Bake what has changed")->add_flag("--force", force, "Bake everything");
  app.add_subcommand("check", "List the sounds that are missing or stale");
  app.add_subcommand("measure", "Print each baked sound's length, peak, loudness and seam");
  if (const auto status = parse_command_line(app, argc, argv)) return *status;

  const auto folder = path_from_utf8(output);
  int status = exit_done;
  for (const Score& score : or_throw(read_scores(path_from_utf8(sources)))) {
    if (app.got_subcommand("measure")) {
      print_figures(score, folder);
    } else if (app.got_subcommand("check") && is_stale(score, folder)) {
      fmt::print("{}\n", utf8_of(baked_path(score, folder)));
      status = exit_check_failed;
    } else if (force || is_stale(score, folder)) {
      fmt::print(stderr, "baking {} {}\n", name_of(score.kind), score.name);
      or_throw(bake(score, folder));
    }
  }
  return status;
}

}  // namespace
}  // namespace delvewick::sound

int main(int argc, char** argv) {
  return delvewick::run_program("delvewick-sound",
                                [&] { return delvewick::sound::run_sound_tool(argc, argv); });
}
