#include "game/campaign/saves/snapshot.h"

#include "game/campaign/save_file.h"
#include "game/campaign/saves/schema_json.h"
#include "game/campaign/saves/state_schema.h"

namespace delvewick::game::saves {
namespace {

State read_current_version(JsonNode root) { return read_as<State>(root); }

// One reader for each version there has been, oldest first. An older one migrates as it reads.
constexpr std::array version_readers{read_current_version};
static_assert(version_readers.size() == save_version);

}  // namespace

JsonValue snapshot_json(const State& state) {
  return with_fields(JsonValue::document(save_format, save_version), state);
}

Campaign read_snapshot(JsonNode root, const World& world) {
  const int version = root.expect_format(save_format, save_version);
  Result<Campaign> campaign = Campaign::resume(world, version_readers[version - 1](root));
  if (!campaign) root.fail(campaign.error().message);
  return *std::move(campaign);
}

}  // namespace delvewick::game::saves
