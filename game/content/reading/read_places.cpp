#include "game/content/reading/reader.h"

namespace delvewick::game {

Theme read_theme(JsonNode entry, IdReferences& references) {
  auto theme = read_heading<Theme>(entry);
  if (const auto depth = entry.find("first_depth")) theme.first_depth = depth->as_int(1, 9999);
  const JsonNode hazard = entry["hazard"];
  theme.hazard = {hazard["name"].as_text(),
                  hazard["description"].as_text(),
                  hazard.int_or("chance", 100, 1, 100),
                  hazard.int_or("turns_lost", 0, 0, 100),
                  read_power(hazard, references),
                  hazard.text_or("message", "")};
  return theme;
}

TrapKind read_trap_kind(JsonNode entry, IdReferences& references) {
  auto trap = read_heading<TrapKind>(entry);
  trap.message = entry.text_or("message", "");
  trap.on_chests = entry.bool_or("on_chests", false);
  trap.first_depth = entry.int_or("first_depth", 1, 1, 9999);
  trap.turns_lost = entry.int_or("turns_lost", 0, 0, 100);
  trap.power = read_power(entry, references);
  return trap;
}

FountainEffect read_fountain_effect(JsonNode entry, IdReferences& references) {
  auto fountain_effect = read_heading<FountainEffect>(entry);
  fountain_effect.weight = entry["weight"].as_int(1, 1000);
  fountain_effect.power = read_power(entry, references);
  return fountain_effect;
}

}  // namespace delvewick::game
