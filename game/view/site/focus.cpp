#include "game/view/site/focus.h"

#include "engine/looks/prop_form.h"

namespace delvewick::view {

std::optional<Focus> focus_of(const Prop& prop, const Looks& looks) {
  constexpr float lowest_top = 0.99F;
  const Depiction& shown = looks.of(prop).usual;
  if (!shown.is_drawn || shown.form == nullptr) return std::nullopt;
  const float top = shown.form->top() * shown.scale;
  if (top < lowest_top) return std::nullopt;
  return Focus{.top = top};
}

}  // namespace delvewick::view
