// The middle of the Story page: the selection's buttons, faults, form and uses.
#include <algorithm>

#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/ids.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/name_cache.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/story/event_edits.h"
#include "game/designer/story/event_pages.h"
#include "game/designer/story/figures.h"
#include "game/designer/story_panels/story_fields.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

enum class PartCommand : std::uint8_t { up, down, copy, remove };

OutlineKind kind_of_part(const StoryPlace& place) {
  if (place == place.entry()) return OutlineKind::entry;
  if (place.section() == "quests") return OutlineKind::step;
  return is_choice_path(place.path) ? OutlineKind::choice : OutlineKind::page;
}

void change_event_part(Workspace& workspace, const StoryPlace& place, PartCommand command) {
  const JsonTree event = value_at(*workspace.workbench.adventure(), place.entry());
  if (command == PartCommand::copy) {
    apply_event_edit(workspace, copy_part(event, place.within_entry()), "copy");
  } else if (command == PartCommand::remove) {
    apply_event_edit(workspace, remove_part(event, place.within_entry()), "remove");
  } else {
    apply_event_edit(workspace, move_part(event, place.within_entry(), command == PartCommand::down), "move");
  }
}

/// For an entry or a quest's step.
void change_listed_part(Workspace& workspace, const StoryPlace& place, PartCommand command) {
  Adventure adventure = *workspace.workbench.adventure();
  StoryPlace shown{place.file, place.path.parent()};
  const std::size_t count = value_at(adventure, shown).items().size();
  if (command == PartCommand::copy) {
    shown = copy_story_entry(adventure, place);
    workspace.workbench.edit(
        with_look_copied(std::move(adventure), workspace.workbench.assets().content.looks, shown), "copy");
  } else if (command == PartCommand::remove) {
    if (place != place.entry() && count == 1) {
      report_error(workspace, "A quest needs a step.");
      return;
    }
    workspace.workbench.edit(without_story_entry(std::move(adventure), place), "remove");
    report_status(workspace, "Removed. Ctrl+Z brings it back.");
  } else {
    const bool is_down = command == PartCommand::down;
    if (is_down ? place.path.index() + 1 == count : place.path.index() == 0) return;
    shown.path = shown.path / (is_down ? place.path.index() + 1 : place.path.index() - 1);
    const JsonTree document = with_swapped(document_of(adventure, place.file), place.path, shown.path);
    workspace.workbench.edit(with_document(std::move(adventure), place.file, document), "move");
  }
  select_in_story(workspace, shown);
}

void change_part_later(StoryForm& form, PartCommand command) {
  form.command = [place = form.editor.selected, command](Workspace& workspace) {
    const bool is_in_event = place.section() == "events" && place != place.entry();
    (is_in_event ? change_event_part : change_listed_part)(workspace, place, command);
  };
}

/// Removing an event takes its triggers along, and an entry's uses of itself go with it.
bool is_left_dangling(const StoryForm& form, const NameUse& use) {
  const StoryPlace& place = form.editor.selected;
  if (use.floor >= 0) return place.section() != "events";
  return place != place.entry() || use.section != place.section() ||
         use.id != value_at(form.adventure, place)["id"].name_or();
}

void show_part_bar(StoryForm& form) {
  const StoryPlace& place = form.editor.selected;
  const StorySection& section = *find_story_section(place.section());
  const OutlineKind kind = kind_of_part(place);
  ImGui::AlignTextToFramePadding();
  if (kind == OutlineKind::entry) {
    std::string noun{section.noun};
    noun.front() = static_cast<char>(noun.front() - 'a' + 'A');
    label(noun, palette::gold);
  } else {
    if (ImGui::ArrowButton("back", ImGuiDir_Left))
      form.command = [owner = StoryPlace{place.file, place.path.parent()}](Workspace& workspace) {
        select_in_story(workspace, owner);
      };
    tip("To what holds it");
    ImGui::SameLine();
    constexpr std::array<std::string_view, 5> nouns{"", "", "Page", "Choice", "Step"};
    label(nouns[static_cast<std::size_t>(kind)], palette::gold);
  }
  if (section.is_lines) return;
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(11.6F));
  if (ImGui::ArrowButton("up", ImGuiDir_Up)) change_part_later(form, PartCommand::up);
  tip("Move up");
  ImGui::SameLine();
  if (ImGui::ArrowButton("down", ImGuiDir_Down)) change_part_later(form, PartCommand::down);
  tip("Move down");
  ImGui::SameLine();
  if (button("Copy")) change_part_later(form, PartCommand::copy);
  ImGui::SameLine();
  if (!button("Remove")) return;
  form.editor.asks_to_remove =
      std::ranges::any_of(form.editor.uses, [&](const NameUse& use) { return is_left_dangling(form, use); });
  if (!form.editor.asks_to_remove) change_part_later(form, PartCommand::remove);
}

void show_name_use(StoryForm& form, const NameUse& use) {
  const FieldScope scope{use.words};
  if (!line_button("##use", use.words)) return;
  AdventurePlace place{find_story_section(use.section) == nullptr ? Page::adventure : Page::story,
                       use.section, use.id};
  if (use.floor >= 0) place = {.floor = use.floor, .cell = use.cell};
  form.command = [place](Workspace& workspace) { go_to(workspace, place); };
}

void show_removal_question(StoryForm& form) {
  paragraph("These use it, and would need mending:", palette::ember);
  for (const NameUse& use : form.editor.uses) {
    if (is_left_dangling(form, use)) show_name_use(form, use);
  }
  if (button("Remove it anyway")) change_part_later(form, PartCommand::remove);
  ImGui::SameLine();
  if (bright_button("Keep it")) form.editor.asks_to_remove = false;
  ImGui::Separator();
}

void rename_entry(Workspace& workspace, const StoryPlace& place, const std::string& typed) {
  const Adventure& adventure = *workspace.workbench.adventure();
  const JsonTree entry = value_at(adventure, place);
  const std::string id = id_from_name(typed, [](const std::string&) { return false; }, entry["id"].name_or());
  const std::string owner =
      place == place.entry() ? "" : value_at(adventure, place.entry())["id"].name_or() + '.';
  const std::optional<story::IdSort> sort =
      owner.empty() ? find_story_section(place.section())->sort : story::IdSort::step;
  if (id == entry["id"].name_or()) return;
  Result<Adventure> renamed = with_value_at(adventure, place, entry.with("id", id));
  if (sort) {
    renamed = with_renamed(adventure, *sort, owner + entry["id"].name_or(), owner + id);
  } else if (find_story_entry(adventure, place.section(), id)) {
    renamed = failure("Another has the id '{}'.", id);
  }
  if (!renamed) {
    report_error(workspace, renamed.error().message);
    return;
  }
  workspace.workbench.edit(*std::move(renamed), "rename");
  select_in_story(workspace, place);
}

bool show_id_and_uses(StoryForm& form) {
  const StoryPlace& place = form.editor.selected;
  for (const NameUse& use : form.editor.uses) show_name_use(form, use);
  if (form.editor.uses.empty()) label("Nothing uses it.", palette::muted);
  std::string id = form.editor.typed_id.value_or(value_at(form.adventure, place)["id"].name_or());
  row_label("Id", "Files and saved games know it by this. Its uses follow when you leave the field.");
  if (text_field("##id", id)) form.editor.typed_id = id;
  if (!ImGui::IsItemActive() && std::exchange(form.editor.typed_id, std::nullopt))
    form.command = [place, id](Workspace& workspace) { rename_entry(workspace, place, id); };
  row_label("File");
  label(place.file);
  return false;
}

void show_part_faults(StoryForm& form) {
  const StoryEditor& editor = form.editor;
  if (editor.reading.story != nullptr) {
    for (const std::string& fault : faults_of_entry(form.frame.workspace, editor.selected.entry()))
      paragraph(fault, palette::bad);
  } else if (editor.reading.place.entry() == editor.selected.entry()) {
    paragraph(editor.reading.fault, palette::bad);
  }
}

bool selection_rows(StoryForm& form, JsonTree& entry) {
  const StoryPlace& place = form.editor.selected;
  const TreePath part = place.within_entry();
  const OutlineKind kind = kind_of_part(place);
  if (kind == OutlineKind::page) return page_rows(form, entry, part);
  if (kind == OutlineKind::choice) return choice_rows(form, entry, part);
  JsonTree own = value_at(entry, part);
  bool changed = false;
  if (kind == OutlineKind::step) {
    changed = quest_step_rows(form, own);
  } else {
    changed = place.section() == "events" ? event_rows(form, own) : section_entry_rows(form, own);
  }
  if (changed) entry = with_value_at(entry, part, own);
  if (!find_story_section(place.section())->is_lines)
    folded_rows("Its uses and its id", [&] { return show_id_and_uses(form); }, place.section() != "events");
  return changed;
}

}  // namespace

void show_story_form(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  auto& editor = workspace.state<StoryEditor>();
  // A row may draft a picture that was dropped on it, so this keeps the adventure that the form reads alive.
  const std::shared_ptr<const Adventure> adventure = workspace.workbench.work().adventure;
  StoryForm form{frame, editor, *adventure, known_names(workspace)};
  const StoryPlace place = editor.selected;
  show_part_bar(form);
  if (editor.asks_to_remove) show_removal_question(form);

  // The faults go below the form, so that it does not move under the pointer as they come and go.
  std::string scope = place.file;
  for (const std::string& step : place.path.steps) scope += '/' + step;
  const float foot = std::min(editor.height_of_faults, em(8));
  ImGui::BeginChild(ImGui::GetID(scope.c_str()), {0, -foot});
  JsonTree entry = value_at(*adventure, place.entry());
  const bool changed = selection_rows(form, entry);
  ImGui::EndChild();
  const float top = ImGui::GetCursorPosY();
  show_part_faults(form);
  editor.height_of_faults = ImGui::GetCursorPosY() - top;

  if (changed)
    workspace.workbench.draft(with_story_entry(*workspace.workbench.adventure(), place.entry(), entry),
                              "story");
  if (form.command) form.command(workspace);
}

}  // namespace delvewick::designer
