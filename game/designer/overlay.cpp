#include "game/designer/overlay.h"

#include <imgui.h>

#include <algorithm>

#include "engine/core/files.h"
#include "game/designer/commands.h"
#include "game/designer/imgui_adapter.h"
#include "game/designer/panels/fields.h"
#include "game/designer/panels/panels.h"
#include "game/designer/save_commands.h"
#include "game/designer/shortcuts.h"
#include "game/scenes/dungeon/action_queue.h"
#include "game/scenes/dungeon/dungeon_actions.h"
#include "game/scenes/dungeon/glide.h"
#include "game/scenes/shell/flow.h"
#include "game/view/snapshot.h"

namespace delvewick::designer {
namespace {

constexpr double seconds_between_looks = 0.5;

bool is_running(const std::unique_ptr<Survey>& survey) { return survey && !survey->results().finished; }

/// A level whose theme has no pictures, in its depth's theme, so that it can still be walked. The check names
/// the fault.
std::optional<Level> in_stand_in_theme(const Level& level, const Workbench& bench) {
  const view::ArtFolders art{bench.places().art(), bench.places().mods / "art"};
  std::error_code absent;
  if (std::filesystem::exists(art.find("themes" / path_from_utf8(level.theme)), absent)) return std::nullopt;
  Level dressed = level;
  dressed.theme = generator::theme_at(bench.mould().tables, level.depth);
  return dressed;
}

/// Dear ImGui acts on a click as it lays a frame out, so frames are made in `update`, and `draw` only paints
/// the last of them.
class Overlay : public scene::Scene {
 public:
  Overlay(scenes::App& app, Desk& desk, std::function<void()> play)
      : stage_{app.stage()},
        desk_{desk},
        play_{std::move(play)},
        imgui_{app.window(), app.input_source()},
        pictures_{app.window().renderer()} {
    ImGui::GetIO().UserData = &field_memory_;
    desk.is_open = true;
    desk.typed = {};
    desk.toolbox.key_name.reset();
    desk.recovery.is_given_up = false;
    desk.request = Request::none;
  }

  ~Overlay() override { desk_.is_open = false; }
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;

  void resume() override {
    make_frame(0);
    make_frame(0);
  }

  // The game stops drawing when its window is left, which is just when files are edited.
  bool is_busy() const override {
    return glide_.is_moving() || !queue_.is_idle() || stage_.now < wakeful_until_;
  }

  std::optional<Rect> caret() const override { return imgui_.caret(); }

  // The keyboard comes by way of ImGui, which knows whether it is being typed on.
  void handle(const platform::Input& input) override {
    const auto* pressed = std::get_if<platform::Pressed>(&input);
    const auto* released = std::get_if<platform::Released>(&input);
    if (pressed != nullptr && pressed->button.device != platform::Device::keyboard && !pressed->repeat)
      use_game_button(pressed->button);
    if (released != nullptr && released->button.device != platform::Device::keyboard)
      queue_.release(released->button);
  }

  void update(double seconds) override {
    desk_.status.seconds_left -= seconds;
    if (stage_.now >= next_look_) follow_files();
    if (desk_.search.survey) desk_.search.survey->collect();
    walk(seconds);
    // After the last event comes a frame without one, in which every panel shows what it did.
    while (imgui_.has_input() && desk_.request == Request::none) make_frame(0);
    make_frame(seconds);
    if (is<std::monostate>(desk_.dialog)) finish_asking();
    if (desk_.request != Request::none) desk_.bench.commit();
    protect_work();
    if (shows_progress()) wakeful_until_ = stage_.now + seconds_between_looks;

    const Request request = std::exchange(desk_.request, Request::none);
    if (request == Request::play) play_();
    // The game may have a question of its own before it quits, and ImGui must not hear the answer.
    if (request == Request::close || request == Request::quit) stage_.scenes.pop();
    if (request == Request::quit) scenes::quit_once_saved(stage_);
  }

  void draw(platform::Canvas& canvas) override {
    if (canvas.is_dry()) return;
    const Ghost& ghost = desk_.bench.ghost();
    const float unit = 1 / canvas.scale();
    const bool shows_monsters = desk_.map.layers.has(Layer::monsters);
    if (ghost.level().maze.is_floor(ghost.cell())) {
      const std::optional<Level> stand_in = in_stand_in_theme(ghost.level(), desk_.bench);
      const Level& level = stand_in ? *stand_in : ghost.level();
      stage_.viewport.draw(canvas, {view_.x * unit, view_.y * unit, view_.width * unit, view_.height * unit},
                           {level,
                            ghost.progress(),
                            desk_.rules.field_of_view ? ghost.seen() : ghost.everything(),
                            glide_.pose(),
                            Ghost::torch_radius,
                            stage_.now,
                            shows_monsters ? view::figures_of(level) : std::vector<view::Figure>{},
                            glide_.swings(),
                            {.horizon = 0.5F}},
                           stage_.settings);
    }
    imgui_.draw(canvas);
    // So that stepping down a level need not wait for its textures.
    stage_.viewport.prepare(generator::theme_at(desk_.bench.mould().tables, desk_.bench.recipe().depth + 1));
  }

 private:
  void make_frame(double seconds) {
    const std::optional<KeyStroke> key = imgui_.begin_frame(seconds);
    const bool has_dialog = !is<std::monostate>(desk_.dialog);
    if (key && !key->down) queue_.release(key->button.unshifted());
    if (key && key->down && !has_dialog) use_key(*key);
    if (!glide_.is_moving())
      glide_.jump_to(view::pose_at(desk_.bench.ghost().cell(), desk_.bench.ghost().facing()));
    view_ =
        show_workbench({desk_, pictures_, glide_.pose(), key && key->down && !key->repeat ? key->name : ""});
    // A slider's drag, or the typing of a word, is one step of undo.
    const ImGuiID was_active = std::exchange(active_control_, active_control());
    if (active_control_ == 0 || (was_active != 0 && was_active != active_control_)) desk_.bench.commit();
    ImGuiAdapter::end_frame();
  }

  // Each finished change is written at once; one that is under way, or that failed, twice a second.
  void protect_work() {
    const bool is_due = stage_.now >= next_protection_;
    const bool is_behind = desk_.recovery.edition != desk_.bench.editions().work;
    const bool has_failed = !desk_.recovery.error.empty();
    if (is_behind ? !is_due && desk_.bench.history().is_drafting() : !is_due || !has_failed) return;
    next_protection_ = stage_.now + seconds_between_looks;
    keep_recovery_file(desk_);
  }

  /// Esc ends only the innermost thing: a menu or list, the typing, a stroke, or the tool. Returns whether
  /// there was one.
  bool back_out() {
    Toolbox& toolbox = desk_.toolbox;
    if (is_popup_open()) {
      close_popup();
    } else if (is_typing()) {
      leave_field();
    } else if (!toolbox.stroke.empty()) {
      toolbox.stroke.clear();
      desk_.bench.draft(desk_.bench.settled_level(), {});
    } else if (desk_.tab == Tab::edit && (toolbox.selected || !is<Mover>(toolbox.held().brush))) {
      toolbox.selected.reset();
      toolbox.shelf = toolbox.swatch = 0;
    } else {
      return false;
    }
    return true;
  }

  void use_key(const KeyStroke& key) {
    if (key.name == "Escape" && (key.repeat || back_out())) return;
    if (!desk_.toolbox.stroke.empty()) return;
    const bool is_chord = key.name.starts_with("Ctrl+") || key.name.starts_with("Alt+");
    const bool is_function_key = key.name.size() > 1 && key.name.front() == 'F';
    const bool passes_fields = is_function_key || key.name == "Ctrl+S" || key.name == "Ctrl+Shift+S";
    const auto shortcut = std::ranges::find(shortcuts(), key.name, &Shortcut::key);
    if (is_typing() && !passes_fields) return;
    if (is_popup_open()) {
      // The File menu names these keys, so they work in it.
      if (shortcut == shortcuts().end() || (!is_chord && !is_function_key)) return;
      close_popup();
    }
    if (!is_chord && !key.repeat && use_game_button(key.button)) return;
    if (shortcut != shortcuts().end() && (!key.repeat || shortcut->repeats)) shortcut->deed(desk_);
  }

  bool use_game_button(platform::Button button) {
    const auto action = stage_.settings.bindings.action_of(button, scenes::Context::exploring);
    const bool closes = action == scenes::Action::designer || action == scenes::Action::menu;
    if (closes && is<std::monostate>(desk_.dialog)) {
      if (is_popup_open()) {
        close_popup();
      } else {
        desk_.request = Request::close;
      }
    }
    const bool walks = action && scenes::is_movement(*action);
    if (walks) queue_.press(button, *action, stage_.now);
    return closes || walks;
  }

  void walk(double seconds) {
    glide_.advance(stage_.paced(seconds));
    const auto action = glide_.is_moving() ? std::nullopt : queue_.next(stage_.now);
    if (!action) return;
    Ghost& ghost = desk_.bench.ghost();
    const game::Command command = scenes::command_for(*action, ghost.facing()).value();
    const auto* step = std::get_if<game::Step>(&command);
    glide_.follow(step ? ghost.step(step->way) : ghost.face(std::get<game::Face>(command).way));
  }

  void follow_files() {
    next_look_ = stage_.now + seconds_between_looks;
    const std::string art_error = desk_.art.error();
    const std::vector<std::filesystem::path> changed = desk_.bench.follow_files();
    const bool has_new_art = desk_.art.calls_for_reload();
    if (has_new_art) stage_.viewport.reload();
    if (changed.empty() && !has_new_art && art_error == desk_.art.error()) return;
    if (changed.empty()) desk_.bench.check_again();
    wakeful_until_ = stage_.now + seconds_between_looks;
    desk_.status = {};
    if (desk_.bench.errors().empty() && desk_.art.error().empty())
      tell(desk_,
           changed.empty() ? "Reloaded the pictures." : "Reloaded " + utf8_of(changed.front().filename()));
  }

  bool shows_progress() const {
    const bool shows_spread = desk_.tab == Tab::tune || desk_.side_tab == SideTab::metrics;
    return is_running(desk_.search.survey) || (shows_spread && is_running(desk_.spread.survey)) ||
           (desk_.centre == Centre::sheet && is_running(desk_.sheet.coming));
  }

  // A player who was only asked about unsaved work, and thought better of quitting, goes back to the game.
  void finish_asking() const {
    if (std::exchange(desk_.is_only_asking, false) && desk_.request == Request::none)
      desk_.request = Request::close;
  }

  scenes::Stage& stage_;
  Desk& desk_;
  std::function<void()> play_;
  ImGuiAdapter imgui_;
  Pictures pictures_;
  FieldMemory field_memory_;
  ImGuiID active_control_ = 0;
  Rect view_;
  scenes::ActionQueue queue_;
  scenes::Glide glide_{{}};
  double next_look_ = 0;
  double next_protection_ = 0;
  double wakeful_until_ = 0;
};

}  // namespace

std::unique_ptr<scene::Scene> overlay_scene(scenes::App& app, Desk& desk, std::function<void()> play) {
  return std::make_unique<Overlay>(app, desk, std::move(play));
}

}  // namespace delvewick::designer
