#include "game/content/content.h"

#include <algorithm>

#include "engine/core/text.h"

namespace delvewick::game {
namespace {

bool is_fit_name(std::string_view name) {
  const auto length = printable_length(name);
  return !trimmed(name).empty() && length && *length <= longest_hero_name;
}

int continuation_bytes(unsigned char lead) {
  if (lead < 0x80) return 0;
  if (lead < 0xc2 || lead > 0xf4) return -1;
  if (lead < 0xe0) return 1;
  return lead < 0xf0 ? 2 : 3;
}

bool is_printable(std::uint32_t code, int continuations) {
  constexpr std::array<std::uint32_t, 4> lowest{0x20, 0xa0, 0x800, 0x10000};
  const bool surrogate = code >= 0xd800 && code < 0xe000;
  return code >= lowest[continuations] && code != 0x7f && code <= 0x10ffff && !surrogate;
}

}  // namespace

std::optional<int> printable_length(std::string_view text) {
  int length = 0;
  for (std::size_t at = 0; at < text.size(); ++length) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    const int continuations = continuation_bytes(lead);
    if (continuations < 0 || at + continuations > text.size()) return std::nullopt;
    std::uint32_t code = continuations == 0 ? lead : lead & (0x3fU >> continuations);
    for (int count = 0; count < continuations; ++count) {
      const auto next = static_cast<unsigned char>(text[at++]);
      if ((next & 0xc0) != 0x80) return std::nullopt;
      code = code << 6 | (next & 0x3fU);
    }
    if (!is_printable(code, continuations)) return std::nullopt;
  }
  return length;
}

const Theme& theme_at(const Content& content, int depth) {
  const auto start = [depth](const Theme& theme) {
    return theme.first_depth <= depth ? theme.first_depth : 0;
  };
  // If two themes start on one depth the later one wins, so that a mod can take a theme's place.
  const Theme* found = &*content.themes.begin();
  for (const Theme& theme : content.themes) {
    if (start(theme) > 0 && start(theme) >= start(*found)) found = &theme;
  }
  return *found;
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
