#include "game/designer/model/trial.h"

namespace delvewick::designer {
namespace {

Level without_encounters(Level level) {
  level.monsters.clear();
  level.zones = {};
  return level;
}

}  // namespace

Trial::Trial(const LoadedAssets& assets, const LevelParams& params, bool encounters)
    : world_{.content = assets.content}, seed_{params.seed}, encounters_{encounters} {
  world_.content.tuning.monsters_come = encounters;
  world_.make_level = [assets, params, encounters](const std::string& seed, int depth, const std::string&) {
    return generator_inputs_for(assets, {seed, depth, params.preset, params.tuned})
        .and_then([&](const GeneratorInputs& inputs) { return inputs.generate(seed); })
        .map([&](Level level) {
          return encounters ? std::move(level) : without_encounters(std::move(level));
        });
  };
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
