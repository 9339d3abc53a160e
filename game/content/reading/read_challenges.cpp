
#include "game/content/reading/reader.h"

namespace delvewick::game {

Challenge read_challenge(JsonNode entry, IdReferences& references) {
  auto challenge = read_heading<Challenge>(entry);
  challenge.score_percent = entry["score_percent"].as_int(1, 1000);
  if (const auto rules = entry.find("rules")) challenge.numbers = read_tuning_numbers(*rules);
  challenge.bans = read_enum_set<Ban>(entry, "bans");
  if (const auto heroes = entry.find("heroes"))
    challenge.heroes = read_passive(*heroes, "challenge", challenge.id.name, references);
  if (const auto monsters = entry.find("monsters"))
    challenge.monsters = read_passive(*monsters, "challenge", challenge.id.name + "/monsters", references);
  return challenge;
}

}  // namespace delvewick::game
