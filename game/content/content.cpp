#include "game/content/content.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/core/utf8.h"
#include "engine/story/story.h"

namespace delvewick::game {
namespace {

bool is_fit_name(std::string_view name) {
  const auto length = printable_length(name);
  return !trimmed(name).empty() && length && *length <= longest_hero_name;
}

}  // namespace

Content::Content() : story{std::make_shared<const story::Story>()}, shared_story{story} {}
DELVEWICK_DEFINE_SPECIAL_MEMBERS(Content);

std::optional<int> printable_length(std::string_view text) {
  const std::u32string points = code_points(text);
  const auto is_control = [](char32_t point) { return point < 0x20 || (point >= 0x7f && point < 0xa0); };
  if (!is_utf8(text) || std::ranges::any_of(points, is_control)) return std::nullopt;
  return static_cast<int>(points.size());
}

const Theme& theme_at(const Content& content, int depth) {
  const ThemeStart* found = &content.outline.themes.front();
  for (const ThemeStart& start : content.outline.themes) {
    if (start.depth <= depth) found = &start;
  }
  return content.themes[found->theme];
}

bool theme_starts_at(const Content& content, const ThemeId& theme, int depth) {
  return std::ranges::any_of(content.outline.themes, [&](const ThemeStart& start) {
    return start.depth == depth && start.theme == theme;
  });
}

bool qualifies(const Attributes& attributes, const HeroClass& hero_class) {
  return std::ranges::all_of(every<Attribute>(), [&](Attribute attribute) {
    return attributes[attribute] >= hero_class.needs[attribute];
  });
}

std::string_view words_for(DesignFault fault) {
  constexpr EnumArray<DesignFault, std::string_view> words{
      {"the name is empty, too long or not text", "there is no such race", "there is no such class",
       "the portrait is not one of the race's",
       "the attributes are below the race's base, or use too many points",
       "the attributes are too low for the class"}};
  return words[fault];
}

int points_left(const Content& content, const HeroDesign& design) {
  const Attributes& base = content.races[design.race].base;
  int points = content.tuning.creation_points;
  for (const Attribute attribute : every<Attribute>())
    points -= design.attributes[attribute] - base[attribute];
  return points;
}

std::optional<DesignFault> design_fault(const Content& content, const HeroDesign& design) {
  if (!is_fit_name(design.name)) return DesignFault::name;
  const Race* race = content.races.find(design.race);
  if (!race) return DesignFault::race;
  const HeroClass* hero_class = content.classes.find(design.hero_class);
  if (!hero_class) return DesignFault::hero_class;
  if (std::ranges::find(race->portraits, design.portrait) == race->portraits.end())
    return DesignFault::portrait;
  for (const Attribute attribute : every<Attribute>()) {
    const int value = design.attributes[attribute];
    if (value < race->base[attribute] || value > highest_attribute) return DesignFault::attributes;
  }
  if (points_left(content, design) < 0) return DesignFault::attributes;
  if (!qualifies(design.attributes, *hero_class)) return DesignFault::unqualified;
  return std::nullopt;
}

}  // namespace delvewick::game
