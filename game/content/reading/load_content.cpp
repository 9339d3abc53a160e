#include <algorithm>
#include <map>

#include "engine/core/folders.h"
#include "engine/core/paths.h"
#include "engine/dungeon/features.h"
#include "engine/looks/looks_json.h"
#include "game/content/mods.h"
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
    references_.check(content_);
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
    read_table(root, "draughts", content_.fountain_effects, read_fountain_effect);
    read_looks(root, content_.looks);
    read_theme_looks(root, content_.looks);
    for (const JsonNode theme : root.items_of("themes")) {
      if (const auto maps = theme.find_as<ImportedMaps>("imports"))
        content_.import_themes[*maps] = {theme["id"].as_name()};
    }
    if (const auto rules = root.find("rules")) {
      references_.set_place(file_ + ": rules");
      read_tuning(*rules, !has_rules_, content_.tuning, references_);
      has_rules_ = true;
    }
  }

  template <class Entry>
  void read_table(JsonNode root, std::string_view section, Table<Entry>& table,
                  Entry (*read)(JsonNode, IdReferences&)) {
    for (const JsonNode entry : root.items_of(section)) {
      // Pictures and sounds are found by id.
      const std::string id = read_plain_name(entry["id"]);
      const std::string place = fmt::format(R"({}: "{}" in {})", file_, id, section);
      references_.set_place(place);
      if (section == "heroes") hero_places_[id] = place;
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
    if (std::ranges::none_of(content_.themes, [](const Theme& theme) { return theme.first_depth == 1; })) {
      return "theme for depth 1";
    }
    if (content_.fountain_effects.size() == 0) return R"("fountain_effects")";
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
  std::string file_;
  std::map<std::string, std::string> hero_places_;
  bool has_rules_ = false;
};

// A file in the mods folder, or the files of one of its subfolders.
struct Mod {
  fs::path path;
  std::vector<fs::path> files;
};

std::vector<Mod> mods_in(const fs::path& folder) {
  std::vector<Mod> mods;
  if (folder.empty()) return mods;
  for (const fs::path& file : files_in(folder, ".json")) mods.push_back({file, {file}});
  for (const fs::directory_entry& entry : entries_in(folder)) {
    if (auto files = files_in(entry.path(), ".json"); !files.empty())
      mods.push_back({entry.path(), std::move(files)});
  }
  std::ranges::sort(mods, {}, &Mod::path);
  return mods;
}

Result<Content> add_mods(Content content, const std::vector<Mod>& mods, const ContentCheck& check,
                         Warnings& warnings) {
  if (mods.empty()) return content;
  for (const Mod& mod : mods) content.mods.push_back(utf8_of(mod.path.filename()));
  return catching([&] {
    Loader loader{std::move(content)};
    for (const Mod& mod : mods) {
      for (const fs::path& file : mod.files) loader.read_file(file, warnings);
    }
    Content modded = loader.finish(mods.front().path.parent_path());
    if (check) or_throw(check(modded));
    return modded;
  });
}

// Most errors start with their file. For the rest, it is the last mod without which that error goes away.
std::ptrdiff_t mod_to_blame(const Content& content, const std::vector<Mod>& mods, const ContentCheck& check,
                            const std::string& error) {
  const auto is_named = [&](const fs::path& file) { return error.starts_with(utf8_of(file) + ':'); };
  for (std::ptrdiff_t index = 0; index < std::ssize(mods); ++index) {
    if (std::ranges::any_of(mods[index].files, is_named)) return index;
  }
  for (std::ptrdiff_t index = std::ssize(mods) - 1; index > 0; --index) {
    std::vector<Mod> others = mods;
    others.erase(others.begin() + index);
    Warnings ignored;
    const Result<Content> rest = add_mods(content, others, check, ignored);
    if (rest || rest.error().message != error) return index;
  }
  return 0;
}

}  // namespace

Result<Content> load_content(const fs::path& data_folder, const fs::path& mods_folder, Warnings& warnings) {
  return catching([&] {
    Loader loader;
    // Named one by one, because the folder also holds the game's words and pictures' settings.
    for (const char* name : {"rules", "races", "classes", "heroes", "spells", "items", "monsters", "themes",
                             "traps", "draughts", "looks"}) {
      loader.read_file(data_folder / fmt::format("{}.json", name), warnings);
    }
    return or_throw(with_mods(loader.finish(data_folder), mods_folder, warnings));
  });
}

Result<Content> with_mods(Content content, const fs::path& mods_folder, Warnings& warnings) {
  return add_mods(std::move(content), mods_in(mods_folder), {}, warnings);
}

Content with_sound_mods(const Content& content, const fs::path& mods_folder, const ContentCheck& check,
                        std::vector<BadMod>& left_out, Warnings& warnings) {
  for (std::vector<Mod> mods = mods_in(mods_folder);;) {
    Warnings these;
    Result<Content> modded = add_mods(content, mods, check, these);
    if (modded) {
      warnings.insert(warnings.end(), these.begin(), these.end());
      return *std::move(modded);
    }
    const auto bad = mods.begin() + mod_to_blame(content, mods, check, modded.error().message);
    const std::string path = utf8_of(bad->path);
    const std::string& cause = modded.error().message;
    left_out.push_back({utf8_of(bad->path.filename()),
                        {cause.starts_with(path) ? cause : fmt::format("{}: {}", path, cause)}});
    mods.erase(bad);
  }
}

}  // namespace delvewick::game
