// The right of the Story page: the selection as a player sees it.
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/core/text.h"
#include "game/designer/adventure/known_names.h"
#include "game/designer/adventure/script_words.h"
#include "game/designer/commands/name_cache.h"
#include "game/designer/editing/words.h"
#include "game/designer/forms/condition_form.h"
#include "game/designer/forms/field_scope.h"
#include "game/designer/forms/picture_field.h"
#include "game/designer/story_panels/story_editor.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"
#include "game/scenes/story/event_panel.h"
#include "game/scenes/words/phrases.h"

namespace delvewick::designer {
namespace {

using StepKind = PreviewStep::Kind;

/// Draws the game's dark panel behind the contents.
void show_game_panel(const std::function<void()>& contents) {
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  ImDrawListSplitter layers;
  layers.Split(&ink, 2);
  layers.SetCurrentChannel(&ink, 1);
  ImGui::Spacing();
  ImGui::Indent(em(0.6F));
  contents();
  ImGui::Unindent(em(0.6F));
  ImGui::Spacing();
  const ImVec2 far{corner.x + width, ImGui::GetCursorScreenPos().y};
  layers.SetCurrentChannel(&ink, 0);
  ink.AddRectFilled(corner, far, packed(palette::ink));
  ink.AddRect(corner, far, packed(palette::bronze), 0, 0, 2);
  layers.Merge(&ink);
  ImGui::Spacing();
}

float room_in_panel() { return ImGui::GetContentRegionAvail().x - em(0.6F); }

void show_panel_words(std::string_view text, Color color = palette::parchment) {
  ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + room_in_panel());
  label(text, color);
  ImGui::PopTextWrapPos();
}

void show_panel_page(const PanelContext& frame, const game::EventView& page) {
  const bool has_backdrop = scenes::is_backdrop(page.picture);
  if (has_backdrop) show_picture(frame, page.picture, room_in_panel(), std::round(room_in_panel() * 0.45F));
  const std::string& picture =
      page.speaker_picture.empty() && !has_backdrop ? page.picture : page.speaker_picture;
  if (!picture.empty()) {
    show_picture(frame, picture, em(6), em(6));
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        packed(palette::bronze));
    ImGui::SameLine(0, em(0.7F));
  }
  ImGui::BeginGroup();
  if (!page.speaker.empty() || !page.title.empty())
    show_panel_words(page.speaker.empty() ? page.title : page.speaker, palette::gold);
  show_panel_words(page.text);
  ImGui::EndGroup();
  ImGui::Spacing();
}

/// As in the game: its number, its words, and its terms in another colour.
bool show_panel_choice(int number, const std::string& words, const std::string& terms, bool is_open) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float margin = em(0.35F);
  const float width = room_in_panel() - em(2);
  const float height = ImGui::CalcTextSize(words.c_str(), nullptr, false, width).y;
  const float more = terms.empty() ? 0 : ImGui::CalcTextSize(terms.c_str(), nullptr, false, width).y;
  ImGui::BeginDisabled(!is_open);
  const bool pressed = ImGui::Button("##choice", {room_in_panel(), height + more + 2 * margin});
  ImGui::EndDisabled();
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  const ImVec2 start{corner.x + em(1.6F), corner.y + margin};
  if (number > 0)
    ink.AddText({corner.x + em(0.5F), start.y}, packed(palette::gold), std::to_string(number).c_str());
  ink.AddText(nullptr, 0, start, packed(is_open ? palette::parchment : palette::faint), words.c_str(),
              nullptr, width);
  ink.AddText(nullptr, 0, {start.x, start.y + height}, packed(is_open ? palette::gold : palette::ember),
              terms.c_str(), nullptr, width);
  return pressed;
}

std::optional<PreviewStep> show_previewed_choice(const PanelContext& frame, const game::ChoiceView& choice,
                                                 const std::string& terms, int number) {
  const FieldScope scope{std::to_string(number)};
  const std::string words = choice.text.empty() ? (*frame.phrases)("story.leave") : choice.text;
  const bool is_pressed = show_panel_choice(number, words, terms, !choice.refusal);
  PreviewStep step{StepKind::choose, "", choice.command.choice};
  if (choice.refusal) return std::nullopt;
  if (choice.takes_answer) {
    std::string& typed = frame.workspace.state<StoryEditor>().script.typed_answer;
    if (is_pressed && trimmed(typed).empty()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(room_in_panel());
    ImGui::PushStyleColor(ImGuiCol_FrameBg, packed(palette::slate));
    text_field("##answer", typed, "Type the answer, then Enter");
    ImGui::PopStyleColor();
    const bool is_entered =
        ImGui::IsItemDeactivated() && (frame.key == "Return" || frame.key == "Keypad Enter");
    step.text = typed;
    return (is_pressed || is_entered) && !trimmed(typed).empty() ? std::optional{step} : std::nullopt;
  }
  if (choice.chance) {
    tip("Here a click always succeeds.");
    step.succeeds = !ImGui::SmallButton("Try it, and fail");
  }
  return is_pressed || !step.succeeds ? std::optional{step} : std::nullopt;
}

std::optional<PreviewStep> show_open_page(const PanelContext& frame, const EventPreview& preview) {
  show_panel_page(frame, *preview.view);
  std::optional<PreviewStep> taken;
  for (int number = 0; const game::ChoiceView& choice : preview.view->choices) {
    if (auto step = show_previewed_choice(frame, choice, preview.terms[number], number + 1))
      taken = std::move(step);
    ++number;
  }
  if (preview.view->choices.empty() && show_panel_choice(0, (*frame.phrases)("story.go_on"), "", true))
    taken = {StepKind::choose};
  return taken;
}

std::optional<PreviewStep> show_event_state(const PanelContext& frame, const EventPreview& preview,
                                            const std::string& first_event) {
  if (preview.view) return show_open_page(frame, preview);
  if (!preview.event.empty()) {
    show_panel_words("A fight begins.", palette::gold);
    for (const bool wins : {true, false}) {
      const FieldScope scope{on_or_off(wins)};
      if (show_panel_choice(0, wins ? "Win it" : "Run from it", "", true))
        return PreviewStep{StepKind::fight, "", 0, wins};
    }
  } else if (preview.ending) {
    show_panel_page(frame, {.title = preview.ending->name,
                            .picture = preview.ending->picture,
                            .text = fmt::format("{}", fmt::join(preview.ending->paragraphs, "\n\n"))});
    show_panel_words("The game is over.", palette::muted);
  } else if (preview.is_game_over || !preview.can_start_again) {
    show_panel_words(
        preview.is_game_over ? "The game is over." : "The event is over, and does not come again.",
        palette::muted);
  } else {
    show_panel_words("The event is over.", palette::muted);
    if (show_panel_choice(0, "Come back to it", "", true)) return PreviewStep{StepKind::open, first_event};
  }
  return std::nullopt;
}

std::optional<PreviewStep> show_assumptions(Workspace& workspace, const EventPreview& preview) {
  std::optional<PreviewStep> taken;
  if (!preview.values.empty()) heading("Suppose that");
  for (const PreviewValue& read : preview.values) {
    const FieldScope scope{read.name};
    int value = read.value;
    ImGui::BeginDisabled(!read.can_be_assumed);
    ImGui::SetNextItemWidth(em(4));
    if (bool is_on = value > 0; read.is_tick && ImGui::Checkbox("##tick", &is_on)) value = is_on ? 1 : 0;
    if (!read.is_tick)
      number_field("##number", value, 0, read.name.find('.') == std::string::npos ? 100'000 : 99, 0);
    ImGui::EndDisabled();
    ImGui::SameLine();
    std::string words = spaced(read.name);
    std::ranges::replace(words, '.', ' ');
    paragraph(read.is_tick ? condition_in_words(read.name, known_names(workspace)) : words);
    if (value != read.value) taken = {StepKind::assume, read.name, value};
  }
  return taken;
}

void show_event_preview(const PanelContext& frame, const EventPreview& preview) {
  const std::vector<PreviewStep>& steps = frame.workspace.state<StoryEditor>().script.steps;
  const auto moves = std::ssize(steps) - std::ranges::count(steps, StepKind::assume, &PreviewStep::kind);
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(10.2F));
  const bool goes_back = button("Back", "Take back the last click", moves > 1);
  ImGui::SameLine();
  const bool restarts = button("From the start", "Play the event from its first page");
  const std::string first_event = std::ranges::find(steps, StepKind::open, &PreviewStep::kind)->text;
  std::optional<PreviewStep> taken;
  show_game_panel([&] { taken = show_event_state(frame, preview, first_event); });
  if (!preview.could_start)
    paragraph("In a game it would not start: its condition does not hold.", palette::ember);
  if (auto assumed = show_assumptions(frame.workspace, preview)) taken = std::move(assumed);
  if (!preview.log.empty()) heading("What happened");
  for (const scenes::Message& line : preview.log) paragraph(line.text, line.color);
  if (taken) take_preview_step(frame, *std::move(taken));
  if (goes_back) take_back_preview_step(frame);
  if (restarts) restart_preview(frame);
}

/// What is no event shows as a page with its name, its picture and its words.
void show_entry_preview(const PanelContext& frame, const StoryPlace& place) {
  const Adventure& adventure = *frame.workspace.workbench.adventure();
  const JsonTree entry = value_at(adventure, place.entry());
  game::EventView page{.title = entry["name"].text_or(), .picture = entry["picture"].name_or()};
  const auto add = [&](const JsonTree& text) {
    if (text.is_text()) page.text += (page.text.empty() ? "" : "\n\n") + text.text_or();
  };
  add(entry);
  add(entry["text"]);
  add(entry["description"]);
  for (const JsonTree& lines : {entry, entry["steps"], entry["lines"], entry["greetings"]}) {
    for (const JsonTree& line : lines.items()) add(line["text"]);
  }
  add(entry["finished"]);
  if (const auto speaker = find_story_entry(adventure, "speakers", entry["speaker"].name_or("-"))) {
    page.speaker = speaker->value["name"].text_or();
    page.speaker_picture = speaker->value["picture"].name_or();
  }
  if (!page.title.empty() || !page.text.empty()) show_game_panel([&] { show_panel_page(frame, page); });
}

}  // namespace

void show_story_preview(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  auto& editor = workspace.state<StoryEditor>();
  ImGui::AlignTextToFramePadding();
  label("Preview", palette::gold);
  if (editor.selected.file.empty()) {
    paragraph("Select an event to click through it, as a player would.", palette::muted);
  } else if (editor.selected.section() != "events") {
    show_entry_preview(frame, editor.selected);
  } else if (editor.preview) {
    show_event_preview(frame, *editor.preview);
  }
  if (editor.reading.story != nullptr) return;
  ImGui::Spacing();
  paragraph("The preview waits until this is mended: " + editor.reading.fault, palette::bad);
  if (!editor.reading.place.file.empty() && editor.reading.place != editor.selected &&
      button("Go to the error"))
    select_in_story(workspace, editor.reading.place);
}

}  // namespace delvewick::designer
