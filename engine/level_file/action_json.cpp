#include "engine/level_file/action_json.h"

#include <algorithm>

#include "engine/core/text.h"

namespace delvewick {
namespace {

constexpr int largest_reward = 100'000;

constexpr auto amount_fields = std::to_array<AmountField>({
    {TriggerVerb::set, "to", 0, largest_count},
    {TriggerVerb::add, "by", -largest_count, largest_count},
    {TriggerVerb::hurt, "", 1, 100},
    {TriggerVerb::heal, "", 1, 100},
    {TriggerVerb::restore, "", 1, 100},
    {TriggerVerb::bless, "turns", 1, 10'000},
    {TriggerVerb::gold, "", -largest_reward, largest_reward},
    {TriggerVerb::experience, "", 0, largest_reward},
    {TriggerVerb::give, "count", 1, 20},
    {TriggerVerb::take, "count", 1, 20},
    {TriggerVerb::loot, "", 1, 5},
    {TriggerVerb::relics, "", 1, 1},
    {TriggerVerb::fight, "count", 1, 6},
    {TriggerVerb::reveal, "", 1, 1000},
});

TriggerVerb read_verb(JsonNode entry) {
  std::optional<TriggerVerb> found;
  for (const TriggerVerb verb : every<TriggerVerb>()) {
    if (!entry.find(name_of(verb))) continue;
    if (found) {
      entry.fail(fmt::format("expected one action, found both {} and {}; give each an entry of its own",
                             name_of(*found), name_of(verb)));
    }
    found = verb;
  }
  if (!found) entry.fail("expected an action: " + list_of_choices(names_of(TriggerVerb{})));
  return *found;
}

std::string read_subject(TriggerVerb verb, JsonNode subject) {
  const auto one_of = [&](std::span<const std::string_view> choices) {
    return std::string{choices[subject.as_choice(choices)]};
  };
  if (verb == TriggerVerb::say) return subject.as_text();
  if (verb == TriggerVerb::mark) return one_of(mark_subjects);
  if (verb == TriggerVerb::wake) return one_of(names("room", "level"));
  if (verb == TriggerVerb::dismiss) return one_of(names("room"));
  std::string name = subject.as_name();
  check_flag_name(subject, name);
  return name;
}

TriggerAction read_action(JsonNode entry) {
  TriggerAction action{read_verb(entry)};
  const JsonNode subject = entry[name_of(action.verb)];
  const AmountField* amount = amount_field_of(action.verb);
  if (amount != nullptr && amount->name.empty()) {
    action.amount = subject.as_int(amount->low, amount->high);
  } else {
    action.text = read_subject(action.verb, subject);
    if (amount != nullptr) action.amount = entry.int_or(amount->name, 1, amount->low, amount->high);
  }
  if (action.verb == TriggerVerb::bless) entry["turns"];
  if (action.verb == TriggerVerb::gold || action.verb == TriggerVerb::experience)
    action.per_depth = entry.int_or("per_depth", 0, amount_field_of(action.verb)->low, largest_reward);
  if (action.verb == TriggerVerb::quest) action.step = entry["step"].as_name();
  if (is_done_to_heroes(action.verb)) {
    const auto who = entry.find("who");
    action.is_for_hero = who ? who->as_choice(names("all", "hero")) == 1 : is_for_one_by_default(action.verb);
  }
  return action;
}

JsonValue action_entry(const TriggerAction& action) {
  JsonValue entry = JsonValue::object();
  const AmountField* amount = amount_field_of(action.verb);
  if (amount != nullptr && amount->name.empty()) {
    entry.set(name_of(action.verb), action.amount);
  } else {
    entry.set(name_of(action.verb), action.text);
    if (amount != nullptr && (action.amount != 1 || action.verb == TriggerVerb::bless))
      entry.set(amount->name, action.amount);
  }
  const bool names_who =
      is_done_to_heroes(action.verb) && action.is_for_hero != is_for_one_by_default(action.verb);
  return entry.set_if(action.per_depth != 0, "per_depth", action.per_depth)
      .set_if(!action.step.empty(), "step", action.step)
      .set_if(names_who, "who", action.is_for_hero ? "hero" : "all");
}

}  // namespace

const AmountField* amount_field_of(TriggerVerb verb) {
  for (const AmountField& field : amount_fields) {
    if (field.verb == verb) return &field;
  }
  return nullptr;
}

bool is_for_one_by_default(TriggerVerb verb) {
  return verb == TriggerVerb::raise || verb == TriggerVerb::enchant;
}

bool is_done_to_heroes(TriggerVerb verb) {
  using enum TriggerVerb;
  return is_for_one_by_default(verb) || verb == hurt || verb == heal || verb == restore || verb == status ||
         verb == cure;
}

void check_flag_name(JsonNode node, std::string_view name) {
  if (name.size() > longest_flag_name)
    node.fail(fmt::format("a name is past the limit of {} bytes", longest_flag_name));
}

std::vector<TriggerAction> read_actions(JsonNode list) {
  const std::vector<JsonNode> entries = list.items();
  if (entries.size() > most_actions) list.fail(fmt::format("past the limit of {} actions", most_actions));
  std::vector<TriggerAction> actions;
  std::ranges::transform(entries, std::back_inserter(actions), read_action);
  return actions;
}

JsonValue action_list(std::span<const TriggerAction> actions) {
  return JsonValue::list(actions, action_entry);
}

}  // namespace delvewick
