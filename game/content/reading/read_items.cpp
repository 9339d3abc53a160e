#include "game/content/picture_path.h"
#include "game/content/reading/reader.h"

namespace delvewick::game {
namespace {

char glyph_for(Category category) {
  constexpr std::string_view glyphs = ")[[[=!?/%(!$&";
  static_assert(glyphs.size() == count_of<Category>);
  return glyphs[index_of(category)];
}

Weapon read_weapon(JsonNode entry, IdReferences& references) {
  return {read_dice(entry["damage"]), entry.find_as<Element>("element").value_or(Element::physical),
          entry.bool_or("reach", false), entry.find_as<Family>("bane"),
          read_effects(entry, "on_hit", references)};
}

LightStats read_lamp(JsonNode entry) {
  return {entry["radius"].as_int(1, 9), entry.int_or("fuel", 0, 0, largest_amount),
          entry.bool_or("refillable", false)};
}

void read_whereabouts(JsonNode entry, ItemKind& kind, IdReferences& references) {
  constexpr int deepest = 9999;
  kind.first_depth = entry.int_or("first_depth", 1, 1, deepest);
  kind.last_depth = entry.int_or("last_depth", deepest, kind.first_depth, deepest);
  kind.weight = entry.int_or("weight", 0, 0, 1000);
  if (const auto theme = entry.find("theme")) kind.theme = references.read(*theme, &Content::themes);
  if (const auto depth = entry.find("sold_from")) kind.sold_from = depth->as_int(0, deepest);
}

void read_wearing(JsonNode entry, ItemKind& kind, IdReferences& references) {
  kind.needs = entry.find_as<Training>("needs");
  kind.stats = read_numbers<Stat>(entry, "stats", -20, 20);
  kind.passive = read_passive(entry, "item", references);
  kind.blessings = read_enum_set<Blessing>(entry, "blessings");
  kind.regeneration = entry.int_or("regeneration", 0, 0, 100);
  kind.rusts = entry.bool_or("rusts", false);
  kind.always_cursed = entry.bool_or("cursed", false);
}

bool is_only_for_using(Category category) {
  return category == Category::potion || category == Category::scroll || category == Category::wand ||
         category == Category::oil;
}

}  // namespace

ItemKind read_item_kind(JsonNode entry, IdReferences& references) {
  auto kind = read_heading<ItemKind>(entry);
  // The enumeration keeps this category's first name, which mods and translations use.
  const JsonNode category = entry["category"];
  kind.category = category.as_name() == "goal" ? Category::goal : category.as<Category>();
  kind.unidentified_name = entry.text_or("guise", "");
  if (const auto art = entry.find("art")) kind.art = read_picture_path(*art);
  kind.glyph = read_glyph_or(entry, glyph_for(kind.category));
  kind.price = entry["price"].as_int(0, largest_amount);
  read_whereabouts(entry, kind, references);
  if (slot_for(kind.category)) read_wearing(entry, kind, references);
  if (kind.category == Category::weapon) kind.weapon = read_weapon(entry, references);
  if (kind.category == Category::light) {
    kind.lamp = read_lamp(entry);
  } else if (is_only_for_using(kind.category) || entry.find("use")) {
    kind.use = read_power(entry["use"], references);
    // Gear is not consumed, so usable gear needs charges to limit it, as a wand does.
    if (kind.category == Category::wand || slot_for(kind.category))
      kind.charges = read_dice(entry["charges"]);
  }
  return kind;
}

}  // namespace delvewick::game
