#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

#include "game/bots/bot.h"
#include "game/bots/fight/planner.h"
#include "game/campaign/checks/state_check.h"
#include "game/campaign/replay.h"
#include "game/campaign/save_file.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/support/any_command.h"
#include "tests/tools/sim/shipped_world.h"

namespace delvewick::sim {
namespace {

// RapidCheck's own entry points take their seed from the clock or the environment.
template <class Property>
void expect_always(int cases, Property property) {
  rc::detail::TestParams parameters;
  parameters.seed = 1;
  parameters.maxSuccess = cases;
  rc::detail::TestListenerAdapter silence;
  const rc::detail::TestResult result =
      rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters, silence);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

int any_below(int limit) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit)); }

/// At any depth, in either mode, with a bag of anything.
game::Campaign any_start(Random& dice) {
  const game::World& world = shipped_world();
  const game::NewGame options{"1", any_below(2) == 0 ? game::Mode::standard : game::Mode::classic};
  game::State state = or_throw(game::Campaign::quick_start(world, options, 1 + any_below(10))).state();
  state.streams = {Random{dice.bits()}, Random{dice.bits()}, Random{dice.bits()}, Random{dice.bits()}};
  for (int extra = any_below(45); extra > 0; --extra) {
    const game::ItemKind& kind = any_entry(world.content.items, dice);
    if (kind.weight > 0) state.party.bag.push_back(plain_item(kind));
  }
  return or_throw(game::Campaign::resume(world, std::move(state)));
}

TEST(Properties, AnyCommandIsCarriedOutOrRefusedWithNothingChanged) {
  std::set<game::Phase> phases;
  const ScratchFolder folder;
  expect_always(20, [&] {
    Random dice{*rc::gen::arbitrary<std::uint64_t>()};
    game::Campaign campaign = any_start(dice);
    game::Replay recording{campaign};
    // Left to chance alone, the party would seldom reach a fight, a chest or the town.
    Bot guide = careful_bot();
    for (int left = any_below(500); left > 0; --left) {
      phases.insert(campaign.phase());
      const bool guided =
          campaign.phase() != game::Phase::ended && dice.chance(campaign.state().fight ? 15 : 55);
      const game::Command command =
          (guided ? guide(campaign) : std::nullopt).value_or(any_command(campaign, dice));
      if (why_not(campaign, command)) {
        const std::uint64_t before = state_hash(campaign);
        RC_ASSERT(!campaign.run(command).has_value());
        RC_ASSERT(state_hash(campaign) == before);
      } else {
        RC_ASSERT(campaign.run(command).has_value());
        or_throw(check_state(campaign.content(), campaign.state()));
        recording.record(command, campaign);
      }
    }
    Warnings warnings;
    const auto saved = folder.write("save.json", save_text(campaign));
    RC_ASSERT(or_throw(load_campaign(shipped_world(), saved, warnings)).state() == campaign.state());
    or_throw(load_replay(shipped_world(), folder.write("replay.json", replay_text(recording)), warnings)
                 .and_then(game::play_back));
  });
  EXPECT_GE(phases.size(), count_of<game::Phase> - 1);
}

/// Any monsters, with any statuses on either side but for the first of each, who at least stands.
game::Campaign any_fight(Random& dice) {
  game::State state = any_start(dice).state();
  const int sickliness = any_below(101);
  const auto any_statuses = [&] {
    game::Statuses statuses;
    for (const game::StatusKind& kind : shipped_world().content.statuses) {
      if (!kind.passive.rules.has(game::SpecialRule::petrified) && dice.chance(sickliness / 4))
        statuses.active.push_back({kind.id, kind.turns, kind.strength, kind.passive.rules});
    }
    return statuses;
  };
  for (game::Hero& hero : state.party.heroes) {
    hero.statuses = any_statuses();
    if (&hero != state.party.heroes.data() && dice.chance(sickliness / 2))
      hero.statuses = {.active = {{{"stoned"}, 0, 1, {game::SpecialRule::petrified}}}};
  }
  std::vector<game::Rank>& ranks = state.fight.emplace().ranks;
  for (int left = 1 + any_below(4); left > 0; --left) {
    const game::MonsterKind& kind = any_entry(shipped_world().content.monsters, dice);
    const int health = kind.hit_points.average();
    ranks.push_back({kind.id, std::vector(1 + any_below(4), game::Foe{health, health, any_statuses()})});
  }
  return or_throw(game::Campaign::resume(shipped_world(), std::move(state)));
}

TEST(Properties, EveryFightHasLegalOrdersWhichTheBotsGiveUntilItEnds) {
  expect_always(80, [] {
    Random dice{*rc::gen::arbitrary<std::uint64_t>()};
    game::Campaign campaign = any_fight(dice);
    const int idleness = any_below(101);
    for (int round = 0; campaign.state().fight; ++round) {
      RC_ASSERT(round < campaign.content().tuning.longest_fight);
      std::vector<game::Order> orders;
      for (int hero = 0; hero < std::ssize(campaign.state().party.heroes); ++hero) {
        const std::vector<game::Order> legal = legal_orders(campaign, hero, orders);
        RC_ASSERT(!legal.empty());
        orders.push_back(dice.chance(idleness) ? game::order::Guard{} : dice.pick(legal));
      }
      const Handicaps without{dice.pick(every<Handicap>())};
      RC_ASSERT(!why_not(campaign, plan_round(campaign, without, dice)));
      RC_ASSERT(!why_not(campaign, novice_round(campaign, without, dice)));
      RC_ASSERT(campaign.run(game::FightRound{orders}).has_value());
      or_throw(check_state(campaign.content(), campaign.state()));
    }
  });
}

}  // namespace
}  // namespace delvewick::sim
