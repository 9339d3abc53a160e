#include "game/scenes/play/introduction.h"

namespace delvewick::scenes {

void introduce_district(PlayContext& context, int depth) {
  const auto visit = context.state().levels.find(depth);
  if (visit == context.state().levels.end()) return;
  const District& district = district_of(context.content().looks, visit->second.level);
  if (!district.arrival.empty()) context.log(district.arrival, ui::palette::parchment);
}

}  // namespace delvewick::scenes
