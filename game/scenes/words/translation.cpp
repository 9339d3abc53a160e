#include "game/scenes/words/translation.h"

#include <algorithm>
#include <functional>
#include <set>
#include <span>

#include "engine/core/files.h"
#include "engine/core/text.h"

namespace delvewick::scenes {
namespace {

using VisitWords = std::function<void(const std::string& key, std::string& words)>;

template <class Entry>
void visit_words(game::Table<Entry>& table, std::string_view section, const VisitWords& visit) {
  for (Entry entry : table) {
    const auto field = [&](std::string_view name, std::string& words) {
      if (!words.empty()) visit(fmt::format("{}.{}.{}", section, entry.id.name, name), words);
    };
    field("name", entry.name);
    field("description", entry.description);
    if constexpr (requires { entry.plural; }) field("plural", entry.plural);
    if constexpr (requires { entry.unidentified_name; }) field("guise", entry.unidentified_name);
    if constexpr (requires { entry.hazard; }) {
      field("hazard_name", entry.hazard.name);
      field("hazard_description", entry.hazard.description);
    }
    table.put(std::move(entry));
  }
}

void visit_words(game::Content& content, const VisitWords& visit) {
  visit_words(content.races, "races", visit);
  visit_words(content.classes, "classes", visit);
  visit_words(content.spells, "spells", visit);
  visit_words(content.items, "items", visit);
  visit_words(content.monsters, "monsters", visit);
  visit_words(content.themes, "themes", visit);
  visit_words(content.traps, "traps", visit);
  visit_words(content.fountain_effects, "draughts", visit);
}

// Attack verbs are translated during narration, since many monsters share one.
void add_verbs(std::map<std::string, std::string>& words, const game::MonsterKind& kind) {
  const auto add = [&](const auto& combat_action) {
    words["verbs." + combat_action.verb] = combat_action.verb;
  };
  std::ranges::for_each(kind.attacks, add);
  std::ranges::for_each(kind.abilities, add);
  for (const game::BossPhase& phase : kind.phases) {
    add(phase.opening);
    std::ranges::for_each(phase.abilities, add);
  }
}

void add_looks(std::map<std::string, std::string>& words, const Looks& looks) {
  for (const Look& look : looks.all(LookKind::feature)) words["feature." + look.id] = look.name;
  for (const Look& look : looks.all(LookKind::trigger)) {
    const auto add = [&](std::string_view field, const std::string& text) {
      if (!text.empty()) words[fmt::format("looks.{}.{}", look.id, field)] = text;
    };
    add("name", look.name);
    add("prompt", look.prompt);
    add("message", look.message);
  }
}

std::map<std::string, std::string> words_in(game::Content content) {
  std::map<std::string, std::string> found;
  visit_words(content, [&](const std::string& key, const std::string& words) { found[key] = words; });
  for (const game::MonsterKind& kind : content.monsters) add_verbs(found, kind);
  add_looks(found, content.looks);
  return found;
}

// Those that are the same as before keep their translations.
void add_changed(Phrases& phrases, const std::map<std::string, std::string>& words,
                 const std::map<std::string, std::string>& before) {
  for (const auto& [key, text] : words) {
    if (const auto old = before.find(key); old == before.end() || old->second != text) phrases.add(key, text);
  }
}

/// The earliest pack's comes first.
std::vector<PackFile> files_of_language(const SearchPath& packs, const std::string& folder,
                                        const std::string& code) {
  std::vector<PackFile> files;
  for (const std::string& name : packs.names_in(folder)) {
    if (plain_name(name) == code + ".json")
      std::ranges::copy(packs.find_all(folder.empty() ? name : folder + '/' + name),
                        std::back_inserter(files));
  }
  return files;
}

void lay_over(Phrases& phrases, std::span<const PackFile> files, Warnings& warnings) {
  for (const PackFile& file : files) {
    if (const auto translation = Phrases::load(file, warnings)) {
      phrases.take_from(*translation, utf8_of(file.path()), warnings);
    } else {
      warnings.push_back(translation.error().message);
    }
  }
}

}  // namespace

Result<Languages> Languages::load(const game::Content& content, const std::filesystem::path& player_folder,
                                  Warnings& warnings) {
  constexpr const char* english_file = "text/en.json";
  std::vector<PackFile> files = content.files.find_all(english_file);
  if (files.empty()) files.push_back(content.files.find(english_file));
  return Phrases::load(files.front(), warnings).map([&](Phrases phrases) {
    add_changed(phrases, words_in(content), {});
    add_changed(phrases, content.outline.words, {});
    lay_over(phrases, std::span{files}.subspan(1), warnings);
    Languages languages;
    languages.english_ = std::move(phrases);
    languages.content_ = content;
    languages.player_folder_ = folder_pack(player_folder);
    return languages;
  });
}

std::vector<std::string> Languages::codes() const {
  std::set<std::string> codes;
  for (const auto& files :
       {content_.files.files_in("text", ".json"), search_path_of(player_folder_).files_in("", ".json")}) {
    for (const PackFile& file : files) codes.insert(plain_name(utf8_of(file.path().stem())));
  }
  return {codes.begin(), codes.end()};
}

Phrases Languages::phrases_in(const std::string& code, Warnings& warnings) const {
  Phrases phrases = english_;
  if (code == english) return phrases;
  phrases.add("language.name", code);
  std::vector<PackFile> files = files_of_language(content_.files, "text", code);
  std::ranges::copy(files_of_language(search_path_of(player_folder_), "", code), std::back_inserter(files));
  lay_over(phrases, files, warnings);
  if (files.empty()) {
    warnings.push_back(fmt::format("{}: there is no translation called {}.json",
                                   utf8_of(player_folder_->path_of("").parent_path()), code));
  }
  return phrases;
}

Phrases Languages::phrases_in(const std::string& code, const game::DungeonPlan& plan,
                              Warnings& warnings) const {
  // The faults of the standard translation were told when it was chosen.
  Warnings told_before;
  Phrases phrases = phrases_in(code, told_before);
  const game::Content own = game::planned_content(content_, plan);
  add_changed(phrases, words_in(own), words_in(content_));

  const game::ItemId& goal = own.outline.goal.value().item;
  const bool has_own_goal = plan.outline && plan.outline->goal;
  if (has_own_goal) phrases.lift_section("any_goal");
  for (const auto& [key, text] : own.outline.words) {
    if (!phrases.has(key)) warnings.push_back(fmt::format("{}: the game has no phrase '{}'", plan.name, key));
  }
  add_changed(phrases, own.outline.words,
              has_own_goal ? decltype(own.outline.words){} : content_.outline.words);

  const SearchPath pack = game::carried_files(plan.pack);
  lay_over(phrases, files_of_language(pack, "text", english), warnings);
  if (code != english) lay_over(phrases, files_of_language(pack, "text", code), warnings);
  phrases.fill_everywhere({"goal", phrases(fmt::format("items.{}.name", goal.name))});
  return phrases;
}

void translate(game::Content& content, const Phrases& phrases) {
  visit_words(content, [&](const std::string& key, std::string& words) {
    if (phrases.has(key)) words = phrases(key);
  });
}

}  // namespace delvewick::scenes
