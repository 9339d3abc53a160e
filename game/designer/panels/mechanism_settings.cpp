#include "game/designer/panels/mechanism_settings.h"

#include <algorithm>

#include "game/designer/adventure/name_walk.h"
#include "game/designer/commands/name_cache.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/commands/wire_command.h"
#include "game/designer/editing/condition_rows.h"
#include "game/designer/editing/links.h"
#include "game/designer/editing/things.h"
#include "game/designer/editing/words.h"
#include "game/designer/forms/actions_form.h"
#include "game/designer/forms/condition_form.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/flag_field.h"
#include "game/designer/forms/form.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

bool adjust_level_condition(const char* name, Expression& condition, const KnownNames& known) {
  std::string text{condition.text()};
  if (!condition_form(name, text, known, NameScope::level)) return false;
  condition = Expression::parse(text, "flag").value_or(condition);
  return true;
}

/// The looks that suit the way in which the trigger is run, after "unseen".
std::vector<KnownName> looks_for_trigger(const Trigger& trigger, const Looks& looks) {
  std::vector<KnownName> fitting{{"", "unseen"}};
  for (const bool is_listed : {true, false}) {
    for (const Look& look : looks.all(LookKind::trigger)) {
      if (look.event == trigger.event() && look.is_listed == is_listed)
        fitting.push_back({look.id, spaced(look.id)});
    }
  }
  return fitting;
}

bool adjust_trigger_moment(Trigger& trigger, const Level& level, const Looks& looks) {
  std::vector<KnownName> moments{{"", "the party steps here"}};
  for (const Direction side : every<Direction>()) {
    if (side == trigger.side || has_wall(level, {trigger.cell, side}))
      moments.push_back({std::string{name_of(side)}, fmt::format("it uses the {} wall", name_of(side))});
  }
  std::string moment{trigger.side ? name_of(*trigger.side) : ""};
  row_label("When");
  if (!known_name_field("##when", moment, moments)) return false;
  const TriggerEvent before = trigger.event();
  trigger.side = from_name<Direction>(moment);
  const std::vector<KnownName> fitting = looks_for_trigger(trigger, looks);
  if (trigger.event() != before && !trigger.look.empty())
    trigger.look = fitting[fitting.size() > 1 ? 1 : 0].id;
  return true;
}

void show_event_buttons(Workspace& workspace, const Trigger& trigger, const KnownNames& known) {
  if (!known.has_adventure()) return;
  for (const TriggerAction& action : trigger.actions) {
    if (action.verb != TriggerVerb::event) continue;
    const FieldScope ids{action.text};
    if (literal_button("##edit", fmt::format("Edit '{}'", known.text_of(story::IdSort::event, action.text))))
      go_to(workspace, {.page = Page::story, .section = "events", .id = action.text});
    tip("Its words and choices are on the Story page.");
  }
}

bool adjust_one_trigger(Workspace& workspace, Trigger& trigger, const Level& level, const KnownNames& known) {
  const Looks& looks = workspace.workbench.assets().content.looks;
  show_event_buttons(workspace, trigger, known);
  bool changed = adjust_trigger_moment(trigger, level, looks);
  std::vector<KnownName> fitting = looks_for_trigger(trigger, looks);
  if (std::ranges::count(fitting, trigger.look, &KnownName::id) == 0)
    fitting.push_back({trigger.look, spaced(trigger.look)});
  row_label("Look", "A trigger that starts an event with a look of its own shows that one.");
  changed |= known_name_field("##look", trigger.look, fitting);
  changed |= adjust_level_condition("Only if", trigger.condition, known);
  return actions_form("Then", trigger.actions, known) || changed;
}

/// Puts the buttons that reorder or remove it at the right end. Returns whether one has changed the list.
bool show_trigger_heading(std::vector<Trigger>& triggers, std::size_t index) {
  const Trigger& trigger = triggers[index];
  const bool follows = index > 0 && triggers[index - 1].side == trigger.side;
  ImGui::Separator();
  ImGui::AlignTextToFramePadding();
  label(follows ? "Otherwise" : "The " + trigger_noun({&trigger, 1}), palette::gold);
  tip("Of the triggers at one place, only the first whose condition holds runs.");
  ImGui::SameLine(ImGui::GetContentRegionMax().x - (follows ? 2.0F : 1.0F) * (ImGui::GetFrameHeight() + 2) +
                  2);
  if (follows) {
    const bool is_raised = ImGui::ArrowButton("up", ImGuiDir_Up);
    tip("Try this one sooner.");
    if (is_raised) {
      std::swap(triggers[index], triggers[index - 1]);
      return true;
    }
    ImGui::SameLine(0, 2);
  }
  if (!remove_button("Remove this trigger.")) return false;
  triggers.erase(triggers.begin() + static_cast<std::ptrdiff_t>(index));
  return true;
}

bool adjust_triggers_of_cell(Workspace& workspace, Level& level, Cell cell, const KnownNames& known) {
  std::vector<Trigger> triggers;
  std::ranges::copy_if(level.triggers, std::back_inserter(triggers),
                       [&](const Trigger& each) { return each.cell == cell; });
  bool changed = false;
  for (std::size_t index = 0; index < triggers.size() && !changed; ++index) {
    const FieldScope ids{fmt::format("trigger {}", index)};
    changed =
        show_trigger_heading(triggers, index) || adjust_one_trigger(workspace, triggers[index], level, known);
  }
  if (!triggers.empty()) ImGui::Separator();
  if (button("Add a trigger", "Something that happens when the party steps here, or uses a wall.")) {
    triggers.push_back(triggers.empty() ? Trigger{cell}
                                        : Trigger{.cell = cell, .side = triggers.back().side});
    changed = true;
  }
  if (!changed) return false;
  level.triggers.remove_if([&](const Trigger& each) { return each.cell == cell; });
  for (Trigger& trigger : triggers) level.triggers.add(std::move(trigger));
  return true;
}

using ConditionalThing = decltype(Conditional::thing);

std::string noun_of_conditional(const ConditionalThing& thing) {
  return match(
      thing, [](const Prop& prop) { return spaced(prop.type); },
      [](const Light&) { return std::string{"light"}; },
      [](const Feature& feature) { return feature_name(feature.kind); },
      [](const FloorItem& item) { return spaced(item.type); },
      [](const Redressing& change) { return std::string{name_of(change.dressing)}; });
}

std::vector<ConditionalThing> things_that_may_come_and_go(const Level& level, Cell cell) {
  std::vector<ConditionalThing> things;
  const auto add_here = [&](const auto& list) {
    std::ranges::copy_if(list, std::back_inserter(things),
                         [&](const auto& each) { return each.cell == cell; });
  };
  for (const Feature& feature : level.features.at(cell)) {
    if (may_be_conditional(feature.kind)) things.emplace_back(feature);
  }
  add_here(level.items);
  add_here(level.props);
  add_here(level.lights);
  std::erase_if(things, [&](const ConditionalThing& thing) {
    return std::ranges::count(level.conditionals, thing, &Conditional::thing) > 0;
  });
  return things;
}

void take_from_level(Level& level, const ConditionalThing& thing) {
  match(
      thing, [&](const Prop& prop) { std::erase(level.props, prop); },
      [&](const Light& light) { std::erase(level.lights, light); },
      [&](const Feature& feature) {
        revise_features(level, [&](const Feature& other) { return other != feature; });
      },
      [&](const FloorItem& item) { level.items.erase(std::ranges::find(level.items, item)); },
      [](const Redressing&) {});
}

/// With no condition left, it is always there.
void make_permanent(Level& level, std::size_t index) {
  std::vector<Conditional> others = std::move(level.conditionals);
  level.conditionals = {others[index]};
  others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
  level = with_every_conditional(std::move(level));
  level.conditionals = std::move(others);
}

bool adjust_conditionals(Level& level, Cell cell, const KnownNames& known) {
  for (std::size_t index = 0; index < level.conditionals.size(); ++index) {
    Conditional& conditional = level.conditionals[index];
    if (conditional.cell() != cell) continue;
    const FieldScope ids{fmt::format("conditional {}", index)};
    heading("The " + noun_of_conditional(conditional.thing));
    if (!adjust_level_condition("Comes if", conditional.condition, known)) continue;
    if (conditional.condition.empty()) make_permanent(level, index);
    return true;
  }
  for (int number = 0; const ConditionalThing& thing : things_that_may_come_and_go(level, cell)) {
    const FieldScope ids{fmt::format("thing {}", ++number)};
    label(fmt::format("The {} is always here.", noun_of_conditional(thing)), palette::muted);
    Expression condition;
    if (!adjust_level_condition("Or only if", condition, known) || condition.empty()) continue;
    take_from_level(level, thing);
    level.conditionals.push_back({std::move(condition), thing});
    return true;
  }
  return false;
}

}  // namespace

bool adjust_mechanisms(Workspace& workspace, Level& level, Cell cell) {
  const KnownNames& known = known_names(workspace);
  bool changed = adjust_conditionals(level, cell, known);
  if (!level.maze.is_floor(cell)) return changed;
  changed |= adjust_triggers_of_cell(workspace, level, cell, known);
  const Spot spot = workspace.toolbox.selected.value_or(Spot{cell});
  if (!can_start_wire(level, spot)) return changed;
  ImGui::SameLine();
  if (button("Wire it to...", "Then click a gate, a teleporter or a trap, on this floor or another."))
    begin_wire(workspace, spot);
  return changed;
}

bool adjust_gate_condition(Workspace& workspace, Gate& gate) {
  const KnownNames& known = known_names(workspace);
  for (const SwitchId& id : gate.switches) {
    if (can_be_in_condition(id.name)) continue;
    const FieldScope ids{id.name};
    const bool is_removed = remove_button("Take this out of the condition.");
    ImGui::SameLine();
    label(fmt::format("Needs the switch '{}'", id.name));
    if (is_removed) return std::erase(gate.switches, SwitchId{id}) > 0;
  }
  std::string condition = condition_of_gate(gate);
  if (!condition_form("Open if", condition, known, NameScope::level)) return false;
  return catching([&] {
           set_gate_condition(gate, condition, [&](const std::string& name) { return known.has_key(name); });
         })
      .has_value();
}

}  // namespace delvewick::designer
