#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "game/view/render_scene_builder.h"
#include "game/view/stage/staged_fight.h"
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
  /// Its view in `shown`, which is its own level or a copy.
  view::ViewInput input_in(const TourLevel& shown) const {
    return fight ? fight->shown_in(shown.view_input(pose)) : shown.view_input(pose);
  }

  const TourLevel* visit = nullptr;
  /// It owns the scene's pictures.
  view::RenderSceneBuilder* builder = nullptr;
  view::Pose pose;
  std::unique_ptr<view::StagedFight> fight;
  raycaster::RenderScene scene;
};

/// The views that every frame benchmark draws: nine in a generated level of each district. Five are spread
/// along the way to the stairs, two of them mid-turn; one looks into the largest room; three are fights.
struct BenchmarkTour {
  /// Throws a Failure if the game's files cannot be read.
  BenchmarkTour();

  std::deque<TourLevel> visits;
  std::deque<view::RenderSceneBuilder> builders;
  std::vector<TourStop> stops;
};

/// Made once, when first needed.
const BenchmarkTour& tour();

}  // namespace delvewick::bench
