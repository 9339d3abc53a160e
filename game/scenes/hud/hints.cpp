#include "game/scenes/hud/hints.h"

#include <algorithm>
#include <map>
#include <vector>

namespace delvewick::scenes {

std::vector<Action> suggested_actions(TutorialHint hint) {
  using enum Action;
  const std::map<TutorialHint, std::vector<Action>> buttons{
      {TutorialHint::walk, {forward, turn_left, turn_right, help}},
      {TutorialHint::explore, {explore, map, actions}},
      {TutorialHint::fight, {repeat, auto_fight}},
      {TutorialHint::intent, {inspect}},
      {TutorialHint::big_move, {inspect}},
      {TutorialHint::skill, {}},
      {TutorialHint::rout, {rout}},
      {TutorialHint::hurt, {heal, camp}},
      {TutorialHint::lock, {map}},
      {TutorialHint::trap, {search}},
      {TutorialHint::light, {inventory}},
      {TutorialHint::item, {inventory, equip_best}},
      {TutorialHint::stairs, {stairs_down, map}},
      {TutorialHint::death, {stairs_up, spells}}};
  return buttons.at(hint);
}

void draw_hint(const ViewContext& context, const ui::Widgets& widgets, Rect side, Rect wide,
               TutorialHint hint, const std::function<void(Action)>& perform) {
  if (!context.settings.hints || !context.notice.text.empty()) return;
  constexpr ui::TextStyle style = ui::body_text.sized(17).centred();
  const bool by_arrows = hint == TutorialHint::walk && context.device == platform::Device::mouse;
  const std::string text = by_arrows ? context.phrases("hint.walk_by_mouse") : context.phrases("hint", hint);
  std::vector<Choice> buttons;
  for (const Action action : suggested_actions(hint)) {
    if (context.device == platform::Device::gamepad && context.key_for(action).empty()) continue;
    buttons.push_back({.label = action == Action::repeat ? context.phrases("fight.all_attack")
                                                         : context.phrases("action", action),
                       .action = [perform, action] { perform(action); },
                       .key = context.prompt_for(action),
                       .color = palette::gold});
  }
  const auto text_height = [&](Rect area) {
    return static_cast<float>(widgets.lines_of(text, area.width - 28, style).size()) *
           widgets.line_height(style);
  };
  const auto height_in = [&](Rect area) {
    return text_height(area) + widgets.shortcuts_height(area.width - 28, buttons) + 22;
  };
  const Rect area = side.width > 0 && height_in(side) <= side.height ? side : wide;
  Rect inside = area.inset(14, 10);
  widgets.panel(Rect{area}.cut_top(height_in(area)));
  widgets.paragraph(inside.cut_top(text_height(area), 4), text, style);
  widgets.shortcuts("hint", inside, buttons);
}

}  // namespace delvewick::scenes
