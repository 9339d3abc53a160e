#pragma once

#include <deque>
#include <vector>

#include "game/view/stager.h"
#include "tools/bench/textbook.h"

namespace delvewick::bench {

inline constexpr int frame_width = 1920;
inline constexpr int frame_height = 1080;

/// A level as a party new to it finds it.
struct Visit {
  explicit Visit(Level visited);

  view::Moment moment(view::Pose party) const { return {level, progress, knowledge, party, 4, 0, figures}; }

  Level level;
  Progress progress;
  Knowledge knowledge;
  std::vector<view::Figure> figures;
};

struct Stop {
  const Visit* visit = nullptr;
  view::Pose pose;
  raycaster::Scene scene;
  TextbookFlats flats;
};

/// The views that every frame benchmark draws: twelve in a generated level of each theme. A third
/// are on the way to the stairs, a third face a door and a third a monster. Half are mid-turn.
struct Tour {
  /// Throws a Failure if the game's files cannot be read.
  Tour();

  view::Gallery gallery;
  std::deque<Visit> visits;
  std::vector<Stop> stops;
};

/// Made once, when first needed.
const Tour& tour();

}  // namespace delvewick::bench
