#pragma once

#include <cstdint>
#include <string_view>

#include "engine/core/names.h"

namespace delvewick::story {

/// What a name in a story's condition stands for. All but a flag are named by these words, some with a
/// subject after a dot: "race.dwarf".
enum class NameKind : std::uint8_t {
  flag,
  race,
  hero_class,
  hero,
  best,
  item,
  relic,
  gold,
  wipes,
  fallen,
  health,
  district,
  theme,
  beaten,
  depth,
  deepest,
  goal,
  seen,
  knows,
  quest,
  step,
  finished,
  closed,
  service,
  ending,
};
constexpr auto names_of(NameKind) {
  return names("flag", "race", "class", "hero", "best", "item", "relic", "gold", "wipes", "fallen", "health",
               "district", "theme", "beaten", "depth", "deepest", "goal", "seen", "knows", "quest", "step",
               "finished", "closed", "service", "ending");
}

struct ConditionName {
  NameKind kind = NameKind::flag;
  /// A flag's whole name, or what follows the first dot.
  std::string_view subject;
};

ConditionName parse_name(std::string_view name);

/// Who is in the party or what it carries, which a closed choice can ask for in words.
bool is_about_party(NameKind kind);

/// The proof knows the values of these. Any other name may have any value at any time.
bool is_followed_by_proof(NameKind kind);

}  // namespace delvewick::story
