#include "game/scenes/dungeon/camp_scene.h"

#include <cmath>
#include <memory>
#include <vector>

#include "game/rules/queries/items.h"
#include "game/rules/queries/surroundings.h"
#include "game/scenes/hud/panels.h"
#include "game/scenes/hud/party_cards.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/play/actions.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/screen.h"

namespace delvewick::scenes {
namespace {

class CampScene : public ScreenWith<PlayContext> {
 public:
  CampScene(PlayContext& context, std::function<void()> rest) : ScreenWith{context}, rest_{std::move(rest)} {}

  bool is_overlay() const override { return true; }
  bool hides_text_below() const override { return true; }

 private:
  // The button that opened the camp also sleeps, so that resting is two presses of one key.
  std::vector<Choice> choices() {
    Choice rest = command_choice(context(), phrases()("camp.rest"), game::Camp{});
    rest.action = [this] {
      context().pop();
      rest_();
    };
    rest.help = phrases()("camp.rest_help");
    rest.key = context().prompt_for(Action::camp);
    rest.color = palette::gold;
    std::vector<Choice> list{rest};
    for (const Action action : quick_actions) {
      list.push_back(action_choice(context(), action,
                                   [this](Action chosen) { perform_quick_action(context(), chosen); }));
    }
    return list;
  }

  bool intercept(const Input& input) override {
    const auto action = context().settings.bindings.action_of(input, InputContext::exploring);
    if (!action || ui::nav_of(input)) return false;
    if (action != Action::camp)
      return std::ranges::count(quick_actions, *action) > 0 && perform_quick_action(context(), *action);
    const Choice rest = choices().front();
    rest.refusal.empty() ? rest.action() : go_back();
    return true;
  }

  void compose_scenery(const ui::Painter& painter) override {
    platform::Canvas& canvas = painter.canvas();
    canvas.fill(canvas.bounds(), {8, 4, 10, 140});
    const Point hearth{canvas.bounds().centre().x + 130, party_strip(canvas.bounds()).y - 50};
    const double waver =
        context().settings.flicker ? std::sin(context().now * 7) + std::sin(context().now * 11.3) : 0;
    const Color glow = ui::faded(palette::ember, 0.42F + 0.02F * static_cast<float>(waver));
    canvas.ellipse(Rect::around(hearth - Point{0, 180}, 900, 720), glow, rgb(0xc04010).with_alpha(0));
    canvas.ellipse(Rect::around(hearth - Point{0, 8}, 460, 70), {0, 0, 0, 190}, {0, 0, 0, 0});
    painter.picture(Rect::around(hearth - Point{0, 150}, 200, 300), "props/brazier");
    painter.picture(Rect::around(hearth + Point{-150, -48}, 104, 104), "props/sack", rgb(0xffd8b0));
    painter.picture(Rect::around(hearth + Point{140, -34}, 84, 84), "icons/items/ration", rgb(0xffd8b0));
  }

  void compose(ui::Widgets& widgets) override {
    const Rect strip = party_strip(widgets.canvas().bounds());
    draw_vignette(widgets.canvas());
    draw_header(context(), widgets, context().state().depth);
    draw_party(context(), widgets, strip, context().state().party.heroes,
               {.choose = [this](int hero) { open_hero_sheet(context(), hero); }});
    draw_log(context(), widgets, {strip.right() - 400, 70, 390, 130}, 6);

    const Rect panel = Rect{strip.x, 60, 340, strip.y - 90}.centred(340, 452);
    widgets.panel(panel);
    Rect inside = panel.inset(16, 12);
    widgets.label(inside.cut_top(36, 4), phrases()("camp.title"), ui::title_text);
    widgets.labelled_value(inside.cut_top(26), phrases()("camp.rations"),
                           std::to_string(game::count_in_bag(context().campaign(), game::Category::food)));
    widgets.labelled_value(inside.cut_top(26, 10), phrases()("camp.ambush"),
                           fmt::format("{}%", game::camp_ambush_chance(context().campaign())));
    draw_back(widgets, inside.cut_bottom(30));
    const Rect help = inside.cut_bottom(66, 6);
    widgets.list("camp", inside, choices(), 34);
    draw_help(widgets, help, ui::small_text);
  }

  static constexpr std::array quick_actions{Action::heal, Action::equip_best, Action::inventory,
                                            Action::spells, Action::stats};
  std::function<void()> rest_;
};

}  // namespace

void open_camp(PlayContext& context, std::function<void()> rest) {
  context.push(std::make_unique<CampScene>(context, std::move(rest)));
}

}  // namespace delvewick::scenes
