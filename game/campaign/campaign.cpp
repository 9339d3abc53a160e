#include "game/campaign/campaign.h"

#include "game/campaign/state_check.h"
#include "game/rules/new_game.h"

namespace delvewick::game {
namespace {

Result<State> first_state(const World& world, const NewGame& game) {
  if (game.party.size() > largest_party) return failure("a party has at most {} heroes", largest_party);
  for (const HeroDesign& design : game.party) {
    if (const auto fault = design_fault(world.content, design)) {
      return failure(R"(the guild would not take the hero "{}": {})", design.name, words_for(*fault));
    }
  }
  State state = new_state(world.content, game.seed, game.party);
  state.mode = game.mode;
  state.preset = game.preset;
  return state;
}

}  // namespace

Result<Campaign> Campaign::begin(const World& world, const NewGame& game) {
  // A preset that cannot work is better reported now than at the entrance.
  if (!game.preset.empty()) {
    if (const Result<Level> level = world.make_level(game.seed, 1, game.preset); !level)
      return tl::unexpected{level.error()};
  }
  return first_state(world, game).map([&](State state) { return Campaign{world, std::move(state)}; });
}

Result<Campaign> Campaign::quick_start(const World& world, const NewGame& game, int depth) {
  if (depth < 1 || depth > greatest_depth) return failure("the depth must be from 1 to {}", greatest_depth);
  Result<Campaign> campaign = world.make_level(game.seed, depth, game.preset).and_then([&](Level level) {
    return on_level(world, game, std::move(level));
  });
  // From the top, it is an ordinary game that has only skipped the town.
  if (campaign) campaign->state_.overlay_used = depth > 1;
  return campaign;
}

Result<Campaign> Campaign::on_level(const World& world, const NewGame& game, Level level) {
  if (const Result<> checked = check_level(world.content, level); !checked)
    return tl::unexpected{checked.error()};
  return first_state(world, game).map([&](State state) {
    outfit_for_depth(world, state, level.depth);
    place_party_on(world, state, std::move(level));
    state.overlay_used = true;
    return Campaign{world, std::move(state)};
  });
}

Result<Campaign> Campaign::resume(const World& world, State state) {
  return check_state(world.content, state).map([&] { return Campaign{world, std::move(state)}; });
}

Result<> Campaign::replace_level(Level level) {
  if (phase() == Phase::town || phase() == Phase::ended) return failure("the party is not in the dungeon");
  level.depth = state_.depth;
  return check_level(content(), level).map([&] {
    place_party_on(*world_, state_, std::move(level));
    state_.overlay_used = true;
  });
}

}  // namespace delvewick::game
