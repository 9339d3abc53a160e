#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/ui/navigation.h"
#include "engine/ui/style.h"

namespace delvewick::ui {

/// Tells one control from another across frames: "resume", or row 3 of "bag".
struct ControlId {
  std::string group;
  int index = 0;

  bool operator==(const ControlId&) const = default;
};

struct Control {
  ControlId id;
  Rect area;
  std::function<void()> activate;
  /// If set, left and right call this with -1 and 1 instead of moving the focus.
  std::function<void(int)> adjust;
  /// If not empty, the control is disabled, and this says why.
  std::string refusal;
  /// What it does, to show while it has the focus.
  std::string help;
  /// False for pointer-only controls; the keyboard and gamepad have a button for those instead.
  bool focusable = true;
};

/// The controls of one screen, and which has the focus. A screen lists them afresh each time it
/// is drawn; their actions run later, on input, so drawing never changes what is being drawn.
class Controls {
 public:
  enum class InputResult : std::uint8_t { ignored, moved, activated, refused };

  void begin();
  /// Returns whether to draw it as focused.
  bool add(Control control);
  /// Declares that `group` has `count` rows, of which `shown` fit in `area`. Returns the first to show.
  int add_list(const std::string& group, Rect area, int count, int shown);
  /// Ends the frame's list, and moves the focus if its control no longer exists.
  void end();

  /// After this call, use only the returned value: the action may have destroyed the screen and this object.
  InputResult handle(const platform::Input& input);

  void focus(const ControlId& id);
  void scroll(const std::string& group, int rows);
  /// The hovered control if it is pointer-only, otherwise the focused one.
  const Control* current() const;
  bool has_focus(const ControlId& id) const { return focus_ == id; }
  bool has_any_focus() const { return find(focus_) != nullptr; }
  /// The row of `group` that has the focus or last had it; 0 at first.
  int selected(const std::string& group) const;

 private:
  struct List {
    Rect area;
    int count = 0;
    int shown = 1;
    int first = 0;
    bool present = false;
    bool reveal_selection = false;
  };

  const Control* find(const std::optional<ControlId>& id) const;
  const Control* at(Point point) const;
  InputResult navigate(Nav nav);
  InputResult point_at(Point point);
  bool step_in_list(int step);
  const Control* neighbour(const Control& from, Point towards) const;
  static InputResult activate(const Control& control);

  std::vector<Control> controls_;
  std::map<std::string, List> lists_;
  std::map<std::string, int> selected_;
  std::optional<ControlId> focus_;
  std::optional<ControlId> hovered_;
  Point pointer_;
};

}  // namespace delvewick::ui
