#include "game/campaign/replay.h"

#include "engine/core/version.h"
#include "game/campaign/save_file.h"
#include "game/campaign/saves/command_schema.h"
#include "game/campaign/saves/schema_json.h"
#include "game/campaign/snapshot.h"

namespace delvewick::game {
namespace {

constexpr std::string_view replay_format = "delvewick-replay";
constexpr int replay_version = 1;

JsonValue recorded_json(const RecordedCommand& recorded) {
  return saves::to_json(recorded.command).set("hash", hash_text(recorded.hash));
}

}  // namespace

void Replay::record(Command command, const Campaign& after) {
  commands.push_back({std::move(command), state_hash(after)});
}

std::string replay_text(const Replay& replay) {
  return JsonValue::document(replay_format, replay_version)
      .set("recorded_by", program_version())
      .set("start", saves::snapshot_json(replay.start))
      .set("commands", JsonValue::list(replay.commands, recorded_json))
      .pretty_text();
}

Result<Replay> load_replay(const World& world, const std::filesystem::path& path, Warnings& warnings) {
  return read_json_file(path, warnings, [&](JsonNode root) {
    root.expect_format(replay_format, replay_version);
    if (const std::string recorder = root["recorded_by"].as_text(); recorder != program_version()) {
      warnings.push_back(
          fmt::format("{}: recorded by Delvewick {}, whose rules may differ", utf8_of(path), recorder));
    }
    Replay replay{saves::read_snapshot(root["start"], world, utf8_of(path), warnings)};
    for (const JsonNode entry : root["commands"].items()) {
      replay.commands.push_back({saves::read_as<Command>(entry), saves::read_hex(entry["hash"])});
    }
    return replay;
  });
}

Result<Campaign> play_back(const Replay& replay) {
  Campaign campaign = replay.start;
  for (std::size_t index = 0; index < replay.commands.size(); ++index) {
    const RecordedCommand& recorded = replay.commands[index];
    const int turn = campaign.state().run_stats.turns;
    const Outcome outcome = campaign.run(recorded.command);
    const std::uint64_t hash = state_hash(campaign);
    if (outcome && hash == recorded.hash) continue;
    return failure("commands[{}], on turn {}, {}: {}", index, turn,
                   outcome ? fmt::format("gives the hash {}", hash_text(hash))
                           : fmt::format("is refused ({})", name_of(outcome.error())),
                   recorded_json(recorded).compact_text());
  }
  return campaign;
}

}  // namespace delvewick::game
