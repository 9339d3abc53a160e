#include "engine/ui/controls.h"

#include <cmath>
#include <limits>

#include "engine/core/variants.h"

namespace delvewick::ui {
namespace {

constexpr int rows_a_notch = 3;

float gap_between(float low_a, float high_a, float low_b, float high_b) {
  return std::max({0.0F, low_b - high_a, low_a - high_b});
}

}  // namespace

void Controls::begin() {
  controls_.clear();
  for (auto& [group, list] : lists_) list.present = false;
}

bool Controls::add(Control control) {
  if (!focus_ && control.focusable) focus(control.id);
  const bool chosen = (control.focusable ? focus_ : hovered_) == control.id;
  controls_.push_back(std::move(control));
  return chosen;
}

int Controls::add_list(const std::string& group, Rect area, int count, int shown) {
  List& list = lists_[group];
  const int last_row = std::max(count - 1, 0);
  const int row = selected_[group] = std::min(selected(group), last_row);
  int first = list.reveal_selection ? std::clamp(list.first, row - shown + 1, row) : list.first;
  first = std::clamp(first, 0, std::max(count - shown, 0));
  list = {area, count, shown, first, true, false};
  // When the wheel scrolls a list, the focus moves with it.
  if (focus_ && focus_->group == group)
    focus_->index = selected_[group] = std::clamp(row, first, first + shown - 1);
  return first;
}

void Controls::end() {
  if (find(focus_)) return;
  const Control* fallback = nullptr;
  for (const Control& control : controls_) {
    if (control.focusable && (!fallback || (focus_ && control.id.group == focus_->group)))
      fallback = &control;
  }
  if (fallback) focus(fallback->id);
}

void Controls::focus(const ControlId& id) {
  focus_ = id;
  selected_[id.group] = id.index;
  lists_[id.group].reveal_selection = true;
}

void Controls::scroll(const std::string& group, int rows) { lists_[group].first += rows; }

const Control* Controls::current() const {
  const Control* hovered = find(hovered_);
  return hovered && !hovered->focusable ? hovered : find(focus_);
}

int Controls::selected(const std::string& group) const {
  const auto found = selected_.find(group);
  return found == selected_.end() ? 0 : found->second;
}

const Control* Controls::find(const std::optional<ControlId>& id) const {
  const auto found =
      std::ranges::find_if(controls_, [&](const Control& control) { return id == control.id; });
  return found == controls_.end() ? nullptr : &*found;
}

const Control* Controls::at(Point point) const {
  // The control that was added last is on top.
  const Control* found = nullptr;
  for (const Control& control : controls_) {
    if (control.area.contains(point)) found = &control;
  }
  return found;
}

Controls::InputResult Controls::handle(const platform::Input& input) {
  if (const auto nav = nav_of(input)) return navigate(*nav);
  return match(
      input, [&](const platform::PointerMoved& moved) { return point_at(moved.at); },
      [&](const platform::Clicked& click) {
        point_at(click.at);
        const Control* clicked = at(click.at);
        return clicked ? activate(*clicked) : InputResult::ignored;
      },
      [&](const platform::Scrolled& wheel) {
        for (const auto& [group, list] : lists_) {
          if (list.present && list.area.contains(pointer_)) scroll(group, -wheel.notches * rows_a_notch);
        }
        return InputResult::ignored;
      },
      [](const auto&) { return InputResult::ignored; });
}

Controls::InputResult Controls::point_at(Point point) {
  pointer_ = point;
  const Control* under = at(point);
  hovered_ = under ? std::optional{under->id} : std::nullopt;
  if (!under || !under->focusable || focus_ == under->id) return InputResult::ignored;
  focus(under->id);
  return InputResult::moved;
}

Controls::InputResult Controls::activate(const Control& control) {
  if (!control.refusal.empty()) return InputResult::refused;
  if (!control.activate) return InputResult::ignored;
  control.activate();
  return InputResult::activated;
}

Controls::InputResult Controls::navigate(Nav nav) {
  const Control* focused = find(focus_);
  if (!focused) return InputResult::ignored;
  if (nav == Nav::accept) return activate(*focused);

  const bool sideways = nav == Nav::left || nav == Nav::right;
  if (!sideways && nav != Nav::up && nav != Nav::down) return InputResult::ignored;
  const int step = nav == Nav::up || nav == Nav::left ? -1 : 1;
  hovered_.reset();
  if (sideways && focused->adjust) {
    focused->adjust(step);
    return InputResult::moved;
  }
  if (!sideways && step_in_list(step)) return InputResult::moved;

  const Control* next =
      neighbour(*focused, (sideways ? Point{1, 0} : Point{0, 1}) * static_cast<float>(step));
  if (!next) return InputResult::ignored;
  // Wrapping in a scrolling list goes to the list's other end, not just to the last visible row.
  if (const List& list = lists_[focus_->group];
      !sideways && list.present && next->id.group == focus_->group) {
    focus({focus_->group, step < 0 ? list.count - 1 : 0});
    return InputResult::moved;
  }
  // Coming back to a list from the side returns to the row that was left.
  const ControlId remembered{next->id.group, selected(next->id.group)};
  focus(sideways && lists_[next->id.group].present && find(remembered) ? remembered : next->id);
  return InputResult::moved;
}

bool Controls::step_in_list(int step) {
  const List& list = lists_[focus_->group];
  const int row = focus_->index + step;
  if (!list.present || row < 0 || row >= list.count) return false;
  focus({focus_->group, row});
  return true;
}

// The nearest control in that direction, strongly preferring aligned ones. If there is none, up and down wrap
// round to the far end.
const Control* Controls::neighbour(const Control& from, Point towards) const {
  constexpr float off_line_cost = 8;
  constexpr float wrap_cost = 1e6F;
  const Control* best = nullptr;
  float best_cost = std::numeric_limits<float>::max();
  const Rect& here = from.area;
  for (const Control& other : controls_) {
    const Rect& there = other.area;
    const Point apart = there.centre() - here.centre();
    const float ahead = apart.x * towards.x + apart.y * towards.y;
    const bool vertical = towards.x == 0;
    const float reach = (vertical ? here.height + there.height : here.width + there.width) / 2;
    if (!other.focusable || std::abs(ahead) < reach - 2 || (ahead < 0 && !vertical)) continue;
    const float off_line = vertical ? gap_between(here.x, here.right(), there.x, there.right())
                                    : gap_between(here.y, here.bottom(), there.y, there.bottom());
    const float off_centre = std::abs(vertical ? apart.x : apart.y);
    const float cost = ahead + off_line * off_line_cost + off_centre / 16 + (ahead < 0 ? wrap_cost : 0);
    if (cost < best_cost) {
      best = &other;
      best_cost = cost;
    }
  }
  return best;
}

}  // namespace delvewick::ui
