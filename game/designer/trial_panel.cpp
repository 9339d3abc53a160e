#include "game/designer/trial_panel.h"

#include <imgui.h>

#include <algorithm>

#include "game/designer/adventure/flags.h"
#include "game/designer/panels/flag_watch.h"
#include "game/designer/widgets/widgets.h"
#include "game/rules/queries/story_facts.h"
#include "game/scenes/play/commands.h"

namespace delvewick::designer {

TrialPanel::TrialPanel(scenes::App& app, Trial& trial, TrialRules& rules)
    : context_{app.context()},
      trial_{trial},
      rules_{rules},
      imgui_{app.window(), app.input_source()},
      canvas_{app.canvas()} {}

bool TrialPanel::takes(const platform::Input& input) {
  if (const auto* clicked = std::get_if<platform::Clicked>(&input)) return place_.contains(clicked->at);
  if (is<platform::Scrolled>(input)) return ImGui::GetIO().WantCaptureMouse;
  const auto* pressed = std::get_if<platform::Pressed>(&input);
  if (pressed == nullptr || platform::name_of(pressed->button) != trial_panel_key) return false;
  if (!pressed->repeat) rules_.shows_panel = !rules_.shows_panel;
  return true;
}

void TrialPanel::update(double seconds) {
  while (imgui_.has_input()) make_frame(0);
  make_frame(seconds);
}

void TrialPanel::make_frame(double seconds) {
  imgui_.begin_frame(seconds);
  // Even folded, it would cover the town's menu or a fight's log.
  if (!rules_.shows_panel && context_.campaign().phase() != game::Phase::exploring) {
    place_ = {};
    ImGuiAdapter::end_frame();
    return;
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  // Between the floor's name and the small map, and above an event's words.
  ImGui::SetNextWindowPos({std::round(screen.x * 0.835F) - em(18), em(0.5F)}, ImGuiCond_Once);
  ImGui::SetNextWindowSizeConstraints({em(18), 0}, {em(18), std::round(screen.y * 0.47F)});
  if (std::exchange(is_unfolded_, rules_.shows_panel) != rules_.shows_panel)
    ImGui::SetNextWindowCollapsed(!rules_.shows_panel);
  ImGui::SetNextWindowBgAlpha(0.95F);
  const std::string title = fmt::format("Flags and triggers ({})", trial_panel_key);
  ImGui::Begin(title.c_str(), nullptr, ImGuiWindowFlags_AlwaysAutoResize);
  rules_.shows_panel = !ImGui::IsWindowCollapsed();
  const float unit = 1 / canvas_.scale();
  place_ = {ImGui::GetWindowPos().x * unit, ImGui::GetWindowPos().y * unit, ImGui::GetWindowWidth() * unit,
            ImGui::GetWindowHeight() * unit};
  if (rules_.shows_panel) {
    show_flags();
    ImGui::Separator();
    show_firing_log(trial_.log());
  }
  ImGui::End();
  ImGuiAdapter::end_frame();
}

void TrialPanel::list_flags() {
  const game::State& state = context_.state();
  if (std::exchange(listed_depth_, state.depth) == state.depth) return;
  const story::Story& story = *context_.content().story;
  shared_flags_.clear();
  level_flags_.clear();
  // A lone level is played in the standard story, most of whose flags are nothing to it.
  if (trial_.is_of_adventure())
    std::ranges::set_difference(story.flags, context_.content().shared_story->flags,
                                std::back_inserter(shared_flags_));
  if (state.depth == game::town_depth) return;
  for (const FlagUses& flag : flags_of(adventure_around(state.here().level))) {
    if (std::ranges::count(shared_flags_, flag.name) == 0) level_flags_.push_back(flag.name);
  }
}

void TrialPanel::show_flags() {
  list_flags();
  const game::State& state = context_.state();
  const game::Phase phase = context_.campaign().phase();
  std::optional<std::pair<std::string, int>> wanted;
  const auto show_list = [&](std::string_view title, const std::vector<std::string>& names) {
    if (!names.empty()) label(title, palette::gold);
    for (const std::string& name : names) {
      const bool is_shared = context_.content().story->flags.contains(name);
      const Progress& flags = is_shared ? state.story.flags : state.here().progress;
      if (const auto value = show_flag_value(name, flags.value_of({name}))) wanted.emplace(name, *value);
    }
  };
  // The screens of fights and events show a state that they do not expect to change.
  ImGui::BeginDisabled(phase != game::Phase::exploring && phase != game::Phase::town);
  // A long list must not push the log out of sight.
  constexpr std::size_t most_rows = 5;
  const bool scrolls = shared_flags_.size() + level_flags_.size() > most_rows;
  if (scrolls) ImGui::BeginChild("flags", {0, ImGui::GetFrameHeightWithSpacing() * most_rows});
  show_list("The adventure's flags", shared_flags_);
  show_list("This floor's flags", level_flags_);
  if (scrolls) ImGui::EndChild();
  ImGui::EndDisabled();
  if (shared_flags_.empty() && level_flags_.empty()) label("There are no flags here.", palette::muted);
  if (wanted) set_flag(wanted->first, wanted->second);
}

void TrialPanel::set_flag(const std::string& name, int value) {
  const game::State& state = context_.state();
  scenes::CommandReport report{{},          state.party.heroes, game::phase_of(state),
                               state.depth, state.cell,         state.facing};
  trial_.log().add({"You", true, "", {fmt::format("{} is set to {}", name, value)}});
  report.events = context_.session().campaign->set_flag(name, value);
  scenes::present_report(context_, std::move(report));
}

}  // namespace delvewick::designer
