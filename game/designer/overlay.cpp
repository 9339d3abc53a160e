#include "game/designer/overlay.h"

#include <imgui.h>
#include <imgui_stdlib.h>
#include <charconv>

#include "engine/core/files.h"
#include "game/designer/imgui_adapter.h"
#include "game/designer/preview.h"
#include "game/scenes/dungeon/action_queue.h"
#include "game/scenes/dungeon/dungeon_actions.h"
#include "game/scenes/dungeon/glide.h"
#include "game/scenes/hud/map_painter.h"
#include "game/scenes/shell/autosaver.h"
#include "game/scenes/shell/flow.h"
#include "game/scenes/shell/screen.h"
#include "game/scenes/shell/viewport.h"
#include "game/view/snapshot.h"

namespace delvewick::designer {
namespace {

using platform::Rect;
using scenes::Action;

// "41" becomes "42", and "cave" becomes "cave1".
std::string seed_after(const std::string& seed, int step) {
  const std::size_t digits =
      std::max(seed.find_last_not_of("0123456789") + 1, seed.size() - std::min<std::size_t>(seed.size(), 15));
  std::int64_t number = 0;
  std::from_chars(seed.data() + digits, seed.data() + seed.size(), number);
  return seed.substr(0, digits) + std::to_string(std::max<std::int64_t>(number + step, 0));
}

class Overlay : public scene::Scene {
 public:
  Overlay(scenes::Stage& stage, platform::Window& window, platform::InputSource& input)
      : stage_{&stage}, imgui_{window, input} {
    for (const auto& file : files_in(resource_root() / "levels" / "presets", ".json"))
      presets_.push_back(utf8_of(file.stem()));
    std::optional<game::Campaign>& campaign = stage.session().campaign;
    if (campaign) {
      campaign->mark_overlay_used();
      if (!stage.session().is_trial) stage.autosaver.note_change();
      seed_ = campaign->state().seed;
      preset_ = campaign->state().preset;
    }
    if (!campaign || campaign->state().depth == game::town_depth) {
      generate();
      return;
    }
    depth_ = campaign->state().depth;
    show(campaign->state().here().level);
    preview_->stand_at(campaign->state().cell);
    preview_->face(campaign->state().facing);
  }

  bool is_busy() const override { return glide_.is_moving() || !queue_.is_idle(); }

  void handle(const platform::Input& input) override {
    if (const auto* released = std::get_if<platform::Released>(&input)) queue_.release(released->button);
    if (const auto* moved = std::get_if<platform::PointerMoved>(&input)) pointer_ = moved->at;
    if (const auto* click = std::get_if<platform::Clicked>(&input);
        click && preview_ && map_.area.contains(click->at)) {
      preview_->stand_at(map_.cell_at(click->at));
    }
    const auto* pressed = std::get_if<platform::Pressed>(&input);
    if (!pressed || pressed->repeat) return;
    const auto action = stage_->settings.bindings.action_of(input, scenes::Context::exploring);
    if (action == Action::designer || (action == Action::menu && !ImGuiAdapter::is_typing()))
      stage_->scenes.pop();
    if (ImGuiAdapter::is_typing() || !preview_) return;
    if (action && scenes::is_movement(*action)) queue_.press(pressed->button, *action, stage_->now);
    const std::string key = platform::name_of(pressed->button);
    if (key == "V") preview_->toggle_field_of_view();
    if (key == "N") {
      ++depth_;
      generate();
    }
  }

  void update(double seconds) override {
    if (std::exchange(wants_to_play_, false)) play_from_here();
    glide_.advance(stage_->paced(seconds));
    if (glide_.is_moving() || !preview_) return;
    glide_.jump_to(view::pose_at(preview_->cell(), preview_->facing()));
    const auto action = queue_.next(stage_->now);
    if (!action) return;
    const game::Command command = scenes::command_for(*action, preview_->facing()).value();
    const auto* step = std::get_if<game::Step>(&command);
    glide_.follow(step ? preview_->step(step->way) : preview_->face(std::get<game::Face>(command).way));
  }

  void draw(platform::Canvas& canvas) override {
    Rect screen = canvas.bounds();
    Rect left = screen.cut_left(screen.width * 0.44F);
    if (preview_) map_ = scenes::MapFrame::fitting(screen.inset(6), preview_->level().maze);
    if (canvas.is_dry()) return;
    const Rect view = left.cut_top(left.width * 9 / 16);
    if (preview_) draw_level(canvas, view);

    imgui_.begin_frame();
    const float to_pointer = canvas.scale() / canvas.window().pixels_per_pointer_unit();
    ImGui::SetNextWindowPos({left.x * to_pointer, left.y * to_pointer});
    ImGui::SetNextWindowSize({left.width * to_pointer, left.height * to_pointer});
    ImGui::Begin("Designer's overlay", nullptr,
                 ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoCollapse);
    choose_level();
    if (!error_.empty()) coloured_text(ui::palette::bad, error_);
    if (preview_) describe_level();
    ImGui::End();
    imgui_.end_frame();
  }

 private:
  static void coloured_text(Color color, const std::string& text) {
    ImGui::PushStyleColor(ImGuiCol_Text, IM_COL32(color.red, color.green, color.blue, 255));
    ImGui::TextWrapped("%s", text.c_str());
    ImGui::PopStyleColor();
  }

  void show(Level level) {
    const bool field_of_view = preview_ && preview_->has_field_of_view();
    preview_.emplace(std::move(level));
    if (field_of_view) preview_->toggle_field_of_view();
    glide_ = scenes::Glide{view::pose_at(preview_->cell(), preview_->facing())};
  }

  // The last good level stays on show if this one cannot be made.
  void generate() {
    depth_ = std::clamp(depth_, 1, greatest_depth);
    auto level = stage_->world.make_level(seed_, depth_, preset_);
    error_ = level ? "" : level.error().message;
    if (level) show(*std::move(level));
  }

  void play_from_here() {
    auto trial =
        game::Campaign::on_level(stage_->world, {.seed = seed_, .preset = preset_}, preview_->level());
    if (!trial) {
      error_ = trial.error().message;
      return;
    }
    // If a monster stands there, the party starts from the stairs instead.
    trial->run(game::Warp{preview_->level().depth, preview_->cell()});
    trial->run(game::Face{preview_->facing()});
    scenes::enter_game(*stage_, *std::move(trial), scenes::Origin::trial);
  }

  void choose_level() {
    ImGui::PushItemWidth(ImGui::GetFontSize() * 7);
    bool changed = ImGui::InputText("Seed", &seed_, ImGuiInputTextFlags_AutoSelectAll);
    for (const int step : {-1, 1}) {
      ImGui::SameLine();
      if (!ImGui::ArrowButton(step < 0 ? "previous" : "next", step < 0 ? ImGuiDir_Left : ImGuiDir_Right))
        continue;
      seed_ = seed_after(seed_, step);
      changed = true;
    }
    ImGui::SameLine();
    changed |= ImGui::InputInt("Depth (N: next)", &depth_);
    if (ImGui::BeginCombo("Preset", preset_.empty() ? "by depth" : preset_.c_str())) {
      for (const std::string& preset : presets_) {
        if (!ImGui::Selectable(preset.empty() ? "by depth" : preset.c_str(), preset == preset_)) continue;
        preset_ = preset;
        changed = true;
      }
      ImGui::EndCombo();
    }
    ImGui::PopItemWidth();
    if (changed) generate();
    if (!preview_) return;
    bool field_of_view = preview_->has_field_of_view();
    ImGui::SameLine();
    if (ImGui::Checkbox("Field of view (V)", &field_of_view)) preview_->toggle_field_of_view();
    ImGui::SameLine();
    wants_to_play_ = ImGui::Button("Play from here");
  }

  std::string describe_cell(Cell cell) const {
    const Level& level = preview_->level();
    std::string text = fmt::format("{},{}: {}", cell.x, cell.y, level.maze.is_floor(cell) ? "floor" : "rock");
    for (const Feature& feature : level.features.at(cell))
      text += fmt::format(", {}", feature_names[feature.kind.index()]);
    if (const auto* key = level.features.find<Key>(cell)) text += fmt::format(" '{}'", key->id.name);
    for (const MonsterGroup& group : level.monsters) text += group.cell == cell ? ", " + group.type : "";
    for (const FloorItem& item : level.items) text += item.cell == cell ? ", " + item.type : "";
    for (const Direction side : directions) {
      const Edge& edge = level.maze.edge({cell, side});
      if (is<Door, Gate>(edge)) text += fmt::format("; {} {}", name_of(side), name_of(type_of(edge)));
      if (const auto* lock = door_in_state<Locked>(edge)) text += fmt::format(" '{}'", lock->key.name);
    }
    return text;
  }

  void describe_level() const {
    if (preview_->proof().holds()) coloured_text(ui::palette::good, "The proof holds.");
    for (const Fault& fault : preview_->proof().faults) coloured_text(ui::palette::bad, fault.words);
    const Cell pointed = map_.cell_at(pointer_);
    coloured_text(ui::palette::gold, preview_->level().maze.area().contains(pointed)
                                         ? describe_cell(pointed)
                                         : "Walk with the movement keys, or click the map. F3 closes.");
    if (!ImGui::BeginTable("metrics", 3, ImGuiTableFlags_RowBg)) return;
    for (const Metric& metric : metric_table()) {
      ImGui::TableNextColumn();
      ImGui::TextUnformatted(
          fmt::format("{}: {}", metric.name, metric_text(preview_->metrics(), metric)).c_str());
      if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", std::string{metric.meaning}.c_str());
    }
    ImGui::EndTable();
  }

  void draw_level(platform::Canvas& canvas, Rect view_area) const {
    const Level& level = preview_->walked_level();
    stage_->viewport.draw(canvas, view_area,
                          {level,
                           preview_->progress(),
                           preview_->knowledge(),
                           glide_.pose(),
                           Preview::torch_radius,
                           stage_->now,
                           view::figures_of(level),
                           glide_.swings(),
                           {.horizon = 0.5F}},
                          stage_->settings);
    std::vector<game::SeenGroup> groups;
    for (const MonsterGroup& group : level.monsters) {
      if (std::ranges::binary_search(preview_->visible(), group.cell))
        groups.push_back({.cell = group.cell, .boss = group.boss});
    }
    scenes::draw_map(scenes::painter_for(*stage_, canvas), map_,
                     {level, preview_->progress(), preview_->knowledge(), preview_->visible(), groups,
                      glide_.pose(), !preview_->has_field_of_view()});
    for (const Fault& fault : preview_->proof().faults) {
      for (const Cell cell : fault.cells) canvas.outline(map_.square(cell).inset(-2), ui::palette::bad, 3);
    }
  }

  scenes::Stage* stage_;
  ImGuiAdapter imgui_;
  std::string seed_ = "1";
  int depth_ = 1;
  std::string preset_;
  std::vector<std::string> presets_{""};
  std::string error_;
  bool wants_to_play_ = false;

  std::optional<Preview> preview_;
  scenes::ActionQueue queue_;
  scenes::Glide glide_{{}};
  scenes::MapFrame map_;
  platform::Point pointer_;
};

}  // namespace

void open_overlay(scenes::Stage& stage, platform::Window& window, platform::InputSource& input) {
  stage.scenes.push(std::make_unique<Overlay>(stage, window, input));
}

}  // namespace delvewick::designer
