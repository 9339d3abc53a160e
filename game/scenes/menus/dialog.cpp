#include "game/scenes/menus/dialog.h"

#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

class DialogScene : public Screen {
 public:
  DialogScene(Stage& stage, std::function<Dialog()> describe)
      : Screen{stage}, describe_{std::move(describe)} {
    const std::vector<Choice> choices = describe_().choices;
    const auto usable = std::ranges::find(choices, "", &Choice::refusal);
    if (usable != choices.end()) controls().focus({"choice", static_cast<int>(usable - choices.begin())});
  }

  bool is_overlay() const override { return true; }

 private:
  void go_back() override {
    const Dialog dialog = describe_();
    dialog.on_back ? dialog.on_back() : Screen::go_back();
  }

  void compose(ui::Widgets& widgets) override {
    if (!is_on_top()) return;
    constexpr float width = 500;
    constexpr float row = 34;
    const Dialog dialog = describe_();
    const float picture_width = dialog.picture.empty() ? 0 : 120;
    const auto lines = dialog.text.empty()
                           ? 0
                           : widgets.lines_of(dialog.text, width - 44 - picture_width, ui::body_text).size();
    const float text_height = std::clamp(static_cast<float>(lines) * widgets.line_height(ui::body_text),
                                         picture_width * 0.8F, 230.0F);
    const float list_height =
        std::min(static_cast<float>(dialog.choices.size()), text_height > 0 ? 7.0F : 11.0F) * (row + 3);

    widgets.canvas().fill(widgets.canvas().bounds(), {0, 0, 0, 130});
    const Rect panel = widgets.canvas().bounds().centred(width, text_height + list_height + 142);
    widgets.panel(panel);
    Rect inside = panel.inset(22, 16);
    widgets.label(inside.cut_top(34, 8), dialog.title, ui::title_text.sized(23).centred());
    Rect text = inside.cut_top(text_height, 10);
    widgets.picture(text.cut_left(picture_width).inset(6, 0), dialog.picture);
    widgets.paragraph(text, dialog.text, ui::body_text);
    widgets.list("choice", inside.cut_top(list_height, 6), dialog.choices, row);
    inside.cut_left(draw_back(widgets, inside.centred(inside.width, 32)), 10);
    draw_help(widgets, inside.inset(0, 4), ui::small_text);
  }

  std::function<Dialog()> describe_;
};

}  // namespace

void open_dialog(Stage& stage, std::function<Dialog()> describe) {
  stage.scenes.push(std::make_unique<DialogScene>(stage, std::move(describe)));
}

void ask(Stage& stage, Dialog dialog) {
  for (Choice& choice : dialog.choices) {
    choice.action = [&stage, action = std::move(choice.action)] {
      stage.scenes.pop();
      if (action) action();
    };
  }
  open_dialog(stage, [fixed = std::move(dialog)] { return fixed; });
}

void confirm(Stage& stage, const std::string& question, const std::string& deed,
             std::function<void()> action) {
  ask(stage, {.title = deed,
              .text = question,
              .choices = {{.label = stage.say("menu.cancel")},
                          {.label = deed, .action = std::move(action), .color = palette::bad}}});
}

void ask_which_hero(Stage& stage, std::string title, const std::function<Choice(int hero)>& choice_for) {
  Dialog dialog{.title = std::move(title)};
  const std::vector<game::Hero>& heroes = stage.state().party.heroes;
  for (int index = 0; index < std::ssize(heroes); ++index) {
    Choice choice = choice_for(index);
    choice.label = heroes[index].name;
    choice.icon = portrait_of(heroes[index]);
    if (choice.detail.empty())
      choice.detail = fmt::format("{} / {}", heroes[index].hit_points, heroes[index].max_hit_points);
    dialog.choices.push_back(std::move(choice));
  }
  ask(stage, std::move(dialog));
}

}  // namespace delvewick::scenes
