#include "engine/dungeon/route.h"
#include "engine/generator/generator.h"
#include "engine/level_file/level_file.h"
#include "engine/maps/text_map.h"
#include "engine/metrics/metrics.h"
#include "engine/proof/proof.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/load_world.h"
#include "tests/fuzz/targets/targets.h"

namespace delvewick::fuzz {
namespace {

bool use_level(const FuzzContext& fuzz_context, const Level& level, std::string_view input) {
  require_round_trip(level);
  if (prove(level).holds()) route_to_goal(level);
  measure(level);
  text_map(level, fuzz_context.world().content.looks);
  if (auto game = game::Campaign::on_level(fuzz_context.world(), {.seed = "1"}, level))
    play_on(fuzz_context, fuzz_context.world(), *std::move(game), input);
  return true;
}

bool use_library(const FuzzContext& fuzz_context, const generator::Library& library,
                 const generator::Preset& preset, std::string_view input) {
  if (!is_quick_to_generate(preset)) return true;
  const int depth = Random{hash_bytes(input)}.between(1, 11);
  const auto level =
      generate(library, game::generator_tables(fuzz_context.world().content), "1", depth, preset);
  if (level) require_round_trip(*level);
  return true;
}

bool read_for_generator(const FuzzContext& fuzz_context, const std::filesystem::path& file,
                        std::string_view input) {
  Warnings warnings;
  const generator::Library& shipped = *fuzz_context.world().library;
  if (names_format(input, "delvewick-preset")) {
    const auto preset = generator::load_preset(file, warnings);
    return preset && use_library(fuzz_context, shipped, *preset, input);
  }
  generator::Preset roomy = or_throw(find_preset(shipped, "rogue", warnings));
  roomy.set_pieces = {1, 1};
  if (names_format(input, "delvewick-vault")) {
    const auto vault = generator::load_vault(file, warnings);
    return vault && use_library(fuzz_context, {{}, {*vault}, shipped.furnishings}, roomy, input);
  }
  const auto furnishing = generator::load_furnishing(file, warnings);
  if (!furnishing) return false;
  generator::Library library = shipped;
  for (generator::Furnishing& each : library.furnishings) each.theme = std::exchange(each, *furnishing).theme;
  return use_library(fuzz_context, library, roomy, input);
}

bool read_as_campaign_file(const FuzzContext& fuzz_context, const std::filesystem::path& file,
                           std::string_view input) {
  Warnings warnings;
  const auto plan = game::load_campaign_file(fuzz_context.world(), file, warnings);
  if (!plan || !is_quick_to_generate(**plan)) return plan.has_value();
  if (auto game = game::Campaign::begin(fuzz_context.world(), {.seed = "1", .plan = *plan}))
    play_on(fuzz_context, fuzz_context.world(), *std::move(game), input);
  return true;
}

}  // namespace

bool read_as_level(const FuzzContext& fuzz_context, std::string_view input) {
  const std::filesystem::path file = fuzz_context.put("input.json", input);
  if (names_format(input, game::campaign_format)) return read_as_campaign_file(fuzz_context, file, input);
  if (!names_format(input, level_format)) return read_for_generator(fuzz_context, file, input);
  Warnings warnings;
  const auto level = load_level(file, warnings);
  return level && use_level(fuzz_context, *level, input);
}

Seeds level_seeds(const FuzzContext&) {
  Seeds seeds;
  for (const char* name : {"tests/fuzz/seeds/arena.json", "tests/fuzz/seeds/campaign.json",
                           "levels/first_steps.json", "levels/the_wheel.json", "levels/the_sluice.json",
                           "levels/tyrants_anvil.json", "tests/formats/level_version_2_dressed.json",
                           "tests/formats/level_version_2_puzzles.json", "levels/presets/caves.json",
                           "tests/formats/preset_version_1.json", "tests/formats/vault_version_1.json",
                           "tests/formats/vault_version_2.json", "levels/vaults/tyrant_lair.json",
                           "levels/vaults/dart_gallery.json", "tests/formats/furnishing_version_1.json"}) {
    seeds.push_back(source_file(name));
  }
  return seeds;
}

}  // namespace delvewick::fuzz
