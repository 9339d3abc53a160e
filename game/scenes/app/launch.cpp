#include "game/scenes/app/launch.h"

#include "engine/core/ranges.h"
#include "engine/core/seed.h"
#include "engine/level_file/level_file.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/checks/level_check.h"
#include "game/scenes/context/viewport.h"
#include "game/scenes/menus/new_game.h"
#include "game/scenes/menus/party_menu.h"
#include "game/scenes/runs/lifecycle.h"
#include "game/scenes/words/translation.h"

namespace delvewick::scenes {
namespace {

void try_level(AppContext& context, const game::NewGame& game, const std::string& file, bool for_designer) {
  Warnings warnings;
  const Level level = or_throw(load_level(path_from_utf8(file), warnings));
  Result<game::Campaign> campaign = game::Campaign::on_level(context.world, game, level);
  if (campaign) {
    // An unfinished level may be played, but its faults are reported first.
    const Proof proof = game::check_playable(campaign->content(), level);
    if (!proof.holds()) warnings.push_back(fmt::format("{}: {}", file, proof.faults.front().words));
    enter_game(context, *std::move(campaign), Origin::trial);
  } else if (for_designer) {
    // The workbench is the place to mend a level that the game refuses.
    warnings.push_back(fmt::format("{}: {}", file, campaign.error().message));
    context.navigator.show_phase(SceneEntry::returning);
  } else {
    throw Failure{fmt::format("{}: {}", file, campaign.error().message)};
  }
  for (const std::string& warning : warnings) context.report_problem(warning);
}

}  // namespace

Result<> launch(AppContext& context, const Launch& flags) {
  game::NewGame game{.seed = flags.seed.value_or(fresh_seed()), .preset = flags.preset};
  if (flags.difficulty) {
    if (flags.difficulty->empty()) return failure("--difficulty: expected a name, such as 'normal'");
    game.difficulty = {*flags.difficulty};
  }
  for (const std::string& id : flags.challenges) game.challenges.push_back({id});
  const bool in_dungeon = flags.quick_start || flags.depth;
  if (!flags.level_file && !flags.campaign_file && !in_dungeon && !flags.seed && !flags.difficulty &&
      flags.preset.empty() && flags.challenges.empty()) {
    context.navigator.show_phase(SceneEntry::returning);
    return {};
  }
  const Origin origin = flags.as_trial ? Origin::trial : Origin::new_run;
  const Result<std::string> seed = parse_seed(game.seed);
  if (!seed) return failure("--seed: {}", seed.error().message);
  game.seed = *seed;
  return catching([&] {
    if (flags.campaign_file) {
      Warnings warnings;
      game.plan =
          or_throw(game::load_campaign_file(context.world, path_from_utf8(*flags.campaign_file), warnings));
      for (const std::string& warning : warnings) context.report_problem(warning);
    }
    game.pictures = context.viewport.art_check(files_for(context.world.content, game.plan.get()));
    if (flags.level_file) {
      try_level(context, game, *flags.level_file, flags.as_trial);
    } else if (in_dungeon) {
      enter_game(context, or_throw(game::Campaign::quick_start(context.world, game, flags.depth.value_or(1))),
                 origin);
    } else {
      game::Campaign campaign = or_throw(game::Campaign::begin(context.world, game));
      if (flags.as_trial || !needs_party_chosen(game)) {
        enter_game(context, std::move(campaign), origin);
        return;
      }
      // It can be played, so only its party is left to choose.
      context.navigator.show_phase(SceneEntry::returning);
      begin_game(context, game, StartPlace::in_dungeon);
    }
  });
}

Result<std::string> text_to_translate(const std::filesystem::path& resources, const UserFolder& folder) {
  return catching([&] {
    Warnings warnings;
    const game::Content content = or_throw(game::load_content(resources, folder.mods(), warnings));
    return or_throw(Languages::load(content, folder.text(), warnings))
        .phrases_in(Languages::english, warnings)
        .file_text();
  });
}

Result<platform::PixelSize> parse_window_size(const std::string& text) {
  constexpr int least = 320;
  constexpr int most = 8192;
  const auto [width, height] = parse_two_numbers("--window", "WxH", text).value_or(std::pair{0, 0});
  if (std::min(width, height) < least || std::max(width, height) > most) {
    return failure("--window: expected WIDTHxHEIGHT, each from {} to {}, found '{}'", least, most, text);
  }
  return platform::PixelSize{width, height};
}

}  // namespace delvewick::scenes
