#include "game/designer/designer.h"

#include <algorithm>

#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/text.h"
#include "game/campaign/dungeon_plan.h"
#include "game/designer/commands.h"
#include "game/designer/overlay.h"
#include "game/designer/shortcuts.h"
#include "game/scenes/shell/flow.h"

namespace delvewick::designer {
namespace {

Places places_of(const scenes::Stage& stage) {
  return {resource_root(), stage.folder.mods(), absolute_path(stage.folder.root / "levels")};
}

}  // namespace

Designer::Designer(scenes::App& app) : app_{app}, stage_{app.stage()} {
  stage_.open_designer = [this] { open(); };
  stage_.designer = {.open_file = [this](const std::string& path) { open_file(path); },
                     .hears = [this](const platform::Input& input) { return hear_in_trial(input); },
                     .trial_ended = [this] { end_trial(); },
                     .may_quit = [this] { return may_quit(); }};
}

Designer::~Designer() {
  // The overlay borrows the desk, and a trial's scenes its world.
  stage_.scenes.quit();
  stage_.scenes.settle();
  if (paused_) stage_.session() = {};
  stage_.open_designer = {};
  stage_.designer = {};
}

Desk& Designer::desk() {
  if (!desk_) desk_ = std::make_unique<Desk>(places_of(stage_), stage_.world.content);
  return *desk_;
}

std::string Designer::preset_called(const std::string& name) {
  const Places places = places_of(stage_);
  const auto file_in = [&](const std::filesystem::path& folder) {
    const auto files = files_in(folder, ".json");
    const auto found = std::ranges::find(files, plain_name(name),
                                         [](const auto& file) { return plain_name(utf8_of(file.stem())); });
    return found == files.end() ? std::nullopt : std::optional{utf8_of(*found)};
  };
  const bool is_shipped = file_in(places.shipped_levels() / "presets").has_value();
  std::string preset = is_shipped ? name : file_in(places.own_presets()).value_or(name);
  if (!is_shipped && !preset.empty()) launch_preset_ = absolute_path(path_from_utf8(preset));
  return preset;
}

// A game carries a copy of a preset's file, and not its path.
Recipe Designer::recipe_of_game() {
  const game::State& state = stage_.state();
  Recipe recipe{state.seed, std::max(state.depth, 1), state.preset};
  const auto& plan = stage_.campaign().plan();
  if (state.preset.empty() || !plan || !plan->preset) return recipe;
  if (std::ranges::count(desk().bench.materials().own_presets, *plan->preset) > 0) return recipe;
  Warnings unheard;
  if (!launch_preset_.empty() && generator::load_preset(launch_preset_, unheard) == *plan->preset)
    return {recipe.seed, recipe.depth, utf8_of(launch_preset_)};
  return {recipe.seed, recipe.depth, "", plan->preset};
}

void Designer::open() {
  if (paused_) {
    if (stage_.state().depth == desk().bench.level().depth) {
      desk().bench.ghost().stand_at(stage_.state().cell);
      desk().bench.ghost().face(stage_.state().facing);
    }
    scenes::leave_game(stage_);
    return;
  }
  if (desk().is_open && !desk().is_only_asking) return;
  desk().is_only_asking = false;
  if (stage_.session().campaign) follow_game();
  show();
}

void Designer::show() {
  if (stage_.notice.color != ui::palette::bad) stage_.notice = {};
  if (!desk().is_open) stage_.scenes.push(overlay_scene(app_, desk(), [this] { play(); }));
}

void Designer::follow_game() {
  const game::State& state = stage_.state();
  if (stage_.campaign().phase() != game::Phase::ended) {
    stage_.campaign().mark_overlay_used();
    if (!stage_.session().is_trial) stage_.autosaver.note_change();
  }
  Workbench& bench = desk().bench;
  const std::string moment = fmt::format("{} {} {}", state.seed, state.depth, state.tally.turns);
  if (std::exchange(last_moment_, moment) == moment || bench.has_unsaved_level() || bench.recipe().tuned)
    return;

  const bool is_in_town = state.depth == game::town_depth;
  bench.take_from_game(recipe_of_game(), is_in_town ? nullptr : &state.here().level);
  if (is_in_town) return;
  bench.ghost().stand_at(state.cell);
  bench.ghost().face(state.facing);
}

void Designer::open_file(const std::string& path) {
  Result<Design> design = read_design(path_from_utf8(path));
  if (!design) {
    scenes::report_trouble(stage_, design.error().message);
    return;
  }
  open();
  open_design(desk(), *std::move(design));
}

void Designer::play() {
  Workbench& bench = desk().bench;
  bench.look_at(std::nullopt);
  trial_ = std::make_unique<Trial>(bench.materials(), bench.recipe(), desk().rules.encounters);
  Result<game::Campaign> campaign =
      trial_->begin(bench.level(), bench.ghost().cell(), bench.ghost().facing());
  if (!campaign) {
    complain(desk(), "It cannot be played: " + campaign.error().message);
    return;
  }
  paused_ = stage_.session();
  paused_->campaign.reset();
  paused_->paused_run.reset();
  paused_->is_trial = false;
  scenes::enter_game(stage_, *std::move(campaign), scenes::Origin::trial);
  stage_.session().shows_whole_map = !desk().rules.field_of_view;
  stage_.log(fmt::format("[{}] returns to the workbench.", stage_.key_for(scenes::Action::designer)),
             ui::palette::gold);
  stage_.log(
      fmt::format("[{}] shows or hides the whole map; [{}] goes down.", key_label("V"), key_label("N")),
      ui::palette::gold);
}

bool Designer::hear_in_trial(const platform::Input& input) {
  const auto* pressed = std::get_if<platform::Pressed>(&input);
  if (!paused_ || pressed == nullptr || pressed->repeat) return false;
  const std::string key = platform::name_of(pressed->button);
  bool& field_of_view = desk().rules.field_of_view;
  if (key == "V") {
    field_of_view = !field_of_view;
    stage_.session().shows_whole_map = !field_of_view;
  } else if (key == "N") {
    if (auto report = scenes::attempt(stage_, game::Warp{stage_.state().depth + 1}))
      scenes::conclude(stage_, *std::move(report));
  }
  return key == "V" || key == "N";
}

void Designer::end_trial() {
  if (!paused_) return;
  scenes::Session& session = stage_.session();
  if (session.campaign) {
    paused_->campaign = std::move(session.campaign);
    session = *std::move(paused_);
  }
  session.shows_whole_map = false;
  paused_.reset();
  show();
}

bool Designer::may_quit() {
  if (!desk_ || (!desk_->bench.has_unsaved_level() && !desk_->bench.recipe().tuned)) return true;
  if (paused_) scenes::leave_game(stage_);
  if (!desk_->is_open) desk_->is_only_asking = true;
  show();
  quit_after_saving(*desk_);
  return false;
}

}  // namespace delvewick::designer
