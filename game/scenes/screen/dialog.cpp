#include "game/scenes/screen/dialog.h"

#include "game/scenes/screen/screen.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

class DialogScene : public Screen {
 public:
  DialogScene(ScreenContext& context, std::function<Dialog()> describe)
      : Screen{context}, describe_{std::move(describe)} {
    const Dialog dialog = describe_();
    controls().focus({"choice", dialog.keeps_suggestion ? dialog.suggested
                                                        : first_usable(dialog.choices, dialog.suggested)});
  }

  bool is_overlay() const override { return true; }

 private:
  void go_back() override {
    const Dialog dialog = describe_();
    dialog.on_back ? dialog.on_back() : Screen::go_back();
  }

  bool intercept(const Input& input) override {
    const auto number = ui::numbered_choice(input);
    const Dialog dialog = number ? describe_() : Dialog{};
    if (!dialog.numbered || *number >= std::ssize(dialog.choices)) return false;
    controls().focus({"choice", *number});
    if (dialog.choices[*number].refusal.empty()) dialog.choices[*number].action();
    return true;
  }

  void compose(ui::Widgets& widgets) override {
    if (!is_on_top()) return;
    constexpr float row = 34;
    Dialog dialog = describe_();
    const int count = static_cast<int>(dialog.choices.size());
    const int rows = (count + dialog.columns - 1) / dialog.columns;
    const float width = dialog.columns > 1 ? 680 : 540;
    const float picture_width = dialog.picture.empty() ? 0 : 140;
    const auto lines = dialog.text.empty()
                           ? 0
                           : widgets.lines_of(dialog.text, width - 44 - picture_width, ui::body_text).size();
    const float words_height =
        std::min(static_cast<float>(lines) * widgets.line_height(ui::body_text), 220.0F);
    const float text_height = std::max(words_height, picture_width * 0.7F);
    const float list_height = std::min(static_cast<float>(rows), text_height > 0 ? 8.0F : 11.0F) * (row + 3);
    for (int index = 0; dialog.numbered && index < count; ++index)
      dialog.choices[index].key = ui::number_label(index, context().device);

    widgets.canvas().dim_background({0, 0, 0, 110});
    const Rect panel = widgets.canvas().bounds().centred(width, text_height + list_height + 134);
    widgets.panel(panel);
    Rect inside = panel.inset(22, 16);
    widgets.label(inside.cut_top(34, 6), dialog.title, ui::title_text.sized(23).centred());
    Rect text = inside.cut_top(text_height, 10);
    widgets.picture(text.cut_left(picture_width).inset(12, 0), dialog.picture);
    widgets.paragraph(text.centred(text.width, words_height), dialog.text, ui::body_text);
    const Rect list = inside.cut_top(list_height, 6);
    if (dialog.columns == 1) widgets.list("choice", list, dialog.choices, row);
    for (int index = 0; dialog.columns > 1 && index < count; ++index) {
      widgets.button({"choice", index},
                     list.column(index / rows, dialog.columns, 8).row(index % rows, rows, 3),
                     dialog.choices[index]);
    }
    inside.cut_left(draw_back(widgets, inside.centred(inside.width, 32)), 10);
    draw_help(widgets, inside, ui::small_text.sized(15));
  }

  std::function<Dialog()> describe_;
};

}  // namespace

void open_dialog(ScreenContext& context, std::function<Dialog()> describe) {
  context.push(std::make_unique<DialogScene>(context, std::move(describe)));
}

void ask(ScreenContext& context, Dialog dialog) {
  for (Choice& choice : dialog.choices) {
    choice.action = [&context, action = std::move(choice.action)] {
      context.pop();
      if (action) action();
    };
  }
  open_dialog(context, [fixed = std::move(dialog)] { return fixed; });
}

void confirm(ScreenContext& context, const std::string& question, const std::string& confirm_label,
             std::function<void()> action) {
  ask(context, {.title = confirm_label,
                .text = question,
                .choices = {{.label = context.phrases("menu.cancel")},
                            {.label = confirm_label, .action = std::move(action), .color = palette::bad}}});
}

void ask_which_hero(ScreenContext& context, std::string title,
                    const std::function<Choice(int hero)>& choice_for, int suggested) {
  Dialog dialog{.title = std::move(title), .numbered = true, .suggested = suggested};
  const std::vector<game::Hero>& heroes = context.state().party.heroes;
  for (int index = 0; index < std::ssize(heroes); ++index) {
    Choice choice = choice_for(index);
    choice.label = heroes[index].name;
    choice.icon = portrait_of(heroes[index]);
    if (choice.detail.empty())
      choice.detail = fmt::format("{} / {}", heroes[index].hit_points, heroes[index].max_hit_points);
    dialog.choices.push_back(std::move(choice));
  }
  ask(context, std::move(dialog));
}

}  // namespace delvewick::scenes
