#include "game/content/reading/reader.h"

namespace delvewick::game {
namespace {

Attack read_attack(JsonNode entry, IdReferences& references) {
  return {entry["verb"].as_text(), read_dice(entry["damage"]),
          entry.find_as<Element>("element").value_or(Element::physical),
          read_effects(entry, "on_hit", references)};
}

Ability read_ability(JsonNode entry, IdReferences& references) {
  return {entry["verb"].as_text(), entry.find_as<AbilityTiming>("when").value_or(AbilityTiming::turn),
          entry.int_or("chance", 100, 1, 100), entry.bool_or("spell", false), read_power(entry, references)};
}

std::vector<Ability> read_abilities(JsonNode entry, IdReferences& references) {
  std::vector<Ability> abilities;
  for (const JsonNode ability : entry.items_of("abilities"))
    abilities.push_back(read_ability(ability, references));
  return abilities;
}

std::vector<BossPhase> read_phases(JsonNode entry, IdReferences& references) {
  std::vector<BossPhase> phases;
  for (const JsonNode phase : entry.items_of("phases")) {
    const int highest = phases.empty() ? 100 : phases.back().below_percent;
    phases.push_back({phase["below_percent"].as_int(1, highest), read_ability(phase["opening"], references),
                      read_abilities(phase, references)});
  }
  return phases;
}

void read_company(JsonNode entry, MonsterKind& kind, IdReferences& references) {
  kind.group = read_dice_or(entry, "group", {.bonus = 1});
  for (const JsonNode escort : entry.items_of("escorts")) {
    kind.escorts.push_back({references.read(escort["monster"], &Content::monsters),
                            read_dice(escort["count"]), escort.int_or("chance", 100, 1, 100)});
  }
}

}  // namespace

MonsterKind read_monster_kind(JsonNode entry, IdReferences& references) {
  auto kind = read_heading<MonsterKind>(entry);
  kind.plural = entry.text_or("plural", kind.name + "s");
  kind.glyph = read_glyph_or(entry, 'M');
  kind.family = entry["family"].as<Family>();
  kind.level = entry["level"].as_int(1, 99);
  kind.rarity = entry.find_as<Rarity>("rarity").value_or(Rarity::common);
  if (const auto theme = entry.find("theme")) kind.theme = references.read(*theme, &Content::themes);
  if (const auto depth = entry.find("boss_depth")) kind.boss_depth = depth->as_int(1, 9999);
  kind.boss = entry.bool_or("boss", false) || kind.boss_depth.has_value();
  kind.activity = entry.find_as<Activity>("activity").value_or(Activity::guarding);

  kind.hit_points = read_dice(entry["hit_points"]);
  kind.armour_class = entry["armour_class"].as_int(-30, 30);
  kind.speed = entry.int_or("speed", 0, -20, 20);
  kind.experience = entry["experience"].as_int(0, largest_amount);
  kind.gold = read_dice_or(entry, "gold", {});
  read_company(entry, kind, references);

  kind.traits = read_enum_set<Trait>(entry, "traits");
  kind.defences = read_defences(entry);
  kind.magic_resistance = entry.int_or("magic_resistance", 0, 0, 100);
  kind.regeneration = entry.int_or("regeneration", 0, 0, largest_amount);
  for (const JsonNode attack : entry["attacks"].items())
    kind.attacks.push_back(read_attack(attack, references));
  if (kind.attacks.empty()) entry["attacks"].fail("expected at least one attack");
  kind.abilities = read_abilities(entry, references);
  kind.phases = read_phases(entry, references);
  return kind;
}

}  // namespace delvewick::game
