#include "game/scenes/words/translation.h"

#include <algorithm>
#include <functional>
#include <set>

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
void add_verbs(Phrases& phrases, const game::MonsterKind& kind) {
  const auto add = [&](const auto& combat_action) {
    phrases.add("verbs." + combat_action.verb, combat_action.verb);
  };
  std::ranges::for_each(kind.attacks, add);
  std::ranges::for_each(kind.abilities, add);
  for (const game::BossPhase& phase : kind.phases) {
    add(phase.opening);
    std::ranges::for_each(phase.abilities, add);
  }
}

}  // namespace

Result<Languages> Languages::load(const std::filesystem::path& game_folder,
                                  std::filesystem::path player_folder, const game::Content& content,
                                  Warnings& warnings) {
  return Phrases::load(game_folder / "en.json", warnings).map([&](Phrases phrases) {
    game::Content copy = content;
    visit_words(copy, [&](const std::string& key, const std::string& words) { phrases.add(key, words); });
    for (const game::MonsterKind& kind : content.monsters) add_verbs(phrases, kind);
    Languages languages;
    languages.english_ = std::move(phrases);
    languages.folders_ = {std::move(player_folder), game_folder};
    return languages;
  });
}

std::vector<std::string> Languages::codes() const {
  std::set<std::string> codes;
  for (const auto& folder : folders_) {
    for (const auto& file : files_in(folder, ".json")) codes.insert(plain_name(utf8_of(file.stem())));
  }
  return {codes.begin(), codes.end()};
}

Phrases Languages::phrases_in(const std::string& code, Warnings& warnings) const {
  Phrases phrases = english_;
  if (code == english) return phrases;
  phrases.add("language.name", code);
  for (const auto& folder : folders_) {
    for (const auto& file : files_in(folder, ".json")) {
      if (plain_name(utf8_of(file.stem())) != code) continue;
      if (const auto translation = Phrases::load(file, warnings)) {
        phrases.take_from(*translation, utf8_of(file), warnings);
      } else {
        warnings.push_back(translation.error().message);
      }
      return phrases;
    }
  }
  warnings.push_back(
      fmt::format("{}: there is no translation called {}.json", utf8_of(folders_.front()), code));
  return phrases;
}

void translate(game::Content& content, const Phrases& phrases) {
  visit_words(content, [&](const std::string& key, std::string& words) {
    if (phrases.has(key)) words = phrases(key);
  });
}

}  // namespace delvewick::scenes
