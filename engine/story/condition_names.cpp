#include "engine/story/condition_names.h"

#include <algorithm>

namespace delvewick::story {
namespace {

bool stands_alone(NameKind kind) {
  using enum NameKind;
  return kind == gold || kind == wipes || kind == fallen || kind == health || kind == depth ||
         kind == deepest || kind == goal;
}

}  // namespace

ConditionName parse_name(std::string_view name) {
  const std::size_t dot = name.find('.');
  const bool has_subject = dot != std::string_view::npos;
  const NameKind kind = from_name<NameKind>(name.substr(0, dot)).value_or(NameKind::flag);
  if (kind == NameKind::flag || stands_alone(kind) == has_subject) return {NameKind::flag, name};
  return {kind, has_subject ? name.substr(dot + 1) : std::string_view{}};
}

bool is_about_party(NameKind kind) {
  using enum NameKind;
  return kind == race || kind == hero_class || kind == hero || kind == best || kind == item ||
         kind == relic || kind == gold;
}

bool is_followed_by_proof(NameKind kind) {
  using enum NameKind;
  constexpr std::array unknowable{wipes, fallen, health, district, theme, beaten};
  return !is_about_party(kind) && std::ranges::count(unknowable, kind) == 0;
}

}  // namespace delvewick::story
