#include "game/scenes/screen/screen.h"

namespace delvewick::scenes {

int first_usable(std::span<const Choice> choices, int preferred) {
  if (preferred < std::ssize(choices) && choices[preferred].refusal.empty()) return preferred;
  const auto usable = std::ranges::find(choices, "", &Choice::refusal);
  return usable == choices.end() ? 0 : static_cast<int>(usable - choices.begin());
}

ui::Painter painter_for(const ScreenContext& context, platform::Canvas& canvas) {
  return {canvas, context.picture_cache, static_cast<float>(context.settings.text_size) / 100};
}

void Screen::handle(const Input& input) {
  if (const auto* pressed = std::get_if<platform::Pressed>(&input)) {
    // Ignore repeats of a key that was already held when this scene opened.
    if (pressed->repeat && !got_fresh_press_) return;
    got_fresh_press_ = true;
  }
  if (intercept(input)) return;
  // A menu's own buttons come first, or binding Enter to the workbench would lock the player out of Options.
  const bool is_for_menu = ui::nav_of(input) && controls_.has_any_focus();
  if (!is_for_menu &&
      context_->settings.bindings.action_of(input, InputContext::exploring) == Action::designer) {
    context_->designer.open();
    return;
  }
  if (ui::nav_of(input) == ui::Nav::back) {
    context_->audio.play("menu_back");
    go_back();
    return;
  }
  constexpr std::array sounds{"", "menu_move", "menu_accept", "menu_refuse"};
  const auto outcome = controls_.handle(input);
  if (outcome != ui::Controls::InputResult::ignored)
    context_->audio.play(sounds[static_cast<std::size_t>(outcome)]);
}

void Screen::draw_scenery(platform::Canvas& canvas) { compose_scenery(painter_for(*context_, canvas)); }

void Screen::draw(platform::Canvas& canvas) {
  draw_scenery(canvas);
  controls_.begin();
  ui::Widgets widgets{painter_for(*context_, canvas), controls_};
  compose(widgets);
  controls_.end();
}

void Screen::draw_help(const ui::Widgets& widgets, Rect area, const ui::TextStyle& style) const {
  const ui::Control* current = controls_.current();
  if (!current) return;
  const bool refused = !current->refusal.empty();
  const std::string& text = refused ? current->refusal : current->help;
  const float height =
      static_cast<float>(widgets.lines_of(text, area.width, style).size()) * widgets.line_height(style);
  widgets.paragraph(area.centred(area.width, height), text,
                    style.in(refused ? palette::ember : palette::muted));
}

float Screen::draw_back(const ui::Widgets& widgets, Rect area, const std::string& label) {
  const Choice back{.label = label.empty() ? phrases()("menu.back") : label,
                    .action = [this] { go_back(); },
                    .key = ui::nav_label(ui::Nav::back, context_->device)};
  const float width = widgets.shortcut_width(back);
  widgets.shortcut({"back"}, area.cut_left(width), back);
  return width;
}

}  // namespace delvewick::scenes
