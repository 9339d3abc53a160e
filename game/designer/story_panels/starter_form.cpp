#include "game/designer/story_panels/starter_form.h"

#include <algorithm>

#include "engine/story/field_reader.h"
#include "game/designer/commands/name_cache.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/picture_field.h"
#include "game/designer/story/starters.h"
#include "game/designer/story_panels/story_brush.h"
#include "game/designer/story_panels/story_fields.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

NameOptions quest_move_options(const KnownNames& known) {
  NameOptions options = story_options(known, story::IdSort::step);
  for (const KnownName& quest : known.of(story::IdSort::quest))
    options.push_back({quest.id, "Finish " + quest.text});
  return options;
}

/// The first that stands on a drawn floor, if one does.
std::string boss_on_the_map(const Adventure& adventure) {
  for (const AdventureFloor& floor : adventure.floors) {
    if (floor.design == nullptr) continue;
    for (const MonsterGroup& group : floor.design->level.monsters) {
      if (group.boss) return group.type;
    }
  }
  return "";
}

void show_starter_question(const PanelContext& frame, const StarterQuestion& question, JsonTree& answers) {
  const KnownNames& known = known_names(frame.workspace);
  const FormField field{question.key, question.label};
  using enum StarterQuestion::Kind;
  switch (question.kind) {
    case name:
      limited_row(answers, field, story::longest_name);
      break;
    case words:
      words_row(answers, field);
      break;
    case portrait:
      picture_row(frame, answers,
                  {question.key, question.label, "Beside their words. With none, their picture is shown."});
      break;
    case figure:
      picture_row(frame, answers, required(field), {{"props", "monsters"}});
      break;
    case boss:
      name_row(answers, required(field), story_options(known, story::IdSort::boss));
      break;
    case quest_step:
      name_row(answers, field, quest_move_options(known), "Is left as it is");
      break;
    case moment:
      name_row(answers, required(field),
               {{"goal", "On taking the goal"}, {"exit", "On carrying the goal out"}});
      break;
  }
}

void make_from_starter(Workspace& workspace, const StarterDraft& draft, bool places_it) {
  Workbench& workbench = workspace.workbench;
  StartedStory started = start_story(*workbench.adventure(), *draft.starter, draft.answers,
                                     workbench.assets().content, known_names(workspace));
  workbench.edit(std::move(started.adventure), "add to the story");
  auto& editor = workspace.state<StoryEditor>();
  editor.filter.clear();
  editor.draft = {};
  select_in_story(workspace, started.shown);
  if (places_it) place_events(workspace, std::move(started.unplaced));
}

bool show_starter_card(const Starter& starter) {
  const FieldScope scope{starter.id};
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const std::string help = wrapped(starter.help, ImGui::GetContentRegionAvail().x - em(1.2F));
  const bool pressed = ImGui::Button("##card", {-1, ImGui::CalcTextSize(help.c_str()).y + em(1.8F)});
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  ink.AddText({corner.x + em(0.6F), corner.y + em(0.3F)}, packed(palette::parchment),
              std::string{starter.title}.c_str());
  ink.AddText({corner.x + em(0.6F), corner.y + em(1.4F)}, packed(palette::muted), help.c_str());
  return pressed;
}

}  // namespace

bool show_starter_questions(const PanelContext& frame, StarterDraft& draft) {
  const FieldScope scope{draft.starter->id};
  heading(draft.starter->title);
  paragraph(draft.starter->help, palette::muted);
  if (std::exchange(draft.wants_focus, false)) {
    if (draft.answers["boss"].is_text()) {
      draft.answers = draft.answers.with("boss", boss_on_the_map(*frame.workspace.workbench.adventure()));
    } else {
      ImGui::SetKeyboardFocusHere();
    }
  }
  for (const StarterQuestion& question : draft.starter->questions)
    show_starter_question(frame, question, draft.answers);
  const std::string fault = fault_in_answers(*draft.starter, draft.answers);
  if (!fault.empty()) paragraph(fault, palette::ember);
  return fault.empty();
}

void show_story_starters(const PanelContext& frame) {
  StarterDraft& draft = frame.workspace.state<StoryEditor>().draft;
  if (draft.starter == nullptr) {
    heading("What would you like to add?");
    for (const Starter& starter : story_starters()) {
      if (starter.id == "speakers") heading("Single entries");
      if (show_starter_card(starter)) draft = {&starter, usual_answers(starter), true};
    }
    return;
  }
  const bool is_ready = show_starter_questions(frame, draft);
  const bool has_figure =
      std::ranges::count(draft.starter->questions, StarterQuestion::Kind::figure, &StarterQuestion::kind) > 0;
  ImGui::Spacing();
  ImGui::BeginDisabled(!is_ready);
  const bool is_placed = has_figure && bright_button("Make it, and place it");
  if (has_figure) ImGui::SameLine();
  const bool is_made =
      has_figure ? button("Make it", "It can be placed on the map later.") : bright_button("Make it");
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (button("Cancel")) draft = {};
  if (is_placed || is_made) make_from_starter(frame.workspace, draft, is_placed);
}

}  // namespace delvewick::designer
