#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "game/scenes/combat/playback.h"
#include "game/scenes/combat/rank_plate.h"
#include "game/view/stage/staging.h"

namespace delvewick::scenes {

/// Where a rank is on the screen.
struct RankOnScreen {
  int rank = 0;
  /// Its place in the fight, from 0 for the nearest.
  int place = 0;
  /// The bodies of all its figures.
  Rect area;
  Point feet;
  float distance = 0;
};

/// The fight as it stands in the room: the camera, and each monster on its way to its mark.
class FightStage {
 public:
  /// A fight that `is_resumed` has no opening.
  FightStage(int depth, const view::Meeting& meeting, bool is_resumed);

  /// Takes the screen, and the part of it in which monsters may show. Call before drawing.
  void frame(const ScreenContext& context, const Playback& playback, Rect screen, Rect area);
  void advance(const ScreenContext& context, const Playback& playback, double seconds);
  bool is_moving() const { return unsettled_seconds_ > 0 || entrance_.has_value(); }

  /// Starts a boss's entrance, if the fight has a boss.
  void begin_entrance(const ViewContext& context, const Playback& playback);
  bool is_in_entrance() const { return entrance_.has_value(); }
  void skip_entrance();
  void draw_entrance(const ViewContext& context, const ui::Painter& painter) const;

  /// `lit` is the rank that is aimed at.
  void draw(const ScreenContext& context, platform::Canvas& canvas, const Playback& playback,
            std::span<const RankOutlook> outlooks, std::optional<int> lit) const;

  /// From left to right.
  std::vector<RankOnScreen> ranks_on_screen() const;
  /// The chest of that monster, or of one that stands for it. None once its rank has gone.
  std::optional<Point> point_of(const game::FoeRef& foe) const;

 private:
  struct Figure {
    /// Its index in its rank.
    int foe = 0;
    view::Mark now;
    view::Mark goal;
    /// From 0 to 1 as it steps in.
    float arrival = 0;
  };
  struct StagedRank {
    int rank = 0;
    view::CastRank cast;
    /// Those who are present or falling.
    std::vector<int> foes;
    /// Never empty once staged.
    std::vector<Figure> figures;

    const Figure& figure_for(int foe) const;
  };
  struct Entrance {
    game::MonsterId boss;
    bool is_calm = false;
    double seconds = 0;
  };

  void follow(const ScreenContext& context, const Playback& playback);
  void take_marks(const view::Staging& staging, std::vector<StagedRank> ranks);
  void ease(double seconds);
  /// From 0 to 1: how far an entrance has drawn the camera towards the boss.
  float closeness() const;
  view::Pose camera() const;
  view::ViewOptions view_options() const;
  void add_rank(const ViewContext& context, const Playback& playback, const StagedRank& staged,
                BigMoveStage big_move, view::Spectacle& spectacle) const;
  void play_entrance(const ViewContext& context, const StagedRank& staged, view::Actor& actor,
                     view::Spectacle& spectacle) const;
  void add_spell_light(const Playback& playback, view::Spectacle& spectacle) const;
  const StagedRank* find(int rank) const;

  int depth_;
  view::Meeting meeting_;
  std::optional<view::StageFrame> framing_;
  std::optional<view::Stonework> masonry_;
  /// The camera is chosen once. The marks change with the ranks.
  view::Staging staging_;
  bool is_stale_ = true;
  /// Nearest first.
  std::vector<StagedRank> ranks_;
  float horizon_ = 0;
  /// From 0 at the party's own view to 1 at the staging's.
  float glide_;
  double unsettled_seconds_ = 0;
  std::optional<Entrance> entrance_;
};

}  // namespace delvewick::scenes
