#include <algorithm>

#include "engine/core/text.h"
#include "game/content/monster_kinds.h"
#include "game/designer/forms/thing_forms.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

constexpr int largest_monster_number = 100'000;

bool takes_a_turn(const JsonTree& ability) { return ability["when"].name_or("turn") == "turn"; }

NameOptions pattern_steps(const JsonTree& repertoire) {
  NameOptions steps{{"attack", "Attack"}};
  for (const JsonTree& ability : repertoire["abilities"].items()) {
    if (takes_a_turn(ability) && !ability["name"].name_or().empty())
      steps.push_back({ability["name"].name_or(), ability["name"].text_or()});
  }
  return steps;
}

bool attack_rows(JsonTree& attack, const ContentOptions& options) {
  bool changed = text_row(attack, required({"verb", "Words", R"(As in "The bat bites Ada".)"}), "bites");
  changed |= dice_row(attack, required({"damage", "Damage"}));
  changed |= name_row(attack, {"element", "Element"}, options_of<game::Element>(), "physical");
  changed |= effect_rows(attack, {"on_hit"}, options);
  return changed;
}

bool rare_ability_rows(JsonTree& ability, const ContentOptions& options) {
  static const NameOptions timings{{"struck", "When it is struck"}, {"death", "As it dies"}};
  bool changed = name_row(ability, {"when", "When"}, timings, "On its turn");
  if (changed && !takes_a_turn(ability)) ability = ability.without("wind_up");
  changed |=
      number_row(ability, {"chance", "Chance, in %", "Each round, if it has no pattern."}, {1, 100, 100});
  changed |= cooldown_rows(ability);
  changed |= name_row(ability, {"targets", "Picks on"}, options_of<game::Targeting>(), "Anyone");
  changed |= tick_row(ability, {"spell", "A spell", "Silence stops it."});
  changed |= tick_row(ability, {"quick", "Quick", "It comes first in the round."});
  changed |= tick_row(ability, {"melee", "Close quarters", "It reaches only the front row."});
  changed |= tick_row(ability, {"steady", "Steady", "It cannot be interrupted."});
  const bool does_damage = std::ranges::any_of(ability["effects"].items(), [](const JsonTree& effect) {
    return effect["effect"].name_or() == "damage" || effect["effect"].name_or() == "strike";
  });
  changed |= tick_row(ability, {"each", "By each", "Every one in the rank does it."}, does_damage);
  changed |=
      number_row(ability, {"break_damage", "Broken by", "So much damage while it winds up cancels it."},
                 {0, largest_monster_number});
  changed |= rare_power_rows(ability, options);
  changed |= fight_condition_rows(ability, options);
  return changed;
}

bool ability_rows(JsonTree& ability, const ContentOptions& options) {
  // A pattern knows it by its name, so that cannot be emptied.
  JsonTree renamed = ability;
  bool changed = text_row(renamed, {"name", "Name"}, "Fire breath") && !renamed["name"].name_or().empty();
  if (changed) ability = renamed;
  changed |= text_row(ability, required({"verb", "Words", R"(As in "The dragon breathes fire".)"}));
  if (takes_a_turn(ability)) {
    changed |=
        text_row(ability, {"wind_up", "Warning", "With a warning it is a big move, shown a round ahead."},
                 "draws a deep breath");
  }
  changed |= power_rows(ability, options);
  changed |= more_rows([&] { return rare_ability_rows(ability, options); });
  return changed;
}

std::string title_of_ability(const JsonTree& ability) {
  return ability["name"].text_or(ability["verb"].text_or()) +
         (ability["wind_up"].is_null() ? "" : " (big move)");
}

bool repertoire_rows(JsonTree& repertoire, const ContentOptions& options) {
  static const JsonTree blast = entry_from_text(
      R"({"name": "", "verb": "lashes out", "chance": 40, "aim": "foe", "effects": [{"effect": "damage", "dice": "2d6"}]})");
  const JsonTree before = repertoire;
  const NameOptions steps = pattern_steps(repertoire);
  std::string name = "Ability 1";
  for (int number = 2; std::ranges::count(steps, name, &NameOption::text) > 0; ++number)
    name = fmt::format("Ability {}", number);
  bool changed = list_rows(repertoire, {"abilities", "Abilities"},
                           {{{"Add an ability", blast.with("name", name)}},
                            [&](JsonTree& ability) { return ability_rows(ability, options); },
                            title_of_ability});
  if (changed) repertoire = with_pattern_following(before, repertoire);
  changed |= names_row(repertoire,
                       {"pattern", "Pattern",
                        "It takes these steps in turn, and no others. With none, it rolls for each ability."},
                       pattern_steps(repertoire), true);
  return changed;
}

bool phase_rows(JsonTree& phase, const ContentOptions& options) {
  bool changed = number_row(phase, required({"below_percent", "Below % health"}), {1, 100, 50});
  changed |= folded_rows("As it begins", [&] {
    return object_rows(phase, "opening", [&](JsonTree& opening) { return ability_rows(opening, options); });
  });
  changed |= repertoire_rows(phase, options);
  return changed;
}

bool phase_list_rows(JsonTree& monster, const ContentOptions& options) {
  static const JsonTree rage = entry_from_text(
      R"({"verb": "flies into a rage", "aim": "self", "effects": [{"effect": "boost", "stat": "damage", "amount": 2}]})");
  const std::vector<JsonTree> phases = monster["phases"].items();
  const JsonTree& last = phases.empty() ? monster : phases.back();
  const JsonTree next = JsonTree::object()
                            .with("below_percent", std::max(1, last["below_percent"].int_or(100) / 2))
                            .with("opening", rage)
                            .with("abilities", last["abilities"])
                            .with("pattern", last["pattern"]);
  return list_rows(monster, {"phases", "Phases", "As it weakens, it changes its abilities and its pattern."},
                   {{{"Add a phase", next}},
                    [&](JsonTree& phase) { return phase_rows(phase, options); },
                    [](const JsonTree& phase) {
                      return fmt::format("Below {}%: {}", phase["below_percent"].int_or(0),
                                         phase["opening"]["verb"].text_or());
                    }});
}

bool escort_rows(JsonTree& escort, const ContentOptions& options) {
  bool changed = name_row(escort, required({"monster", "Monster"}), options.monsters);
  changed |= dice_row(escort, required({"count", "How many"}));
  changed |= number_row(escort, {"chance", "Chance, in %"}, {1, 100, 100});
  changed |= tick_row(escort, {"in_front", "In front"});
  return changed;
}

bool rare_monster_rows(JsonTree& monster, const ContentOptions& options) {
  bool changed = text_row(monster, {"plural", "Plural"}, monster["name"].text_or() + "s");
  changed |= long_text_row(monster, {"advice", "Advice"}, "How to beat it, for the bestiary.");
  changed |= long_text_row(monster, {"hint", "Hint"}, "For a boss: carved on a generated floor that has it.");
  changed |= name_row(monster, required({"family", "Family"}), options_of<game::Family>());
  changed |= names_row(monster, {"traits", "Traits"}, options_of<game::Trait>());
  changed |= number_row(monster, {"speed", "Speed"}, {-20, 20});
  changed |= number_row(monster, {"magic_resistance", "Spells fail, in %"}, {});
  changed |= number_row(monster, {"regeneration", "Heals each round"}, {0, largest_monster_number});
  changed |= name_row(monster, {"targets", "Picks on"}, options_of<game::Targeting>(), "Anyone");
  changed |= name_row(monster, {"activity", "Found"}, options_of<Activity>(), "guarding");
  changed |= name_row(monster, {"rarity", "Rarity"}, options_of<Rarity>(), "common");
  changed |= name_row(monster, {"theme", "Only in"}, options.themes, "Any theme");
  changed |= text_row(monster, {"role", "Role", "Its place in formations, such as shield or caster."});
  changed |= text_row(monster, {"glyph", "Letter", "One letter, for text maps."}, "M");
  if (!monster["boss"].bool_or(false)) {
    changed |= name_row(monster, {"stalks", "Stalks by", "A stalker keeps to a den on a generated floor."},
                        options_of<game::StalkRule>(), "No stalker");
  }
  changed |= passive_rows(monster, options);
  return changed;
}

}  // namespace

JsonTree with_pattern_following(const JsonTree& before, const JsonTree& after) {
  const NameOptions old_steps = pattern_steps(before);
  const NameOptions steps = pattern_steps(after);
  std::vector<JsonTree> pattern;
  for (const JsonTree& step : after["pattern"].items()) {
    const auto old = std::ranges::find(old_steps, step.name_or(), &NameOption::id);
    if (std::ranges::count(steps, step.name_or(), &NameOption::id) > 0) {
      pattern.push_back(step);
    } else if (old != old_steps.end() && steps.size() == old_steps.size()) {
      pattern.emplace_back(steps[old - old_steps.begin()].text);
    }
  }
  // A pattern would otherwise never use a new ability.
  if (!pattern.empty() && steps.size() > old_steps.size() &&
      after["abilities"].items().size() > before["abilities"].items().size())
    pattern.emplace_back(steps.back().text);
  return after.with("pattern", pattern.empty() ? JsonTree{} : JsonTree::of(pattern));
}

bool monster_rows(JsonTree& monster, const ContentOptions& options) {
  static const NewEntry attack{"Add an attack", entry_from_text(R"({"verb": "hits", "damage": "1d6"})")};
  static const NewEntry escort{"Add an escort", entry_from_text(R"({"monster": "bat", "count": "2"})")};
  bool changed = long_text_row(monster, required({"description", "Description"}));
  if (tick_row(monster, {"boss", "A boss", "It makes an entrance, gives a relic and can start events."})) {
    monster = monster.without("stalks").without("boss_depth");
    changed = true;
  }
  if (!monster["boss"].bool_or(false)) {
    changed |=
        tick_row(monster, {"random", "Comes at random", "As a wanderer, and on generated floors."}, true);
  }
  changed |= number_row(monster, required({"level", "Level"}), {1, 99, 1});
  changed |= dice_row(monster, required({"hit_points", "Hit points"}));
  changed |=
      number_row(monster, required({"armour_class", "Armour class", "Lower is harder to hit. 10 is none."}),
                 {-30, 30, 10});
  changed |= dice_row(monster, {"group", "In a group"});
  changed |= defence_rows(monster, options);
  changed |=
      list_rows(monster, required({"attacks", "Attacks"}),
                {{attack},
                 [&](JsonTree& one) { return attack_rows(one, options); },
                 [](const JsonTree& one) { return one["verb"].text_or() + ": " + one["damage"].text_or(); },
                 1});
  changed |= repertoire_rows(monster, options);
  changed |= phase_list_rows(monster, options);
  changed |= list_rows(monster, {"escorts", "Escorts"},
                       {{escort}, [&](JsonTree& one) { return escort_rows(one, options); }});
  heading("Rewards");
  changed |= number_row(monster, required({"experience", "Experience"}), {0, largest_monster_number});
  changed |= dice_row(monster, {"gold", "Gold"});
  changed |= names_row(monster, {"drops", "Items", "Its group leaves these when it is beaten."},
                       options.items, true);
  changed |= more_rows([&] { return rare_monster_rows(monster, options); });
  return changed;
}

}  // namespace delvewick::designer
