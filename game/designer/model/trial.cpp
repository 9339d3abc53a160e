#include "game/designer/model/trial.h"

namespace delvewick::designer {
namespace {

Level pacified(Level level) {
  level.monsters.clear();
  level.zones = {};
  return level;
}

}  // namespace

Trial::Trial(const Materials& materials, const Recipe& recipe, bool encounters)
    : world_{.content = materials.content}, seed_{recipe.seed}, encounters_{encounters} {
  world_.content.tuning.monsters_come = encounters;
  world_.make_level = [materials, recipe, encounters](const std::string& seed, int depth,
                                                      const std::string&) {
    return mould_for(materials, {seed, depth, recipe.preset, recipe.tuned})
        .and_then([&](const Mould& mould) { return mould.cast(seed); })
        .map([&](Level level) { return encounters ? std::move(level) : pacified(std::move(level)); });
  };
}

Result<game::Campaign> Trial::begin(Level level, Cell cell, Direction facing) const {
  const int depth = level.depth;
  auto campaign = game::Campaign::on_level(world_, {.seed = seed_},
                                           encounters_ ? std::move(level) : pacified(std::move(level)));
  if (!campaign) return campaign;
  if (campaign->state().cell != cell) campaign->run(game::Warp{depth, cell});
  campaign->run(game::Face{facing});
  return campaign;
}

}  // namespace delvewick::designer
