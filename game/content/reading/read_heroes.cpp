#include "engine/core/paths.h"
#include "game/content/reading/reader.h"

namespace delvewick::game {
namespace {

Attributes read_all_attributes(JsonNode node) {
  Attributes attributes;
  for (const Attribute attribute : every<Attribute>()) {
    attributes[attribute] = node[name_of(attribute)].as_int(1, highest_attribute);
  }
  return attributes;
}

SpellProgression read_schooling(JsonNode entry) {
  return {entry["school"].as<School>(), entry.int_or("first_level", 1, 1, 99),
          entry["levels_per_circle"].as_int(1, 99), entry["points_per_level"].as_int(0, 100)};
}

}  // namespace

Race read_race(JsonNode entry, IdReferences& references) {
  auto race = read_heading<Race>(entry);
  race.base = read_all_attributes(entry["attributes"]);
  race.passive = read_passive(entry, "race", references);
  for (const JsonNode portrait : entry["portraits"].items())
    race.portraits.push_back(read_plain_name(portrait));
  if (race.portraits.empty()) entry["portraits"].fail("expected at least one portrait");
  return race;
}

HeroClass read_class(JsonNode entry, IdReferences& references) {
  auto hero_class = read_heading<HeroClass>(entry);
  hero_class.needs = read_numbers<Attribute>(entry, "needs", 0, highest_attribute);
  hero_class.prime = entry["prime"].as<Attribute>();
  hero_class.hit_die = entry["hit_die"].as_int(1, 100);
  hero_class.attack_growth = entry["attack_growth"].as_int(0, 50);
  hero_class.levels_per_swing = entry.int_or("levels_per_swing", 0, 0, 99);
  hero_class.aptitudes = read_enum_set<Aptitude>(entry, "talents");
  hero_class.training = read_enum_set<Training>(entry, "training");
  for (const JsonNode school : entry.items_of("schools"))
    hero_class.schools.push_back(read_schooling(school));
  for (const JsonNode item : entry.items_of("kit"))
    hero_class.kit.push_back(references.read(item, &Content::items));
  return hero_class;
}

HeroDesign read_hero_design(JsonNode entry) {
  return {entry["name"].as_text(), RaceId{entry["race"].as_name()}, ClassId{entry["class"].as_name()},
          entry["portrait"].as_name(), read_all_attributes(entry["attributes"])};
}

ReadyHero read_ready_hero(JsonNode entry, IdReferences& references) {
  references.read(entry["race"], &Content::races);
  references.read(entry["class"], &Content::classes);
  return {DesignId{entry["id"].as_name()}, read_hero_design(entry), entry.bool_or("in_party", false)};
}

Spell read_spell(JsonNode entry, IdReferences& references) {
  auto spell = read_heading<Spell>(entry);
  spell.school = entry["school"].as<School>();
  spell.circle = entry["circle"].as_int(1, highest_circle);
  spell.cost = entry["cost"].as_int(1, 1000);
  spell.power = read_power(entry, references);
  return spell;
}

}  // namespace delvewick::game
