#include "game/designer/workbench_scene.h"

#include <imgui.h>

#include <algorithm>

#include "engine/core/files.h"
#include "game/designer/checking/way_player.h"
#include "game/designer/commands/area_commands.h"
#include "game/designer/commands/check_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/save_commands.h"
#include "game/designer/commands/shortcuts.h"
#include "game/designer/imgui_adapter.h"
#include "game/designer/media/media_follower.h"
#include "game/designer/pages/layout.h"
#include "game/designer/panels/panels.h"
#include "game/designer/widgets/fields.h"
#include "game/scenes/dungeon/action_queue.h"
#include "game/scenes/dungeon/camera_tween.h"
#include "game/scenes/play/actions.h"
#include "game/scenes/runs/lifecycle.h"
#include "game/view/snapshot.h"

namespace delvewick::designer {
namespace {

constexpr double seconds_between_looks = 0.5;

/// The other keys are about the map, and would act unseen on another page of an adventure.
bool works_on_every_page(std::string_view key) {
  constexpr auto keys =
      names("Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z", "Ctrl+N", "Ctrl+Shift+N", "Ctrl+O", "Ctrl+K", "Ctrl+S",
            "Ctrl+Shift+S", "Ctrl+PageDown", "Ctrl+PageUp", "F1", "F5", "Shift+F5");
  return std::ranges::count(keys, key) > 0;
}

bool is_running(const std::unique_ptr<SeedSweep>& sweep) { return sweep && !sweep->results().finished; }

/// If the level's theme has no pictures, returns a copy in its depth's theme so that it can still be walked.
/// The check reports the fault.
std::optional<Level> in_stand_in_theme(const Level& level, const Workbench& workbench) {
  const game::Content& content = workbench.assets().content;
  if (!content.files.names_in(fmt::format("art/themes/{}", content.looks.art_of(level.theme))).empty())
    return std::nullopt;
  Level dressed = level;
  dressed.theme = generator::theme_at(workbench.inputs().tables, level.depth);
  return dressed;
}

/// Dear ImGui acts on a click as it lays a frame out, so frames are made in `update`, and `draw` only paints
/// the last of them.
class WorkbenchScene : public scene::Scene {
 public:
  WorkbenchScene(scenes::App& app, Workspace& workspace, std::function<void()> play)
      : context_{app.context()},
        workspace_{workspace},
        play_{std::move(play)},
        imgui_{app.window(), app.input_source()},
        pictures_{app.window().renderer()} {
    ImGui::GetIO().UserData = &field_memory_;
    workspace.is_open = true;
    workspace.typed = {};
    workspace.toolbox.key_name.reset();
    workspace.recovery.is_given_up = false;
    workspace.request = Request::none;
  }

  ~WorkbenchScene() override { workspace_.is_open = false; }
  WorkbenchScene(const WorkbenchScene&) = delete;
  WorkbenchScene& operator=(const WorkbenchScene&) = delete;

  void resume() override {
    make_frame(0);
    make_frame(0);
  }

  // Keep updating without input, because the game stops drawing when it loses the focus, which is just when
  // files are edited.
  bool is_busy() const override {
    return tween_.is_moving() || !queue_.is_idle() || context_.now < wakeful_until_;
  }

  std::optional<Rect> caret() const override { return imgui_.caret(); }

  // Key presses come through ImGui instead, which knows whether a text field is using them.
  void handle(const platform::Input& input) override {
    const auto* pressed = std::get_if<platform::Pressed>(&input);
    const auto* released = std::get_if<platform::Released>(&input);
    if (pressed != nullptr && pressed->button.device != platform::Device::keyboard && !pressed->repeat)
      use_game_button(pressed->button);
    if (released != nullptr && released->button.device != platform::Device::keyboard)
      queue_.release(released->button);
  }

  void update(double seconds) override {
    workspace_.status.seconds_left -= seconds;
    if (context_.now >= next_look_) follow_files();
    if (workspace_.search.sweep) workspace_.search.sweep->collect();
    workspace_.workbench.collect();
    follow_checks(workspace_);
    walk(seconds);
    // Run one more frame after the last event, so that every panel shows its effect.
    while (imgui_.has_input() && workspace_.request == Request::none) make_frame(0);
    make_frame(seconds);
    if (is<std::monostate>(workspace_.dialog)) finish_asking();
    if (workspace_.request != Request::none) workspace_.workbench.commit();
    // Again, so that no later frame shows a verdict from before this one's edit as if it still held.
    follow_checks(workspace_);
    update_recovery_file();
    if (shows_progress()) wakeful_until_ = context_.now + seconds_between_looks;

    const Request request = std::exchange(workspace_.request, Request::none);
    if (request == Request::none) {
      media_.update(workspace_);
    } else {
      media_.restore(workspace_);
    }
    if (request == Request::play || request == Request::play_from_start) {
      workspace_.rules.is_from_start = request == Request::play_from_start;
      play_();
    }
    // The game may ask its own question before it quits, and ImGui must not receive that input.
    if (request == Request::close || request == Request::quit) context_.scenes.pop();
    if (request == Request::quit) scenes::quit_once_saved(context_);
  }

  void draw(platform::Canvas& canvas) override {
    if (canvas.is_dry()) return;
    const PreviewWalker& walker = workspace_.workbench.walker();
    const float unit = 1 / canvas.scale();
    const bool shows_monsters = workspace_.map.layers.has(Layer::monsters);
    if (view_.width > 0 && walker.level().maze.is_floor(walker.cell())) {
      const std::optional<Level> stand_in = in_stand_in_theme(walker.level(), workspace_.workbench);
      const Level& level = stand_in ? *stand_in : walker.level();
      context_.viewport.draw(
          canvas, {view_.x * unit, view_.y * unit, view_.width * unit, view_.height * unit},
          {workspace_.workbench.assets().content.looks,
           level,
           walker.progress(),
           workspace_.rules.field_of_view ? walker.seen() : walker.everything(),
           tween_.pose(),
           PreviewWalker::torch_radius,
           context_.now,
           shows_monsters ? view::monster_sprites_of(level) : std::vector<view::MonsterSprite>{},
           tween_.swings(),
           {.horizon = 0.5F}},
          context_.settings);
    }
    imgui_.draw(canvas);
    prepare_likeliest_district();
  }

 private:
  // So that neither the district brush nor stepping down a level need wait for textures.
  void prepare_likeliest_district() const {
    const Workbench& workbench = workspace_.workbench;
    const auto* brush = workspace_.toolbox.held().brush.find<DistrictBrush>();
    if (const District* held =
            brush != nullptr ? workbench.assets().content.looks.find_district(brush->id) : nullptr) {
      context_.viewport.prepare(*held, held->theme);
      return;
    }
    const GeneratorInputs& inputs = workbench.inputs();
    const int below = workbench.params().depth + 1;
    context_.viewport.prepare(
        generator::district_at(inputs.tables, workbench.params().seed, below, inputs.preset.district),
        generator::theme_at(inputs.tables, below));
  }

  void make_frame(double seconds) {
    const std::optional<KeyStroke> key = imgui_.begin_frame(seconds);
    const bool has_dialog = !is<std::monostate>(workspace_.dialog);
    if (key && !key->down) queue_.release(key->button.unshifted());
    if (key && key->down && !has_dialog) use_key(*key);
    if (!tween_.is_moving())
      tween_.jump_to(
          view::pose_at(workspace_.workbench.walker().cell(), workspace_.workbench.walker().facing()));
    view_ = show_workbench({workspace_, pictures_, tween_.pose(),
                            key && key->down && !key->repeat ? key->name : "", &context_.phrases});
    // A slider's drag, or the typing of a word, is one step of undo.
    const ImGuiID was_active = std::exchange(active_control_, active_control());
    if (active_control_ == 0 || (was_active != 0 && was_active != active_control_))
      workspace_.workbench.commit_unless_generating();
    ImGuiAdapter::end_frame();
  }

  // Writes the recovery file: at once after a finished change, and twice a second during a change or after a
  // failed write.
  void update_recovery_file() {
    const bool is_due = context_.now >= next_protection_;
    const bool is_behind = workspace_.recovery.revision != workspace_.workbench.revisions().work;
    const bool has_failed = !workspace_.recovery.error.empty();
    if (is_behind ? !is_due && workspace_.workbench.history().is_drafting() : !is_due || !has_failed) return;
    next_protection_ = context_.now + seconds_between_looks;
    keep_recovery_file(workspace_);
  }

  /// Esc ends only the innermost thing: a menu or list, the typing, a stroke, or the tool. Returns whether
  /// there was one.
  bool back_out() {
    Toolbox& toolbox = workspace_.toolbox;
    if (is_popup_open()) {
      close_popup();
    } else if (is_typing()) {
      leave_field();
    } else if (!toolbox.stroke.empty()) {
      toolbox.stroke.clear();
      workspace_.workbench.draft(workspace_.workbench.committed_level(), {});
    } else if (workspace_.state<WayPlayer>().is_open() && workspace_.workbench.page() == Page::floors) {
      workspace_.state<WayPlayer>().close();
    } else if (back_out_of_area(workspace_)) {
      return true;
    } else if (workspace_.tab == Tab::edit && (toolbox.selected || !is<Mover>(toolbox.held().brush))) {
      toolbox.selected.reset();
      toolbox.brush_group = toolbox.swatch = 0;
    } else {
      return false;
    }
    return true;
  }

  void use_key(const KeyStroke& key) {
    if (key.name == "Escape" && (key.repeat || back_out())) return;
    if (!workspace_.toolbox.stroke.empty()) return;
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
    if (workspace_.workbench.page() != Page::floors && !works_on_every_page(key.name)) return;
    if (use_editing_key(workspace_, key.name, key.repeat)) return;
    if (shortcut != shortcuts().end() && (!key.repeat || shortcut->repeats)) shortcut->callback(workspace_);
  }

  bool use_game_button(platform::Button button) {
    const auto action = context_.settings.bindings.action_of(button, scenes::InputContext::exploring);
    const bool closes = action == scenes::Action::designer || action == scenes::Action::menu;
    if (closes && is<std::monostate>(workspace_.dialog)) {
      if (is_popup_open()) {
        close_popup();
      } else {
        workspace_.request = Request::close;
      }
    }
    if (workspace_.workbench.page() != Page::floors) return closes;
    if (action == scenes::Action::use && workspace_.workbench.walker().use()) return true;
    const bool walks = action && scenes::is_movement(*action);
    if (walks) queue_.press(button, *action, context_.now);
    return closes || walks;
  }

  void walk(double seconds) {
    tween_.advance(context_.paced(seconds));
    if (!tween_.is_moving())
      tween_.follow(workspace_.state<WayPlayer>().advance(workspace_.workbench, seconds));
    const auto action = tween_.is_moving() ? std::nullopt : queue_.next(context_.now);
    if (!action) return;
    PreviewWalker& walker = workspace_.workbench.walker();
    const game::Command command = scenes::command_for(*action, walker.facing()).value();
    const auto* step = command.find<game::Step>();
    tween_.follow(step ? walker.step(step->way) : walker.face(command.find<game::Face>()->way));
  }

  void follow_files() {
    next_look_ = context_.now + seconds_between_looks;
    const std::string art_error = workspace_.art.error();
    const std::vector<std::filesystem::path> changed = workspace_.workbench.follow_files();
    const bool has_new_art = workspace_.art.calls_for_reload();
    if (has_new_art) context_.viewport.reload();
    if (changed.empty() && !has_new_art && art_error == workspace_.art.error()) return;
    if (changed.empty()) workspace_.workbench.check_again();
    wakeful_until_ = context_.now + seconds_between_looks;
    workspace_.status = {};
    if (workspace_.workbench.errors().empty() && workspace_.art.error().empty())
      report_status(workspace_, changed.empty() ? "Reloaded the pictures."
                                                : "Reloaded " + utf8_of(changed.front().filename()));
  }

  bool shows_progress() const {
    const bool shows_spread = workspace_.tab == Tab::tune || workspace_.side_tab == SideTab::metrics;
    const auto* packing = std::get_if<PackDialog>(&workspace_.dialog);
    return (packing != nullptr && !packing->is_done) || workspace_.workbench.is_busy() ||
           are_checks_busy(workspace_) || is_running(workspace_.search.sweep) ||
           (shows_spread && is_running(workspace_.distribution.sweep)) ||
           (workspace_.centre == Centre::sheet && is_running(workspace_.sheet.coming));
  }

  // If the workbench opened only to ask about unsaved work and the quit was cancelled, go back to the game.
  void finish_asking() const {
    if (std::exchange(workspace_.is_only_asking, false) && workspace_.request == Request::none)
      workspace_.request = Request::close;
  }

  scenes::AppContext& context_;
  Workspace& workspace_;
  std::function<void()> play_;
  ImGuiAdapter imgui_;
  PaintedTextures pictures_;
  MediaFollower media_{context_};
  FieldMemory field_memory_;
  ImGuiID active_control_ = 0;
  Rect view_;
  scenes::ActionQueue queue_;
  scenes::CameraTween tween_{{}};
  double next_look_ = 0;
  double next_protection_ = 0;
  double wakeful_until_ = 0;
};

}  // namespace

std::unique_ptr<scene::Scene> workbench_scene(scenes::App& app, Workspace& workspace,
                                              std::function<void()> play) {
  return std::make_unique<WorkbenchScene>(app, workspace, std::move(play));
}

}  // namespace delvewick::designer
