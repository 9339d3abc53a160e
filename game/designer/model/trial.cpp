#include "game/designer/model/trial.h"

#include "game/designer/adventure/adventure_files.h"
#include "game/designer/model/trial_observer.h"

namespace delvewick::designer {
namespace {

Level without_encounters(Level level) {
  level.monsters.clear();
  level.zones = {};
  return level;
}

}  // namespace

Trial::Trial(const LoadedAssets& assets, const LevelParams& params, bool encounters, const KnownNames* known)
    : observer_{std::make_unique<TrialObserver>(known != nullptr ? *known : KnownNames{})},
      standard_{assets.world},
      world_{.content = assets.content, .observer = observer_.get()},
      seed_{params.seed},
      encounters_{encounters} {
  world_.content.tuning.monsters_come = encounters;
  world_.make_level = [assets, params, encounters](const std::string& seed, int depth, const std::string&) {
    return generator_inputs_for(assets, {seed, depth, params.preset, params.tuned})
        .and_then([&](const GeneratorInputs& inputs) { return inputs.generate(seed); })
        .map([&](Level level) {
          return encounters ? std::move(level) : without_encounters(std::move(level));
        });
  };
}

Trial::~Trial() = default;

FiringLog& Trial::log() { return observer_->log(); }

Result<game::Campaign> Trial::begin(const Adventure& adventure, int depth, std::optional<EdgeId> place) {
  is_of_adventure_ = true;
  world_ = *standard_;
  world_.observer = observer_.get();
  world_.content.tuning.monsters_come = encounters_;
  Warnings unheard;
  return adventure_plan(*standard_, adventure, unheard).and_then([&](const auto& plan) {
    const game::NewGame game{.seed = seed_, .plan = plan, .skips_proof = true};
    return place ? game::Campaign::quick_start(world_, game, depth, place)
                 : game::Campaign::begin(world_, game);
  });
}

Result<game::Campaign> Trial::begin(Level level, Cell cell, Direction facing) const {
  const int depth = level.depth;
  auto campaign = game::Campaign::on_level(
      world_, {.seed = seed_}, encounters_ ? std::move(level) : without_encounters(std::move(level)));
  if (!campaign) return campaign;
  if (campaign->state().cell != cell) campaign->run(game::Warp{depth, cell});
  campaign->run(game::Face{facing});
  return campaign;
}

}  // namespace delvewick::designer
