#include "game/campaign/campaign.h"

#include "engine/core/seed.h"
#include "engine/dungeon/hints.h"
#include "engine/generator/library.h"
#include "game/campaign/challenges.h"
#include "game/campaign/checks/level_check.h"
#include "game/campaign/checks/state_check.h"
#include "game/campaign/dungeon_check.h"
#include "game/campaign/dungeon_plan.h"
#include "game/rules/explore/story_actions.h"
#include "game/rules/new_game.h"
#include "game/rules/story/finish.h"
#include "game/rules/story/start.h"

namespace delvewick::game {
namespace {

Result<State> first_state(const World& world, const NewGame& game) {
  if (game.party.size() > largest_party) return failure("a party has at most {} heroes", largest_party);
  for (const HeroDesign& design : game.party) {
    if (const auto fault = design_fault(world.content, design)) {
      return failure(R"(the guild would not take the hero "{}": {})", design.name, words_for(*fault));
    }
  }
  State state = new_state(world.content, or_throw(parse_seed(game.seed)), game.party);
  state.mode = game.mode;
  if (!game.difficulty.name.empty()) state.difficulty = game.difficulty;
  if (!world.content.difficulties.contains(state.difficulty)) {
    std::string known;
    for (const Difficulty& difficulty : world.content.difficulties)
      known += (known.empty() ? "" : ", ") + difficulty.id.name;
    return failure("there is no difficulty '{}'; there are {}", state.difficulty.name, known);
  }
  state.preset = game.preset;
  return state;
}

// A false hint is for the designer to fix, so it does not stop the game from starting.
std::shared_ptr<const DungeonPlan> without_stale_hints(DungeonPlan plan) {
  for (DepthPlan& depth : plan.depths) {
    if (auto* level = std::get_if<Level>(&depth)) remove_stale_hints(*level);
  }
  return std::make_shared<const DungeonPlan>(std::move(plan));
}

void refuse_first(const std::vector<std::string>& faults, const std::string& dungeon = "") {
  if (!faults.empty()) throw Failure{dungeon + (dungeon.empty() ? "" : ": ") + faults.front()};
}

bool names_preset_file(const World& world, const std::string& preset) {
  return !preset.empty() && world.library && !generator::has_preset(*world.library, preset);
}

// A preset's file becomes a plan, so that the saved game does not depend on where that file is.
std::shared_ptr<const DungeonPlan> checked_plan(const World& world, const NewGame& game,
                                                const std::string& seed) {
  if (game.plan) {
    auto plan = without_stale_hints(*game.plan);
    if (game.skips_proof) {
      or_throw(check_plan_ids(planned_content(world.content, *plan), *plan));
    } else {
      refuse_first(plan_faults(world, plan, {seed}, game.pictures), plan->name);
    }
    return plan;
  }
  if (game.preset.empty() || !world.library) {
    refuse_first(theme_faults(world.content, game.pictures));
    return nullptr;
  }
  Warnings unheard;
  auto plan = or_throw(plan_of_preset(world, game.preset, unheard));
  refuse_first(plan_faults(world, plan, {seed}, game.pictures));
  return names_preset_file(world, game.preset) ? plan : nullptr;
}

}  // namespace

DELVEWICK_DEFINE_SPECIAL_MEMBERS(Campaign);

Campaign::Campaign(const World& world, std::shared_ptr<const DungeonPlan> plan)
    : plan_{std::move(plan)},
      planned_world_{plan_ ? std::make_shared<const World>(planned_world(world, plan_)) : nullptr},
      world_{plan_ ? planned_world_.get() : &world} {}

void Campaign::take_state(State state) {
  state_ = std::move(state);
  // The plan holds a copy of the preset, so its path, which may be personal, is not kept.
  if (plan_ && plan_->preset && !state_.preset.empty()) state_.preset = plan_->preset->name;
}

Campaign Campaign::create(const World& world, const NewGame& game) {
  Campaign campaign{world, checked_plan(world, game, or_throw(parse_seed(game.seed)))};
  const std::vector<TakenChallenge> challenges = take_challenges(campaign.content(), game.challenges);
  campaign.change_rules(challenges);
  campaign.take_state(or_throw(first_state(campaign.world(), game)));
  campaign.state_.challenges = challenges;
  outfit_for_start(campaign.world(), campaign.state_);
  return campaign;
}

void Campaign::change_rules(const std::vector<TakenChallenge>& challenges) {
  if (challenges.empty()) return;
  World changed = *world_;
  apply_challenges(changed.content, challenges);
  planned_world_ = std::make_shared<const World>(std::move(changed));
  world_ = planned_world_.get();
}

void Campaign::reword(const std::function<void(Content&)>& translate) {
  if (!planned_world_) return;
  World reworded = *planned_world_;
  translate(reworded.content);
  planned_world_ = std::make_shared<const World>(std::move(reworded));
  world_ = planned_world_.get();
}

void Campaign::start_on(Level level) {
  outfit_for_depth(*world_, state_, level.depth);
  place_party_on(*world_, state_, std::move(level));
}

Result<Campaign> Campaign::begin(const World& world, const NewGame& game) {
  if (game.plan != nullptr && game.plan->outline && !game.plan->outline->has_town)
    return quick_start(world, game);
  return catching([&] {
    Campaign campaign = create(world, game);
    begin_story(*campaign.world_, campaign.state_);
    return campaign;
  });
}

Result<Campaign> Campaign::quick_start(const World& world, const NewGame& game, int depth,
                                       std::optional<EdgeId> place) {
  if (depth < 1 || depth > greatest_depth) return failure("the depth must be from 1 to {}", greatest_depth);
  return catching([&] {
    Campaign campaign = create(world, game);
    const LevelMaker make_level = campaign.plan_
                                      ? planned_world(world, campaign.plan_, PresetFallback::none).make_level
                                      : world.make_level;
    campaign.start_on(or_throw(make_level(campaign.state_.seed, depth, campaign.state_.preset)));
    if (place && place->cell != campaign.state_.cell) campaign.run(Warp{depth, place->cell});
    if (place) campaign.run(Face{place->side});
    // A start on depth 1 only skips the town, so it counts as an ordinary game.
    campaign.state_.workbench_used = depth > 1;
    begin_story(*campaign.world_, campaign.state_);
    return campaign;
  });
}

Result<Campaign> Campaign::on_level(const World& world, const NewGame& game, Level level) {
  return catching([&] {
    Campaign campaign = create(world, game);
    if (const auto faults = check_names(campaign.content(), level, game.pictures); !faults.empty())
      throw Failure{faults.front().words};
    remove_stale_hints(level);
    campaign.start_on(std::move(level));
    campaign.mark_workbench_used();
    return campaign;
  });
}

Result<Campaign> Campaign::resume(const World& world, State state, std::shared_ptr<const DungeonPlan> plan) {
  return catching([&] {
    // Old saves stored the path of a preset file instead of a copy, so load it from there.
    if (Warnings unheard; !plan && names_preset_file(world, state.preset))
      plan = plan_of_preset(world, state.preset, unheard).value_or(nullptr);
    Campaign campaign{world, std::move(plan)};
    or_throw(check_state(campaign.content(), state));
    drop_stale_event(campaign.content(), state);
    if (campaign.plan_) or_throw(check_plan_ids(campaign.content(), *campaign.plan_));
    campaign.change_rules(state.challenges);
    campaign.take_state(std::move(state));
    return campaign;
  });
}

void Campaign::join_story() { game::join_story(*world_, state_); }

Events Campaign::set_flag(const std::string& flag, int value) {
  mark_workbench_used();
  Play play{*world_, state_};
  do_page_actions(play, std::array{TriggerAction{TriggerVerb::set, flag, value}}, state_.depth, 0);
  return finish_command(play);
}

Result<> Campaign::replace_level(Level level) {
  if (phase() == Phase::town || phase() == Phase::ended) return failure("the party is not in the dungeon");
  level.depth = state_.depth;
  return check_level(content(), level).map([&] {
    place_party_on(*world_, state_, std::move(level));
    state_.workbench_used = true;
  });
}

}  // namespace delvewick::game
