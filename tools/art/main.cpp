#include "engine/core/command_line.h"
#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/output.h"
#include "engine/platform/image_file.h"
#include "tools/art/bake/bakery.h"
#include "tools/art/bake/contact_sheet.h"
#include "tools/art/bake/viewing.h"

namespace delvewick::art {
namespace {

struct Flags {
  std::string assets = utf8_of(resource_root() / "assets");
  std::vector<std::string> sources;
  std::vector<std::string> only;
  std::string output = "sheet.png";
  int width = 1600;
  bool final_quality = false;
  DrawOptions draw{.size = 0.4F};
  BakeOptions bake;
};

void add_sheet_flags(CLI::App& command, Flags& flags) {
  command.add_option("-o,--output", flags.output, "The PNG to write")->capture_default_str();
  command.add_option("--size", flags.draw.size, "Of the final size")
      ->check(CLI::Range(0.05F, 4.F))
      ->capture_default_str();
  command.add_option("--width", flags.width, "Of the sheet, in pixels")
      ->check(CLI::Range(64, 8192))
      ->capture_default_str();
}

void add_commands(CLI::App& app, Flags& flags) {
  const std::string sources_help = "Files, folders or short names such as troll; all if none";
  app.add_option("--assets", flags.assets, "The folder that holds source and art");
  app.require_subcommand(1)->fallthrough();

  CLI::App& bake = *app.add_subcommand("bake", "Draw the pictures whose sources have changed");
  bake.add_option("sources", flags.sources, sources_help);
  bake.add_option("-j,--jobs", flags.bake.threads, "Threads")->check(CLI::Range(1, 256));
  bake.add_flag("--force", flags.bake.force, "Draw even what has not changed");

  CLI::App& preview = *app.add_subcommand("preview", "Draw sources quickly onto one contact sheet");
  preview.add_option("sources", flags.sources, sources_help);
  preview.add_option("--only", flags.only, "Pictures whose names contain any of these")->delimiter(',');
  preview.add_option("--pose", flags.draw.poses, "All if none")
      ->delimiter(',')
      ->check(CLI::IsMember({"idle", "attack", "hurt"}));
  preview.add_option("--orbit", flags.draw.orbit, "Degrees to turn figures by")
      ->check(CLI::Range(-360.F, 360.F));
  preview.add_flag("--final", flags.final_quality, "Smooth the edges as a bake does");
  add_sheet_flags(preview, flags);

  CLI::App& sheet = *app.add_subcommand("sheet", "Put baked pictures on a contact sheet");
  sheet.add_option("names", flags.only, "Pictures whose paths contain any of these; all if none");
  add_sheet_flags(sheet, flags);

  app.add_subcommand("check", "List stale, missing and orphaned pictures");
}

void print_line(const std::string& line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

int run_command(const std::string& command, Flags flags) {
  const BakeFolders folders{absolute_path(path_from_utf8(flags.assets))};
  if (!is_directory(folders.sources())) throw Failure{utf8_of(folders.sources()) + ": no such folder"};
  if (command == "check") {
    const std::vector<std::string> faults = find_bake_faults(folders);
    for (const std::string& fault : faults) print_line(fault);
    if (faults.empty()) print_line("All pictures are up to date.");
    return faults.empty() ? exit_done : exit_check_failed;
  }
  const auto sources = or_throw(choose_sources(folders.sources(), flags.sources));
  if (command == "bake") {
    flags.bake.report = print_line;
    print_line(fmt::format("Pictures baked: {}", or_throw(bake(folders, sources, flags.bake))));
    return exit_done;
  }
  or_throw(check_output(path_from_utf8(flags.output), png_kind, {folders.sources(), folders.pictures()}));
  flags.draw.draft = !flags.final_quality;
  const Pictures pictures =
      or_throw(command == "preview" ? preview(sources, flags.only, flags.draw)
                                    : baked_pictures(folders.pictures(), flags.only, flags.draw.size));
  or_throw(platform::save_png(path_from_utf8(flags.output), or_throw(contact_sheet(pictures, flags.width))));
  print_line(fmt::format("Pictures on {}: {}", flags.output, pictures.size()));
  return exit_done;
}

}  // namespace
}  // namespace delvewick::art

int main(int argc, char** argv) {
  using namespace delvewick;
  return run_program("delvewick-art", [&] {
    CLI::App app{"Bakes Delvewick's pictures from their sources. See docs/art.md.", "delvewick-art"};
    art::Flags flags;
    art::add_commands(app, flags);
    if (const auto status = parse_command_line(app, argc, argv)) return *status;
    return art::run_command(app.get_subcommands().front()->get_name(), flags);
  });
}
