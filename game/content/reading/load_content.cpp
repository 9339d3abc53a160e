#include <algorithm>
#include <map>

#include "engine/core/folders.h"
#include "engine/core/paths.h"
#include "engine/dungeon/features.h"
#include "game/content/reading/reader.h"

namespace delvewick::game {
namespace {

namespace fs = std::filesystem;

class Loader {
 public:
  Loader() = default;
  explicit Loader(Content complete) : content_{std::move(complete)}, has_rules_{true} {}

  void read_file(const fs::path& path, Warnings& warnings) {
    file_ = utf8_of(path);
    or_throw(read_json_file(path, warnings, [this](JsonNode root) {
      read_sections(root);
      return true;
    }));
  }

  Content finish(const fs::path& folder) {
    mentions_.check(content_);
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
    read_table(root, "draughts", content_.draughts, read_draught);
    if (const auto rules = root.find("rules")) {
      mentions_.set_place(file_ + ": rules");
      read_tuning(*rules, !has_rules_, content_.tuning, mentions_);
      has_rules_ = true;
    }
  }

  template <class Entry>
  void read_table(JsonNode root, std::string_view section, Table<Entry>& table,
                  Entry (*read)(JsonNode, Mentions&)) {
    for (const JsonNode entry : root.items_of(section)) {
      // Pictures and sounds are found by id.
      const std::string id = read_plain_name(entry["id"]);
      const std::string place = fmt::format(R"({}: "{}" in {})", file_, id, section);
      mentions_.set_place(place);
      if (section == "heroes") hero_places_[id] = place;
      try {
        table.put(read(entry, mentions_));
      } catch (const Failure& problem) {
        // A JSON path gives only the entry's number.
        throw Failure{fmt::format(R"({} (in "{}"))", problem.what(), id)};
      }
    }
  }

  // What the rules take for granted.
  std::optional<std::string> missing_part() const {
    if (!has_rules_) return R"("rules")";
    if (std::ranges::none_of(content_.heroes, &ReadyHero::in_party)) return "ready-made party";
    if (std::ranges::none_of(content_.themes, [](const Theme& theme) { return theme.first_depth == 1; })) {
      return "theme for depth 1";
    }
    if (content_.draughts.size() == 0) return R"("draughts")";
    const ItemKind* gold = content_.items.find({std::string{gold_item}});
    if (!gold || gold->category != Category::gold) return R"(item "gold" of the category "gold")";
    for (const std::string_view trap : names_of(TrapType{})) {
      if (!content_.traps.contains({std::string{trap}})) return fmt::format(R"(trap "{}")", trap);
    }
    return std::nullopt;
  }

  Content content_;
  Mentions mentions_;
  std::string file_;
  std::map<std::string, std::string> hero_places_;
  bool has_rules_ = false;
};

std::vector<fs::path> mod_files(const fs::path& folder) {
  if (folder.empty()) return {};
  std::vector<fs::path> files = files_in(folder, ".json");
  for (const fs::directory_entry& entry : entries_in(folder)) {
    for (fs::path& file : files_in(entry.path(), ".json")) files.push_back(std::move(file));
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

Result<Content> load_content(const fs::path& data_folder, const fs::path& mods_folder, Warnings& warnings) {
  return catching([&] {
    Loader loader;
    // Named one by one, because the folder also holds the game's words and pictures' settings.
    for (const char* name : {"rules", "races", "classes", "heroes", "spells", "items", "monsters", "themes",
                             "traps", "draughts"}) {
      loader.read_file(data_folder / fmt::format("{}.json", name), warnings);
    }
    return or_throw(with_mods(loader.finish(data_folder), mods_folder, warnings));
  });
}

Result<Content> with_mods(Content content, const fs::path& mods_folder, Warnings& warnings) {
  const std::vector<fs::path> files = mod_files(mods_folder);
  if (files.empty()) return content;
  for (const fs::path& file : files) {
    std::string name = utf8_of(*file.lexically_relative(mods_folder).begin());
    if (content.mods.empty() || content.mods.back() != name) content.mods.push_back(std::move(name));
  }
  return catching([&] {
    Loader loader{std::move(content)};
    for (const fs::path& file : files) loader.read_file(file, warnings);
    return loader.finish(mods_folder);
  });
}

}  // namespace delvewick::game
