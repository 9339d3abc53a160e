#include <fmt/core.h>

#include <iostream>

#include "engine/core/command_line.h"
#include "engine/core/jobs.h"
#include "engine/metrics/metrics.h"
#include "tools/level/commands.h"

namespace {

using namespace delvewick;
using namespace delvewick::level_tool;

void add_recipe_flags(CLI::App& command, GeneratorFlags& generator_flags) {
  command
      .add_option("--preset", generator_flags.preset,
                  "caves, catacombs, forge, wizardry, rogue or a file; by default the depth's own")
      ->type_name("NAME|FILE");
  command.add_option("--mods", generator_flags.mods_folder, "A folder of content, as the game would load it")
      ->type_name("DIR");
}

CLI::Option* add_depth_flag(CLI::App& command, int& depth) {
  return command.add_option("--depth", depth, "From 1, the top of the dungeon")
      ->check(CLI::Range(1, greatest_depth))
      ->capture_default_str();
}

CLI::App* add_generate(CLI::App& app, GenerateOptions& options) {
  CLI::App* command = app.add_subcommand("generate", "Make the level that a player of this seed meets");
  command->add_option("--seed", options.seed, "Any text or number")->required();
  add_depth_flag(*command, options.depth);
  add_recipe_flags(*command, options.generator_flags);
  command->add_option("--format", options.format, "By default json, or png if the output is named so")
      ->type_name("json|ascii|png");
  command->add_option("-o,--output", options.output, "In place of standard output")->type_name("FILE");
  return command;
}

CLI::App* add_puzzle(CLI::App& app, PuzzleOptions& options) {
  CLI::App* command = app.add_subcommand("puzzle", "Make a small level that holds one puzzle room");
  command
      ->add_option("FAMILY", options.family, "levers, weights, mirrors, ice, sentinel, clues, order or liars")
      ->required();
  command->add_option("GRADE", options.grade, "teaching, normal or hard")->required();
  command->add_option("--seed", options.seed, "Any text or number")->capture_default_str();
  command->add_option("--size", options.size, "Of the room, from 4x4 to 8x8")->type_name("WxH");
  command->add_option("--format", options.format, "By default json, or png if the output is named so")
      ->type_name("json|ascii|png");
  command->add_option("-o,--output", options.output, "In place of standard output")->type_name("FILE");
  return command;
}

CLI::App* add_catalog(CLI::App& app, CatalogOptions& options) {
  CLI::App* command = app.add_subcommand("catalog", "List and measure the levels of many seeds");
  command->add_option("--seeds", options.seeds, "Both ends included")->type_name("A..B")->required();
  command->add_option("--depths", options.depths, "Both ends included")
      ->type_name("A..B")
      ->capture_default_str();
  add_recipe_flags(*command, options.generator_flags);
  command->add_option("--where", options.where, "Such as 'loops>=3 and secret_doors>1'")->type_name("EXPR");
  command->add_option("--district", options.district, "List only the levels of this district")
      ->type_name("ID");
  command->add_option("--jobs", options.jobs, "Threads; the output is the same for any number")
      ->check(CLI::Range(1, 256));
  command->add_option("--format", options.format, "A summary, a row of metrics, or the whole file")
      ->type_name("text|csv|jsonl");
  command->add_flag("--maps", options.maps, "Add each level's map to the text");
  std::string footer = "Metrics:";
  for (const Metric& metric : metric_table())
    footer += fmt::format("\n  {:<15}{}", metric.name, metric.meaning);
  command->footer(footer);
  return command;
}

CLI::App* add_check(CLI::App& app, CheckOptions& options) {
  CLI::App* command =
      app.add_subcommand("check", "Prove that levels can be finished, and that nobody can get stuck");
  command->add_option("FILE", options.files, "Level files, campaigns or .delve files")->required();
  command->add_option("--mods", options.mods_folder, "Content that the levels may name")->type_name("DIR");
  command->add_option("--map", options.map, "Draw the level, with its faults ringed")->type_name("FILE.png");
  return command;
}

CLI::App* add_pack(CLI::App& app, PackOptions& options) {
  CLI::App* command =
      app.add_subcommand("pack", "Check a campaign, and make one file of it to send to players");
  command->add_option("FOLDER", options.folder, "The campaign's folder")->required();
  command->add_option("-o,--output", options.output, "The file to write")
      ->type_name("FILE.delve")
      ->required();
  return command;
}

CLI::App* add_import(CLI::App& app, ImportFlags& options) {
  CLI::App* command = app.add_subcommand("import", "Turn another tool's map into a level file or a campaign");
  command->add_option("FILE", options.file, "Its format is recognised by content")->required();
  CLI::Option* floor =
      command->add_option("--floor", options.floor, "The source's own floor number, as in --floor=-1");
  command->add_flag("--all", options.all, "Every floor, as a campaign in the folder that -o names")
      ->excludes(floor);
  command->add_option("--floor-rule", options.floor_rule, "Which cells are floor")
      ->type_name("auto|painted|unpainted");
  command->add_flag("--repair", options.repair, "Change the map until it passes the proof");
  command->add_option("-o,--output", options.output, "In place of standard output")->type_name("FILE");
  return command;
}

CLI::App* add_render(CLI::App& app, RenderOptions& options) {
  CLI::App* command = app.add_subcommand("render", "Draw what the party would see by torchlight");
  CLI::Option* file = command->add_option("FILE", options.file, "A level file");
  command->add_option("--seed", options.seed, "Generate the level instead")->excludes(file);
  add_depth_flag(*command, options.depth)->excludes(file);
  add_recipe_flags(*command, options.generator_flags);
  command->add_option("--at", options.at, "A cell, or arrival (the default), room, corridor or boss")
      ->type_name("X,Y|PLACE");
  command->add_flag("--fight", options.fight, "With the nearest group, staged as in a fight");
  command->add_option("--facing", options.facing, "north, east, south or west; by default the longest view")
      ->type_name("DIR");
  command->add_option("--size", options.size, "In pixels")->type_name("WxH")->capture_default_str();
  command->add_option("-o,--output", options.output, "The picture")->type_name("FILE.png")->required();
  return command;
}

int run(int argc, char** argv) {
  CLI::App app{"Generates, measures, proves, imports, draws and packs Delvewick's levels.",
               "delvewick-level"};
  app.require_subcommand(1);
  GenerateOptions generate;
  CatalogOptions catalog{.jobs = processor_count()};
  CheckOptions check;
  ImportFlags importing;
  RenderOptions render;
  PuzzleOptions puzzle;
  PackOptions pack;
  const std::array commands{add_generate(app, generate), add_catalog(app, catalog), add_check(app, check),
                            add_import(app, importing),  add_render(app, render),   add_puzzle(app, puzzle),
                            add_pack(app, pack)};
  if (const auto status = parse_command_line(app, argc, argv)) return *status;

  const Console console{std::cout, std::cerr};
  if (commands[0]->parsed()) return run_generate(generate, console);
  if (commands[1]->parsed()) return run_catalog(catalog, console);
  if (commands[2]->parsed()) return run_check(check, console);
  if (commands[3]->parsed()) return run_import(importing, console);
  if (commands[5]->parsed()) return run_puzzle(puzzle, console);
  if (commands[6]->parsed()) return run_pack(pack, console);
  return run_render(render, console);
}

}  // namespace

int main(int argc, char** argv) {
  return delvewick::run_program("delvewick-level", [&] { return run(argc, argv); });
}
