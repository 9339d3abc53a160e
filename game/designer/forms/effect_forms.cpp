#include "game/designer/forms/effect_forms.h"

#include <algorithm>
#include <array>

#include "game/content/content.h"
#include "game/designer/editing/words.h"

namespace delvewick::designer {
namespace {

using ThingOptions = const ContentOptions&;

constexpr int longest_blessing = 100'000;

bool chance_row(JsonTree& entry) { return number_row(entry, {"chance", "Chance, in %"}, {1, 100, 100}); }
bool effect_dice_row(JsonTree& entry, ThingOptions) { return dice_row(entry, required({"dice", "Amount"})); }
bool effect_turns_row(JsonTree& entry, ThingOptions) {
  return number_row(entry, required({"turns", "Turns"}), {1, longest_blessing, 100});
}
bool effect_chance_row(JsonTree& entry, ThingOptions) { return chance_row(entry); }

template <NamedEnum Enum>
bool needed_name_row(JsonTree& entry, std::string_view key, std::string_view text) {
  return name_row(entry, required({key, text}), options_of<Enum>());
}

bool amount_rows(JsonTree& entry, ThingOptions) {
  bool changed = dice_row(entry, {"dice", "Amount"});
  changed |= folded_rows("Add to the amount", [&] {
    bool added = number_row(entry, {"per_level", "For each level", "Of whoever does it."}, {});
    added |= number_row(entry, {"health_percent", "% of health", "Of the target's full hit points."}, {});
    added |=
        number_row(entry, {"share_percent", "% of the blow", "Of what set off the reaction."}, {0, 1000});
    added |=
        number_row(entry, {"per_strength", "For each strength", "Of the status that causes it."}, {0, 1000});
    return added;
  });
  return changed;
}

bool damage_rows(JsonTree& entry, ThingOptions options) {
  bool changed = name_row(entry, {"element", "Element"}, options_of<game::Element>(), "physical");
  changed |= tick_row(entry, {"leeches", "Heals the user"});
  changed |= amount_rows(entry, options);
  return changed;
}

bool inflict_rows(JsonTree& entry, ThingOptions options) {
  constexpr std::string_view usual = "Without this, the status has its own.";
  bool changed = name_row(entry, required({"status", "Status"}), options.statuses);
  changed |= chance_row(entry);
  changed |= optional_number_row(entry, {"turns", "Rounds", usual}, {1, 99, 3});
  changed |= optional_number_row(entry, {"strength", "Strength", usual}, {1, 1000, 1});
  changed |= optional_number_row(entry, {"strength_per_level", "For each level", usual}, {0, 100, 1});
  return changed;
}

bool cure_rows(JsonTree& entry, ThingOptions options) {
  bool changed = name_row(entry, {"all", "All that are"}, options_of<game::effect::StatusSort>());
  changed |= names_row(entry, required({"statuses", "Statuses"}), options.statuses);
  return changed;
}

bool revive_rows(JsonTree& entry, ThingOptions) {
  bool changed = chance_row(entry);
  changed |= number_row(entry, {"health_percent", "% of health"}, {1, 100, 1});
  changed |= tick_row(entry, {"from_ashes", "Even from ashes"});
  return changed;
}

bool boost_rows(JsonTree& entry, ThingOptions) {
  bool changed = needed_name_row<game::Stat>(entry, "stat", "What");
  changed |= number_row(entry, required({"amount", "By", "Below 0 it is a curse."}), {-20, 20});
  return changed;
}

bool resist_rows(JsonTree& entry, ThingOptions) {
  return needed_name_row<game::Element>(entry, "element", "Element");
}

bool steal_rows(JsonTree& entry, ThingOptions) {
  bool changed = needed_name_row<game::effect::Loot>(entry, "loot", "What");
  changed |= chance_row(entry);
  return changed;
}

bool drain_rows(JsonTree& entry, ThingOptions options) {
  bool changed = needed_name_row<game::effect::DrainedStat>(entry, "essence", "What");
  changed |= effect_dice_row(entry, options);
  return changed;
}

bool summon_rows(JsonTree& entry, ThingOptions options) {
  bool changed = name_row(entry, required({"monster", "Monster"}), options.monsters);
  changed |= dice_row(entry, required({"count", "How many"}));
  return changed;
}

bool bless_rows(JsonTree& entry, ThingOptions options) {
  bool changed = needed_name_row<game::Blessing>(entry, "blessing", "With");
  changed |= effect_turns_row(entry, options);
  return changed;
}

bool reveal_rows(JsonTree& entry, ThingOptions) {
  return number_row(entry, required({"radius", "Within cells"}), {1, 1000, 10});
}

bool enchant_rows(JsonTree& entry, ThingOptions) {
  bool changed = needed_name_row<game::Slot>(entry, "slot", "What");
  changed |= number_row(entry, {"amount", "By"}, {1, 9, 1});
  return changed;
}

bool raise_rows(JsonTree& entry, ThingOptions) {
  return name_row(entry, {"attribute", "Attribute"}, options_of<game::Attribute>(), "The lowest");
}

bool strike_rows(JsonTree& entry, ThingOptions) {
  bool changed = number_row(entry, {"percent", "% of its damage"}, {1, 1000, 100});
  changed |= optional_number_row(entry, {"swings", "Swings"}, {1, 20, 1});
  changed |= number_row(entry, {"attack", "Bonus to hit"}, {-20, 20});
  changed |= name_row(entry, {"element", "Element"}, options_of<game::Element>(), "Its own");
  return changed;
}

bool shift_rows(JsonTree& entry, ThingOptions) { return needed_name_row<game::Row>(entry, "to", "To the"); }

bool refresh_rows(JsonTree& entry, ThingOptions) {
  return number_row(entry, {"rounds", "By rounds"}, {1, 99, 1});
}

struct EffectForm {
  std::string_view id;
  std::string_view text;
  /// The fields that a new one starts with.
  std::string_view start = "{}";
  bool (*rows)(JsonTree&, ThingOptions) = nullptr;
};

constexpr auto effect_forms = std::to_array<EffectForm>({
    {"damage", "Damage", R"({"dice": "2d6"})", damage_rows},
    {"heal", "Heal", R"({"dice": "2d8"})", amount_rows},
    {"inflict", "Give a status", R"({"status": "poisoned"})", inflict_rows},
    {"cure", "Cure", R"({"all": "harmful", "statuses": []})", cure_rows},
    {"summon", "Summon", R"({"monster": "bat", "count": "2"})", summon_rows},
    {"boost", "Boost or weaken", R"({"stat": "armour", "amount": 2})", boost_rows},
    {"resist", "Resist an element", R"({"element": "fire"})", resist_rows},
    {"strike", "Strike with its attacks", "{}", strike_rows},
    {"restore_spell_points", "Restore spell points", R"({"dice": "2d6"})", effect_dice_row},
    {"revive", "Raise the dead", "{}", revive_rows},
    {"slay", "Kill outright", R"({"chance": 20})", effect_chance_row},
    {"rust", "Rust armour", "{}", effect_chance_row},
    {"steal", "Steal", R"({"loot": "gold"})", steal_rows},
    {"drain", "Drain", R"({"essence": "spell_points", "dice": "1d6"})", drain_rows},
    {"shift", "Move to a row", R"({"to": "front"})", shift_rows},
    {"interrupt", "Interrupt a big move"},
    {"draw_attacks", "Draw attacks"},
    {"hide", "Hide"},
    {"guard", "Guard"},
    {"refresh", "Recharge skills", "{}", refresh_rows},
    {"escape", "Escape the fight"},
    {"bless", "Bless the party", R"({"blessing": "light", "turns": 100})", bless_rows},
    {"reveal_map", "Reveal the map", R"({"radius": 10})", reveal_rows},
    {"recall", "Recall"},
    {"teleport", "Teleport at random"},
    {"wake_level", "Wake the floor"},
    {"identify", "Identify the bag"},
    {"uncurse", "Lift curses"},
    {"enchant", "Enchant gear", R"({"slot": "weapon"})", enchant_rows},
    {"refuel", "Fill the lantern", R"({"turns": 500})", effect_turns_row},
    {"raise_attribute", "Raise an attribute", "{}", raise_rows},
});
static_assert(effect_forms.size() == game::Effect::kind_count);

/// Null for an effect that the game does not have.
const EffectForm* form_of_effect(const JsonTree& effect) {
  const std::string id = effect["effect"].name_or();
  for (const EffectForm& form : effect_forms) {
    if (form.id == id) return &form;
  }
  return nullptr;
}

std::string title_of_effect(const JsonTree& effect) {
  const EffectForm* form = form_of_effect(effect);
  std::string details;
  for (const char* field :
       {"dice", "element", "status", "count", "monster", "stat", "amount", "loot", "blessing"}) {
    if (!effect[field].is_null()) details += ' ' + spaced(effect[field].text_or());
  }
  return fmt::format("{}{}{}", form == nullptr ? effect["effect"].text_or() : std::string{form->text},
                     details.empty() ? "" : ":", details);
}

bool combatant_rows(JsonTree& test, ThingOptions options) {
  bool changed = optional_number_row(test, {"below", "Health below %"}, {1, 100, 50});
  changed |= number_row(test, {"at_least", "Health at least %"}, {});
  changed |= name_row(test, {"has", "Has"}, options.statuses, "Anything");
  changed |= name_row(test, {"lacks", "Lacks"}, options.statuses, "Anything");
  changed |= name_row(test, {"row", "Row"}, options_of<game::Row>(), "Any");
  changed |= name_row(test, {"family", "Family"}, options_of<game::Family>(), "Any");
  changed |= names_row(test, {"is", "Is"}, options_of<game::Posture>());
  changed |= names_row(test, {"is_not", "Is not"}, options_of<game::Posture>());
  return changed;
}

bool fight_test_rows(JsonTree& condition, ThingOptions options) {
  bool changed = number_row(condition, {"from_round", "From round"}, {0, 99});
  changed |= optional_number_row(condition, {"until_round", "Until round"}, {1, 99, 3});
  changed |= name_row(condition, {"element", "Element"}, options_of<game::Element>(), "Any");
  changed |= name_row(condition, {"by", "Done by"}, options_of<game::Means>(), "Anything");
  changed |= name_row(condition, {"skill", "Skill"}, options.skills, "Any");
  changed |= name_row(condition, {"status", "Status given"}, options.statuses, "Any");
  for (const FormField& who : {FormField{"self", "The user"}, FormField{"other", "The other"}}) {
    const auto rows = [&] {
      return object_rows(condition, who.key, [&](JsonTree& test) { return combatant_rows(test, options); });
    };
    changed |= folded_rows(who.label, rows, !condition[who.key].is_null());
  }
  return changed;
}

bool clause_rows(JsonTree& clause, ThingOptions options) {
  bool changed = needed_name_row<game::Recipient>(clause, "to", "To");
  changed |= chance_row(clause);
  changed |= effect_rows(clause, required({"effects"}), options);
  changed |= fight_condition_rows(clause, options);
  return changed;
}

bool reaction_rows(JsonTree& reaction, ThingOptions options) {
  bool changed = needed_name_row<game::ReactionEvent>(reaction, "on", "On");
  changed |= text_row(reaction, {"verb", "Words"}, "roars with fury");
  changed |= cooldown_rows(reaction);
  changed |= clause_rows(reaction, options);
  return changed;
}

bool modifier_rows(JsonTree& modifier, ThingOptions options) {
  bool changed = needed_name_row<game::Quantity>(modifier, "change", "Change");
  changed |= number_row(modifier, required({"by", "By"}), {-1000, 1000});
  changed |= fight_condition_rows(modifier, options);
  return changed;
}

template <class Entry>
NameOptions options_in(const game::Table<Entry>& table) {
  NameOptions options;
  options.reserve(table.size());
  for (const Entry& entry : table) options.push_back({entry.id.name, entry.name});
  return options;
}

}  // namespace

ContentOptions::ContentOptions(const game::Content& content)
    : statuses{options_in(content.statuses)},
      skills{options_in(content.skills)},
      themes{options_in(content.themes)} {
  for (const game::MonsterKind& kind : content.monsters)
    monsters.push_back({kind.id.name, kind.name, fmt::format("level {}", kind.level)});
  for (const game::ItemKind& kind : content.items) {
    if (kind.category == game::Category::gold) continue;
    const bool is_goal = kind.category == game::Category::goal;
    items.push_back({kind.id.name, kind.name, std::string{is_goal ? "quest item" : name_of(kind.category)}});
  }
  for (const game::ReadyHero& hero : content.heroes)
    heroes.push_back({hero.id.name, hero.design.name, content.classes[hero.design.hero_class].name});
}

JsonTree entry_from_text(std::string_view json) { return or_throw(JsonTree::parse(json)); }

const std::vector<NewEntry>& new_effects() {
  static const std::vector<NewEntry> all = [] {
    std::vector<NewEntry> made;
    for (const EffectForm& form : effect_forms) {
      const JsonTree start = entry_from_text(form.start);
      JsonTree effect = JsonTree::object().with("effect", form.id);
      for (const std::string& field : start.fields()) effect = effect.with(field, start[field]);
      made.push_back({std::string{form.text}, effect});
    }
    return made;
  }();
  return all;
}

bool effect_rows(JsonTree& entry, const FormField& field, const ContentOptions& options) {
  const auto body = [&](JsonTree& effect) {
    const EffectForm* form = form_of_effect(effect);
    return form != nullptr && form->rows != nullptr && form->rows(effect, options);
  };
  return list_rows(entry, field,
                   {new_effects(), body, title_of_effect, field.is_required ? 1U : 0U, "Add an effect..."});
}

bool power_rows(JsonTree& entry, const ContentOptions& options) {
  static const NameOptions aims{{"foe", "One enemy"}, {"rank", "A row of enemies"}, {"foes", "All enemies"},
                                {"self", "Itself"},   {"ally", "One ally"},         {"allies", "All allies"}};
  bool changed = name_row(entry, required({"aim", "Aimed at"}), aims);
  changed |= effect_rows(entry, required({"effects"}), options);
  return changed;
}

bool rare_power_rows(JsonTree& entry, const ContentOptions& options) {
  static const NewEntry clause{
      "Add a side effect",
      entry_from_text(R"({"to": "self", "effects": [{"effect": "heal", "dice": "1d6"}]})")};
  bool changed = name_row(entry, {"only", "Harms only"}, options_of<game::Family>(), "Any family");
  changed |= list_rows(entry, {"also"}, {{clause}, [&](JsonTree& one) { return clause_rows(one, options); }});
  return changed;
}

bool fight_condition_rows(JsonTree& entry, const ContentOptions& options) {
  const auto rows = [&] {
    return object_rows(entry, "if", [&](JsonTree& condition) { return fight_test_rows(condition, options); });
  };
  return folded_rows("Only if", rows, !entry["if"].is_null());
}

bool cooldown_rows(JsonTree& entry) {
  bool changed = tick_row(entry, {"once", "Once a fight"});
  if (!entry["once"].bool_or(false)) changed |= number_row(entry, {"cooldown", "Rounds between"}, {0, 99});
  return changed;
}

bool defence_rows(JsonTree& entry, const ContentOptions& options) {
  bool changed =
      names_row(entry, {"resists", "Resists", "Takes half the damage."}, options_of<game::Element>());
  changed |=
      names_row(entry, {"weak_to", "Weak to", "Takes half as much again."}, options_of<game::Element>());
  changed |= names_row(entry, {"immune_to", "Immune to"}, options.statuses);
  return changed;
}

bool passive_rows(JsonTree& entry, const ContentOptions& options) {
  static const NewEntry modifier{"Add a modifier", entry_from_text(R"({"change": "attack", "by": 1})")};
  static const NewEntry reaction{
      "Add a reaction",
      entry_from_text(
          R"({"on": "struck", "to": "other", "effects": [{"effect": "damage", "dice": "1d6"}]})")};
  NameOptions rules = options_of<game::SpecialRule>();
  // Only a status can have these.
  std::erase_if(rules, [](const NameOption& rule) {
    return rule.id == "helpless" || rule.id == "petrified" || rule.id == "absorbs" || rule.id == "saps";
  });
  bool changed = names_row(entry, {"rules", "Special rules"}, rules);
  changed |= names_row(entry, {"skills", "Skills"}, options.skills);
  changed |= list_rows(entry, {"modifiers", "Modifiers"},
                       {{modifier}, [&](JsonTree& one) { return modifier_rows(one, options); }});
  changed |= list_rows(entry, {"reactions", "Reactions"},
                       {{reaction},
                        [&](JsonTree& one) { return reaction_rows(one, options); },
                        [](const JsonTree& one) { return "On " + spaced(one["on"].name_or()); }});
  return changed;
}

}  // namespace delvewick::designer
