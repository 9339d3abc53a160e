#include <algorithm>
#include <map>

#include "engine/core/pack_json.h"
#include "engine/core/paths.h"
#include "engine/dungeon/features.h"
#include "engine/looks/district_file.h"
#include "engine/looks/looks_json.h"
#include "game/content/borrowed_art.h"
#include "game/content/outline_file.h"
#include "game/content/reading/reader.h"

namespace delvewick::game {
namespace {

namespace fs = std::filesystem;

class Loader {
 public:
  Loader() = default;
  explicit Loader(Content complete) : content_{std::move(complete)}, has_rules_{true} {}

  void read_file(const PackFile& file, Warnings& warnings) {
    files_.push_back(file);
    file_ = utf8_of(file.path());
    or_throw(read_json_file(file, warnings, [this](JsonNode root) {
      read_sections(root);
      return true;
    }));
  }

  Content finish(const fs::path& folder) {
    if (const auto dangling = references_.first_dangling(content_)) fail_at(*dangling);
    if (const auto missing = missing_part()) {
      throw Failure{fmt::format("{}: the game's data has no {}", utf8_of(folder), *missing)};
    }
    for (const ReadyHero& hero : content_.heroes) {
      if (const auto fault = design_fault(content_, hero.design)) {
        // A mod may spoil a hero of the game's own by changing a race or a class.
        hero_places_.try_emplace(hero.id.name, fmt::format(R"({}: with these mods, "{}" in heroes.json)",
                                                           utf8_of(folder), hero.id.name));
        throw Failure{fmt::format("{}: the guild would not take this hero: {}", hero_places_[hero.id.name],
                                  words_for(*fault))};
      }
    }
    return std::move(content_);
  }

 private:
  // Reads the files again, since only a reader knows the path of a field.
  [[noreturn]] void fail_at(const IdReferences::Dangling& dangling) const {
    Loader again;
    again.content_ = content_;
    again.has_rules_ = true;
    again.references_ = IdReferences{dangling};
    Warnings repeated;
    for (const PackFile& file : files_) again.read_file(file, repeated);
    // Only if a file has changed in between.
    throw Failure{fmt::format("{}: {}", file_, dangling.problem)};
  }

  void read_sections(JsonNode root) {
    root.expect_format("delvewick-content", 1);
    read_table(root, "races", content_.races, read_race);
    read_table(root, "classes", content_.classes, read_class);
    read_table(root, "heroes", content_.heroes, read_ready_hero);
    read_table(root, "spells", content_.spells, read_spell);
    read_table(root, "items", content_.items, read_item_kind);
    read_table(root, "monsters", content_.monsters, read_monster_kind);
    read_table(root, "themes", content_.themes, read_theme);
    read_table(root, "traps", content_.traps, read_trap_kind);
    read_table(root, "draughts", content_.fountain_effects, read_fountain_effect);
    read_table(root, "statuses", content_.statuses, read_status_kind);
    read_table(root, "skills", content_.skills, read_skill);
    read_table(root, "paths", content_.paths, read_path);
    read_table(root, "talents", content_.talents, read_talent);
    read_table(root, "relics", content_.relics, read_relic);
    read_table(root, "affixes", content_.affixes, read_affix);
    read_table(root, "formations", content_.formations, read_formation);
    read_table(root, "difficulties", content_.difficulties, read_difficulty);
    read_table(root, "challenges", content_.challenges, read_challenge);
    read_looks(root, content_.looks);
    read_theme_looks(root, content_.looks);
    for (const JsonNode theme : root.items_of("themes")) {
      if (const auto maps = theme.find_as<ImportedMaps>("imports"))
        content_.import_themes[*maps] = {theme["id"].as_name()};
    }
    if (const auto rules = root.find("rules")) {
      read_tuning(*rules, !has_rules_, content_.tuning, references_);
      read_depth_rules(*rules, content_.outline);
      has_rules_ = true;
    }
  }

  template <class Entry>
  void read_table(JsonNode root, std::string_view section, Table<Entry>& table,
                  Entry (*read)(JsonNode, IdReferences&)) {
    for (const JsonNode entry : root.items_of(section)) {
      // Pictures and sounds are found by id.
      const std::string id = read_plain_name(entry["id"]);
      if (section == "heroes") hero_places_[id] = fmt::format(R"({}: "{}" in {})", file_, id, section);
      try {
        table.put(read(entry, references_));
      } catch (const Failure& problem) {
        // A JSON path gives only the entry's number.
        throw Failure{fmt::format(R"({} (in "{}"))", problem.what(), id)};
      }
    }
  }

  // Checks what the rules assume about the content.
  std::optional<std::string> missing_part() const {
    if (!has_rules_) return R"("rules")";
    if (std::ranges::none_of(content_.heroes, &ReadyHero::in_party)) return "ready-made party";
    if (content_.fountain_effects.size() == 0) return R"("draughts")";
    const ItemKind* gold = content_.items.find({std::string{gold_item}});
    if (!gold || gold->category != Category::gold) return R"(item "gold" of the category "gold")";
    for (const std::string_view trap : names_of(TrapType{})) {
      if (!content_.traps.contains({std::string{trap}})) return fmt::format(R"(trap "{}")", trap);
    }
    for (const std::string_view feature : feature_names) {
      if (!content_.looks.find(LookKind::feature, feature)) return fmt::format(R"(look "{}")", feature);
    }
    return std::nullopt;
  }

  Content content_;
  IdReferences references_;
  std::vector<PackFile> files_;
  std::string file_;
  std::map<std::string, std::string> hero_places_;
  bool has_rules_ = false;
};

void read_standard_campaign(Content& content, Warnings& warnings) {
  content.outline =
      or_throw(read_json_file(content.files.find(campaign_file_name), warnings, [&](JsonNode root) {
        root.expect_format(campaign_format, campaign_version);
        // Other campaigns fall back on these.
        root["goal"];
        root["ending"]["picture"];
        // These are shown only for other campaigns.
        root.find("name");
        root.find("description");
        return read_outline(root, content);
      }));
  restyle_goal(content);
  content.shipped_themes = content.outline.themes;
}

}  // namespace

Content with_content_files(Content content, const std::vector<PackFile>& files, const fs::path& folder,
                           Warnings& warnings) {
  Loader loader{std::move(content)};
  for (const PackFile& file : files) loader.read_file(file, warnings);
  Content read = loader.finish(folder);
  add_borrowed_art(read.files, read);
  return read;
}

Result<Content> load_content(const fs::path& resources, const fs::path& mods_folder, Warnings& warnings) {
  return catching([&] {
    const SearchPath files = SearchPath::shipped(resources);
    Loader loader;
    // Named one by one, so that a missing one is reported.
    for (const char* name :
         {"rules",  "races",   "classes",  "heroes",  "spells",          "items",       "monsters",
          "themes", "traps",   "draughts", "looks",   "set_piece_looks", "story_looks", "statuses",
          "skills", "talents", "relics",   "affixes", "formations",      "stalkers",    "challenges"}) {
      loader.read_file(files.find(fmt::format("data/{}.json", name)), warnings);
    }
    Content content = loader.finish(resources / "assets" / "data");
    content.files = files;
    read_districts(files, content.looks, warnings);
    read_standard_campaign(content, warnings);
    read_story_files(files, content, warnings);
    return or_throw(with_mods(std::move(content), mods_folder, warnings));
  });
}

Result<Content> with_pack(Content content, const std::shared_ptr<const Pack>& pack, Warnings& warnings) {
  content.files.add(pack);
  return catching([&] {
    const SearchPath files = search_path_of(pack);
    Content added = with_content_files(std::move(content), files.files_in("data", ".json"),
                                       pack->path_of("data"), warnings);
    read_districts(files, added.looks, warnings);
    added.story = added.shared_story;
    read_story_files(files, added, warnings);
    return added;
  });
}

}  // namespace delvewick::game
