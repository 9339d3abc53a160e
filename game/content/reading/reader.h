#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/json_reader.h"
#include "game/content/content.h"

// The readers behind `load_content`. They throw Failure.
namespace delvewick::game {

/// The largest number of any sort in content. It keeps the rules' sums far from overflowing.
inline constexpr int largest_amount = 100'000;

/// Ids that entries have mentioned. They are checked once every file is read, so that an entry may
/// refer to one in a later file.
class IdReferences {
 public:
  /// A mention of an id that nothing has.
  struct Dangling {
    /// How many mentions came before it.
    std::size_t number = 0;
    std::string problem;
  };

  IdReferences() = default;
  /// For reading the same files again: that mention fails, so that the error gives its file and field.
  explicit IdReferences(Dangling dangling) : dangling_{std::move(dangling)} {}

  template <class Entry>
  decltype(Entry::id) read(JsonNode node, Table<Entry> Content::* table) {
    decltype(Entry::id) id{node.as_name()};
    if (dangling_ && dangling_->number == references_.size()) node.fail(dangling_->problem);
    references_.push_back({id.name, [table](const Content& content) {
                             std::vector<std::string_view> known;
                             for (const Entry& entry : content.*table) known.emplace_back(entry.id.name);
                             return known;
                           }});
    return id;
  }

  template <class Entry>
  std::vector<decltype(Entry::id)> read_all(JsonNode entry, std::string_view field,
                                            Table<Entry> Content::* table) {
    std::vector<decltype(Entry::id)> ids;
    for (const JsonNode node : entry.items_of(field)) ids.push_back(read(node, table));
    return ids;
  }

  template <class Entry>
  std::optional<decltype(Entry::id)> find(JsonNode entry, std::string_view field,
                                          Table<Entry> Content::* table) {
    const auto node = entry.find(field);
    return node ? std::optional{read(*node, table)} : std::nullopt;
  }

  std::optional<Dangling> first_dangling(const Content& content) const;

 private:
  struct IdReference {
    std::string id;
    std::function<std::vector<std::string_view>(const Content&)> known_ids;
  };

  std::optional<Dangling> dangling_;
  std::vector<IdReference> references_;
};

template <NamedEnum Enum>
EnumSet<Enum> read_enum_set(JsonNode entry, std::string_view field) {
  EnumSet<Enum> flags;
  for (const JsonNode name : entry.items_of(field)) flags.add(name.as<Enum>());
  return flags;
}

/// An object with a number for some of an enumeration's names; the others are 0.
template <NamedEnum Enum>
EnumArray<Enum, int> read_numbers(JsonNode entry, std::string_view field, int low, int high) {
  EnumArray<Enum, int> numbers;
  if (const auto node = entry.find(field)) {
    for (const Enum key : every<Enum>()) numbers[key] = node->int_or(name_of(key), 0, low, high);
  }
  return numbers;
}

/// An entry with its id, name and description.
template <class Entry>
Entry read_heading(JsonNode entry) {
  Entry heading;
  heading.id = {entry["id"].as_name()};
  heading.name = entry["name"].as_text();
  heading.description = entry["description"].as_text();
  return heading;
}

std::optional<int> find_number(JsonNode entry, std::string_view field, int low, int high);
Dice read_dice(JsonNode node);
Dice read_dice_or(JsonNode entry, std::string_view field, Dice fallback);
char read_glyph_or(JsonNode entry, char fallback);
std::vector<Effect> read_effects(JsonNode entry, std::string_view field, IdReferences& references);
/// An entry's `if`.
CombatCondition read_condition(JsonNode entry, IdReferences& references);
/// An entry's `if`, `chance`, `to` and `effects`.
Clause read_clause(JsonNode entry, IdReferences& references);
/// An entry's `cooldown`, or its `once`.
int read_cooldown(JsonNode entry);
/// The `modifiers`, `reactions`, `rules`, defences and `skills` of an entry of that sort, such as "relic".
Passive read_passive(JsonNode entry, std::string_view sort, IdReferences& references);
/// The same, for a part of an entry that has no `id` of its own.
Passive read_passive(JsonNode entry, std::string_view sort, const std::string& id, IdReferences& references);
/// An entry's `aim`, `effects`, `only` and `also`.
Power read_power(JsonNode entry, IdReferences& references);

Race read_race(JsonNode entry, IdReferences& references);
HeroClass read_class(JsonNode entry, IdReferences& references);
ReadyHero read_ready_hero(JsonNode entry, IdReferences& references);
Spell read_spell(JsonNode entry, IdReferences& references);
ItemKind read_item_kind(JsonNode entry, IdReferences& references);
MonsterKind read_monster_kind(JsonNode entry, IdReferences& references);
Theme read_theme(JsonNode entry, IdReferences& references);
TrapKind read_trap_kind(JsonNode entry, IdReferences& references);
FountainEffect read_fountain_effect(JsonNode entry, IdReferences& references);

StatusKind read_status_kind(JsonNode entry, IdReferences& references);
Skill read_skill(JsonNode entry, IdReferences& references);
TalentPath read_path(JsonNode entry, IdReferences& references);
Talent read_talent(JsonNode entry, IdReferences& references);
Relic read_relic(JsonNode entry, IdReferences& references);
Affix read_affix(JsonNode entry, IdReferences& references);
Formation read_formation(JsonNode entry, IdReferences& references);
Challenge read_challenge(JsonNode entry, IdReferences& references);
Difficulty read_difficulty(JsonNode entry, IdReferences& references);

/// Reads these on top of complete content. `folder` is named in an error that no one file causes.
Content with_content_files(Content content, const std::vector<PackFile>& files,
                           const std::filesystem::path& folder, Warnings& warnings);

/// Reads a pack's `story` folder on top of the content's story.
void read_story_files(const SearchPath& pack, Content& content, Warnings& warnings);

// A mod changes the standard campaign's outline through `rules`, and through the `first_depth` of a theme
// and the `boss_depth` of a monster.
void read_depth_rules(JsonNode rules, Outline& outline);
void amend_outline(Content& content);

/// The plain numbers that are given.
std::vector<std::pair<int Tuning::*, int>> read_tuning_numbers(JsonNode rules);
/// Sets the numbers that are given. With `complete`, all must be.
void read_tuning(JsonNode rules, bool complete, Tuning& tuning, IdReferences& references);

}  // namespace delvewick::game
