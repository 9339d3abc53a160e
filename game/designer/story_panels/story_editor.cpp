#include "game/designer/story_panels/story_editor.h"

#include <algorithm>

#include "game/designer/adventure/known_names.h"
#include "game/designer/checking/adventure_check.h"
#include "game/designer/commands/name_cache.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/story/event_pages.h"

namespace delvewick::designer {
namespace {

bool is_assumption(const PreviewStep& step) { return step.kind == PreviewStep::Kind::assume; }

void reopen_script(PreviewScript& script) {
  std::erase_if(script.steps, std::not_fn(is_assumption));
  script.steps.emplace_back();
  script.typed_answer.clear();
}

/// So that undo returns to it.
void note_story_selection(Workspace& workspace) {
  const StoryPlace entry = workspace.state<StoryEditor>().selected.entry();
  Workbench& workbench = workspace.workbench;
  if (workbench.page() == Page::story)
    workbench.note_entry(std::string{entry.section()},
                         value_at(*workbench.adventure(), entry)["id"].name_or());
}

void show_form_of(Workspace& workspace, const StoryPlace& place) {
  auto& editor = workspace.state<StoryEditor>();
  editor.selected = part_holding(*workspace.workbench.adventure(), place);
  editor.folded.erase(std::string{editor.selected.section()});
  editor.is_stale = editor.wants_scroll = true;
  editor.asks_to_remove = false;
  editor.typed_id.reset();
  note_story_selection(workspace);
}

void follow_wanted_entry(Workspace& workspace) {
  const std::optional<AdventurePlace> wanted = take_wanted_entry(workspace, Page::story);
  if (!wanted) return;
  auto& editor = workspace.state<StoryEditor>();
  const auto entry = find_story_entry(*workspace.workbench.adventure(), wanted->section, wanted->id);
  if (!entry || entry->place == editor.selected.entry()) return;
  editor.filter.clear();
  select_in_story(workspace, entry->place);
}

int depth_for_preview(const story::StoryEvent& event, std::span<const EventSpot> spots) {
  using story::Occasion;
  constexpr std::array in_town{Occasion::start, Occasion::town, Occasion::talk, Occasion::exit};
  if (std::ranges::count(in_town, event.occasion) > 0) return game::town_depth;
  return spots.empty() ? std::max(1, event.depths.first) : static_cast<int>(spots.front().floor) + 1;
}

void play_script(StoryEditor& editor, const Adventure& adventure, const scenes::Phrases& phrases) {
  editor.preview.reset();
  PreviewScript& script = editor.script;
  if (script.start.section() != "events") return;
  const JsonTree written = value_at(adventure, script.start.entry());
  const story::StoryEvent* event = story::find_id(editor.previewer->story().events, written["id"].name_or());
  if (event == nullptr) return;
  const TreePath part = script.start.within_entry();
  const std::vector<TreePath> pages = pages_of(written);
  const auto page = std::ranges::find(pages, is_choice_path(part) ? part.parent().parent() : part);
  *std::ranges::find(script.steps, PreviewStep::Kind::open, &PreviewStep::kind) = {
      PreviewStep::Kind::open, event->id, page == pages.end() ? 0 : static_cast<int>(page - pages.begin())};
  editor.preview = editor.previewer->play(
      script.steps, depth_for_preview(*event, spots_of_event(adventure, event->id)), phrases);
}

void find_uses(StoryEditor& editor, const Workbench& workbench) {
  const std::pair stamp{editor.selected, workbench.revisions().committed};
  if (std::exchange(editor.uses_stamp, stamp) == stamp) return;
  editor.uses.clear();
  const StorySection* section = find_story_section(editor.selected.section());
  const bool is_step = editor.selected.within_entry().parent().last() == "steps";
  if (section == nullptr || !section->sort || (!is_step && editor.selected != editor.selected.entry()))
    return;
  const Adventure& adventure = *workbench.adventure();
  const std::string id = value_at(adventure, editor.selected.entry())["id"].name_or();
  editor.uses = is_step ? uses_of(adventure, story::IdSort::step,
                                  id + '.' + value_at(adventure, editor.selected)["id"].name_or())
                        : uses_of(adventure, *section->sort, id);
}

void read_story_again(StoryEditor& editor, const Workbench& workbench) {
  const LoadedAssets& assets = workbench.assets();
  if (std::exchange(editor.content_revision, assets.content_revision) != assets.content_revision)
    editor.previewer = std::make_unique<EventPreviewer>(assets.content);
  editor.reading = read_adventure_story(*workbench.adventure(), assets.world->content, assets.content);
  if (editor.reading.story != nullptr) editor.previewer->set_story(editor.reading.story);
}

void show_previewed_page(const PanelContext& frame) {
  auto& editor = frame.workspace.state<StoryEditor>();
  const Adventure& adventure = *frame.workspace.workbench.adventure();
  editor.is_stale = true;
  play_script(editor, adventure, *frame.phrases);
  if (!editor.preview || editor.preview->event.empty()) return;
  const std::optional<StoryEntry> event = find_story_entry(adventure, "events", editor.preview->event);
  const std::vector<TreePath> pages = event ? pages_of(event->value) : std::vector<TreePath>{};
  if (editor.preview->page < std::ssize(pages))
    show_form_of(frame.workspace, event->place / pages[editor.preview->page]);
}

}  // namespace

void refresh_story_editor(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  const Workbench& workbench = workspace.workbench;
  auto& editor = workspace.state<StoryEditor>();
  follow_wanted_entry(workspace);
  const int revision = workbench.revisions().adventure;
  if (std::exchange(editor.adventure_revision, revision) != revision ||
      editor.content_revision != workbench.assets().content_revision) {
    read_story_again(editor, workbench);
    editor.is_stale = true;
  }
  if (std::exchange(editor.is_stale, false)) {
    const Adventure& adventure = *workbench.adventure();
    editor.selected = part_holding(adventure, editor.selected);
    editor.script.start = part_holding(adventure, editor.script.start);
    editor.rows = story_outline(adventure, known_names(workspace), editor.selected, editor.filter);
    editor.spots = spots_of_event(adventure, value_at(adventure, editor.selected.entry())["id"].name_or());
    play_script(editor, adventure, *frame.phrases);
  }
  find_uses(editor, workbench);
  if (workbench.place().section.empty()) note_story_selection(workspace);
}

void select_in_story(Workspace& workspace, const StoryPlace& place) {
  auto& editor = workspace.state<StoryEditor>();
  show_form_of(workspace, place);
  if (editor.script.start.entry() != editor.selected.entry()) editor.script.steps.clear();
  editor.script.start = editor.selected;
  reopen_script(editor.script);
}

void take_preview_step(const PanelContext& frame, PreviewStep step) {
  auto& editor = frame.workspace.state<StoryEditor>();
  std::vector<PreviewStep>& steps = editor.script.steps;
  if (!is_assumption(step)) {
    steps.push_back(std::move(step));
    editor.script.typed_answer.clear();
    show_previewed_page(frame);
    return;
  }
  // Before the first choice it counts from the start, and so decides how the event begins.
  auto place = steps.back().kind == PreviewStep::Kind::open ? steps.end() - 1 : steps.end();
  if (place != steps.begin() && is_assumption(place[-1]) && place[-1].text == step.text)
    place = steps.erase(place - 1);
  steps.insert(place, std::move(step));
  editor.is_stale = true;
}

void take_back_preview_step(const PanelContext& frame) {
  std::vector<PreviewStep>& steps = frame.workspace.state<StoryEditor>().script.steps;
  if (std::ranges::count_if(steps, std::not_fn(is_assumption)) < 2) return;
  while (is_assumption(steps.back())) steps.pop_back();
  steps.pop_back();
  show_previewed_page(frame);
}

void restart_preview(const PanelContext& frame) {
  select_in_story(frame.workspace, frame.workspace.state<StoryEditor>().script.start.entry());
}

std::vector<std::string> faults_of_entry(Workspace& workspace, const StoryPlace& entry) {
  std::vector<std::string> faults;
  const Verdict* verdict = workspace.state<AdventureCheck>().latest();
  if (verdict == nullptr) return faults;
  for (const Finding& fault : verdict->faults) {
    if (fault.place && fault.place->section == entry.section() &&
        fault.place->id == value_at(*workspace.workbench.adventure(), entry)["id"].name_or())
      faults.push_back(fault.words);
  }
  return faults;
}

}  // namespace delvewick::designer
