#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/story/condition_names.h"
#include "engine/story/story.h"

namespace delvewick::story {

enum class IdSort : std::uint8_t {
  // The game's.
  race,
  hero_class,
  hero,
  attribute,
  item,
  relic,
  district,
  theme,
  monster,
  boss,
  status,
  slot,
  blessing,
  spell,
  trap,
  // The story's own.
  speaker,
  pool,
  event,
  quest,
  step,
  entry,
  service,
  ending,
};
constexpr auto names_of(IdSort) {
  return names("race", "class", "hero", "attribute", "item", "relic", "district", "theme", "monster", "boss",
               "status", "slot", "blessing", "spell", "trap", "speaker", "pool", "event", "quest",
               "quest step", "journal entry", "service", "ending");
}

/// What `fight` names for a group such as wanders the depth, and `cure` for every ailment.
inline constexpr std::string_view any_wanderers = "wanderers";
inline constexpr std::string_view every_ailment = "all";

/// The sort of id that follows the verb, or the dot of such a name, if any does.
std::optional<IdSort> sort_named_by(TriggerVerb verb);
std::optional<IdSort> sort_named_by(NameKind kind);

/// The ids that actions and conditions may name. Each question gives words for what is wrong, if anything is.
class KnownIds {
 public:
  /// A step's id is "QUEST.STEP".
  void add(IdSort sort, std::string id) { ids_[index_of(sort)].push_back(std::move(id)); }
  void add_all_of(const Story& story);

  std::optional<std::string> fault_of(IdSort sort, std::string_view id) const;
  std::optional<std::string> fault_of(const TriggerAction& action) const;
  std::optional<std::string> fault_of(const Expression& condition) const;

 private:
  std::array<std::vector<std::string>, count_of<IdSort>> ids_;
};

}  // namespace delvewick::story
