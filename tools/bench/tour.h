#pragma once

#include <deque>
#include <vector>

#include "game/view/render_scene_builder.h"
#include "tools/bench/textbook.h"

namespace delvewick::bench {

inline constexpr int frame_width = 1920;
inline constexpr int frame_height = 1080;

/// The game's own, read when first needed.
const Looks& tour_looks();

/// A level as a newly arrived party sees it.
struct TourLevel {
  explicit TourLevel(Level visited);

  view::ViewInput view_input(view::Pose party) const {
    return {tour_looks(), level, progress, knowledge, party, 4, 0, figures};
  }

  Level level;
  Progress progress;
  Knowledge knowledge;
  std::vector<view::MonsterSprite> figures;
};

struct TourStop {
  const TourLevel* visit = nullptr;
  view::Pose pose;
  raycaster::RenderScene scene;
  TextbookFlats flats;
};

/// The views that every frame benchmark draws: twelve in a generated level of each theme. A third
/// are on the way to the stairs, a third face a door and a third a monster. Half are mid-turn.
struct BenchmarkTour {
  /// Throws a Failure if the game's files cannot be read.
  BenchmarkTour();

  view::TextureCache texture_cache;
  std::deque<TourLevel> visits;
  std::vector<TourStop> stops;
};

/// Made once, when first needed.
const BenchmarkTour& tour();

}  // namespace delvewick::bench
