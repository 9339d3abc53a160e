
#include "game/content/reading/reader.h"

namespace delvewick::game {
namespace {

std::optional<CombatantTest> read_test(std::optional<JsonNode> node, IdReferences& references) {
  if (!node) return std::nullopt;
  return CombatantTest{references.find(*node, "has", &Content::statuses),
                       references.find(*node, "lacks", &Content::statuses),
                       node->int_or("below", 101, 1, 100),
                       node->int_or("at_least", 0, 0, 100),
                       node->find_as<Row>("row"),
                       node->find_as<Family>("family"),
                       read_enum_set<Posture>(*node, "is"),
                       read_enum_set<Posture>(*node, "is_not")};
}

std::vector<StatusId> read_immunities(JsonNode entry, IdReferences& references) {
  std::vector<StatusId> statuses;
  for (const JsonNode status : entry.items_of("immune_to")) {
    // Mods may list these two, which are not statuses and give no immunity.
    if (status.as_name() != "dead" && status.as_name() != "ashes")
      statuses.push_back(references.read(status, &Content::statuses));
  }
  return statuses;
}

}  // namespace

CombatCondition read_condition(JsonNode entry, IdReferences& references) {
  const auto node = entry.find("if");
  if (!node) return {};
  return {read_test(node->find("self"), references),
          read_test(node->find("other"), references),
          node->find_as<Element>("element"),
          node->find_as<Means>("by"),
          references.find(*node, "skill", &Content::skills),
          references.find(*node, "status", &Content::statuses),
          node->int_or("from_round", 0, 0, 99),
          find_number(*node, "until_round", 1, 99)};
}

Clause read_clause(JsonNode entry, IdReferences& references) {
  Clause clause{read_condition(entry, references), entry.int_or("chance", 100, 1, 100),
                entry["to"].as<Recipient>(), read_effects(entry, "effects", references)};
  if (clause.effects.empty()) entry["effects"].fail("expected at least one effect");
  if (!works_in_a_fight({.effects = clause.effects}))
    entry["effects"].fail("expected effects that work in a fight");
  return clause;
}

int read_cooldown(JsonNode entry) {
  return entry.bool_or("once", false) ? once_a_fight : entry.int_or("cooldown", 0, 0, 99);
}

Passive read_passive(JsonNode entry, std::string_view sort, IdReferences& references) {
  return read_passive(entry, sort, entry["id"].as_name(), references);
}

Passive read_passive(JsonNode entry, std::string_view sort, const std::string& id, IdReferences& references) {
  Passive passive{.rules = read_enum_set<SpecialRule>(entry, "rules"),
                  .defences = {read_enum_set<Element>(entry, "resists"),
                               read_enum_set<Element>(entry, "weak_to"), read_immunities(entry, references)},
                  .skills = references.read_all(entry, "skills", &Content::skills)};
  if (sort != "status" && passive.rules.has_any({SpecialRule::helpless, SpecialRule::petrified,
                                                 SpecialRule::absorbs, SpecialRule::saps}))
    entry["rules"].fail("only a status can have the rules helpless, petrified, absorbs and saps");
  for (const JsonNode modifier : entry.items_of("modifiers")) {
    passive.modifiers.push_back({modifier["change"].as<Quantity>(), modifier["by"].as_int(-1000, 1000),
                                 read_condition(modifier, references)});
  }
  for (const JsonNode reaction : entry.items_of("reactions")) {
    if (sort != "status" && reaction["on"].as<ReactionEvent>() == ReactionEvent::expire)
      reaction["on"].fail("only a status can expire");
    passive.reactions.push_back({reaction["on"].as<ReactionEvent>(), read_clause(reaction, references),
                                 reaction.text_or("verb", ""), read_cooldown(reaction),
                                 fmt::format("{}/{}/{}", sort, id, passive.reactions.size())});
  }
  return passive;
}

StatusKind read_status_kind(JsonNode entry, IdReferences& references) {
  auto status = read_heading<StatusKind>(entry);
  status.gain_verb = entry["gain_verb"].as_text();
  status.loss_verb = entry.text_or("loss_verb", "");
  status.is_helpful = entry.bool_or("helpful", false);
  status.turns = entry["turns"].as_int(0, 99);
  status.strength = entry.int_or("strength", 1, 1, 1000);
  status.strength_per_level = entry.int_or("strength_per_level", 0, 0, 100);
  status.most_strength = entry.int_or("stacks_to", 0, status.strength, 1000);
  status.lingers = entry.bool_or("lingers", false);
  status.replaces = references.read_all(entry, "replaces", &Content::statuses);
  status.passive = read_passive(entry, "status", references);
  if (status.lingers && status.is_helpful) entry["lingers"].fail("a helpful status ends with the fight");
  if (status.lingers && status.turns == 0 && status.passive.rules.has(SpecialRule::helpless))
    entry["turns"].fail("a status that lingers and leaves a hero helpless must run out");
  if (status.passive.rules.has(SpecialRule::petrified) && (!status.lingers || status.turns != 0))
    entry["rules"].fail(R"(a status that petrifies needs "lingers": true and "turns": 0)");
  return status;
}

}  // namespace delvewick::game
