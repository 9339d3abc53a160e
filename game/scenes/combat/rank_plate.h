#pragma once

#include <functional>
#include <vector>

#include "game/scenes/combat/round_preview.h"
#include "game/scenes/context/view_context.h"
#include "game/scenes/words/intent_words.h"

namespace delvewick::scenes {

/// What is shown of a rank besides its members. It is kept while the round plays.
struct RankOutlook {
  IntentLabel intent;
  bool is_shielded = false;
};
/// By rank. A big move that the previewed orders will stop is still named.
std::vector<RankOutlook> outlooks_of(const ViewContext& context, const RoundPreview& preview);

inline constexpr float rank_plate_height = 96;

struct RankPlate {
  int index = 0;
  const game::Rank& rank;
  const RankOutlook& outlook;
  bool is_lit = false;
  /// It has had its turn in the round that is playing.
  bool has_acted = false;
  std::function<void()> on_click;
  /// Its place in the fight, from 1 for the nearest; 0 to leave that out.
  int place = 0;
};
/// The rank's name, health and intent. Its statuses, and the ribbon of a big move, rise above `area`.
/// Returns all that it took.
Rect draw_rank_plate(const ViewContext& context, const ui::Widgets& widgets, Rect area,
                     const RankPlate& plate);

}  // namespace delvewick::scenes
