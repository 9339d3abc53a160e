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

void draw_hint(const ViewContext& context, const ui::Widgets& widgets, Rect area, TutorialHint hint,
               const std::function<void(Action)>& perform) {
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
  Rect inside = area.inset(14, 10);
  const float text_height =
      static_cast<float>(widgets.lines_of(text, inside.width, style).size()) * widgets.line_height(style);
  widgets.panel(area.cut_top(text_height + widgets.shortcuts_height(inside.width, buttons) + 22));
  widgets.paragraph(inside.cut_top(text_height, 4), text, style);
  widgets.shortcuts("hint", inside, buttons);
}

}  // namespace delvewick::scenes
