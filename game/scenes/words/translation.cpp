#include "game/scenes/words/translation.h"

#include <algorithm>
#include <functional>
#include <set>
#include <span>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "engine/story/story_text.h"
#include "game/scenes/words/grammar.h"
#include "game/scenes/words/vault_words.h"

namespace delvewick::scenes {
namespace {

using VisitWords = std::function<void(const std::string& key, std::string& words)>;

template <class Entry>
void visit_words(game::Table<Entry>& table, std::string_view section, const VisitWords& visit) {
  for (Entry entry : table) {
    const auto field = [&](std::string_view name, std::string& words) {
      if (!words.empty()) visit(fmt::format("{}.{}.{}", section, entry.id.name, name), words);
    };
    // Statuses' names share a section with the words for being dead.
    if constexpr (std::is_same_v<Entry, game::StatusKind>) {
      visit("status." + entry.id.name, entry.name);
    } else {
      field("name", entry.name);
    }
    field("description", entry.description);
    if constexpr (requires { entry.drawback; }) field("drawback", entry.drawback);
    if constexpr (requires { entry.advice; }) field("advice", entry.advice);
    if constexpr (requires { entry.message; }) field("message", entry.message);
    if constexpr (requires { entry.plural; }) field("plural", entry.plural);
    if constexpr (requires { entry.unidentified_name; }) field("guise", entry.unidentified_name);
    if constexpr (requires { entry.hazard; }) {
      field("hazard_name", entry.hazard.name);
      field("hazard_description", entry.hazard.description);
      field("hazard_message", entry.hazard.message);
    }
    table.put(std::move(entry));
  }
}

void visit_district_words(Looks& looks, const VisitWords& visit) {
  for (District district : looks.districts()) {
    visit(fmt::format("districts.{}.name", district.id), district.name);
    if (!district.arrival.empty()) visit(fmt::format("districts.{}.arrival", district.id), district.arrival);
    looks.put_district(std::move(district));
  }
}

void visit_words(game::Content& content, const VisitWords& visit) {
  story::Story story = *content.story;
  story::visit_texts(story, visit);
  content.story = std::make_shared<const story::Story>(std::move(story));
  visit_district_words(content.looks, visit);
  visit_words(content.races, "races", visit);
  visit_words(content.classes, "classes", visit);
  visit_words(content.spells, "spells", visit);
  visit_words(content.items, "items", visit);
  visit_words(content.monsters, "monsters", visit);
  visit_words(content.themes, "themes", visit);
  visit_words(content.traps, "traps", visit);
  visit_words(content.fountain_effects, "draughts", visit);
  visit_words(content.statuses, "statuses", visit);
  visit_words(content.skills, "skills", visit);
  visit_words(content.paths, "paths", visit);
  visit_words(content.talents, "talents", visit);
  visit_words(content.relics, "relics", visit);
  visit_words(content.affixes, "affixes", visit);
  visit_words(content.difficulties, "difficulties", visit);
  visit_words(content.challenges, "challenges", visit);
}

using WordsByKey = std::map<std::string, std::string>;

// These are translated as they are shown, since many entries share one and saves hold some.
void add_shared(WordsByKey& words, const std::string& section, const std::string& text) {
  if (!text.empty()) words[section + '.' + text] = text;
}

void add_monster_words(WordsByKey& words, const game::MonsterKind& kind) {
  const auto add_ability = [&](const game::Ability& ability) {
    add_shared(words, "verbs", ability.verb);
    add_shared(words, "verbs", ability.wind_up_verb);
    add_shared(words, "abilities", ability.name);
  };
  for (const game::Attack& attack : kind.attacks) add_shared(words, "verbs", attack.verb);
  std::ranges::for_each(kind.repertoire.abilities, add_ability);
  for (const game::BossPhase& phase : kind.phases) {
    add_ability(phase.opening);
    std::ranges::for_each(phase.repertoire.abilities, add_ability);
  }
  // Levels hold it in English, so that they are the same in every language.
  if (!kind.hint.empty()) words[fmt::format("monsters.{}.hint", kind.id.name)] = kind.hint;
}

// Whole sentences, so that a translation can put the name anywhere.
void add_status_sentences(WordsByKey& words, const game::StatusKind& kind) {
  words["afflicted." + kind.id.name] = fmt::format("{{who}} {}.", kind.gain_verb);
  if (!kind.loss_verb.empty())
    words["recovered." + kind.id.name] = fmt::format("{{who}} {}.", kind.loss_verb);
}

template <class Entry>
void add_reaction_verbs(WordsByKey& words, const game::Table<Entry>& table) {
  for (const Entry& entry : table) {
    for (const game::Reaction& reaction : entry.passive.reactions) add_shared(words, "verbs", reaction.verb);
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
  for (const game::MonsterKind& kind : content.monsters) add_monster_words(found, kind);
  for (const game::StatusKind& kind : content.statuses) add_status_sentences(found, kind);
  add_reaction_verbs(found, content.races);
  add_reaction_verbs(found, content.items);
  add_reaction_verbs(found, content.monsters);
  add_reaction_verbs(found, content.statuses);
  add_reaction_verbs(found, content.talents);
  add_reaction_verbs(found, content.relics);
  add_reaction_verbs(found, content.affixes);
  add_looks(found, content.looks);
  found.merge(vault_words(content.files));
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
      std::ranges::copy(packs.find_all(folder.empty() ? name : fmt::format("{}/{}", folder, name)),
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
  clear_grammar(phrases);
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
  // Even with the standard goal, another dungeon has none of the standard story.
  if (!has_own_goal && !plan.depths.empty()) {
    for (const std::string key : {"guide.quest", "epilogue.won", "epilogue.lost"})
      phrases.add(key, phrases("any_goal." + key));
  }
  if (!own.outline.has_town) phrases.lift_section("no_town");
  for (const auto& [key, text] : own.outline.words) {
    if (!phrases.has(key)) warnings.push_back(fmt::format("{}: the game has no phrase '{}'", plan.name, key));
  }
  add_changed(phrases, own.outline.words,
              has_own_goal ? decltype(own.outline.words){} : content_.outline.words);

  const SearchPath pack = game::carried_files(plan.pack);
  lay_over(phrases, files_of_language(pack, "text", english), warnings);
  if (code != english) lay_over(phrases, files_of_language(pack, "text", code), warnings);
  std::string goal_name = phrases(fmt::format("items.{}.name", goal.name));
  // The phrases bring their own article.
  if (constexpr std::string_view article = "The ";
      goal_name.starts_with(article) || goal_name.starts_with("the "))
    goal_name.erase(0, article.size());
  phrases.fill_everywhere({"goal", goal_name});
  return phrases;
}

void translate(game::Content& content, const Phrases& phrases) {
  visit_words(content, [&](const std::string& key, std::string& words) {
    if (phrases.has(key)) words = phrases(key);
  });
}

}  // namespace delvewick::scenes
