#include "game/view/stage/staged_fight.h"

#include <utility>

namespace delvewick::view {

StagedFight::StagedFight(const ViewInput& input, const Meeting& meeting, std::vector<CastRank> cast,
                         const StageFrame& framing)
    : cast_{std::move(cast)},
      staging_{
          stage_fight({input.level, input.progress, masonry_round(input.looks, input.level, meeting.cell)},
                      meeting, cast_, framing)},
      spectacle_{tableau_of(staging_, cast_)} {}

ViewInput StagedFight::shown_in(ViewInput input) const {
  input.party = staging_.camera;
  input.figures = {};
  input.options.horizon = staging_.horizon;
  input.options.centre = staging_.centre;
  input.spectacle = &spectacle_;
  return input;
}

}  // namespace delvewick::view
