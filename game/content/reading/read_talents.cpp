
#include "game/content/reading/reader.h"

namespace delvewick::game {

Skill read_skill(JsonNode entry, IdReferences& references) {
  auto skill = read_heading<Skill>(entry);
  skill.classes = references.read_all(entry, "classes", &Content::classes);
  skill.cooldown = read_cooldown(entry);
  skill.spell_points = entry.int_or("cost", 0, 0, 1000);
  skill.health_percent = entry.int_or("health_cost", 0, 0, 99);
  skill.is_quick = entry.bool_or("quick", false);
  skill.condition = read_condition(entry, references);
  skill.power = read_power(entry, references);
  skill.needs_reach = entry.bool_or("needs_reach", skill.power.find<effect::Strike>() != nullptr);
  if (!works_in_a_fight(skill.power)) entry["effects"].fail("expected effects that work in a fight");
  return skill;
}

TalentPath read_path(JsonNode entry, IdReferences& references) {
  auto path = read_heading<TalentPath>(entry);
  path.hero_class = references.read(entry["class"], &Content::classes);
  for (const JsonNode attribute : entry.items_of("attributes"))
    path.attributes.push_back(attribute.as<Attribute>());
  return path;
}

Talent read_talent(JsonNode entry, IdReferences& references) {
  auto talent = read_heading<Talent>(entry);
  talent.path = references.read(entry["path"], &Content::paths);
  talent.level = entry.int_or("level", 1, 1, 99);
  talent.after = entry.int_or("after", 0, 0, 99);
  talent.passive = read_passive(entry, "talent", references);
  return talent;
}

}  // namespace delvewick::game
