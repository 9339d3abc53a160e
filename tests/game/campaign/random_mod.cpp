#include "tests/game/campaign/random_mod.h"

#include <fmt/format.h>
#include <algorithm>
#include <map>

#include "game/content/content.h"

namespace delvewick::game {
namespace {

// Each "$" word in a pattern is replaced by a random piece of its sort, from left to right.
class ModWriter {
 public:
  explicit ModWriter(Random& dice) : dice_{dice} {}

  std::string fill(std::string_view pattern) {
    std::string text;
    for (std::size_t mark = pattern.find('$'); mark != std::string_view::npos; mark = pattern.find('$')) {
      const std::size_t end =
          std::min(pattern.size(), pattern.find_first_not_of("abcdefghijklmnopqrstuvwxyz", mark + 1));
      text += pattern.substr(0, mark);
      text += fill(dice_.pick(pieces_.at(pattern.substr(mark + 1, end - mark - 1))));
      pattern.remove_prefix(end);
    }
    return text += pattern;
  }

 private:
  using Choices = std::vector<std::string_view>;

  template <class Enum>
  static Choices all_names(Enum last = every<Enum>().back()) {
    constexpr auto all = names_of(Enum{});
    return {all.begin(), all.begin() + index_of(last) + 1};
  }

  Random& dice_;
  const std::map<std::string_view, Choices> pieces_{
      {"id", {"odd_0", "odd_1", "odd_2", "odd_3"}},
      {"status",
       {"$id", "$id", "$id", "$id", "asleep", "poisoned", "barrier", "confused", "countering", "primed",
        "stoned"}},
      {"flag", {"true", "false"}},
      {"dice", {"0", "1", "1d6", "2d6", "3d8", "1d4-3", "2d6", "1d6", "100d1000"}},
      {"percent", {"1", "50", "100", "100"}},
      {"amount", {"-1000", "-100", "-3", "2", "50", "1000"}},
      {"element", all_names<Element>()},
      {"quantity", all_names<Quantity>()},
      {"event", all_names(ReactionEvent::swap)},
      {"recipient", all_names<Recipient>()},
      {"aim", all_names<Aim>()},
      {"posture", all_names<Posture>()},
      {"means", all_names<Means>()},
      {"row", all_names<Row>()},
      {"targeting", all_names<Targeting>()},
      {"trait", all_names<Trait>()},
      {"rule",
       {"silenced", "confused", "afraid", "disarmed", "pinned", "shields", "steady", "reach", "pierces",
        "endures", "blood_magic", "guards_on_swap", "stays_hidden"}},
      {"statusrule", {"$rule", "$rule", "helpless", "absorbs", "saps"}},
      {"effect",
       {R"({"effect": "damage", "dice": "$dice", "element": "$element", "leeches": $flag})",
        R"({"effect": "damage", "share_percent": 1000, "per_strength": $percent})",
        R"({"effect": "heal", "health_percent": $percent})",
        R"({"effect": "inflict", "status": "$status", "chance": $percent})",
        R"({"effect": "inflict", "status": "$id", "turns": 99, "strength": 1000, "strength_per_level": 100})",
        R"({"effect": "cure", "all": "harmful", "statuses": ["$status"]})",
        R"({"effect": "revive", "chance": $percent})",
        R"({"effect": "boost", "stat": "damage", "amount": -20})", R"({"effect": "slay", "chance": 10})",
        R"({"effect": "steal", "loot": "item"})",
        R"({"effect": "drain", "essence": "experience", "dice": "$dice"})",
        R"({"effect": "summon", "monster": "$id", "count": "$dice"})", R"({"effect": "strike"})",
        R"({"effect": "strike", "swings": 3, "percent": 1000})", R"({"effect": "shift", "to": "$row"})",
        R"({"effect": "$plain"})"}},
      {"plain",
       {"interrupt", "interrupt", "draw_attacks", "draw_attacks", "hide", "guard", "refresh", "rust",
        "escape"}},
      {"effects", {R"("effects": [$effect])", R"("effects": [$effect, $effect])"}},
      {"if",
       {"", "", "", "", R"("if": {"other": {"is_not": ["$posture"]}}, )",
        R"("if": {"self": {"lacks": "$status", "row": "$row"}}, )", R"("if": {"by": "$means"}, )"}},
      {"cooldown", {"", "", R"("cooldown": 2, )", R"("once": true, )"}},
      {"power",
       {R"("aim": "$aim", $effects)",
        R"("aim": "$aim", $effects, "also": [{$if"to": "$recipient", $effects}])"}},
      {"reaction", {R"({"on": "$event", $if$cooldown"to": "$recipient", $effects})"}},
      {"modifiers", {R"("modifiers": [{$if"change": "$quantity", "by": $amount}])"}},
      {"timing",
       {"", R"("wind_up": "rears", )", R"("wind_up": "rears", "break_damage": 5, )", R"("when": "struck", )",
        R"("when": "death", )"}},
      {"ability",
       {R"({"verb": "acts", $timing$if$cooldown"chance": $percent, "targets": "$targeting", "each": $flag, "spell": $flag, "melee": $flag, "quick": $flag, $power})"}},
      {"statuses",
       {R"("gain_verb": "changes", "turns": $lasting, "stacks_to": 1000, "replaces": ["$status"], "rules": ["$statusrule"], $modifiers,
          "reactions": [$reaction, {"on": "expire", "to": "$recipient", $effects}])"}},
      {"lasting", {"0", "1", R"(2, "helpful": true)", R"(3, "lingers": true)"}},
      {"skills", {R"($cooldown$if"quick": $flag, "health_cost": 1, $power)"}},
      {"spells", {R"("school": "mage", "circle": 7, "cost": 1, $power)"}},
      {"relics", {R"("skills": ["$id"], $modifiers, "reactions": [$reaction, $reaction, $reaction])"}},
      {"monsters",
       {R"("family": "undead", "level": 3, "boss": $flag, "hit_points": "$health", "armour_class": 5, "experience": 900, "traits": ["$trait"],
          "rules": ["$rule"], "targets": "$targeting", $modifiers, "reactions": [$reaction, $reaction],
          "attacks": [{"verb": "bites", "damage": "$dice", "on_hit": [$effect]}], "abilities": [$ability, $ability],
          "phases": [{"below_percent": 90, "opening": $ability, "abilities": [$ability]}])"}},
      {"health", {"1", "20", "200", "100d1000"}}};
};

}  // namespace

std::string random_mod(Random& dice) {
  ModWriter writer{dice};
  std::string text;
  for (const char* section : {"statuses", "skills", "spells", "relics", "monsters"}) {
    text += fmt::format(R"("{}": [)", section);
    for (int number = 0; number < random_entries; ++number)
      text += fmt::format(R"({{"id": "odd_{}", "name": "Odd", "description": "", {}}},)", number,
                          writer.fill(fmt::format("${}", section)));
    text += "],";
  }
  return text;
}

}  // namespace delvewick::game
