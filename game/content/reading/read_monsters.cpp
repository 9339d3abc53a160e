#include <algorithm>
#include "engine/core/paths.h"
#include "engine/core/text.h"
#include "game/content/reading/reader.h"

namespace delvewick::game {
namespace {

Attack read_attack(JsonNode entry, IdReferences& references) {
  return {entry["verb"].as_text(), read_dice(entry["damage"]),
          entry.find_as<Element>("element").value_or(Element::physical),
          read_effects(entry, "on_hit", references)};
}

Ability read_ability(JsonNode entry, IdReferences& references) {
  Ability ability{.name = entry.text_or("name", ""),
                  .verb = entry["verb"].as_text(),
                  .wind_up_verb = entry.text_or("wind_up", ""),
                  .trigger = entry.find_as<AbilityTiming>("when").value_or(AbilityTiming::turn),
                  .chance = entry.int_or("chance", 100, 1, 100),
                  .cooldown = read_cooldown(entry),
                  .condition = read_condition(entry, references),
                  .targeting = entry.find_as<Targeting>("targets").value_or(Targeting::random),
                  .is_spell = entry.bool_or("spell", false),
                  .is_quick = entry.bool_or("quick", false),
                  .is_melee = entry.bool_or("melee", false),
                  .is_steady = entry.bool_or("steady", false),
                  .break_damage = entry.int_or("break_damage", 0, 0, largest_amount),
                  .power = read_power(entry, references)};
  const bool does_damage =
      ability.power.find<effect::Damage>() != nullptr || ability.power.find<effect::Strike>() != nullptr;
  ability.by_each = entry.bool_or("each", does_damage);
  if (ability.winds_up() && ability.trigger != AbilityTiming::turn)
    entry["wind_up"].fail("only an ability that takes a turn can wind up");
  return ability;
}

std::optional<int> read_pattern_step(JsonNode step, const std::vector<Ability>& abilities) {
  const std::string name = step.as_name();
  if (name == "attack") return std::nullopt;
  const auto found = std::ranges::find_if(abilities, [&](const Ability& ability) {
    return ability.trigger == AbilityTiming::turn && plain_name(ability.name) == name;
  });
  if (found == abilities.end())
    step.fail(R"(expected "attack", or the name of one of these abilities that takes a turn)");
  return static_cast<int>(found - abilities.begin());
}

Repertoire read_repertoire(JsonNode entry, IdReferences& references) {
  Repertoire repertoire;
  for (const JsonNode ability : entry.items_of("abilities"))
    repertoire.abilities.push_back(read_ability(ability, references));
  for (const JsonNode step : entry.items_of("pattern"))
    repertoire.pattern.push_back(read_pattern_step(step, repertoire.abilities));
  return repertoire;
}

std::vector<BossPhase> read_phases(JsonNode entry, IdReferences& references) {
  std::vector<BossPhase> phases;
  for (const JsonNode phase : entry.items_of("phases")) {
    const int highest = phases.empty() ? 100 : phases.back().below_percent;
    phases.push_back({phase["below_percent"].as_int(1, highest), read_ability(phase["opening"], references),
                      read_repertoire(phase, references)});
  }
  return phases;
}

void read_company(JsonNode entry, MonsterKind& kind, IdReferences& references) {
  kind.group = read_dice_or(entry, "group", {.bonus = 1});
  if (const auto role = entry.find("role")) kind.role = role->as_name();
  for (const JsonNode escort : entry.items_of("escorts")) {
    kind.escorts.push_back({references.read(escort["monster"], &Content::monsters),
                            read_dice(escort["count"]), escort.int_or("chance", 100, 1, 100),
                            escort.bool_or("in_front", false)});
  }
}

}  // namespace

MonsterKind read_monster_kind(JsonNode entry, IdReferences& references) {
  auto kind = read_heading<MonsterKind>(entry);
  kind.plural = entry.text_or("plural", kind.name + "s");
  kind.advice = entry.text_or("advice", "");
  kind.hint = entry.text_or("hint", "");
  if (const auto art = entry.find("art")) kind.art = read_plain_name(*art);
  kind.glyph = read_glyph_or(entry, 'M');
  kind.family = entry["family"].as<Family>();
  kind.level = entry["level"].as_int(1, 99);
  kind.rarity = entry.find_as<Rarity>("rarity").value_or(Rarity::common);
  if (const auto theme = entry.find("theme")) kind.theme = references.read(*theme, &Content::themes);
  if (const auto depth = entry.find("boss_depth")) kind.boss_depth = depth->as_int(1, 9999);
  kind.boss = entry.bool_or("boss", false) || kind.boss_depth.has_value();
  kind.stalks = entry.find_as<StalkRule>("stalks");
  if (kind.stalks && kind.boss) entry["stalks"].fail("a boss cannot also be a stalker");
  kind.is_placed_only = !entry.bool_or("random", true);
  kind.activity = entry.find_as<Activity>("activity").value_or(Activity::guarding);

  kind.hit_points = read_dice(entry["hit_points"]);
  kind.armour_class = entry["armour_class"].as_int(-30, 30);
  kind.speed = entry.int_or("speed", 0, -20, 20);
  kind.experience = entry["experience"].as_int(0, largest_amount);
  kind.gold = read_dice_or(entry, "gold", {});
  kind.drops = references.read_all(entry, "drops", &Content::items);
  read_company(entry, kind, references);

  kind.traits = read_enum_set<Trait>(entry, "traits");
  kind.passive = read_passive(entry, "monster", references);
  kind.magic_resistance = entry.int_or("magic_resistance", 0, 0, 100);
  kind.regeneration = entry.int_or("regeneration", 0, 0, largest_amount);
  for (const JsonNode attack : entry["attacks"].items())
    kind.attacks.push_back(read_attack(attack, references));
  if (kind.attacks.empty()) entry["attacks"].fail("expected at least one attack");
  kind.targeting = entry.find_as<Targeting>("targets").value_or(Targeting::random);
  kind.repertoire = read_repertoire(entry, references);
  kind.phases = read_phases(entry, references);
  return kind;
}

Formation read_formation(JsonNode entry, IdReferences&) {
  Formation formation{.id = {entry["id"].as_name()}, .first_depth = entry.int_or("first_depth", 1, 1, 9999)};
  formation.weight = entry.int_or("weight", formation.weight, 0, 1000);
  for (const JsonNode rank : entry["ranks"].items())
    formation.ranks.push_back({rank["role"].as_name(), rank.int_or("percent", 100, 1, 1000)});
  if (formation.ranks.empty()) entry["ranks"].fail("expected at least one rank");
  return formation;
}

}  // namespace delvewick::game
