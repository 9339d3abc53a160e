#include "engine/level_file/trigger_json.h"

#include "engine/core/paths.h"

namespace delvewick {
namespace {

JsonValue trigger_entry(const Trigger& trigger) {
  return entry_at(trigger.cell)
      .set_optional("side", trigger.side)
      .set("on", trigger.event())
      .set_if(!trigger.look.empty(), "look", trigger.look)
      .set_if(!trigger.condition.empty(), "if", trigger.condition.text())
      .set("do", action_list(trigger.actions));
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
  trigger.actions = read_actions(entry["do"]);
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
