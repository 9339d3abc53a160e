#include "game/scenes/hud/hints.h"

#include <algorithm>
#include <map>
#include <vector>

namespace delvewick::scenes {
namespace {

// Counted in turns and not in seconds, so that a slow reader misses nothing.
constexpr int turns_shown = 8;

std::vector<Action> actions_in(Hint hint) {
  using enum Action;
  const std::map<Hint, std::vector<Action>> buttons{{Hint::walk, {forward, turn_left, turn_right, help}},
                                                    {Hint::explore, {explore, map, actions}},
                                                    {Hint::fight, {repeat, auto_fight}},
                                                    {Hint::hurt, {heal, camp}},
                                                    {Hint::lock, {map}},
                                                    {Hint::trap, {search}},
                                                    {Hint::light, {inventory}},
                                                    {Hint::item, {inventory, equip_best}},
                                                    {Hint::stairs, {stairs_down, map}},
                                                    {Hint::death, {stairs_up, spells}}};
  return buttons.at(hint);
}

}  // namespace

bool take_hint(Stage& stage, Hint hint) {
  return stage.settings.hints && stage.settings.hints_seen.emplace(name_of(hint)).second;
}

void offer_hint(Stage& stage, Hint hint) {
  Session& session = stage.session();
  if (session.hint || !take_hint(stage, hint)) return;
  session.hint = hint;
  session.hint_turn = stage.state().tally.turns;
}

void age_hint(Stage& stage, Action performed) {
  Session& session = stage.session();
  if (!session.hint) return;
  const std::vector<Action> suggested = actions_in(*session.hint);
  const bool heeded = !is_movement(performed) && std::ranges::count(suggested, performed) > 0;
  if (heeded || stage.state().tally.turns - session.hint_turn >= turns_shown) session.hint.reset();
}

void draw_hint(const Stage& stage, const ui::Widgets& widgets, Rect area, Hint hint,
               const std::function<void(Action)>& perform) {
  if (!stage.settings.hints || !stage.notice.text.empty()) return;
  constexpr ui::TextStyle style = ui::body_text.sized(17).centred();
  const bool by_arrows = hint == Hint::walk && stage.device == platform::Device::mouse;
  const std::string text = by_arrows ? stage.say("hint.walk_by_mouse") : stage.say("hint", hint);
  std::vector<Choice> buttons;
  for (const Action action : actions_in(hint)) {
    if (stage.device == platform::Device::gamepad && stage.key_for(action).empty()) continue;
    buttons.push_back(
        {.label = action == Action::repeat ? stage.say("fight.all_attack") : stage.say("action", action),
         .action = [perform, action] { perform(action); },
         .key = stage.prompt_for(action),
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
