#pragma once

#include <functional>
#include <span>
#include <string>

#include "engine/ui/controls.h"
#include "engine/ui/painter.h"

namespace delvewick::ui {

/// A button, or a row of a list. Everything but the label may be left out.
struct Choice {
  std::string label;
  std::function<void()> action;
  /// Shown at the right: a price, a chance, a count.
  std::string detail;
  /// The name of a picture in the picture cache.
  std::string icon;
  /// The key that also does this.
  std::string key;
  std::string help;
  /// If not empty, the choice is disabled, and this says why.
  std::string refusal;
  Color color = palette::parchment;
  Align align = Align::left;
  /// The least width to leave for the key, so that the labels of a column line up.
  float key_room = 0;
};

/// A value that left and right change, or the arrows beside it.
struct Setting {
  std::string label;
  std::string value;
  std::function<void(int step)> adjust;
  std::string help;
};

/// A Painter that can also lay out controls, each of which works by keyboard, mouse and gamepad.
class Widgets : public Painter {
 public:
  Widgets(const Painter& painter, Controls& controls) : Painter{painter}, controls_{&controls} {}

  Controls& controls() const { return *controls_; }

  /// Returns whether it has the focus.
  bool button(const ControlId& id, Rect area, Choice choice) const;
  /// A pointer-only button; the keyboard and gamepad use its `key` instead.
  void shortcut(const ControlId& id, Rect area, Choice choice) const;
  float shortcut_width(const Choice& choice) const;
  void setting(const ControlId& id, Rect area, const Setting& setting) const;

  /// Rows that scroll. `draw_row(index, area)` must add a control whose id is {group, index}.
  void rows(const std::string& group, Rect area, int count, float row_height,
            const std::function<void(int, Rect)>& draw_row) const;
  /// Buttons that scroll.
  void list(const std::string& group, Rect area, std::span<const Choice> choices,
            float row_height = 36) const;

  /// Shortcuts side by side in the middle of `area`, on as many rows as they need.
  void shortcuts(const std::string& group, Rect area, std::span<const Choice> choices) const;
  float shortcuts_height(float width, std::span<const Choice> choices) const;

  /// Clickable tabs. The screen must also change page on Nav::next_page.
  void tabs(const std::string& group, Rect area, std::span<const std::string> names, int current,
            const std::function<void(int)>& choose) const;

 private:
  void draw_choice(Rect area, const Choice& choice, bool chosen, const TextStyle& style) const;
  void scroll_bar(const std::string& group, Rect track, int first, int shown, int count) const;

  Controls* controls_;
};

}  // namespace delvewick::ui
