#include "game/designer/story/event_placing.h"

#include <algorithm>

#include "engine/dungeon/progress_sets.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/editing/links.h"
#include "game/designer/editing/things.h"
#include "game/designer/story/event_pages.h"
#include "game/designer/story/figures.h"

namespace delvewick::designer {
namespace {

bool starts_event(const TriggerAction& action, std::string_view id) {
  return action.verb == TriggerVerb::event && action.text == id;
}

bool starts_event(const Trigger& trigger, std::string_view id) {
  return std::ranges::any_of(trigger.actions,
                             [&](const TriggerAction& action) { return starts_event(action, id); });
}

void add_events_named(const JsonTree& value, std::set<std::string>& ids) {
  for (const JsonTree& action : value["do"].items()) ids.insert(action["event"].name_or());
  for (const JsonTree& item : value.items()) add_events_named(item, ids);
  for (const std::string& field : value.fields()) add_events_named(value[field], ids);
}

void add_events_started(const Level& level, std::set<std::string>& ids) {
  for (const Trigger& trigger : level.triggers) {
    for (const TriggerAction& action : trigger.actions) {
      if (action.verb == TriggerVerb::event) ids.insert(action.text);
    }
  }
}

std::string flag_set_in(const JsonTree& event, const TreePath& slot) {
  for (const TreePath& branch : branches_in(event, slot)) {
    const std::optional<TreePath> page = page_of_branch(event, branch);
    if (!page) continue;
    for (const JsonTree& action : value_at(event, *page)["do"].items()) {
      if (action["set"].is_text()) return action["set"].name_or();
    }
  }
  return "";
}

/// Returns the side from which the party comes to it.
EdgeId build_password_gate(Level& level, EdgeId edge, const std::string& flag) {
  const auto* old = std::get_if<Gate>(&level.maze.edge(edge));
  Gate gate = old == nullptr ? Gate{} : *old;
  // A switch that is not on the level would keep the gate shut for ever.
  const Progress present = full_progress(level);
  std::erase_if(gate.switches, [&](const SwitchId& id) { return !present.switches.contains(id); });
  if (std::ranges::count(gate.open_if.names(), flag) == 0) {
    gate.open_if = or_throw(Expression::parse(
        gate.open_if.empty() ? flag : fmt::format("({}) and {}", gate.open_if.text(), flag), "flag"));
  }
  gate.free_way = way_back(level, edge).value_or(opposite(edge.side));
  const EdgeId near =
      gate.free_way == edge.side ? EdgeId{level.maze.beyond(edge), opposite(edge.side)} : edge;
  level.maze.set_edge(edge, std::move(gate));
  return near;
}

TriggerEvent event_of_look(const Adventure& adventure, const Looks& looks, const std::string& id) {
  if (const auto own = find_own_look(adventure, id); own && !own->value["on"].is_null())
    return from_name<TriggerEvent>(own->value["on"].name_or()).value_or(TriggerEvent::use);
  const Look* known = looks.find(LookKind::trigger, id);
  return known == nullptr ? TriggerEvent::use : known->event;
}

bool is_look_in_use(const Adventure& adventure, const std::string& look) {
  const auto shows_it = [&](const StoryEntry& event) {
    return event.value["look"].name_or() == look || event.value["look_after"].name_or() == look;
  };
  return std::ranges::any_of(story_entries(adventure, "events"), shows_it) ||
         std::ranges::any_of(adventure.floors, [&](const AdventureFloor& floor) {
           return floor.design != nullptr &&
                  std::ranges::count(floor.design->level.triggers, look, &Trigger::look) > 0;
         });
}

/// Gives the trigger the side that suits its look. A figure that stands nowhere else suits the cell instead.
void fit_to_cell(Adventure& adventure, const Looks& looks, const Level& level, Spot spot, Trigger& trigger) {
  if (trigger.look.empty()) return;
  const std::optional<Direction> wall = nearest_wall(level, spot.edge());
  const std::optional<StoryEntry> own = find_own_look(adventure, trigger.look);
  if (own && !piece_of_figure(own->value).is_null() &&
      spots_of_event(adventure, trigger.actions.front().text).empty()) {
    const TriggerEvent wanted = wall ? TriggerEvent::use : TriggerEvent::enter;
    if (wanted != event_of_look(adventure, looks, trigger.look))
      adventure = with_value_at(std::move(adventure), own->place, own->value.with("on", wanted));
  }
  if (event_of_look(adventure, looks, trigger.look) == TriggerEvent::enter) return;
  if (!wall) throw Failure{"It stands against a wall: click beside one."};
  trigger.side = wall;
}

}  // namespace

std::vector<EventSpot> spots_of_event(const Adventure& adventure, std::string_view id) {
  std::vector<EventSpot> spots;
  for (std::size_t floor = 0; floor < adventure.floors.size(); ++floor) {
    if (adventure.floors[floor].design == nullptr) continue;
    for (const Trigger& trigger : adventure.floors[floor].design->level.triggers) {
      if (starts_event(trigger, id)) spots.push_back({floor, trigger.cell, trigger.side});
    }
  }
  return spots;
}

std::set<std::string> events_never_started(const Adventure& adventure) {
  std::set<std::string> started;
  for (const auto& [file, document] : adventure.documents) {
    if (!file.starts_with("data/") && !file.starts_with("text/")) add_events_named(document, started);
  }
  for (const AdventureFloor& floor : adventure.floors) {
    if (floor.design != nullptr) add_events_started(floor.design->level, started);
  }
  std::set<std::string> waiting;
  for (const StoryEntry& event : story_entries(adventure, "events")) {
    std::string id = event.value["id"].name_or();
    if (waits_for_trigger(event.value) && !started.contains(id)) waiting.insert(std::move(id));
  }
  return waiting;
}

std::string flag_of_password(const JsonTree& event) {
  for (const TreePath& page : pages_of(event)) {
    for (const TreePath& choice : branches_in(event, page / "choices")) {
      if (value_at(event, choice / "answers").is_null()) continue;
      if (std::string flag = flag_set_in(event, choice / "then"); !flag.empty()) return flag;
    }
  }
  return "";
}

Result<Adventure> with_event_placed(Adventure adventure, const Looks& looks, const std::string& id,
                                    std::size_t floor, Spot spot) {
  return catching([&] {
    const std::optional<StoryEntry> event = find_story_entry(adventure, "events", id);
    if (!event) throw Failure{"That event is gone. Esc ends the placing."};
    if (adventure.floors[floor].design == nullptr)
      throw Failure{"Each player's seed generates this floor. Choose one that is drawn."};
    Level level = adventure.floors[floor].design->level;
    if (!level.maze.is_floor(spot.cell)) throw Failure{"That needs floor to stand on."};
    Trigger trigger{
        .cell = spot.cell, .actions = {{TriggerVerb::event, id}}, .look = event->value["look"].name_or()};
    const std::string flag = flag_of_password(event->value);
    if (!flag.empty() && level.maze.joins_floors(spot.edge())) {
      const EdgeId near = build_password_gate(level, spot.edge(), flag);
      trigger.cell = near.cell;
      if (!trigger.look.empty() && event_of_look(adventure, looks, trigger.look) == TriggerEvent::use)
        trigger.side = near.side;
    } else if (!flag.empty() && !spot.at_side) {
      throw Failure{"Click between two floor cells for a gate, or on a wall to have none."};
    } else {
      fit_to_cell(adventure, looks, level, spot, trigger);
    }
    if (!level.triggers.at(trigger.cell, trigger.side).empty())
      throw Failure{"A lever, a plate or another event is there already."};
    level.triggers.add(std::move(trigger));
    return with_level(std::move(adventure), floor, std::move(level));
  });
}

Adventure with_event_lifted(Adventure adventure, std::string_view id, const EventSpot* spot) {
  for (const EventSpot& each : spot == nullptr ? spots_of_event(adventure, id) : std::vector{*spot}) {
    Level level = adventure.floors[each.floor].design->level;
    std::vector<Trigger> kept;
    for (Trigger trigger : level.triggers) {
      const bool is_lifted = trigger.cell == each.cell && trigger.side == each.side &&
                             std::erase_if(trigger.actions, [&](const TriggerAction& action) {
                               return starts_event(action, id);
                             }) > 0;
      const bool is_idle = std::ranges::count(trigger.actions, TriggerVerb::may_set, &TriggerAction::verb) ==
                           std::ssize(trigger.actions);
      if (!is_lifted || !is_idle) kept.push_back(std::move(trigger));
    }
    level.triggers = Triggers{std::move(kept)};
    adventure = with_level(std::move(adventure), each.floor, std::move(level));
  }
  return adventure;
}

Adventure with_event_look(Adventure adventure, std::string_view id, const std::string& from,
                          const std::string& to) {
  for (const EventSpot& spot : spots_of_event(adventure, id)) {
    Level level = adventure.floors[spot.floor].design->level;
    revise_triggers(level, [&](Trigger& trigger) {
      // The game shows an event's look in place of its trigger's.
      if (starts_event(trigger, id) && (!to.empty() || trigger.look == from)) trigger.look = to;
    });
    adventure = with_level(std::move(adventure), spot.floor, std::move(level));
  }
  return adventure;
}

Adventure with_story_entry(Adventure adventure, const StoryPlace& place, const JsonTree& entry) {
  const JsonTree before = value_at(adventure, place);
  adventure = with_value_at(std::move(adventure), place, entry);
  const std::string id = entry["id"].name_or();
  if (place.section() == "speakers" && before["name"] != entry["name"]) {
    for (const StoryEntry& event : story_entries(adventure, "events")) {
      if (event.value["speaker"].name_or() != id) continue;
      adventure = with_figure_renamed(std::move(adventure), event.value, before["name"].text_or(),
                                      entry["name"].text_or());
      if (event.value["title"] == before["name"])
        adventure =
            with_value_at(std::move(adventure), event.place, event.value.with("title", entry["name"]));
    }
  }
  if (place.section() != "events") return adventure;
  if (before["title"] != entry["title"] && entry["speaker"].is_null())
    adventure =
        with_figure_renamed(std::move(adventure), entry, before["title"].text_or(), entry["title"].text_or());
  if (before["look"] == entry["look"]) return adventure;
  return with_event_look(std::move(adventure), id, before["look"].name_or(), entry["look"].name_or());
}

Adventure with_look_copied(Adventure adventure, const Looks& looks, const StoryPlace& place) {
  const JsonTree event = value_at(adventure, place);
  const std::optional<StoryEntry> own = find_own_look(adventure, event["look"].name_or());
  if (!own || piece_of_figure(own->value).is_null()) return adventure;
  const std::string id = unused_look_id(adventure, looks, event["id"].name_or());
  add_own_look(adventure, own->value.with("id", id));
  return with_value_at(std::move(adventure), place, event.with("look", id));
}

Adventure without_story_entry(Adventure adventure, const StoryPlace& place) {
  const JsonTree entry = value_at(adventure, place);
  adventure = with_value_at(std::move(adventure), place, {});
  if (place.section() != "events") return adventure;
  adventure = with_event_lifted(std::move(adventure), entry["id"].name_or());
  const std::string look = entry["look"].name_or();
  const std::optional<StoryEntry> own = find_own_look(adventure, look);
  if (!own || own->value["listed"].bool_or(true) || is_look_in_use(adventure, look)) return adventure;
  return with_value_at(std::move(adventure), own->place, {});
}

}  // namespace delvewick::designer
