#include "tests/fuzz/targets/fuzz_context.h"

#include <algorithm>
#include <fstream>
#include <stdexcept>

#include "engine/level_file/level_file.h"
#include "game/campaign/load_world.h"
#include "game/campaign/save_file.h"
#include "game/rules/queries/score.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/support/any_command.h"

namespace delvewick::fuzz {
namespace {

game::Command sensible_command(const game::Campaign& campaign, Random& dice) {
  using namespace game;
  const State& state = campaign.state();
  if (campaign.phase() == Phase::town) return EnterDungeon{};
  if (campaign.phase() == Phase::event)
    return dice.chance(30) ? Command{SkipEvent{}} : Choose{dice.below(7), "word"};
  if (campaign.phase() == Phase::chest)
    return dice.pick(std::array<Command, 3>{InspectChest{}, DisarmChest{}, OpenChest{}});
  if (campaign.phase() != Phase::fighting) {
    if (dice.chance(20)) return Use{};
    return Step{dice.chance(40) ? state.facing : dice.pick(directions)};
  }
  FightRound round;
  for (int hero = 0; hero < std::ssize(state.party.heroes); ++hero) {
    round.orders.push_back(dice.chance(75) ? default_order(campaign, hero)
                                           : dice.pick(legal_orders(campaign, hero, round.orders)));
  }
  return round;
}

}  // namespace

FuzzContext::FuzzContext() {
  Warnings warnings;
  arena_ = or_throw(load_level(source_root() / "tests/fuzz/seeds/arena.json", warnings));
  world_ = or_throw(game::load_world(source_root(), {}, warnings));
  world_.make_level = [level = arena_](const std::string&, int depth, const std::string&) mutable {
    level.depth = depth;
    return Result<Level>{level};
  };

  // Files that campaign files and art sources may refer to.
  put("arena.json", source_file("tests/fuzz/seeds/arena.json"));
  put("preset.json", source_file("tests/formats/preset_version_1.json"));
  put("sounds/instruments.sound", source_file("assets/source/sound/instruments.sound"));
  for (const char* group :
       {"shared", "icons/shared", "portraits/shared", "screens/shared", "monsters", "props"}) {
    const std::filesystem::path from = source_root() / "assets/source" / group;
    std::filesystem::copy(from, folder() / from.filename());
  }
}

std::filesystem::path FuzzContext::put(std::string_view name, std::string_view bytes) const {
  std::filesystem::path path = folder() / name;
  std::filesystem::create_directories(path.parent_path());
  // Remove the file first: some file systems sync to disk when a file is truncated, but not when it is
  // created.
  std::filesystem::remove(path);
  std::ofstream{path, std::ios::binary} << bytes;
  return path;
}

std::string source_file(std::string_view name) { return or_throw(read_file(source_root() / name)); }

bool names_format(std::string_view input, std::string_view format) {
  return input.find(format) != std::string_view::npos;
}

void require(bool holds, std::string_view what) {
  if (!holds) throw std::logic_error{std::string{what}};
}

bool is_quick_to_generate(const generator::Preset& preset) { return preset.width * preset.height <= 40 * 40; }

bool is_quick_to_generate(const game::DungeonPlan& plan) {
  const auto is_quick = [](const game::DepthPlan& depth) {
    const auto* preset = std::get_if<generator::Preset>(&depth);
    return preset == nullptr || is_quick_to_generate(*preset);
  };
  return std::ranges::all_of(plan.depths, is_quick) && (!plan.preset || is_quick_to_generate(*plan.preset));
}

std::optional<game::Command> play_one(game::Campaign& campaign, Random& dice) {
  game::Command command = dice.chance(65) ? sensible_command(campaign, dice) : any_command(campaign, dice);
  if (!campaign.run(command)) return std::nullopt;
  return command;
}

void play_on(const FuzzContext& fuzz_context, const game::World& world, game::Campaign campaign,
             std::string_view input) {
  constexpr int commands = 200;
  Random dice{hash_bytes(input)};
  for (int count = 0; count < commands; ++count) play_one(campaign, dice);
  score_of(campaign.state());
  state_hash(campaign);
  Warnings warnings;
  required(load_campaign(world, fuzz_context.put("played.json", save_text(campaign)), warnings),
           "the game no longer loads after play");
}

void require_round_trip(const Level& level) {
  Warnings warnings;
  const Level again = required(read_json(level_json(level).pretty_text(), "written", warnings, read_level),
                               "a written level does not load");
  require(again == level && warnings.empty(), "a written level loads as another");
}

}  // namespace delvewick::fuzz
