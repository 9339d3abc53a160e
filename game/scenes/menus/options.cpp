#include "game/scenes/menus/options.h"

#include "game/scenes/menus/page.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/translation.h"

namespace delvewick::scenes {
namespace {

using platform::Device;

// Waits for the button that an action is to have.
class RebindScene : public Screen {
 public:
  RebindScene(Stage& stage, Action action, Device device) : Screen{stage}, action_{action}, device_{device} {}
  bool is_overlay() const override { return true; }

 private:
  bool intercept(const Input& input) override {
    const auto* pressed = std::get_if<platform::Pressed>(&input);
    if (!pressed) return false;
    const bool cancels = platform::name_of(pressed->button) == "Escape" && action_ != Action::menu;
    if (!cancels && pressed->button.device == device_)
      stage().settings.bindings.rebind(action_, pressed->button);
    stage().scenes.pop();
    return true;
  }

  void compose(ui::Widgets& widgets) override {
    widgets.canvas().veil({0, 0, 0, 150});
    const Rect panel = widgets.canvas().bounds().centred(520, 130);
    widgets.panel(panel);
    Rect inside = panel.inset(20, 14);
    draw_back(widgets, inside.cut_bottom(32));
    widgets.label(inside, phrases()("options.press", {{"action", phrases()("action", action_)}}),
                  ui::strong_text.centred());
  }

  Action action_;
  Device device_;
};

std::vector<ui::Setting> general_settings(Stage& stage) {
  const Phrases& say = stage.say;
  Settings& settings = stage.settings;
  std::vector<ui::Setting> rows;
  const auto add = [&](std::string_view name, std::string value, std::function<void(int)> adjust) {
    rows.push_back({say(fmt::format("option.{}", name)), std::move(value), std::move(adjust),
                    say(fmt::format("option_help.{}", name))});
  };
  for (const Toggle& toggle : toggles()) {
    add(toggle.name, say(settings.*toggle.value ? "options.on" : "options.off"),
        [&settings, toggle](int) { settings.*toggle.value = !(settings.*toggle.value); });
  }
  for (const Dial& dial : dials()) {
    add(dial.name, fmt::format("{}%", settings.*dial.value), [&settings, dial](int step) {
      settings.*dial.value = std::clamp(settings.*dial.value + step * dial.step, dial.least, dial.most);
    });
  }
  add("scheme", say("scheme", settings.scheme), [&settings](int step) {
    settings.scheme = cycled(every<Scheme>(), settings.scheme, step);
    settings.bindings = Bindings::standard(settings.scheme);
  });
  add("language", say("language.name"), [&stage](int step) {
    stage.settings.language = cycled(stage.languages.codes(), stage.settings.language, step);
  });
  return rows;
}

std::vector<Choice> binding_choices(Stage& stage, Device device) {
  std::vector<Choice> choices;
  for (const auto& [action, buttons] : stage.settings.bindings.buttons) {
    // Any more than two are only there for other keyboards.
    std::vector<std::string> labels;
    for (const platform::Button button : buttons) {
      if (button.device == device && labels.size() < 2) labels.push_back(platform::label_of(button));
    }
    choices.push_back(
        {.label = stage.say("action", action),
         .action = [&stage, bound = action,
                    device] { stage.scenes.push(std::make_unique<RebindScene>(stage, bound, device)); },
         .detail = labels.empty() ? "–" : joined(labels, "  ·  "),
         .help =
             stage.say(works_in(action, Context::exploring) ? "options.rebind" : "options.rebind_in_fight")});
  }
  choices.push_back(
      {.label = stage.say("options.reset"),
       .action = [&stage] { stage.settings.bindings = Bindings::standard(stage.settings.scheme); },
       .color = palette::gold});
  return choices;
}

}  // namespace

void open_options(Stage& stage) {
  open_page(stage, [&stage](int tab) {
    const Phrases& say = stage.say;
    Page page{.title = say("options.title"),
              .tabs = {say("options.general"), say("options.keyboard"), say("options.gamepad")},
              .size = {760, 680}};
    if (tab > 0) {
      page.choices = binding_choices(stage, tab == 1 ? Device::keyboard : Device::gamepad);
      return page;
    }
    page.body = [&stage](const ui::Widgets& widgets, Rect area) {
      const std::vector<ui::Setting> rows = general_settings(stage);
      widgets.rows("line/0", area, static_cast<int>(rows.size()), 36,
                   [&](int index, Rect row) { widgets.setting({"line/0", index}, row, rows[index]); });
    };
    return page;
  });
}

}  // namespace delvewick::scenes
