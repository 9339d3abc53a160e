#include "engine/level_file/trigger_json.h"

#include "engine/core/paths.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

// These bound the work of one step of the proof.
constexpr std::size_t longest_flag_name = 64;
constexpr std::size_t most_trigger_actions = 100;

JsonValue action_entry(const TriggerAction& action) {
  return JsonValue::object()
      .set(name_of(action.verb), action.text)
      .set_if(action.amount != 1, action.verb == TriggerVerb::add ? "by" : "to", action.amount);
}

JsonValue trigger_entry(const Trigger& trigger) {
  return entry_at(trigger.cell)
      .set_optional("side", trigger.side)
      .set("on", trigger.event())
      .set_if(!trigger.look.empty(), "look", trigger.look)
      .set_if(!trigger.condition.empty(), "if", trigger.condition.text())
      .set("do", JsonValue::list(trigger.actions, action_entry));
}

void check_flag_name(JsonNode node, std::string_view name) {
  if (name.size() > longest_flag_name)
    node.fail(fmt::format("a name is past the limit of {} bytes", longest_flag_name));
}

TriggerAction read_action(JsonNode entry) {
  std::optional<TriggerAction> action;
  for (const TriggerVerb verb : every<TriggerVerb>()) {
    const auto subject = entry.find(name_of(verb));
    if (!subject) continue;
    if (action) {
      entry.fail(fmt::format("expected one action, found both {} and {}; give each an entry of its own",
                             name_of(action->verb), name_of(verb)));
    }
    action = TriggerAction{verb, verb == TriggerVerb::say ? subject->as_text() : subject->as_name()};
    if (action->flag()) check_flag_name(*subject, action->text);
  }
  if (!action) entry.fail("expected an action: " + list_of_choices(names_of(TriggerVerb{})));
  if (action->verb == TriggerVerb::set) action->amount = entry.int_or("to", 1, 0, largest_count);
  if (action->verb == TriggerVerb::add) action->amount = entry.int_or("by", 1, -largest_count, largest_count);
  return *std::move(action);
}

Trigger read_trigger(JsonNode entry, const Maze& maze) {
  Trigger trigger{read_floor_cell(entry, maze)};
  if (entry["on"].as<TriggerEvent>() == TriggerEvent::use) {
    trigger.side = entry["side"].as<Direction>();
  } else if (const auto side = entry.find("side")) {
    side->fail("only a trigger on 'use' has a side");
  }
  if (const auto look = entry.find("look")) trigger.look = read_plain_name(*look);
  trigger.condition = read_condition(entry, "if");
  const std::vector<JsonNode> actions = entry["do"].items();
  if (actions.size() > most_trigger_actions)
    entry["do"].fail(fmt::format("past the limit of {} actions", most_trigger_actions));
  for (const JsonNode action : actions) trigger.actions.push_back(read_action(action));
  return trigger;
}

}  // namespace

JsonValue trigger_list(const Triggers& triggers) { return JsonValue::list(triggers, trigger_entry); }

Triggers read_triggers(JsonNode level, const Maze& maze) {
  std::vector<Trigger> triggers;
  for (const JsonNode entry : level.items_of("triggers")) triggers.push_back(read_trigger(entry, maze));
  return Triggers{std::move(triggers)};
}

Expression read_condition(JsonNode entry, std::string_view field) {
  const auto node = entry.find(field);
  if (!node) return {};
  const Result<Expression> condition = Expression::parse(node->as_text(), "flag");
  if (!condition) node->fail(condition.error().message);
  if (condition->empty()) node->fail("expected a condition, such as 'sluice and not alarm'");
  for (const std::string& name : condition->names()) check_flag_name(*node, name);
  return *condition;
}

}  // namespace delvewick
