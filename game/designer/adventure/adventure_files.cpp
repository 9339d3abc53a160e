#include "game/designer/adventure/adventure_files.h"

#include "engine/core/shared_pack.h"
#include "game/campaign/campaign_file.h"

namespace delvewick::designer {
namespace {

JsonTree entry_json(const AdventureFloor& floor) {
  if (floor.design == nullptr) return floor.entry;
  if (!floor.file.empty()) return floor.entry.with("level", floor.file);
  return floor.entry.with("level", or_throw(JsonTree::parse(or_throw(level_text(*floor.design)))));
}

}  // namespace

JsonTree campaign_json(const Adventure& adventure) {
  std::vector<JsonTree> depths;
  depths.reserve(adventure.floors.size());
  for (const AdventureFloor& floor : adventure.floors) depths.push_back(entry_json(floor));
  return adventure.settings.with("depths", JsonTree::of(depths));
}

Result<FileContents> adventure_files(const Adventure& adventure) {
  return catching([&] {
    FileContents files;
    for (const auto& [name, document] : adventure.documents) files[name] = document.pretty_text();
    for (const AdventureFloor& floor : adventure.floors) {
      if (floor.design != nullptr && !floor.file.empty())
        files[floor.file] = or_throw(level_text(*floor.design));
    }
    files[game::campaign_file_name] = campaign_json(adventure).pretty_text();
    return files;
  });
}

Result<std::shared_ptr<const Pack>> adventure_pack(const Adventure& adventure) {
  return adventure_files(adventure).map(
      [&](FileContents texts) { return shared_pack({}, std::move(texts), adventure.media); });
}

Result<std::shared_ptr<const game::DungeonPlan>> adventure_plan(const game::World& world,
                                                                const Adventure& adventure,
                                                                Warnings& warnings) {
  return adventure_pack(adventure).and_then([&](const std::shared_ptr<const Pack>& pack) {
    return game::load_campaign_from(world, pack, warnings);
  });
}

}  // namespace delvewick::designer
