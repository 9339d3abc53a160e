#include "engine/dungeon/route.h"
#include "game/campaign/campaign.h"
#include "game/campaign/load_world.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/tactics.h"
#include "tests/game/support/scenario.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

const World& generated_world() {
  static const World world = [] {
    Warnings warnings;
    World loaded = or_throw(load_world(source_root(), {}, warnings));
    // These parties only walk, and events would stop them.
    loaded.content.story = loaded.content.shared_story;
    return loaded;
  }();
  return world;
}

// Hit points alone are no defence against stone or doom.
const World& world_without_statuses() {
  static const World world = [] {
    World safe = generated_world();
    for (Race race : generated_world().content.races) {
      for (const StatusKind& status : safe.content.statuses)
        race.passive.defences.immune_to.push_back(status.id);
      race.passive.modifiers.push_back({Quantity::damage_taken, -90});
      safe.content.races.put(std::move(race));
    }
    return safe;
  }();
  return world;
}

// A party so strong that only the maze can stop it.
Campaign with_champions(const NewGame& game) {
  State state = Campaign::begin(generated_world(), game).value().state();
  for (Hero& hero : state.party.heroes) {
    train_to(generated_world().content, hero, 60, state.streams.growth);
    hero.hit_points = hero.max_hit_points = 20'000;
  }
  return Campaign::resume(world_without_statuses(), state).value();
}

Story order_in(Campaign& campaign, const Command& command) {
  Story story{campaign.run(command)};
  story.events();
  return story;
}

void settle_fight_and_chest(Campaign& campaign) {
  // Healing takes a turn, in which another fight may begin.
  while (campaign.phase() != Phase::exploring) {
    while (campaign.phase() == Phase::fighting) order_in(campaign, FightRound{repeated_orders(campaign)});
    if (campaign.phase() == Phase::chest) order_in(campaign, LeaveChest{});
    if (campaign.phase() == Phase::town) throw Failure{"the party was wiped out"};
    if (!why_not(campaign, HealParty{})) order_in(campaign, HealParty{});
  }
}

// Returns false if a trap or a puzzle room put the party off the route. Any other detour fails the test.
bool follow_route(Campaign& campaign, const Route& route) {
  const State& state = campaign.state();
  const int depth = state.depth;
  for (const EdgeId step : route) {
    const Cell promised = step_leads_to(state.here().level, step, state.here().progress).value();
    // A step may need several tries, because of a door or a fight.
    for (bool stepped = false; !stepped;) {
      settle_fight_and_chest(campaign);
      // The bots' tests solve the puzzles.
      if (!why_not(campaign, BypassPuzzle{})) {
        order_in(campaign, BypassPuzzle{});
        return false;
      }
      if (state.cell != step.cell) throw Failure{"the party has left the route"};
      const Story story = order_in(campaign, Step{step.side});
      if (story.has<FoundLocked>() || story.has<FoundOneWay>())
        throw Failure{"a door on the route stays shut"};
      if (story.has<TrapSprung>() && (state.depth != depth || state.cell != promised)) return false;
      stepped = story.has<Stepped>();
    }
    if (state.cell != promised) throw Failure{"a step did not end where the solver said"};
  }
  return true;
}

void fetch_the_goal(Campaign& campaign) {
  const State& state = campaign.state();
  order_in(campaign, EnterDungeon{});
  for (int legs = 0; legs < 200 && !state.ending; ++legs) {
    settle_fight_and_chest(campaign);
    const Level& level = state.here().level;
    const Cell goal = (state.party.has_goal ? way_up(level) : goal_of(level)).value();
    if (!follow_route(campaign, find_route(level, state.cell, goal, state.here().progress).value())) continue;
    settle_fight_and_chest(campaign);
    if (state.party.has_goal) {
      order_in(campaign, Ascend{});
    } else {
      order_in(campaign, down_stairs_hidden(level) ? Command{PickUp{}} : Descend{});
    }
  }
}

TEST(Expeditions, TheSolversRouteLeadsToTheAmuletAndOutByThePlayersCommands) {
  for (const NewGame& game : {NewGame{"1"}, NewGame{"2"}, NewGame{"3", Mode::classic, "wizardry"},
                              NewGame{"4", Mode::standard, "rogue"}}) {
    SCOPED_TRACE(game.seed);
    Campaign campaign = with_champions(game);
    fetch_the_goal(campaign);
    EXPECT_EQ(campaign.state().ending, Ending::won);
    EXPECT_EQ(campaign.state().levels.size(), 10);
  }
}

TEST(Expeditions, ALevelIsTheSameWhateverWasPlayedBefore) {
  Campaign direct = Campaign::quick_start(generated_world(), {"42"}, 3).value();
  Campaign played = Campaign::quick_start(generated_world(), {"42"}).value();
  for (int turn = 0; turn < 5; ++turn) played.run(Search{});
  order_in(played, Warp{3});
  EXPECT_TRUE(played.state().here() == direct.state().here());
}

TEST(Starts, AQuickStartIsAnOrdinaryGameOnlyFromTheTop) {
  const State top = Campaign::quick_start(generated_world(), {"42"}).value().state();
  EXPECT_EQ(phase_of(top), Phase::exploring);
  EXPECT_FALSE(top.workbench_used);

  const State deep = Campaign::quick_start(generated_world(), {"42"}, 10).value().state();
  EXPECT_TRUE(deep.workbench_used);
  EXPECT_EQ(deep.party.heroes.at(0).level, 13);
  EXPECT_EQ(deep.party.light->kind.name, "lantern");
  EXPECT_LT(combat_stats_of(shipped_content(), deep.party.heroes[0]).armour_class,
            combat_stats_of(shipped_content(), top.party.heroes[0]).armour_class);
}

TEST(Starts, WhatCannotWorkIsNamed) {
  using testing::HasSubstr;
  const World& world = generated_world();
  EXPECT_THAT(error_of(Campaign::quick_start(world, {"1"}, 0)), HasSubstr("depth"));
  EXPECT_THAT(error_of(Campaign::begin(world, {"1", Mode::standard, "cavse"})), HasSubstr("cavse"));
  EXPECT_THAT(error_of(Campaign::begin(world, {.seed = "1", .party = {{"Grok", {"ogre"}}}})),
              HasSubstr("Grok"));
  Level level = DrawnLevel{"-----", "|< >|", "-----"}.level;
  level.monsters.push_back({{1, 0}, "grue"});
  EXPECT_THAT(error_of(Campaign::on_level(world, {"1"}, level)), HasSubstr("grue"));
}

TEST(Starts, AnEditedLevelKeepsThePartysPlaceWhileThatIsFloor) {
  Campaign campaign =
      Campaign::on_level(generated_world(), {"1"}, DrawnLevel{"-------", "|< k >|", "-------"}.level).value();
  order_in(campaign, Step{Direction::east});
  Level edited = campaign.state().here().level;
  edited.features.add({2, 0}, Fountain{});
  EXPECT_EQ(error_of(campaign.replace_level(edited)), "");
  EXPECT_EQ(campaign.state().cell, (Cell{1, 0}));
  EXPECT_EQ(campaign.state().here().progress.keys.size(), 1);

  edited.features.clear({1, 0});
  edited.maze.set_floor({1, 0}, false);
  EXPECT_EQ(error_of(campaign.replace_level(edited)), "");
  EXPECT_EQ(campaign.state().cell, (Cell{0, 0}));
  EXPECT_EQ(error_of(Campaign::resume(generated_world(), campaign.state())), "");
}

}  // namespace
}  // namespace delvewick::game
