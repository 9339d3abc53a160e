#include "game/designer/adventure/adventure_reading.h"

#include <algorithm>

#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/hash.h"
#include "engine/core/paths.h"
#include "engine/core/text.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/delve_file.h"
#include "game/designer/adventure/adventure_files.h"

namespace delvewick::designer {
namespace {

constexpr std::size_t largest_adventure_megabytes = 512;

void list_media(const SearchPath& files, const std::string& folder, int levels_left,
                std::vector<std::string>& names) {
  for (const std::string& entry : files.names_in(folder)) {
    if (entry.starts_with('.')) continue;
    const std::string name = fmt::format("{}/{}", folder, entry);
    const std::string plain = plain_name(entry);
    if (!files.find(name).exists()) {
      if (levels_left > 0) list_media(files, name, levels_left - 1, names);
    } else if (plain.ends_with(".png") || plain.ends_with(".ogg") || plain.ends_with(".json")) {
      names.push_back(name);
    }
  }
}

bool is_media_name(const std::string& name) {
  return std::ranges::count(game::media_folders, name.substr(0, name.find('/'))) > 0;
}

class AdventureReader {
 public:
  AdventureReader(std::shared_ptr<const Pack> pack, Warnings& warnings)
      : pack_{std::move(pack)}, warnings_{warnings} {}

  OpenedAdventure read(const std::string& campaign_name, bool may_be_pack) && {
    Adventure& adventure = opened_.adventure;
    campaign_ = utf8_of(pack_->path_of(campaign_name));
    const std::string text = text_of(campaign_name);
    JsonDocument document{text, campaign_};
    const int version = document.root().expect_format(game::campaign_format, game::campaign_version);
    const JsonTree root = parsed(campaign_name, text);
    const std::vector<JsonTree> depths = root["depths"].items();
    if (depths.empty() || std::ssize(depths) > game::most_campaign_depths)
      throw Failure{
          fmt::format("{}: expected 'depths' to list 1 to {} depths", campaign_, game::most_campaign_depths)};
    adventure.settings = root.without("depths");
    if (version >= 2 && may_be_pack) read_pack();
    read_named(root["preset"]);
    for (const JsonTree& vault : root["vaults"].items()) read_named(vault);
    for (const JsonTree& entry : depths) read_floor(entry);

    for (const auto& [name, written] : or_throw(adventure_files(adventure))) {
      if (const auto stamp = opened_.stamps.find(name); stamp != opened_.stamps.end())
        stamp->second.as_written = hash_bytes(written);
    }
    if (version < game::campaign_version || has_renamed_) opened_.stamps[campaign_name].as_written = 0;
    return std::move(opened_);
  }

 private:
  std::string bytes_of(const std::string& name) {
    std::string bytes = or_throw(pack_->read(name));
    bytes_ += bytes.size();
    if (bytes_ > largest_adventure_megabytes << 20)
      refuse(name,
             fmt::format("past the workbench's limit of {} MB an adventure", largest_adventure_megabytes));
    const std::uint64_t hash = hash_bytes(bytes);
    opened_.stamps[name] = {hash, hash};
    return bytes;
  }

  std::string text_of(const std::string& name) {
    if (pack_->leads_out(name)) refuse(name, "a link that leads out of the campaign's folder");
    Result<std::string> text = decode_text(bytes_of(name));
    if (!text) refuse(name, text.error().message);
    return *std::move(text);
  }

  JsonTree parsed(const std::string& name, const std::string& text) const {
    const Result<JsonTree> tree = JsonTree::parse(text);
    if (!tree) refuse(name, tree.error().message);
    return *tree;
  }

  [[noreturn]] void refuse(const std::string& name, const std::string& cause) const {
    throw Failure{fmt::format("{}: {}", utf8_of(pack_->path_of(name)), cause)};
  }

  void read_pack() {
    for (const std::string& name : pack_file_names(pack_)) {
      if (is_media_name(name)) {
        opened_.adventure.media[name] = std::make_shared<const std::string>(bytes_of(name));
      } else {
        opened_.adventure.documents[name] = parsed(name, text_of(name));
      }
    }
  }

  /// A preset's or a vault's file. One that is missing is left for the game's loader to report.
  void read_named(const JsonTree& node) {
    if (!node.is_text()) return;
    if (const Result<std::string> name = name_inside(*pack_, trimmed(node.text_or())))
      opened_.adventure.documents[*name] = parsed(*name, text_of(*name));
  }

  void read_floor(const JsonTree& entry) {
    std::vector<AdventureFloor>& floors = opened_.adventure.floors;
    const int depth = static_cast<int>(floors.size()) + 1;
    const std::string place = fmt::format("{}: depth {}", campaign_, depth);
    if (!entry.is_object()) throw Failure{place + ": expected an object"};
    read_named(entry["preset"]);
    AdventureFloor floor{entry.without("level")};
    const JsonTree level = entry["level"];
    if (!level.is_null() && !level.is_object()) {
      const Result<std::string> name = name_inside(*pack_, trimmed(level.text_or()));
      if (!name) throw Failure{fmt::format("{}: {}", place, name.error().message)};
      floor.file = *name;
    }
    if (!level.is_null()) {
      AnnotatedLevel design = or_throw(
          floor.file.empty()
              ? parse_annotated_level(level.pretty_text(), place, warnings_)
              : parse_annotated_level(text_of(floor.file), utf8_of(pack_->path_of(floor.file)), warnings_));
      design.level.depth = depth;
      floor.design = std::make_shared<const AnnotatedLevel>(std::move(design));
    }
    // Two depths may name one file, and each floor has to be free to change.
    if (!floor.file.empty() && std::ranges::count(floors, floor.file, &AdventureFloor::file) > 0) {
      floor.file.clear();
      has_renamed_ = true;
    }
    floors.push_back(std::move(floor));
  }

  std::shared_ptr<const Pack> pack_;
  Warnings& warnings_;
  std::string campaign_;
  OpenedAdventure opened_;
  std::size_t bytes_ = 0;
  bool has_renamed_ = false;
};

JsonTree with_borrowed_fields(const AdventureFloor& floor, int depth, const game::Outline& standard) {
  JsonTree entry = floor.entry;
  for (const game::ThemeStart& start : standard.themes) {
    if (start.depth == depth) entry = entry.with("theme", start.theme.name);
  }
  if (floor.design != nullptr) return entry;
  std::vector<JsonTree> bosses;
  for (const game::BossPlace& boss : standard.bosses) {
    if (boss.depth == depth) bosses.emplace_back(boss.monster.name);
  }
  if (!bosses.empty()) entry = entry.with("bosses", JsonTree::of(bosses));
  return std::ranges::count(standard.waystone_depths, depth) > 0 ? entry.with("waystone", true) : entry;
}

}  // namespace

Result<OpenedAdventure> read_adventure(const std::filesystem::path& path, Warnings& warnings) {
  return catching([&] {
    std::error_code absent;
    const bool is_folder = std::filesystem::is_directory(path, absent);
    if (!is_folder && game::is_delve_file(path))
      return AdventureReader{or_throw(game::open_campaign_source(path)), warnings}.read(
          game::campaign_file_name, true);
    const std::filesystem::path folder = is_folder ? absolute_path(path) : absolute_path(path).parent_path();
    const std::shared_ptr<const Pack> pack = folder_pack(folder);
    const std::string name =
        is_folder ? name_inside(*pack, game::campaign_file_name).value_or(game::campaign_file_name)
                  : utf8_of(path.filename());
    // The standard campaign's folder is the pack that lies under every adventure.
    const bool is_standard = std::filesystem::equivalent(folder, resource_root() / "assets", absent);
    OpenedAdventure opened = AdventureReader{pack, warnings}.read(name, !is_standard);
    if (name == game::campaign_file_name) opened.folder = folder;
    return opened;
  });
}

Adventure upgraded(Adventure adventure, const game::Outline& standard) {
  if (adventure.settings["version"].int_or(1) != 1) return adventure;
  adventure.settings = adventure.settings.with("version", game::campaign_version);
  for (int depth = 0; AdventureFloor & floor : adventure.floors)
    floor.entry = with_borrowed_fields(floor, ++depth, standard);
  return adventure;
}

std::vector<std::string> pack_file_names(const std::shared_ptr<const Pack>& pack) {
  // As in "art/themes/caves/wall.png", with one to spare.
  constexpr int deepest_media_folder = 3;
  const SearchPath files = search_path_of(pack);
  std::vector<std::string> names;
  for (const char* folder : game::json_folders) {
    for (const PackFile& file : files.files_in(folder, ".json")) names.push_back(file.name);
  }
  for (const char* folder : game::media_folders) list_media(files, folder, deepest_media_folder, names);
  return names;
}

}  // namespace delvewick::designer
