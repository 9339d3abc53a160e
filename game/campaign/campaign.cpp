#include "game/campaign/campaign.h"

#include "engine/generator/library.h"
#include "game/campaign/dungeon_plan.h"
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

// A preset's file becomes a plan, so that the saved game does not depend on where that file is.
std::shared_ptr<const DungeonPlan> plan_for(const World& world, const NewGame& game) {
  if (game.plan) {
    const std::vector<std::string> faults = plan_faults(world, game.plan, {game.seed});
    if (!faults.empty()) throw Failure{fmt::format("{}: {}", game.plan->name, faults.front())};
    return game.plan;
  }
  std::error_code absent;
  if (!world.library || !std::filesystem::is_regular_file(path_from_utf8(game.preset), absent))
    return nullptr;
  Warnings unheard;
  return std::make_shared<const DungeonPlan>(
      DungeonPlan{.preset = or_throw(generator::find_preset(*world.library, game.preset, unheard)),
                  .vaults = or_throw(generator::vaults_beside(path_from_utf8(game.preset), unheard))});
}

}  // namespace

Campaign::Campaign(const World& world, State state, std::shared_ptr<const DungeonPlan> plan)
    : plan_{std::move(plan)},
      planned_world_{plan_ ? std::make_shared<const World>(planned_world(world, plan_)) : nullptr},
      world_{plan_ ? planned_world_.get() : &world},
      state_{std::move(state)} {}

Campaign Campaign::create(const World& world, const NewGame& game) {
  State state = or_throw(first_state(world, game));
  return {world, std::move(state), plan_for(world, game)};
}

void Campaign::start_on(Level level) {
  or_throw(check_level(content(), level));
  outfit_for_depth(*world_, state_, level.depth);
  place_party_on(*world_, state_, std::move(level));
}

Result<Campaign> Campaign::begin(const World& world, const NewGame& game) {
  return catching([&] {
    Campaign campaign = create(world, game);
    // A preset that cannot work is better reported now than at the entrance.
    if (!game.preset.empty()) or_throw(campaign.world().make_level(game.seed, 1, game.preset));
    return campaign;
  });
}

Result<Campaign> Campaign::quick_start(const World& world, const NewGame& game, int depth) {
  if (depth < 1 || depth > greatest_depth) return failure("the depth must be from 1 to {}", greatest_depth);
  return catching([&] {
    Campaign campaign = create(world, game);
    campaign.start_on(or_throw(campaign.world().make_level(game.seed, depth, game.preset)));
    // From the top, it is an ordinary game that has only skipped the town.
    campaign.state_.overlay_used = depth > 1;
    return campaign;
  });
}

Result<Campaign> Campaign::on_level(const World& world, const NewGame& game, Level level) {
  return catching([&] {
    Campaign campaign = create(world, game);
    campaign.start_on(std::move(level));
    campaign.mark_overlay_used();
    return campaign;
  });
}

Result<Campaign> Campaign::resume(const World& world, State state, std::shared_ptr<const DungeonPlan> plan) {
  return catching([&] {
    or_throw(check_state(world.content, state));
    if (plan) or_throw(check_plan_ids(world.content, *plan));
    return Campaign{world, std::move(state), std::move(plan)};
  });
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
