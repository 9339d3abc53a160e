#include "game/scenes/menus/options.h"

#include "game/scenes/screen/dialog.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/screen.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/translation.h"

namespace delvewick::scenes {
namespace {

using platform::Device;

// Digits and menu keys cannot be rebound, so binding an action to one hides its usual use.
bool hides_fixed_button(Action action, platform::Button button) {
  const bool among_menus =
      works_in(action, InputContext::fighting) && action != Action::menu && action != Action::designer;
  return ui::numbered_choice(platform::Pressed{button}) || (among_menus && ui::nav_of(button));
}

void rebind_and_notify(AppContext& context, Action action, platform::Button button) {
  Bindings& bindings = context.settings.bindings;
  const std::string label = platform::label_of(button);
  std::vector<std::string> lines;
  bool warns = hides_fixed_button(action, button);
  for (const Displaced& displaced : bindings.exchange(action, button)) {
    const std::string other =
        displaced.got ? platform::label_of(*displaced.got) : bindings.label(displaced.action, button.device);
    std::string_view phrase = displaced.got ? "options.swapped" : "options.taken";
    if (other.empty()) {
      phrase = "options.unbound";
      warns = true;
    }
    lines.push_back(context.phrases(
        phrase,
        {{"button", label}, {"action", context.phrases("action", displaced.action)}, {"other", other}}));
  }
  if (hides_fixed_button(action, button)) {
    lines.push_back(
        context.phrases("options.fixed", {{"button", label}, {"action", context.phrases("action", action)}}));
  }
  context.notice = {joined(lines, "\n"), warns ? palette::ember : palette::parchment, context.now};
}

// The schemes differ only in their keys, so the pad's buttons stay.
void change_scheme(AppContext& context, Scheme scheme) {
  Settings& settings = context.settings;
  const auto change = [&settings, scheme] {
    settings.scheme = scheme;
    settings.bindings = Bindings::standard(scheme).with_device_from(settings.bindings, Device::gamepad);
  };
  if (settings.bindings.same_on(Device::keyboard, Bindings::standard(settings.scheme))) {
    change();
  } else {
    confirm(context, context.phrases("options.replace_keys"), context.phrases("scheme", scheme), change);
  }
}

// Waits for the button that an action is to have.
class RebindScene : public ScreenWith<AppContext> {
 public:
  RebindScene(AppContext& context, Action action, Device device)
      : ScreenWith{context}, action_{action}, device_{device} {}
  bool is_overlay() const override { return true; }

 private:
  bool intercept(const Input& input) override {
    const auto* pressed = std::get_if<platform::Pressed>(&input);
    if (!pressed) return false;
    const bool cancels = platform::name_of(pressed->button) == "Escape" && action_ != Action::menu;
    // Code 0 is every key that the system cannot tell apart.
    const bool is_known = device_ != Device::keyboard || pressed->button.code != 0;
    if (!cancels && is_known && pressed->button.device == device_)
      rebind_and_notify(context(), action_, pressed->button);
    context().pop();
    return true;
  }

  void compose(ui::Widgets& widgets) override {
    widgets.canvas().dim_background({0, 0, 0, 150});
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

std::vector<ui::Setting> general_settings(AppContext& context) {
  const Phrases& phrases = context.phrases;
  Settings& settings = context.settings;
  std::vector<ui::Setting> rows;
  const auto add = [&](std::string_view name, std::string value, std::function<void(int)> adjust) {
    rows.push_back({phrases(fmt::format("option.{}", name)), std::move(value), std::move(adjust),
                    phrases(fmt::format("option_help.{}", name))});
  };
  for (const Toggle& toggle : toggles()) {
    add(toggle.name, phrases(settings.*toggle.value ? "options.on" : "options.off"),
        [&settings, toggle](int) { settings.*toggle.value = !(settings.*toggle.value); });
  }
  for (const NumberSetting& number_setting : number_settings()) {
    add(number_setting.name, fmt::format("{}%", settings.*number_setting.value),
        [&settings, number_setting](int step) {
          settings.*number_setting.value =
              std::clamp(settings.*number_setting.value + step * number_setting.step, number_setting.least,
                         number_setting.most);
        });
  }
  add("scheme", phrases("scheme", settings.scheme), [&context](int step) {
    change_scheme(context, cycled(every<Scheme>(), context.settings.scheme, step));
  });
  add("language", phrases("language.name"), [&context](int step) {
    context.settings.language = cycled(context.languages.codes(), context.settings.language, step);
  });
  return rows;
}

std::vector<Choice> binding_choices(AppContext& context, Device device) {
  std::vector<Choice> choices;
  for (const auto& [action, buttons] : context.settings.bindings.buttons) {
    // Show at most two; any others are for other keyboard layouts.
    std::vector<std::string> labels;
    for (const platform::Button button : buttons) {
      if (button.device == device && labels.size() < 2) labels.push_back(platform::label_of(button));
    }
    choices.push_back(
        {.label = context.phrases("action", action),
         .action = [&context, bound = action,
                    device] { context.push(std::make_unique<RebindScene>(context, bound, device)); },
         .detail = labels.empty() ? "–" : joined(labels, "  ·  "),
         .help = context.phrases(works_in(action, InputContext::exploring) ? "options.rebind"
                                                                           : "options.rebind_in_fight")});
  }
  choices.push_back(
      {.label = context.phrases("options.reset"),
       .action = [&context] { context.settings.bindings = Bindings::standard(context.settings.scheme); },
       .color = palette::gold});
  return choices;
}

}  // namespace

void open_options(AppContext& context) {
  open_page(context, [&context](int tab) {
    const Phrases& phrases = context.phrases;
    Page page{.title = phrases("options.title"),
              .tabs = {phrases("options.general"), phrases("options.keyboard"), phrases("options.gamepad")},
              .size = {760, 680}};
    if (tab > 0) {
      page.choices = binding_choices(context, tab == 1 ? Device::keyboard : Device::gamepad);
      return page;
    }
    page.body = [&context](const ui::Widgets& widgets, Rect area) {
      const std::vector<ui::Setting> rows = general_settings(context);
      widgets.rows("line/0", area, static_cast<int>(rows.size()), 36,
                   [&](int index, Rect row) { widgets.setting({"line/0", index}, row, rows[index]); });
    };
    return page;
  });
}

}  // namespace delvewick::scenes
