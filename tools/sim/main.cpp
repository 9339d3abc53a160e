#include <iostream>

#include "engine/core/command_line.h"
#include "engine/core/files.h"
#include "engine/core/jobs.h"
#include "tools/sim/subcommands.h"

namespace delvewick::sim {
namespace {

constexpr const char* program_name = "delvewick-sim";

int run_sim(int argc, char** argv) {
  CLI::App app{"Plays Delvewick with bots, checks recorded games, and looks into saves.", program_name};
  app.require_subcommand(1);

  PlayOptions options{.jobs = processor_count()};
  std::string bot = "careful";
  std::string format = "text";
  CLI::App* playing = app.add_subcommand("play", "Let a bot play one game for each seed");
  playing->add_option("--seeds", options.seeds, "A range of numbers, or one seed")
      ->type_name("A..B")
      ->required();
  playing->add_option("--bot", bot, "Who plays")
      ->transform(CLI::IsMember({"careful", "novice", "reckless"}, CLI::ignore_case))
      ->capture_default_str();
  playing->add_option("--difficulty", options.difficulty, "gentle, normal (the default) or hard")
      ->type_name("ID");
  playing->add_option("--challenge", options.challenges, "Challenges to play with, with commas between")
      ->delimiter(',')
      ->type_name("ID");
  playing->add_option("--wipes", options.wipes, "Go on after up to so many wipes")
      ->check(CLI::Range(0, 1'000'000))
      ->capture_default_str();
  std::vector<std::string> without;
  playing->add_option("--without", without, "What the bot goes without, with commas between")
      ->delimiter(',')
      ->transform(CLI::IsMember({"intents", "targets", "skills", "talents", "relics"}, CLI::ignore_case));
  playing->add_option("--party", options.party_file, "In place of the ready-made party")->type_name("FILE");
  playing
      ->add_option("--campaign", options.campaign_file,
                   "Play this campaign: its folder, its file or a .delve file")
      ->type_name("FILE");
  playing->add_option("--max-turns", options.max_turns, "End a game at this turn")
      ->check(CLI::Range(0, 100'000'000))
      ->capture_default_str();
  playing->add_option("--jobs", options.jobs, "Games at once")
      ->check(CLI::Range(1, 256))
      ->capture_default_str();
  playing->add_option("--record", options.record_folder, "Write each game's replay here")->type_name("DIR");
  playing->add_option("--save", options.save_file, "Save the last game as it ends")->type_name("FILE");
  playing->add_option("--format", format, "A report, or a line of JSON a game")
      ->transform(CLI::IsMember({"text", "jsonl"}, CLI::ignore_case))
      ->capture_default_str();

  CLI::App* telling = app.add_subcommand("story", "Print all that the story shows in one of a bot's games");
  telling->add_option("--seed", options.seeds, "The game's seed")->required();
  telling
      ->add_option("--campaign", options.campaign_file,
                   "Play this campaign: its folder, its file or a .delve file")
      ->type_name("FILE");
  telling->add_option("--wipes", options.wipes, "Go on after up to so many wipes")
      ->check(CLI::Range(0, 1'000'000))
      ->capture_default_str();

  std::vector<std::string> files;
  CLI::App* replaying =
      app.add_subcommand("replay", "Check that recorded games give the same hash at every turn");
  replaying->add_option("FILE", files, "Replays or bug reports")->required();
  CLI::App* inspecting = app.add_subcommand("inspect", "Load a save and describe it in JSON");
  inspecting->add_option("SAVE", files, "A save")->expected(1)->required();

  std::string mods;
  for (CLI::App* subcommand : {playing, telling, replaying, inspecting}) {
    subcommand
        ->add_option("--mods", mods,
                     subcommand == playing || subcommand == telling
                         ? "Load these mods"
                         : "Load these mods, not `mods` beside the file")
        ->check(CLI::ExistingDirectory);
  }
  if (const auto status = parse_command_line(app, argc, argv)) return *status;

  const SimConsole console{std::cout, std::cerr};
  const bool beside_file = mods.empty() && !files.empty();
  const game::World world = world_with_mods(
      beside_file ? path_from_utf8(files.front()).parent_path() / "mods" : path_from_utf8(mods), console);
  if (*replaying) return replay(world, files, console);
  if (*inspecting) return inspect(world, files.front(), console);
  if (*telling) return tell_story(world, options, console);
  options.bot = *from_name<BotKind>(bot);
  for (const std::string& name : without) options.without.add(*from_name<Handicap>(name));
  options.json_lines = format == "jsonl";
  return play(world, options, console);
}

}  // namespace
}  // namespace delvewick::sim

int main(int argc, char** argv) {
  using namespace delvewick;
  return run_program(sim::program_name, [&] { return sim::run_sim(argc, argv); });
}
