#include <set>

#include "game/campaign/replay.h"
#include "game/campaign/save_file.h"
#include "tests/fuzz/targets/targets.h"

namespace delvewick::fuzz {
namespace {

bool read_as_replay(const FuzzContext& fuzz_context, const std::filesystem::path& file) {
  Warnings warnings;
  auto replay = load_replay(fuzz_context.world(), file, warnings);
  if (!replay || (replay->start.plan() && !is_quick_to_generate(*replay->start.plan())))
    return replay.has_value();
  play_back(*replay);
  // Playback stops at the first wrong hash, so run the commands again without checking hashes.
  for (const game::RecordedCommand& recorded : replay->commands) replay->start.run(recorded.command);
  return true;
}

/// Two heroes and nobody at the guild, which keeps a save small.
game::Campaign small_game(const FuzzContext& fuzz_context, game::Mode mode, int depth) {
  game::State state = or_throw(game::Campaign::quick_start(fuzz_context.world(), {"1", mode}, depth)).state();
  state.party.heroes = {state.party.heroes.front(), state.party.heroes.back()};
  state.roster.resize(1);
  return or_throw(game::Campaign::resume(fuzz_context.world(), std::move(state)));
}

}  // namespace

bool read_as_save(const FuzzContext& fuzz_context, std::string_view input) {
  const std::filesystem::path file = fuzz_context.put("input.json", input);
  if (names_format(input, "delvewick-replay")) return read_as_replay(fuzz_context, file);
  Warnings warnings;
  const auto campaign = load_campaign(fuzz_context.world(), file, warnings);
  if (campaign && (!campaign->plan() || is_quick_to_generate(*campaign->plan())))
    play_on(fuzz_context, fuzz_context.world(), *campaign, input);
  return campaign.has_value();
}

Seeds save_seeds(const FuzzContext& fuzz_context) {
  Seeds seeds{source_file("tests/formats/save_version_1.json"),
              source_file("tests/formats/save_version_2.json"),
              source_file("tests/formats/save_version_3_fight.json")};
  // Keep one save for each situation that a few short games reach.
  std::set<std::pair<game::Phase, bool>> situations;
  for (int number = 0; number < 12; ++number) {
    Random dice = Random::stream("seeds", "play", number);
    game::Campaign campaign = small_game(
        fuzz_context, number % 2 == 0 ? game::Mode::standard : game::Mode::classic, 1 + number % 6);
    game::Replay recording{campaign};
    for (int count = 0; count < 150; ++count) {
      if (const auto command = play_one(campaign, dice); command && count < 60)
        recording.record(*command, campaign);
      if (situations.emplace(campaign.phase(), campaign.state().lost_parties.empty()).second)
        seeds.push_back(save_text(campaign));
    }
    if (number == 4) seeds.push_back(replay_text(recording));
  }
  return seeds;
}

}  // namespace delvewick::fuzz
