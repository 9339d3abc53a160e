#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/designer/imgui_adapter.h"
#include "game/designer/model/trial.h"
#include "game/scenes/app/app.h"

namespace delvewick::designer {

inline constexpr std::string_view trial_panel_key = "F4";

/// Lies over the game during a trial, to watch and set flags and to show what has fired. It has an ImGui
/// context, so it cannot live at the same time as the workbench's scene.
class TrialPanel {
 public:
  TrialPanel(scenes::App& app, Trial& trial, TrialRules& rules);

  /// Whether the input is the panel's, and not the game's.
  bool takes(const platform::Input& input);
  void update(double seconds);
  void draw(platform::Canvas& canvas) { imgui_.draw(canvas); }

 private:
  void make_frame(double seconds);
  void show_flags();
  void list_flags();
  void set_flag(const std::string& name, int value);

  scenes::AppContext& context_;
  Trial& trial_;
  TrialRules& rules_;
  ImGuiAdapter imgui_;
  /// In the canvas's units.
  platform::Rect place_;
  const platform::Canvas& canvas_;
  /// What ImGui was last told, since its own arrow folds the panel too.
  std::optional<bool> is_unfolded_;
  /// The depth whose flags are listed after the adventure's.
  std::optional<int> listed_depth_;
  std::vector<std::string> shared_flags_;
  std::vector<std::string> level_flags_;
};

}  // namespace delvewick::designer
