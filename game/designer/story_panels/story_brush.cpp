#include "game/designer/story_panels/story_brush.h"

#include <algorithm>

#include "game/designer/commands/brush_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/map_tool.h"
#include "game/designer/commands/name_cache.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/story/starters.h"
#include "game/designer/story_panels/starter_form.h"
#include "game/designer/story_panels/story_fields.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

/// The starter that the next click on the map makes, if there is one.
struct StoryBrush : StarterDraft {};

/// Places the first of the events as one undo step, and arms the tool for the others.
Result<> place_first_event(Workspace& workspace, Adventure adventure, std::vector<std::string> ids,
                           Spot spot) {
  Workbench& workbench = workspace.workbench;
  if (!workbench.floor_index())
    return failure("This is no floor of the adventure. Choose one of its floors.");
  const std::size_t floor = *workbench.floor_index();
  const std::vector<EventSpot> before = spots_of_event(adventure, ids.front());
  Result<Adventure> placed =
      with_event_placed(std::move(adventure), workbench.assets().content.looks, ids.front(), floor, spot);
  if (!placed) return failure("{}", placed.error().message);
  workbench.edit(*std::move(placed), "place an event");
  workspace.state<StoryBrush>() = {};
  for (const EventSpot& now : spots_of_event(*workbench.adventure(), ids.front())) {
    if (std::ranges::count(before, now) == 0) show_event_on_map(workspace, now);
  }
  ids.erase(ids.begin());
  place_events(workspace, std::move(ids));
  return {};
}

Result<> make_story_at(Workspace& workspace, Spot spot) {
  const StoryBrush brush = workspace.state<StoryBrush>();
  const Workbench& workbench = workspace.workbench;
  if (workbench.adventure() == nullptr) return failure("People and events belong to an adventure.");
  if (const std::string fault = fault_in_answers(*brush.starter, brush.answers); !fault.empty())
    return failure("{}", fault);
  StartedStory started = start_story(*workbench.adventure(), *brush.starter, brush.answers,
                                     workbench.assets().content, known_names(workspace));
  Result<> placed =
      place_first_event(workspace, std::move(started.adventure), std::move(started.unplaced), spot);
  if (placed) select_in_story(workspace, started.shown);
  return placed;
}

void take_up_story_brush(Workspace& workspace, const Starter& starter) {
  const bool is_gate = starter.id == "password";
  arm_tool(workspace,
           {.prompt = is_gate ? "Fill in the left, then click between two floor cells for the gate."
                              : "Fill in the left, then click where it goes.",
            .use = [](Workspace& own, Spot, Spot to) { return make_story_at(own, to); },
            .picks_edges = is_gate,
            .on_cancel = [](Workspace& own) { own.state<StoryBrush>() = {}; }});
  workspace.state<StoryBrush>() = {{&starter, usual_answers(starter), true}};
}

void show_more_story_brushes(Workspace& workspace) {
  constexpr std::array<std::string_view, 4> others{"quest_giver", "thing", "password", "note"};
  const std::span<const KnownName> events = known_names(workspace).of(story::IdSort::event);
  std::vector<ListOption> rows;
  rows.reserve(others.size() + events.size());
  for (const std::string_view id : others) rows.push_back({std::string{story_starter(id).title}, "new"});
  for (const KnownName& event : events) rows.push_back({event.text, "place it"});
  ImGui::SetNextItemWidth(-1);
  const std::optional<std::size_t> picked = pick("##more", "Quest, password...", rows);
  if (!picked) return;
  if (*picked < others.size()) {
    take_up_story_brush(workspace, story_starter(others[*picked]));
  } else {
    place_events(workspace, {events[*picked - others.size()].id});
  }
}

}  // namespace

void place_events(Workspace& workspace, std::vector<std::string> ids) {
  if (ids.empty()) return;
  const std::optional<StoryEntry> event =
      find_story_entry(*workspace.workbench.adventure(), "events", ids.front());
  if (!event) return;
  const bool is_gate = !flag_of_password(event->value).empty();
  std::string_view where = event->value["look"].is_null() ? "the cell that starts" : "beside a wall to place";
  if (is_gate) where = "between two floor cells for the gate of";
  arm_tool(workspace, {.prompt = fmt::format("Click {} \"{}\", on any floor.", where,
                                             title_of_entry(*find_story_section("events"), event->value)),
                       .use = [ids = std::move(ids)](Workspace& own, Spot, Spot to) -> Result<> {
                         if (own.workbench.adventure() == nullptr)
                           return failure("People and events belong to an adventure.");
                         return place_first_event(own, *own.workbench.adventure(), ids, to);
                       },
                       .picks_edges = is_gate});
}

void show_event_on_map(Workspace& workspace, const EventSpot& spot) {
  go_to(workspace, {.floor = spot.floor, .cell = spot.cell});
  choose_tab(workspace, Tab::edit);
  if (spot.side) workspace.workbench.walker().face(*spot.side);
  Toolbox& toolbox = workspace.toolbox;
  toolbox.document = workspace.workbench.revisions().document;
  take_brush(workspace, 0, 0);
  toolbox.selected = Spot{spot.cell, spot.side.value_or(Direction::north)};
}

void show_story_brushes(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  if (workspace.workbench.adventure() == nullptr) return;
  if (button("Person", "A new person to talk to, where you click"))
    take_up_story_brush(workspace, story_starter("person"));
  ImGui::SameLine();
  if (button("Event", "A new event, which starts when the party steps where you click"))
    take_up_story_brush(workspace, story_starter("events"));
  ImGui::SameLine();
  show_more_story_brushes(workspace);
}

bool holds_story_brush(Workspace& workspace) {
  return workspace.state<StoryBrush>().starter != nullptr && workspace.workbench.adventure() != nullptr;
}

void show_story_brush_settings(const PanelContext& frame) {
  show_starter_questions(frame, frame.workspace.state<StoryBrush>());
}

}  // namespace delvewick::designer
