#include "game/designer/designer.h"

#include <algorithm>

#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/text.h"
#include "game/campaign/dungeon_plan.h"
#include "game/designer/adventure/known_names.h"
#include "game/designer/commands/adventure_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/name_cache.h"
#include "game/designer/commands/shortcuts.h"
#include "game/designer/media/media_import.h"
#include "game/designer/pages/import_dialog.h"
#include "game/designer/trial_panel.h"
#include "game/designer/workbench_scene.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/runs/lifecycle.h"

namespace delvewick::designer {
namespace {

WorkbenchPaths paths_of(const scenes::AppContext& context) {
  return {resource_root(), context.folder.mods(), absolute_path(context.folder.root / "levels")};
}

}  // namespace

Designer::Designer(scenes::App& app) : app_{app}, context_{app.context()} {
  app_.designer_hooks() = {
      .open = [this] { open(); },
      .open_file = [this](const std::string& path) { open_file(path); },
      .is_in_use = [this] { return paused_.has_value() || (workspace_ != nullptr && workspace_->is_open); },
      .handle_input = [this](const platform::Input& input) { return handle_trial_input(input); },
      .overlay_takes =
          [this](const platform::Input& input) { return panel_ != nullptr && panel_->takes(input); },
      .update_overlay = [this](double seconds) { update_trial_panel(seconds); },
      .draw_overlay =
          [this](platform::Canvas& canvas) {
            if (panel_ != nullptr) panel_->draw(canvas);
          },
      .trial_ended = [this] { end_trial(); },
      .may_quit = [this] { return may_quit(); }};
}

Designer::~Designer() {
  // Close the scenes first: the workbench's scene refers to the workspace, and a trial's scenes to the
  // trial's world.
  context_.scenes.quit();
  context_.scenes.settle();
  if (paused_) context_.session() = {};
  app_.designer_hooks() = {};
}

Workspace& Designer::workspace() {
  if (!workspace_) workspace_ = std::make_unique<Workspace>(paths_of(context_), context_.world.content);
  return *workspace_;
}

std::string Designer::preset_called(const std::string& name) {
  const WorkbenchPaths paths = paths_of(context_);
  const auto file_in = [&](const std::filesystem::path& folder) {
    const auto files = files_in(folder, ".json");
    const auto found = std::ranges::find(files, plain_name(name),
                                         [](const auto& file) { return plain_name(utf8_of(file.stem())); });
    return found == files.end() ? std::nullopt : std::optional{utf8_of(*found)};
  };
  const bool is_shipped = file_in(paths.shipped_levels() / "presets").has_value();
  std::string preset = is_shipped ? name : file_in(paths.own_presets()).value_or(name);
  if (!is_shipped && !preset.empty()) launch_preset_ = absolute_path(path_from_utf8(preset));
  return preset;
}

// A game carries a copy of a preset's file, and not its path.
LevelParams Designer::params_of_game() {
  const game::State& state = context_.state();
  LevelParams params{state.seed, std::max(state.depth, 1), state.preset};
  const auto& plan = context_.campaign().plan();
  if (state.preset.empty() || !plan || !plan->preset) return params;
  if (std::ranges::count(workspace().workbench.assets().own_presets, *plan->preset) > 0) return params;
  Warnings unheard;
  if (!launch_preset_.empty() && generator::load_preset(launch_preset_, unheard) == *plan->preset)
    return {params.seed, params.depth, utf8_of(launch_preset_)};
  return {params.seed, params.depth, "", plan->preset};
}

void Designer::open() {
  if (paused_) {
    stand_where_party_is();
    scenes::leave_game(context_);
    return;
  }
  if (workspace().is_open && !workspace().is_only_asking) return;
  workspace().is_only_asking = false;
  if (context_.session().campaign) follow_game();
  show();
}

void Designer::show() {
  if (context_.notice.color != ui::palette::bad) context_.notice = {};
  if (!workspace().is_open) context_.scenes.push(workbench_scene(app_, workspace(), [this] { play(); }));
}

void Designer::follow_game() {
  const game::State& state = context_.state();
  if (context_.campaign().phase() != game::Phase::ended) {
    context_.campaign().mark_workbench_used();
    if (!context_.session().is_trial) context_.autosaver.note_change();
  }
  Workbench& workbench = workspace().workbench;
  const std::string view_input =
      fmt::format("{} {} {} {}", state.seed, state.depth, state.run_stats.turns,
                  game::campaign_name(context_.campaign().plan().get()).value_or(""));
  if (std::exchange(last_game_state_, view_input) == view_input || workbench.has_unsaved_level() ||
      workbench.params().tuned)
    return;

  const bool is_in_town = state.depth == game::town_depth;
  if (!show_played_adventure(workspace(), context_.campaign()))
    workbench.take_from_game(params_of_game(), is_in_town ? nullptr : &state.here().level);
  if (is_in_town || !workbench.level().maze.is_floor(state.cell)) return;
  workbench.walker().stand_at(state.cell);
  workbench.walker().face(state.facing);
}

void Designer::open_file(const std::string& path) {
  if (is_media_file(path_from_utf8(path))) {
    open();
    drop_media(workspace(), path_from_utf8(path));
    return;
  }
  if (const Result<> opened = try_opening(path); !opened) context_.report_problem(opened.error().message);
}

Result<> Designer::try_opening(const std::string& path) {
  return read_design(path_from_utf8(path), import_options(context_.world.content))
      .map([&](DesignFile design) {
        open();
        open_design(workspace(), std::move(design));
      });
}

void Designer::play() {
  Workbench& workbench = workspace().workbench;
  workbench.look_at(std::nullopt);
  const TrialRules& rules = workspace().rules;
  trial_ = std::make_unique<Trial>(workbench.assets(), workbench.params(), rules.encounters,
                                   &known_names(workspace()));
  const EdgeId place{workbench.walker().cell(), workbench.walker().facing()};
  // A seed that is browsed beside an adventure is none of its floors, so it is played alone.
  const bool plays_adventure =
      workbench.adventure() != nullptr && (rules.is_from_start || workbench.floor_index());
  Result<game::Campaign> campaign =
      plays_adventure ? trial_->begin(*workbench.adventure(), workbench.params().depth,
                                      rules.is_from_start ? std::nullopt : std::optional{place})
                      : trial_->begin(workbench.level(), place.cell, place.side);
  if (!campaign) {
    report_error(workspace(), "It cannot be played: " + campaign.error().message);
    return;
  }
  paused_ = context_.session();
  paused_->campaign.reset();
  paused_->paused_run.reset();
  paused_->is_trial = false;
  scenes::enter_game(context_, *std::move(campaign), scenes::Origin::trial);
  context_.session().shows_whole_map = !workspace().rules.field_of_view;
  context_.log(fmt::format("[{}] returns to the workbench.", context_.key_for(scenes::Action::designer)),
               ui::palette::gold);
  context_.log("[F6] shows or hides the whole map; [F7] goes down.", ui::palette::gold);
}

bool Designer::handle_trial_input(const platform::Input& input) {
  const auto* pressed = std::get_if<platform::Pressed>(&input);
  if (!paused_ || pressed == nullptr || pressed->repeat) return false;
  const std::string key = platform::name_of(pressed->button);
  bool& field_of_view = workspace().rules.field_of_view;
  // An adventure needs the letters for what they do in the game, such as opening the journal.
  const bool takes_letters = !trial_->is_of_adventure();
  const bool toggles_map = key == "F6" || (takes_letters && key == "V");
  const bool goes_down = key == "F7" || (takes_letters && key == "N");
  if (toggles_map) {
    field_of_view = !field_of_view;
    context_.session().shows_whole_map = !field_of_view;
  } else if (goes_down) {
    if (auto report = scenes::try_command(context_, game::Warp{context_.state().depth + 1}))
      scenes::present_report(context_, *std::move(report));
  }
  return toggles_map || goes_down;
}

// The workbench's scene closes a moment after the trial begins, and only then may the panel have ImGui.
void Designer::update_trial_panel(double seconds) {
  if (!paused_ || workspace_->is_open) return;
  if (panel_ == nullptr) panel_ = std::make_unique<TrialPanel>(app_, *trial_, workspace_->rules);
  panel_->update(seconds);
}

void Designer::stand_where_party_is() {
  Workbench& workbench = workspace().workbench;
  const game::State& state = context_.state();
  if (trial_->is_of_adventure() && state.depth != game::town_depth &&
      state.depth <= std::ssize(workbench.adventure()->floors))
    workbench.show_floor(static_cast<std::size_t>(state.depth - 1));
  if (state.depth != workbench.level().depth) return;
  workbench.walker().stand_at(state.cell);
  workbench.walker().face(state.facing);
}

void Designer::end_trial() {
  panel_.reset();
  if (!paused_) return;
  scenes::Session& session = context_.session();
  if (session.campaign) {
    paused_->campaign = std::move(session.campaign);
    session = *std::move(paused_);
  }
  session.shows_whole_map = false;
  paused_.reset();
  show();
}

bool Designer::may_quit() {
  if (!workspace_ || (!workspace_->workbench.has_unsaved_level() && !workspace_->workbench.params().tuned))
    return true;
  if (paused_) scenes::leave_game(context_);
  if (!workspace_->is_open) workspace_->is_only_asking = true;
  show();
  quit_after_saving(*workspace_);
  return false;
}

}  // namespace delvewick::designer
