#include "game/content/reading/reader.h"

#include <algorithm>

#include "engine/core/text.h"

namespace delvewick::game {

std::optional<IdReferences::Dangling> IdReferences::first_dangling(const Content& content) const {
  for (std::size_t number = 0; number < references_.size(); ++number) {
    const IdReference& mention = references_[number];
    const std::vector<std::string_view> known = mention.known_ids(content);
    if (std::ranges::find(known, mention.id) != known.end()) continue;
    return Dangling{number, fmt::format(R"(nothing has the id "{}"; the nearest is "{}")", mention.id,
                                        nearest_name(mention.id, known))};
  }
  return std::nullopt;
}

Dice read_dice(JsonNode node) {
  const std::string text = node.as_text();
  const std::optional<Dice> dice = parse_dice(text);
  if (!dice) node.fail(fmt::format(R"(expected dice such as "2d6+1", or a number, but found "{}")", text));
  return *dice;
}

Dice read_dice_or(JsonNode entry, std::string_view field, Dice fallback) {
  const auto node = entry.find(field);
  return node ? read_dice(*node) : fallback;
}

char read_glyph_or(JsonNode entry, char fallback) {
  const auto node = entry.find("glyph");
  if (!node) return fallback;
  const std::string text{trimmed(node->as_text())};
  if (text.size() != 1) node->fail("expected one ASCII character");
  return text.front();
}

std::optional<int> find_number(JsonNode entry, std::string_view field, int low, int high) {
  const auto node = entry.find(field);
  return node ? std::optional{node->as_int(low, high)} : std::nullopt;
}

}  // namespace delvewick::game
