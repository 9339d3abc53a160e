// The form of an event as a whole: when it starts, where it stands and how it looks.
#include <algorithm>

#include "engine/story/field_reader.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/forms/condition_form.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/picture_field.h"
#include "game/designer/story/event_pages.h"
#include "game/designer/story/figures.h"
#include "game/designer/story_panels/story_brush.h"
#include "game/designer/story_panels/story_fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

using story::IdSort;

NameOptions occasion_options() {
  return {{"start", "With a new game"},
          {"arrive", "On coming to a floor"},
          {"climb", "On coming to a floor with the goal"},
          {"boss", "On seeing a boss"},
          {"boss_beaten", "After beating a boss"},
          {"goal", "On taking the goal"},
          {"exit", "On carrying the goal out"},
          {"town", "On reaching town"},
          {"talk", "On talking to a keeper in town"},
          {"site", "Where the generator stands it"},
          {"join", "With a game that starts deep"}};
}

NameOptions keeper_options(const Adventure& adventure) {
  NameOptions options;
  for (const StoryEntry& speaker : story_entries(adventure, "speakers")) {
    if (!speaker.value["keeps"].is_null())
      options.push_back({speaker.value["id"].name_or(), speaker.value["name"].text_or()});
  }
  return options;
}

/// Drops the fields that its occasion does not take, and fills in those that it needs.
JsonTree fitted_to_occasion(JsonTree event, const Adventure& adventure) {
  const std::string on = event["on"].name_or("trigger");
  if (on != "site") event = event.without("where").without("vault");
  if (on != "site" && on != "trigger") event = event.without("look").without("look_after");
  if (!on.starts_with("boss")) event = event.without("boss");
  if (on == "boss") event = event.without("repeat");
  if (on == "site" && event["look"].is_null()) event = event.with("look", "traveller");
  const NameOptions keepers = keeper_options(adventure);
  return on == "talk" && !keepers.empty() ? event.with("keeper", keepers.front().id)
                                          : event.without("keeper");
}

bool occasion_rows(const StoryForm& form, JsonTree& event) {
  JsonTree shown = waits_for_trigger(event) ? event.without("on") : event;
  bool changed = name_row(shown, {"on", "Starts"}, occasion_options(), "Where it is placed, or by an action");
  if (changed) event = fitted_to_occasion(event.with("on", shown["on"]), form.adventure);
  const std::string on = event["on"].name_or();
  if (on.starts_with("boss"))
    changed |= name_row(event, {"boss", "Boss"}, story_options(form.known, IdSort::boss), "Any");
  if (on == "talk") {
    const NameOptions keepers = keeper_options(form.adventure);
    changed |= name_row(event, required({"keeper", "Keeper"}), keepers);
    if (keepers.empty())
      paragraph("Nobody keeps a place in town yet. Give one to somebody under People.", palette::ember);
  }
  if (on == "site") {
    changed |= name_row(event, {"where", "Stands"},
                        {{"dead_end", "In a dead end"},
                         {"arrival", "Near the arrival"},
                         {"stairs", "Near the stairs"},
                         {"room", "In a room"}},
                        "In a room");
    changed |= text_row(event, {"vault", "In the vault", "The name of a vault to build round it."}, "None");
  }
  if (!waits_for_trigger(event))
    changed |= span_row(event, {"depths", "Only on depths", "The town is depth 0."}, "depth",
                        {0, greatest_depth, 1});
  return changed;
}

void show_event_spots(StoryForm& form, const JsonTree& event) {
  const std::string id = event["id"].name_or();
  for (int number = 0; const EventSpot& spot : form.editor.spots) {
    const FieldScope scope{std::to_string(number)};
    row_label(number++ == 0 ? "On the map" : " ");
    if (button(fmt::format("Floor {}, at {},{}", spot.floor + 1, spot.cell.x, spot.cell.y).c_str(),
               "Show it on the map"))
      form.command = [spot](Workspace& workspace) { show_event_on_map(workspace, spot); };
    ImGui::SameLine();
    if (button("Take off", "Takes it off the map there. The event stays.")) {
      form.command = [id, spot](Workspace& workspace) {
        workspace.workbench.edit(with_event_lifted(*workspace.workbench.adventure(), id, &spot),
                                 "take off the map");
      };
    }
  }
  if (!waits_for_trigger(event)) return;
  const auto row = std::ranges::find(form.editor.rows, form.editor.selected, &OutlineRow::place);
  const bool is_unplaced = row != form.editor.rows.end() && row->is_unplaced;
  if (form.editor.spots.empty()) {
    row_label("On the map");
  } else {
    ImGui::SameLine();
  }
  if (is_unplaced ? bright_button("Place on the map")
                  : button(form.editor.spots.empty() ? "Place on the map" : "Place another"))
    form.command = [id](Workspace& workspace) { place_events(workspace, {id}); };
  if (!is_unplaced) return;
  ImGui::SameLine();
  label("Nothing starts it yet.", palette::ember);
}

/// A look is either used on a wall or stepped on, and a placed event needs the sort that its trigger is.
std::optional<TriggerEvent> sort_of_look_needed(const StoryForm& form, const JsonTree& event) {
  if (!waits_for_trigger(event)) return TriggerEvent::use;
  if (form.editor.spots.empty()) return std::nullopt;
  return form.editor.spots.front().side ? TriggerEvent::use : TriggerEvent::enter;
}

void make_own_figure(StoryForm& form, const JsonTree& event) {
  const Figure figure{.name = title_of_entry(*find_story_section("events"), event),
                      .picture = "props/statue",
                      .event = sort_of_look_needed(form, event).value_or(TriggerEvent::use)};
  form.command = [figure, event, place = form.editor.selected](Workspace& workspace) {
    Adventure adventure = *workspace.workbench.adventure();
    const std::string look =
        unused_look_id(adventure, workspace.workbench.assets().content.looks, event["id"].name_or());
    add_figure(adventure, look, figure);
    adventure = with_value_at(std::move(adventure), place, event.with("look", look));
    workspace.workbench.edit(with_event_look(std::move(adventure), event["id"].name_or(), "", look), "look");
  };
}

void show_figure_rows(StoryForm& form, const StoryEntry& own) {
  JsonTree look = own.value;
  JsonTree piece = piece_of_figure(look);
  bool changed = picture_row(form.frame, piece, required({"picture", "Picture"}), {{"props", "monsters"}});
  changed |=
      number_row(piece, required({"height", "Height, %", "Of a cell. A person is about 70."}), {5, 200, 50});
  if (changed) look = with_piece(look, piece);
  changed |= text_row(look, required({"name", "Name", "On the party's map."}));
  changed |= text_row(look, {"prompt", "Prompt", "Over the view, when the party faces it."});
  changed |= text_row(look, {"message", "Message", "In the log, when the party uses it."});
  if (!changed) return;
  form.command = [place = own.place, look](Workspace& workspace) {
    workspace.workbench.draft(with_value_at(*workspace.workbench.adventure(), place, look), "look");
  };
}

bool event_look_rows(StoryForm& form, JsonTree& event) {
  const std::optional<StoryEntry> own = find_own_look(form.adventure, event["look"].name_or());
  if (own && !piece_of_figure(own->value).is_null()) {
    show_figure_rows(form, *own);
  } else if (button("Give it a picture of its own")) {
    make_own_figure(form, event);
  }
  const std::optional<TriggerEvent> needed = sort_of_look_needed(form, event);
  NameOptions looks;
  for (const Look& look : form.frame.workspace.workbench.assets().content.looks.all(LookKind::trigger)) {
    if (needed.value_or(look.event) == look.event) looks.push_back({look.id, "", look.name});
  }
  const bool changed =
      name_row(event, {"look", "Look", "It shows while the event can start.", !waits_for_trigger(event)},
               looks, "None: it is unseen");
  return name_row(event, {"look_after", "Afterwards", "It shows once the event is over for good."}, looks,
                  "Nothing") ||
         changed;
}

bool event_condition_rows(const StoryForm& form, JsonTree& event) {
  bool changed = condition_form("Only if", event, "if", form.known);
  if (event["on"].name_or() != "boss" || !event["repeat"].is_null())
    changed |= tick_row(event, {"repeat", "Comes again", "Without this it happens once."});
  return changed;
}

bool dealing_rows(const StoryForm& form, JsonTree& event) {
  bool changed = false;
  const auto row = [&](const FormField& field, IdSort sort) {
    if (!name_row(event, field, story_options(form.known, sort))) return;
    changed = true;
    // An event is dealt in one way only.
    for (const std::string_view other : {"pool", "quest", "after"})
      event = other == field.key ? event : event.without(other);
    if (event["after"].is_null()) event = event.without("floors");
  };
  row({"pool", "From the pool", "A run has it only if the seed draws it."}, IdSort::pool);
  row({"quest", "With the quest", "A run has it if it has that quest."}, IdSort::quest);
  row({"after", "After the event", "A run has it if it has that event."}, IdSort::event);
  if (!event["after"].is_null())
    changed |= span_row(event, {"floors", "Floors below it"}, "floors", {0, greatest_depth, 1});
  return changed;
}

}  // namespace

bool event_rows(StoryForm& form, JsonTree& event) {
  bool changed = limited_row(event, {"title", "Title"}, story::longest_name);
  changed |= occasion_rows(form, event);
  show_event_spots(form, event);
  NameOptions speakers = story_options(form.known, IdSort::speaker);
  speakers.push_back({std::string{story::hero_speaker}, "A hero of the party"});
  changed |=
      name_row(event, {"speaker", "Speaker", "Of every page that names no other."}, speakers, "Nobody");
  changed |= event_condition_rows(form, event);
  ImGui::Separator();
  const TreePath first = pages_of(event).front();
  if (!first.empty()) heading("The first page");
  changed |= page_rows(form, event, first);
  ImGui::Separator();
  if (waits_for_trigger(event) || event["on"].name_or() == "site")
    changed |= folded_rows("How it looks on the map", [&] { return event_look_rows(form, event); });
  changed |= folded_rows("The picture on its pages", [&] {
    return picture_row(
        form.frame, event,
        {"picture", "Picture", "A speaker's face takes its place. One from screens/ goes behind the page."});
  });
  changed |= folded_rows(
      "Dealt by the seed", [&] { return dealing_rows(form, event); },
      has_any_field(event, {"pool", "quest", "after"}));
  return changed;
}

}  // namespace delvewick::designer
