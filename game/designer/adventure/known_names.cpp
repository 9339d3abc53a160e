#include "game/designer/adventure/known_names.h"

#include <algorithm>

#include "engine/dungeon/progress_sets.h"
#include "game/content/content.h"
#include "game/designer/adventure/flags.h"
#include "game/designer/adventure/name_walk.h"
#include "game/designer/editing/words.h"

namespace delvewick::designer {
namespace {

using story::IdSort;
using NamesBySort = std::array<std::vector<KnownName>, count_of<IdSort>>;

/// A later entry replaces the one with its id, as in a pack.
void put_known_name(NamesBySort& all, IdSort sort, const std::string& id, const std::string& text = {},
                    std::string note = {}) {
  std::vector<KnownName>& list = all[index_of(sort)];
  std::erase_if(list, [&](const KnownName& known) { return known.id == id; });
  std::string shown = text.empty() ? spaced(id) : text;
  if (std::ranges::count(list, shown, &KnownName::text) > 0) shown += fmt::format(" ({})", spaced(id));
  list.push_back({id, std::move(shown), std::move(note)});
}

void add_names_of_game(NamesBySort& all, const game::Content& content) {
  const auto add_table = [&](IdSort sort, const auto& table) {
    for (const auto& entry : table) put_known_name(all, sort, entry.id.name, entry.name);
  };
  const auto add_words = [&](IdSort sort, std::span<const std::string_view> words) {
    for (const std::string_view word : words) put_known_name(all, sort, std::string{word});
  };
  add_table(IdSort::race, content.races);
  add_table(IdSort::hero_class, content.classes);
  add_table(IdSort::item, content.items);
  add_table(IdSort::relic, content.relics);
  add_table(IdSort::theme, content.themes);
  add_table(IdSort::status, content.statuses);
  add_table(IdSort::spell, content.spells);
  add_table(IdSort::trap, content.traps);
  add_words(IdSort::attribute, names_of(game::Attribute{}));
  add_words(IdSort::slot, names_of(game::Slot{}));
  add_words(IdSort::blessing, names_of(game::Blessing{}));
  for (const game::ReadyHero& hero : content.heroes)
    put_known_name(all, IdSort::hero, hero.id.name, hero.design.name);
  for (const District& district : content.looks.districts())
    put_known_name(all, IdSort::district, district.id);
  for (const game::MonsterKind& kind : content.monsters)
    put_known_name(all, kind.is_boss() ? IdSort::boss : IdSort::monster, kind.id.name, kind.name,
                   fmt::format("level {}", kind.level));
}

void add_names_of_story(NamesBySort& all, const story::Story& story) {
  for (const auto& each : story.speakers) put_known_name(all, IdSort::speaker, each.id, each.name);
  for (const auto& each : story.pools) put_known_name(all, IdSort::pool, each.id);
  for (const auto& each : story.events) put_known_name(all, IdSort::event, each.id, each.title, "the game's");
  for (const auto& each : story.journal) put_known_name(all, IdSort::entry, each.id);
  for (const auto& each : story.services) put_known_name(all, IdSort::service, each.id, each.name);
  for (const auto& each : story.endings) put_known_name(all, IdSort::ending, each.id, each.name);
  for (const story::Quest& quest : story.quests) {
    put_known_name(all, IdSort::quest, quest.id, quest.name);
    for (const story::QuestStep& step : quest.steps)
      put_known_name(all, IdSort::step, quest.id + '.' + step.id, spaced(step.id), quest.name);
  }
}

void add_names_of_section(NamesBySort& all, IdSort sort, const JsonTree& section) {
  for (const JsonTree& entry : section.items()) {
    const std::string id = entry["id"].name_or();
    if (id.empty()) continue;
    const bool is_boss = sort == IdSort::monster && entry["boss"].bool_or(false);
    put_known_name(all, is_boss ? IdSort::boss : sort, id, title_of_entry(entry));
    if (sort != IdSort::quest) continue;
    for (const JsonTree& step : entry["steps"].items())
      put_known_name(all, IdSort::step, id + '.' + step["id"].name_or(), title_of_entry(step),
                     title_of_entry(entry));
  }
}

void add_names_of_adventure(NamesBySort& all, const Adventure& adventure) {
  for (const auto& [name, document] : adventure.documents) {
    if (!is_story_document(name)) continue;
    for (const std::string& section : document.fields()) {
      if (const auto sort = sort_of_section(section)) add_names_of_section(all, *sort, document[section]);
    }
  }
}

std::string note_on_flag(const FlagUses& flag) {
  return flag.is_never_set() ? "nothing sets it yet" : flag.setters.front().words;
}

}  // namespace

KnownNames::KnownNames(const game::Content& content, const Adventure* adventure,
                       std::span<const FlagUses> flags, const Level& shown, int floor)
    : has_adventure_{adventure != nullptr} {
  add_names_of_game(ids_, content);
  add_names_of_story(ids_, has_adventure_ ? *content.shared_story : *content.story);
  if (has_adventure_) add_names_of_adventure(ids_, *adventure);
  for (const KeyId& key : full_progress(shown).keys) keys_.push_back({key.name, spaced(key.name) + " key"});

  std::vector<KnownName> of_other_floors;
  for (const FlagUses& flag : flags) {
    const KnownName plain{flag.name, spaced(flag.name), note_on_flag(flag)};
    flag_names_.insert(flag.name);
    if (flag.floor < 0) story_flags_.push_back(plain);
    if (flag.floor < 0 || flag.floor == floor) level_flags_.push_back(plain);
    if (flag.floor < 0 || flag.is_of_puzzle) continue;
    const KnownName distant{flag_of_floor(flag.name, flag.floor),
                            fmt::format("{} (floor {})", plain.text, flag.floor + 1), plain.note};
    story_flags_.push_back(distant);
    if (flag.floor != floor) of_other_floors.push_back(distant);
  }
  std::ranges::move(of_other_floors, std::back_inserter(level_flags_));
}

std::string KnownNames::text_of(IdSort sort, std::string_view id) const {
  const auto found = std::ranges::find(of(sort), id, &KnownName::id);
  return found == of(sort).end() ? spaced(id) : found->text;
}

bool KnownNames::has_key(std::string_view name) const {
  return std::ranges::count(keys_, name, &KnownName::id) > 0;
}

bool KnownNames::is_flag_taken(const std::string& name) const {
  return flag_names_.contains(name) || has_key(name);
}

std::string KnownNames::unused_flag() const {
  for (int number = 1;; ++number) {
    if (std::string name = fmt::format("flag_{}", number); !is_flag_taken(name)) return name;
  }
}

}  // namespace delvewick::designer
