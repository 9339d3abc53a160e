#include "game/content/reading/reader.h"

namespace delvewick::game {
namespace {

// In the order of Effect.
enum class EffectName {
  damage,
  heal,
  restore_spell_points,
  inflict,
  cure,
  revive,
  boost,
  resist,
  slay,
  rust,
  steal,
  drain,
  summon,
  escape,
  bless,
  reveal_map,
  recall,
  teleport,
  wake_level,
  identify,
  uncurse,
  enchant,
  refuel,
  raise_attribute,
  strike,
  interrupt,
  shift,
  draw_attacks,
  hide,
  guard,
  refresh,
};
constexpr auto names_of(EffectName) {
  return names("damage", "heal", "restore_spell_points", "inflict", "cure", "revive", "boost", "resist",
               "slay", "rust", "steal", "drain", "summon", "escape", "bless", "reveal_map", "recall",
               "teleport", "wake_level", "identify", "uncurse", "enchant", "refuel", "raise_attribute",
               "strike", "interrupt", "shift", "draw_attacks", "hide", "guard", "refresh");
}
static_assert(count_of<EffectName> == Effect::kind_count);

int read_chance(JsonNode entry) { return entry.int_or("chance", 100, 1, 100); }
int read_turns(JsonNode entry) { return entry["turns"].as_int(1, largest_amount); }

effect::Amount read_amount(JsonNode entry) {
  effect::Amount amount{.per_level = entry.int_or("per_level", 0, 0, 100),
                        .per_strength = entry.int_or("per_strength", 0, 0, 1000),
                        .health_percent = entry.int_or("health_percent", 0, 0, 100),
                        .share_percent = entry.int_or("share_percent", 0, 0, 1000)};
  const bool needs_dice =
      amount.per_level + amount.per_strength + amount.health_percent + amount.share_percent == 0;
  amount.dice = needs_dice ? read_dice(entry["dice"]) : read_dice_or(entry, "dice", {});
  return amount;
}

effect::Inflict read_inflict(JsonNode entry, IdReferences& references) {
  return {references.read(entry["status"], &Content::statuses), read_chance(entry),
          find_number(entry, "turns", 1, 99), find_number(entry, "strength", 1, 1000),
          find_number(entry, "strength_per_level", 0, 100)};
}

effect::Cure read_cure(JsonNode entry, IdReferences& references) {
  effect::Cure cure{references.read_all(entry, "statuses", &Content::statuses),
                    entry.find_as<effect::StatusSort>("all")};
  if (!cure.all && !entry.find("statuses")) entry.fail(R"(expected "statuses" or "all")");
  return cure;
}

Effect read_effect(JsonNode entry, IdReferences& references) {
  using namespace effect;
  switch (entry["effect"].as<EffectName>()) {
    case EffectName::damage:
      return Damage{read_amount(entry), entry.find_as<Element>("element").value_or(Element::physical),
                    entry.bool_or("leeches", false)};
    case EffectName::heal:
      return Heal{read_amount(entry)};
    case EffectName::restore_spell_points:
      return RestoreSpellPoints{read_dice(entry["dice"])};
    case EffectName::inflict:
      return read_inflict(entry, references);
    case EffectName::cure:
      return read_cure(entry, references);
    case EffectName::revive:
      return Revive{read_chance(entry), entry.int_or("health_percent", 1, 1, 100),
                    entry.bool_or("from_ashes", false)};
    case EffectName::boost:
      return Boost{entry["stat"].as<Stat>(), entry["amount"].as_int(-20, 20)};
    case EffectName::resist:
      return Resist{entry["element"].as<Element>()};
    case EffectName::slay:
      return Slay{read_chance(entry)};
    case EffectName::rust:
      return Rust{read_chance(entry)};
    case EffectName::steal:
      return Steal{entry["loot"].as<Loot>(), read_chance(entry)};
    case EffectName::drain:
      return Drain{entry["essence"].as<DrainedStat>(), read_dice(entry["dice"])};
    case EffectName::summon:
      return Summon{references.read(entry["monster"], &Content::monsters), read_dice(entry["count"])};
    case EffectName::escape:
      return Escape{};
    case EffectName::bless:
      return Bless{entry["blessing"].as<Blessing>(), read_turns(entry)};
    case EffectName::reveal_map:
      return RevealMap{entry["radius"].as_int(1, 1000)};
    case EffectName::recall:
      return Recall{};
    case EffectName::teleport:
      return Teleport{};
    case EffectName::wake_level:
      return WakeLevel{};
    case EffectName::identify:
      return IdentifyAll{};
    case EffectName::uncurse:
      return Uncurse{};
    case EffectName::enchant:
      return Enchant{entry["slot"].as<Slot>(), entry.int_or("amount", 1, 1, 9)};
    case EffectName::refuel:
      return Refuel{read_turns(entry)};
    case EffectName::strike:
      return Strike{entry.int_or("percent", 100, 1, 1000), find_number(entry, "swings", 1, 20),
                    entry.int_or("attack", 0, -20, 20), entry.find_as<Element>("element")};
    case EffectName::interrupt:
      return Interrupt{};
    case EffectName::shift:
      return Shift{entry["to"].as<Row>()};
    case EffectName::draw_attacks:
      return DrawAttacks{};
    case EffectName::hide:
      return Hide{};
    case EffectName::guard:
      return Guard{};
    case EffectName::refresh:
      return Refresh{entry.int_or("rounds", 1, 1, 99)};
    case EffectName::raise_attribute:
      break;
  }
  return RaiseAttribute{entry.find_as<Attribute>("attribute")};
}

}  // namespace

std::vector<Effect> read_effects(JsonNode entry, std::string_view field, IdReferences& references) {
  std::vector<Effect> effects;
  for (const JsonNode effect : entry.items_of(field)) effects.push_back(read_effect(effect, references));
  return effects;
}

Power read_power(JsonNode entry, IdReferences& references) {
  Power power{entry["aim"].as<Aim>(), read_effects(entry, "effects", references),
              entry.find_as<Family>("only")};
  if (power.effects.empty()) entry["effects"].fail("expected at least one effect");
  for (const JsonNode clause : entry.items_of("also")) power.also.push_back(read_clause(clause, references));
  return power;
}

}  // namespace delvewick::game
