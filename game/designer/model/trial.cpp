#include "game/designer/model/trial.h"

#include "game/rules/surroundings.h"

namespace delvewick::designer {
namespace {

Level pacified(Level level) {
  level.monsters.clear();
  level.zones = {};
  return level;
}

void call_off_ambushes(game::Content& content) {
  content.tuning.camp_ambush_chance = 0;
  const auto monsters = content.monsters;
  for (game::MonsterKind kind : monsters) {
    kind.traits.remove(game::Trait::hunts);
    content.monsters.put(std::move(kind));
  }
}

}  // namespace

Trial::Trial(const Materials& materials, const Recipe& recipe, bool encounters)
    : world_{.content = materials.content}, seed_{recipe.seed}, encounters_{encounters} {
  if (!encounters) call_off_ambushes(world_.content);
  world_.make_level = [materials, recipe, encounters](const std::string& seed, int depth,
                                                      const std::string&) {
    return mould_for(materials, {seed, depth, recipe.preset, recipe.tuned})
        .and_then([&](const Mould& mould) { return mould.cast(seed); })
        .map([&](Level level) { return encounters ? std::move(level) : pacified(std::move(level)); });
  };
}

Result<game::Campaign> Trial::begin(Level level, Cell cell, Direction facing) const {
  const int depth = level.depth;
  // The party cannot share its cell.
  std::erase_if(level.monsters, [&](const MonsterGroup& group) { return group.cell == cell; });
  auto campaign = game::Campaign::on_level(world_, {.seed = seed_},
                                           encounters_ ? std::move(level) : pacified(std::move(level)));
  if (!campaign) return campaign;
  if (campaign->state().cell != cell) campaign->run(game::Warp{depth, cell});
  campaign->run(game::Face{facing});
  return campaign;
}

void Trial::show_whole_map(game::Campaign& campaign, bool whole) {
  const int depth = campaign.state().depth;
  if (depth == game::town_depth || whole == shows_whole_map(campaign)) return;
  if (whole) {
    hidden_.emplace(depth, campaign.state().here().knowledge);
    campaign.run(game::RevealLevel{});
    return;
  }
  game::State state = campaign.state();
  Knowledge& known = state.here().knowledge = std::move(hidden_.extract(depth).mapped());
  for (const Cell cell : game::cells_in_view(campaign)) known.explored[cell] = true;
  if (auto resumed = game::Campaign::resume(world_, std::move(state))) campaign = *std::move(resumed);
}

}  // namespace delvewick::designer
