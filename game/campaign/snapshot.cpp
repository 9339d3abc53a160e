#include "game/campaign/snapshot.h"

#include <algorithm>

#include "game/campaign/campaign_file.h"
#include "game/campaign/save_file.h"
#include "game/campaign/saves/migration.h"
#include "game/campaign/saves/schema_json.h"
#include "game/campaign/saves/state_schema.h"

namespace delvewick::game::saves {
namespace {

struct Snapshot {
  State state;
  std::vector<std::string> mods;
  /// Read last, since it may need one of the mods.
  std::optional<JsonNode> plan;
};

State read_early_state(JsonNode root, const Content& content) {
  auto state = read_as<State>(root);
  migrate_to_version_3(state, content);
  return state;
}

Snapshot read_version_1(JsonNode root, const Content& content) { return {read_early_state(root, content)}; }

Snapshot read_version_2(JsonNode root, const Content& content) {
  return {read_early_state(root, content), read_as<std::vector<std::string>>(root["mods"]),
          root.find("plan")};
}

Snapshot read_version_3(JsonNode root, const Content& content) {
  auto state = read_as<State>(root);
  drop_stale_intents(state, content);
  return {std::move(state), read_as<std::vector<std::string>>(root["mods"]), root.find("plan")};
}

// One reader for each save version, oldest first. An older one migrates the data as it reads.
constexpr std::array version_readers{read_version_1, read_version_2, read_version_3};
static_assert(version_readers.size() == save_version);

/// A sentence about the mods that the game was played with and the content lacks; empty if there are none.
std::string missing_mods(const std::vector<std::string>& played_with, const Content& content) {
  std::string listed;
  int count = 0;
  for (const std::string& mod : played_with) {
    if (std::ranges::find(content.mods, mod) != content.mods.end()) continue;
    listed += fmt::format("{}'{}'", ++count == 1 ? "" : ", ", mod);
  }
  if (count == 0) return {};
  return fmt::format("played with the mod{} {}, which the mods folder lacks", count == 1 ? "" : "s", listed);
}

}  // namespace

JsonValue snapshot_json(const Campaign& campaign) {
  JsonValue head =
      JsonValue::document(save_format, save_version).set("mods", to_json(campaign.content().mods));
  JsonValue snapshot = with_fields(std::move(head), campaign.state());
  if (campaign.plan()) snapshot.set("plan", plan_json(*campaign.plan()));
  return snapshot;
}

Campaign read_snapshot(JsonNode root, const World& world, std::string_view source, Warnings& warnings) {
  const int version = root.expect_format(save_format, save_version);
  Snapshot snapshot = version_readers[version - 1](root, world.content);
  const std::string missing = missing_mods(snapshot.mods, world.content);
  std::shared_ptr<const DungeonPlan> plan;
  try {
    if (snapshot.plan) plan = std::make_shared<const DungeonPlan>(read_saved_plan(*snapshot.plan, world));
  } catch (const Failure& problem) {
    throw Failure{problem.what() + (missing.empty() ? "" : "; " + missing)};
  }
  Result<Campaign> campaign = Campaign::resume(world, std::move(snapshot.state), std::move(plan));
  if (!campaign) root.fail(missing + (missing.empty() ? "" : ": ") + campaign.error().message);
  if (!missing.empty()) warnings.push_back(fmt::format("{}: {}", source, missing));
  if (version < 3 && campaign->phase() != Phase::ended) campaign->join_story();
  return *std::move(campaign);
}

}  // namespace delvewick::game::saves
