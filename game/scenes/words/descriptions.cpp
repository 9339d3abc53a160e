#include "game/scenes/words/descriptions.h"
#include <algorithm>

namespace delvewick::scenes {
namespace {

std::string signed_stat(const Phrases& phrases, game::Stat stat, double amount) {
  return fmt::format("{} {:+}", phrases("stat", stat), amount);
}

std::string range_of(const game::Dice& dice) {
  return dice.least() == dice.most() ? std::to_string(dice.least())
                                     : fmt::format("{}–{}", dice.least(), dice.most());
}

std::string icon_or(const game::Content& content, const std::string& own, const char* plain) {
  return content.files.find_all(fmt::format("art/{}.png", own)).empty() ? plain : own;
}

std::string names_of_statuses(const Phrases& phrases, const std::vector<game::StatusId>& statuses) {
  std::vector<std::string> names;
  names.reserve(statuses.size());
  for (const game::StatusId& status : statuses) names.push_back(phrases.word("status", status.name));
  return joined(names);
}

std::string figures_of(const Phrases& phrases, const game::Effect& effect) {
  using namespace game::effect;
  const auto growing = [&](const std::string& text, int per_level) {
    return per_level == 0 ? text : phrases("effect.per_level", {{"effect", text}, {"amount", per_level}});
  };
  const auto by_chance = [&](const std::string& text, int chance) {
    return chance >= 100 ? text : phrases("effect.by_chance", {{"effect", text}, {"chance", chance}});
  };
  return match(
      effect,
      [&](const Damage& e) {
        return growing(phrases("effect.damage",
                               {{"range", range_of(e.dice)}, {"element", phrases("element", e.element)}}),
                       e.per_level);
      },
      [&](const Heal& e) {
        return growing(phrases("effect.heal", {{"range", range_of(e.dice)}}), e.per_level);
      },
      [&](const RestoreSpellPoints& e) { return phrases("effect.restore", {{"range", range_of(e.dice)}}); },
      [&](const Inflict& e) { return by_chance(phrases.word("status", e.status.name), e.chance); },
      [&](const Slay& e) { return by_chance(phrases("status", game::Life::dead), e.chance); },
      [&](const Revive& e) { return by_chance(phrases("effect.revive"), e.chance); },
      [&](const Boost& e) { return signed_stat(phrases, e.stat, e.amount); },
      [&](const Bless& e) {
        return phrases("effect.bless", {{"turns", e.turns}, {"blessing", phrases("blessing", e.blessing)}});
      },
      [](const auto&) { return std::string{}; });
}

}  // namespace

std::string portrait_of(const game::Hero& hero) { return "portraits/" + hero.portrait; }
std::string icon_of(game::Life life) { return fmt::format("icons/statuses/{}", name_of(life)); }
std::string icon_of(game::Blessing blessing) { return fmt::format("icons/statuses/{}", name_of(blessing)); }
std::string icon_of(game::OrderKind kind) { return fmt::format("icons/ui/{}", name_of(kind)); }
std::string icon_of(const game::SpellId& spell) { return "icons/spells/" + spell.name; }

std::string icon_of(const game::Content& content, const game::Item& item) {
  if (!game::is_disguised(content, item)) return "icons/items/" + item.kind.name;
  return fmt::format("icons/items/unknown_{}", name_of(content.items[item.kind].category));
}

std::string icon_of(const game::Content& content, const game::StatusId& status) {
  return icon_or(content, "icons/statuses/" + status.name,
                 content.statuses[status].is_helpful ? "icons/intents/buff" : "icons/intents/debuff");
}

std::string icon_of(const game::Content& content, const game::SkillId& skill) {
  return icon_or(content, "icons/skills/" + skill.name, "icons/ui/skill");
}

std::string icon_of(const game::Content& content, const game::RelicId& relic) {
  return icon_or(content, "icons/relics/" + relic.name, "icons/ui/item");
}

std::string picture_of(const game::MonsterId& monster, std::string_view pose) {
  return fmt::format("monsters/{}_{}", monster.name, pose);
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
  std::string whole;
  for (const std::string& part : parts)
    whole.append(whole.empty() || part.empty() ? "" : between).append(part);
  return whole;
}

std::string list_of(const Phrases& phrases, const game::Statuses& statuses) {
  if (statuses.is_dead()) return phrases("status", statuses.life);
  std::vector<game::StatusId> kinds;
  std::ranges::transform(statuses.active, std::back_inserter(kinds), &game::ActiveStatus::kind);
  return names_of_statuses(phrases, kinds);
}

const std::string& name_of_rank(const game::Content& content, const game::Rank& rank) {
  return rank.present() == 1 ? content.monsters[rank.kind].name : content.monsters[rank.kind].plural;
}

std::string header_of(const Phrases& phrases, const game::Theme& theme, int depth) {
  return phrases("hud.header", {{"theme", theme.name}, {"depth", depth}});
}

std::string class_and_level_of(const Phrases& phrases, const game::Content& content, const game::Hero& hero) {
  return phrases("hero.calling", {{"class", content.classes[hero.hero_class].name}, {"level", hero.level}});
}

std::vector<std::string> describe(const Phrases& phrases, const game::Defences& defences) {
  std::vector<std::string> lines;
  const auto add = [&](std::string_view key, const std::string& list) {
    if (!list.empty()) lines.push_back(phrases(key, {{"list", list}}));
  };
  add("item.resists", list_of(phrases, "element", defences.resists));
  add("item.weak_to", list_of(phrases, "element", defences.weak_to));
  add("item.immune_to", names_of_statuses(phrases, defences.immune_to));
  return lines;
}

std::string describe(const Phrases& phrases, const game::Power& power) {
  std::vector<std::string> figures;
  figures.reserve(power.effects.size());
  for (const game::Effect& effect : power.effects) figures.push_back(figures_of(phrases, effect));
  const std::string list = joined(figures, "; ");
  return list.empty() ? "" : phrases("aim", power.aim, {{"effects", list}});
}

std::string describe(const Phrases& phrases, const game::Spell& spell) {
  return joined({spell.description, describe(phrases, spell.power)}, "\n");
}

bool is_unknown_gear(const game::Content& content, const game::Item& item) {
  return !item.details.identified && !game::is_disguised(content, item);
}

std::string describe(const Phrases& phrases, const game::Content& content, const game::Item& item) {
  if (game::is_disguised(content, item)) return phrases("item.disguised");
  const game::ItemKind& kind = content.items[item.kind];
  std::vector<std::string> figures;
  if (kind.category == game::Category::weapon) {
    figures.push_back(phrases(kind.weapon.reach ? "item.reaching_damage" : "item.damage",
                              {{"dice", range_of(kind.weapon.damage)}}));
  }
  for (const game::Stat stat : every<game::Stat>()) {
    if (kind.stats[stat] != 0) figures.push_back(signed_stat(phrases, stat, kind.stats[stat]));
  }
  const int charges = item.details.identified ? item.details.charges : 0;
  if (kind.lamp.radius > 0) {
    figures.push_back(phrases(charges > 0 ? "item.lamp" : "item.lasting_lamp",
                              {{"radius", phrases("item.radius", {{"radius", kind.lamp.radius}})},
                               {"fuel", phrases("item.fuel", {{"count", charges}})}}));
  } else if (charges > 0) {
    figures.push_back(phrases("item.charges", {{"count", charges}}));
  }
  std::vector<std::string> lines = describe(phrases, kind.passive.defences);
  if (!figures.empty()) lines.insert(lines.begin(), joined(figures));
  if (kind.use) lines.insert(lines.begin(), describe(phrases, *kind.use));
  lines.insert(lines.begin(), kind.description);
  if (const game::Affix* affix = game::known_affix(content, item)) lines.push_back(describe(phrases, *affix));
  if (!item.details.identified) lines.push_back(phrases("item.unidentified"));
  if (item.details.identified && item.details.cursed) lines.push_back(phrases("item.cursed"));
  if (item.lent_to != 0) lines.push_back(phrases("item.on_loan"));
  return joined(lines, "\n");
}

std::string describe(const Phrases& phrases, const game::Affix& affix) {
  return joined({phrases("affix.does", {{"affix", affix.name}, {"description", affix.description}}),
                 affix.drawback.empty() ? "" : phrases("affix.drawback", {{"drawback", affix.drawback}})},
                "\n");
}

std::string describe(const Phrases& phrases, const game::Comparison& comparison) {
  std::vector<std::string> changes;
  const auto add = [&](game::Stat stat, double amount) {
    if (amount != 0) changes.push_back(signed_stat(phrases, stat, amount));
  };
  add(game::Stat::armour, comparison.armour);
  add(game::Stat::attack, comparison.attack);
  add(game::Stat::damage, comparison.damage_tenths / 10.0);
  add(game::Stat::speed, comparison.speed);
  if (comparison.gained) changes.push_back(phrases("affix.gained", {{"affix", comparison.gained->name}}));
  if (comparison.lost) changes.push_back(phrases("affix.lost", {{"affix", comparison.lost->name}}));
  return changes.empty() ? phrases("item.no_change") : joined(changes);
}

}  // namespace delvewick::scenes
