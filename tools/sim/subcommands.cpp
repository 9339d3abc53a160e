#include "tools/sim/subcommands.h"

#include <cctype>

#include "engine/core/backups.h"
#include "engine/core/exit_status.h"
#include "engine/core/files.h"
#include "engine/core/jobs.h"
#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"
#include "engine/core/output.h"
#include "engine/core/ranges.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/load_world.h"
#include "game/campaign/replay.h"
#include "game/campaign/save_file.h"
#include "game/campaign/storage/save_writer.h"
#include "game/rules/queries/score.h"
#include "tools/sim/party_file.h"
#include "tools/sim/report.h"
#include "tools/sim/transcript.h"
#include "tools/sim/variety.h"

namespace delvewick::sim {
namespace {

// A seed is any text, and must not spell a path.
std::filesystem::path replay_file(const PlayOptions& options, std::string seed) {
  const auto is_odd = [](unsigned char letter) {
    return letter < 0x80 && std::isalnum(letter) == 0 && letter != '-';
  };
  std::ranges::replace_if(seed, is_odd, '_');
  return path_from_utf8(options.record_folder) / path_from_utf8(fmt::format("seed-{}.json", seed));
}

// No input of `play` is a save or a replay, so guarding those kinds guards the inputs too.
void check_outputs(const PlayOptions& options, const SeedRange& seeds) {
  if (!options.save_file.empty()) {
    const std::filesystem::path save = path_from_utf8(options.save_file);
    for (const std::filesystem::path& file : {save, backup_path(save)})
      or_throw(check_output(file, "delvewick-save"));
  }
  if (options.record_folder.empty()) return;
  for (std::int64_t index = 0; index < seeds.size(); ++index)
    or_throw(check_output(replay_file(options, seeds[index]), "delvewick-replay"));
}

void check_difficulty(const game::Content& content, const std::string& id) {
  if (id.empty() || content.difficulties.contains({id})) return;
  std::string known;
  for (const game::Difficulty& difficulty : content.difficulties)
    known += (known.empty() ? "" : ", ") + difficulty.id.name;
  throw Failure{fmt::format("--difficulty: expected one of {}, found '{}'", known, id)};
}

std::string heading_of(const PlayOptions& options) {
  std::string text = fmt::format("The {} bot, seeds {}", name_of(options.bot), options.seeds);
  if (!options.difficulty.empty()) text += ", on " + options.difficulty;
  for (const std::string& challenge : options.challenges) text += ", with " + challenge;
  if (options.wipes > 0) text += fmt::format(", wipes allowed: {}", options.wipes);
  for (const Handicap handicap : options.without.list())
    text += fmt::format(", without {}", name_of(handicap));
  return text + "\n\n";
}

GameRecord play_seed(const game::World& world, const PlayOptions& options, const PartyPlan& party,
                     const game::NewGame& game, bool is_last) {
  game::Campaign campaign = or_throw(game::Campaign::begin(world, game));
  game::Replay recording{campaign};
  Watcher recorder;
  if (!options.record_folder.empty()) {
    recorder = [&](const game::Command& command, const game::Campaign& after) {
      recording.record(command, after);
    };
  }
  GameRecord record = play_game(campaign, bot_for(options.bot, campaign, party.goals, options.without),
                                {options.max_turns, options.wipes}, recorder);

  if (recorder) or_throw(write_file(replay_file(options, game.seed), replay_text(recording)));
  if (is_last && !options.save_file.empty()) {
    or_throw(game::write_save(path_from_utf8(options.save_file), save_text(campaign)));
  }
  return record;
}

int replay_one(const game::World& world, const std::string& file, const SimConsole& console) {
  Warnings warnings;
  const Result<game::Replay> recording = load_replay(world, path_from_utf8(file), warnings);
  console.warn(warnings);
  if (!recording) {
    console.messages << recording.error().message << '\n';
    return exit_bad_input;
  }
  const Result<game::Campaign> end = play_back(*recording);
  if (!end) {
    console.messages << file << ": " << end.error().message << '\n';
    return exit_check_failed;
  }
  console.results << fmt::format("{}: all {} commands match, to turn {} and state_hash {}\n", file,
                                 recording->commands.size(), end->state().run_stats.turns,
                                 game::hash_text(state_hash(*end)));
  return exit_done;
}

std::vector<std::string> status_names(const game::Statuses& statuses) {
  std::vector<std::string> names;
  if (statuses.is_dead()) names.emplace_back("dead");
  if (statuses.life == game::Life::ashes) names.emplace_back("ashes");
  for (const game::ActiveStatus& status : statuses.active) names.push_back(status.kind.name);
  return names;
}

JsonValue hero_summary(const game::Hero& hero) {
  return JsonValue::object()
      .set("name", hero.name)
      .set("class", hero.hero_class.name)
      .set("level", hero.level)
      .set("hit_points", hero.hit_points)
      .set("max_hit_points", hero.max_hit_points)
      .set("statuses", JsonValue::list(status_names(hero.statuses), std::identity{}));
}

}  // namespace

void SimConsole::warn(Warnings& warnings) const {
  for (const std::string& warning : std::exchange(warnings, {})) messages << "warning: " << warning << '\n';
}

game::World world_with_mods(const std::filesystem::path& mods_folder, const SimConsole& console) {
  Warnings warnings;
  Result<game::World> world = game::load_world(resource_root(), mods_folder, warnings);
  console.warn(warnings);
  return or_throw(std::move(world));
}

int play(const game::World& world, const PlayOptions& options, const SimConsole& console) {
  const SeedRange seeds = or_throw(parse_seeds("--seeds", options.seeds));
  check_outputs(options, seeds);
  PartyPlan party;
  Warnings warnings;
  std::shared_ptr<const game::DungeonPlan> plan;
  if (!options.campaign_file.empty())
    plan = or_throw(load_campaign_file(world, path_from_utf8(options.campaign_file), warnings));
  const game::World& played = plan ? planned_world(world, plan) : world;
  const game::Content& content = played.content;
  std::vector<game::ChallengeId> challenges;
  challenges.reserve(options.challenges.size());
  for (const std::string& id : options.challenges) challenges.push_back({id});
  check_difficulty(content, options.difficulty);
  if (!options.party_file.empty())
    party = or_throw(load_party(content, path_from_utf8(options.party_file), warnings));
  console.warn(warnings);
  std::vector<GameRecord> games;
  run_jobs(
      seeds.size(), options.jobs,
      [&](std::int64_t index) {
        return play_seed(world, options, party,
                         {.seed = seeds[index],
                          .party = party.heroes,
                          .plan = plan,
                          .difficulty = {options.difficulty},
                          .challenges = challenges},
                         index + 1 == seeds.size());
      },
      [&](GameRecord game) {
        if (options.json_lines) {
          console.results << json_line(game) << '\n' << std::flush;
        } else {
          games.push_back(std::move(game));
        }
      });
  if (!options.json_lines)
    console.results << heading_of(options) << text_report(games) << variety_report(games, all_ids(played))
                    << story_report(games, content);
  return exit_done;
}

int tell_story(const game::World& world, const PlayOptions& options, const SimConsole& console) {
  Warnings warnings;
  game::NewGame game{.seed = options.seeds};
  if (!options.campaign_file.empty())
    game.plan = or_throw(load_campaign_file(world, path_from_utf8(options.campaign_file), warnings));
  console.warn(warnings);
  game::Campaign campaign = or_throw(game::Campaign::begin(world, game));
  console.results << story_transcript(campaign, bot_for(options.bot, campaign, {}, options.without),
                                      {options.max_turns, options.wipes});
  return exit_done;
}

int replay(const game::World& world, const std::vector<std::string>& files, const SimConsole& console) {
  int worst = exit_done;
  for (const std::string& file : files) worst = std::max(worst, replay_one(world, file, console));
  return worst;
}

int inspect(const game::World& world, const std::string& save_file, const SimConsole& console) {
  const std::filesystem::path path = path_from_utf8(save_file);
  Warnings warnings;
  const Result<game::Campaign> campaign = load_campaign(world, path, warnings);
  console.warn(warnings);
  if (!campaign) {
    const std::filesystem::path backup = backup_path(path);
    const bool has_backup = load_campaign(world, backup, warnings).has_value();
    throw Failure{campaign.error().message +
                  (has_backup ? "\nIts previous copy loads: " + utf8_of(backup) : "")};
  }
  const auto read_version = [](JsonNode root) { return root["version"].as_int(1, game::save_version); };
  const game::State& state = campaign->state();
  console.results << JsonValue::object()
                         .set("version", or_throw(read_json_file(path, warnings, read_version)))
                         .set("seed", state.seed)
                         .set_optional("campaign", game::campaign_name(campaign->plan().get()))
                         .set("mode", state.mode)
                         .set("phase", campaign->phase())
                         .set_optional("ending", state.ending)
                         .set("depth", state.depth)
                         .set("x", state.cell.x)
                         .set("y", state.cell.y)
                         .set("facing", state.facing)
                         .set("deepest", state.run_stats.deepest)
                         .set("turns", state.run_stats.turns)
                         .set("fights", state.run_stats.fights)
                         .set("gold", state.party.gold)
                         .set("has_amulet", state.party.has_goal)
                         .set("score", score_of(state))
                         .set("party", JsonValue::list(state.party.heroes, hero_summary))
                         .set("state_hash", game::hash_text(state_hash(*campaign)))
                         .compact_text()
                  << '\n';
  return exit_done;
}

}  // namespace delvewick::sim
