#include "game/scenes/screen/text_entry.h"

#include <array>

#include "engine/core/text.h"
#include "engine/core/utf8.h"
#include "engine/ui/text_field.h"
#include "game/scenes/screen/screen.h"

namespace delvewick::scenes {
namespace {

class TextEntryScene : public Screen {
 public:
  TextEntryScene(ScreenContext& context, std::string title, std::string text, int longest,
                 std::function<void(std::string)> accept)
      : Screen{context},
        title_{std::move(title)},
        text_{std::move(text)},
        longest_{longest},
        accept_{std::move(accept)} {}

  bool is_overlay() const override { return true; }
  std::optional<Rect> caret() const override { return caret_; }

 private:
  void type(std::string_view letters) {
    // Drop the line break at the end of a pasted line.
    while (letters.ends_with('\n') || letters.ends_with('\r')) letters.remove_suffix(1);
    if (!letters.empty()) rejection_.clear();
    auto length = std::ssize(characters(text_));
    for (const std::string_view letter : platform::graphemes(letters)) {
      const std::optional<int> added = game::printable_length(letter);
      if (!added) {
        rejection_ = phrases()("keyboard.unusable");
      } else if (length + *added > longest_) {
        rejection_ = phrases()("keyboard.full", {{"count", longest_}});
        return;
      } else {
        text_ += letter;
        length += *added;
      }
    }
  }

  void erase() {
    drop_last_character(text_);
    rejection_.clear();
  }

  void finish() {
    context().pop();
    accept_(std::string{trimmed(text_)});
  }

  bool intercept(const Input& input) override {
    // Ignore the letter typed by the key that opened this window.
    if (const auto* typed = std::get_if<platform::TextTyped>(&input);
        typed && (got_key_press_ || context().now > opened_)) {
      type(typed->text);
    }
    if (const auto* composed = std::get_if<platform::TextComposed>(&input)) composition_ = composed->text;
    const auto* pressed = std::get_if<platform::Pressed>(&input);
    if (!pressed) return false;
    if (pressed->button.device == platform::Device::gamepad)
      return handle_pad_button(platform::name_of(pressed->button));
    got_key_press_ = true;
    // While the input method is composing text, it gets all the keys.
    if (!composition_.empty()) return true;
    const std::string key = platform::name_of(pressed->button.unshifted());
    if (key == "Backspace") erase();
    if ((key == "Return" || key == "Keypad Enter") && !pressed->repeat) finish();
    return key != "Escape";
  }

  // The keys below the letters. `key` names each one's gamepad button.
  std::array<Choice, 4> commands() {
    return {{{.label = phrases()("keyboard.shift"),
              .action = [this] { capitals_ = !capitals_; },
              .key = "Pad LB"},
             {.label = phrases()("keyboard.space"), .action = [this] { type(" "); }, .key = "Pad Y"},
             {.label = phrases()("keyboard.erase"), .action = [this] { erase(); }, .key = "Pad X"},
             {.label = phrases()("keyboard.done"), .action = [this] { finish(); }, .key = "Pad Start"}}};
  }

  bool handle_pad_button(const std::string& button) {
    const auto all = commands();
    for (const Choice& command : all) {
      if (command.key == button) command.action();
    }
    return std::ranges::count(all, button, &Choice::key) > 0;
  }

  void pick(const std::string& letter) {
    if (text_.empty()) capitals_ = false;
    type(letter);
  }

  void draw_keys(const ui::Widgets& widgets, Rect area) {
    constexpr int across = 13;
    const std::string letters = phrases()(capitals_ ? "keyboard.capitals" : "keyboard.letters");
    const auto keys = characters(letters);
    const int rows = (static_cast<int>(keys.size()) + across - 1) / across + 1;
    for (int index = 0; index < std::ssize(keys); ++index) {
      const std::string letter{keys[index]};
      const Rect key = area.row(index / across, rows, 4).column(index % across, across, 4);
      widgets.button(
          {"key", index}, key,
          {.label = letter, .action = [this, letter] { pick(letter); }, .align = ui::Align::centre});
    }
    for (int index = 0; Choice command : commands()) {
      const bool by_pad = context().device == platform::Device::gamepad;
      command.key = by_pad ? platform::label_of(platform::button_named(command.key).value()) : "";
      command.align = ui::Align::centre;
      widgets.button({"command", index}, area.row(rows - 1, rows, 4).column(index, 4, 4), command);
      ++index;
    }
  }

  void compose(ui::Widgets& widgets) override {
    widgets.canvas().dim_background({0, 0, 0, 150});
    const bool typing = context().device == platform::Device::keyboard;
    const ui::TextField field{widgets, 616, text_, composition_};
    const Rect panel = widgets.canvas().bounds().centred(660, field.height() + (typing ? 152 : 372));
    widgets.panel(panel);
    Rect inside = panel.inset(22, 16);
    widgets.label(inside.cut_top(34, 10), title_, ui::title_text.sized(23).centred());
    caret_ = field.draw(inside.cut_top(field.height(), 3));
    widgets.label(inside.cut_top(24, 3), rejection_, ui::strong_text.sized(16).in(palette::ember));
    Rect footer = inside.cut_bottom(32, 8);
    draw_back(widgets, footer);
    if (typing) {
      const Choice done{.label = phrases()("keyboard.done"),
                        .action = [this] { finish(); },
                        .key = ui::nav_label(ui::Nav::accept, context().device)};
      widgets.shortcut({"done"}, footer.cut_right(widgets.shortcut_width(done)), done);
    } else {
      draw_keys(widgets, inside);
    }
  }

  std::string title_;
  std::string text_;
  std::string composition_;
  /// Why the last of what was typed or pasted is not in the field.
  std::string rejection_;
  Rect caret_;
  int longest_;
  std::function<void(std::string)> accept_;
  double opened_ = context().now;
  bool got_key_press_ = false;
  bool capitals_ = true;
};

}  // namespace

void enter_text(ScreenContext& context, std::string title, std::string text, int longest,
                std::function<void(std::string)> accept) {
  context.push(std::make_unique<TextEntryScene>(context, std::move(title), std::move(text), longest,
                                                std::move(accept)));
}

}  // namespace delvewick::scenes
