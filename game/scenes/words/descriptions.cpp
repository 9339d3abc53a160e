#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

std::string signed_stat(const Phrases& say, game::Stat stat, double amount) {
  return fmt::format("{} {:+}", say("stat", stat), amount);
}

}  // namespace

std::string portrait_of(const game::Hero& hero) { return "portraits/" + hero.portrait; }
std::string icon_of(game::Status status) { return fmt::format("icons/statuses/{}", name_of(status)); }
std::string icon_of(const game::SpellId& spell) { return "icons/spells/" + spell.name; }

std::string icon_of(const game::Content& content, const game::Item& item) {
  if (!game::is_disguised(content, item)) return "icons/items/" + item.kind.name;
  return fmt::format("icons/items/unknown_{}", name_of(content.items[item.kind].category));
}

std::string picture_of(const game::MonsterId& monster, std::string_view pose) {
  return fmt::format("monsters/{}_{}", monster.name, pose);
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
  std::string whole;
  for (const std::string& part : parts) whole.append(whole.empty() ? "" : between).append(part);
  return whole;
}

std::string calling_of(const Phrases& say, const game::Content& content, const game::Hero& hero) {
  return say("hero.calling", {{"class", content.classes[hero.hero_class].name}, {"level", hero.level}});
}

std::vector<std::string> describe(const Phrases& say, const game::Defences& defences) {
  std::vector<std::string> lines;
  const auto add = [&](std::string_view key, const std::string& list) {
    if (!list.empty()) lines.push_back(say(key, {{"list", list}}));
  };
  add("item.resists", list_of(say, "element", defences.resists));
  add("item.weak_to", list_of(say, "element", defences.weak_to));
  add("item.immune_to", list_of(say, "status", defences.immune_to));
  return lines;
}

std::string describe(const Phrases& say, const game::Content& content, const game::Item& item) {
  if (game::is_disguised(content, item)) return say("item.disguised");
  const game::ItemKind& kind = content.items[item.kind];
  std::vector<std::string> figures;
  if (kind.category == game::Category::weapon) {
    figures.push_back(say(kind.weapon.reach ? "item.reaching_damage" : "item.damage",
                          {{"dice", game::text_of(kind.weapon.damage)}}));
  }
  for (const game::Stat stat : every<game::Stat>()) {
    if (kind.stats[stat] != 0) figures.push_back(signed_stat(say, stat, kind.stats[stat]));
  }
  if (kind.lamp.radius > 0) figures.push_back(say("item.radius", {{"radius", kind.lamp.radius}}));
  if (item.details.charges > 0 && item.details.identified) {
    figures.push_back(
        say(kind.lamp.radius > 0 ? "item.fuel" : "item.charges", {{"count", item.details.charges}}));
  }
  std::vector<std::string> lines = describe(say, kind.defences);
  if (!figures.empty()) lines.insert(lines.begin(), joined(figures));
  lines.insert(lines.begin(), kind.description);
  if (!item.details.identified) lines.push_back(say("item.unidentified"));
  if (item.details.identified && item.details.cursed) lines.push_back(say("item.cursed"));
  return joined(lines, "\n");
}

std::string describe(const Phrases& say, const game::Comparison& comparison) {
  std::vector<std::string> changes;
  const auto add = [&](game::Stat stat, double amount) {
    if (amount != 0) changes.push_back(signed_stat(say, stat, amount));
  };
  add(game::Stat::armour, comparison.armour);
  add(game::Stat::attack, comparison.attack);
  add(game::Stat::damage, comparison.damage_tenths / 10.0);
  add(game::Stat::speed, comparison.speed);
  return changes.empty() ? say("item.no_change") : joined(changes);
}

}  // namespace delvewick::scenes
