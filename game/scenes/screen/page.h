#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/scenes/context/screen_context.h"
#include "game/scenes/screen/screen.h"

namespace delvewick::scenes {

/// A choice that an action's button also triggers. `quick_action` (play/actions.h) makes one.
struct QuickAction {
  Action action;
  Choice choice;
};

/// A whole screen: a list on the left, and the details of its chosen line on the right.
struct Page {
  std::string title;
  /// A picture behind it; with none, the scene below shows through.
  std::string backdrop;
  std::vector<std::string> tabs;
  /// Shown at the top right, such as the party's gold.
  std::string status;

  std::vector<Choice> choices;
  /// In place of an empty list.
  std::string empty_text;
  /// Draws the details of a line. With none, the list takes the whole width.
  std::function<void(const ui::Widgets& widgets, Rect area, int line)> draw_details;
  /// In place of the list and its details.
  std::function<void(const ui::Widgets& widgets, Rect area)> body;

  bool shows_party = false;
  /// Uses a small panel, which leaves more of the backdrop in view.
  bool is_small = false;
  /// The action whose button opened it, and so also closes it.
  std::optional<Action> toggle;
  /// The most room that it needs, in layout units.
  Point size{1040, 680};
  /// Quick actions whose buttons work here too, and show at the foot while they would do something.
  std::vector<QuickAction> quick_actions;
  /// The control of the body that has the focus as the page or this tab opens.
  std::optional<ui::ControlId> first_focus;
  /// Left and right move among the body's controls, and so do not switch tabs.
  bool has_columns = false;
  /// In place of "Back".
  std::string back_label;
  /// Of the width, when the list has details beside it.
  float list_share = 0.45F;
  /// A small heading and a sentence or two, above the tabs.
  std::optional<std::pair<std::string, std::string>> lead;
};

/// The page is described afresh for each frame, so it always shows the game as it is.
void open_page(ScreenContext& context, std::function<Page(int tab)> describe, int first_tab = 0);

/// A picture, a name and a paragraph: the details of most things. Returns what is left of `area`.
Rect draw_entry(const ui::Painter& painter, Rect area, std::string_view picture, const std::string& name,
                const std::string& text);

/// The value `step` places after `current` in a list that goes round, for a ui::Setting.
template <class Range, class Value>
Value cycled(const Range& values, const Value& current, int step) {
  const auto count = std::ssize(values);
  return values[(std::ranges::find(values, current) - values.begin() + step + count) % count];
}

/// "120 gold", for a page's status.
std::string gold_text(const ViewContext& context);

}  // namespace delvewick::scenes
