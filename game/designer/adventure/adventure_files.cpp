#include "game/designer/adventure/adventure_files.h"

#include "game/campaign/campaign_file.h"

namespace delvewick::designer {
namespace {

class AdventurePack : public Pack {
 public:
  AdventurePack(FileContents texts, const Adventure& adventure) : Pack{{}}, files_{adventure.media} {
    for (auto& [name, text] : texts) files_[name] = std::make_shared<const std::string>(std::move(text));
  }

  bool has(const std::string& name) const override { return files_.contains(name); }

  std::vector<std::string> names_in(const std::string& folder) const override {
    std::vector<std::string> names;
    for (const auto& [name, bytes] : files_) {
      if (name.starts_with(folder))
        names.push_back(name.substr(folder.size(), name.find('/', folder.size()) - folder.size()));
    }
    return names;
  }

  Result<std::string> read(const std::string& name) const override {
    if (!has(name)) return failure("{}: cannot be read: there is no such file", name);
    return *files_.at(name);
  }

 private:
  std::map<std::string, std::shared_ptr<const std::string>> files_;
};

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
  return adventure_files(adventure).map([&](FileContents texts) -> std::shared_ptr<const Pack> {
    return std::make_shared<const AdventurePack>(std::move(texts), adventure);
  });
}

Result<std::shared_ptr<const game::DungeonPlan>> adventure_plan(const game::World& world,
                                                                const Adventure& adventure,
                                                                Warnings& warnings) {
  return adventure_pack(adventure).and_then([&](const std::shared_ptr<const Pack>& pack) {
    return game::load_campaign_from(world, pack, warnings);
  });
}

}  // namespace delvewick::designer
