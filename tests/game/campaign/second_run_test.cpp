#include <gmock/gmock.h>

#include "engine/dungeon/spawn_rule.h"
#include "engine/generator/spawning.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/challenges.h"
#include "game/campaign/dungeon_plan.h"
#include "game/campaign/hall_of_fame.h"
#include "game/campaign/load_world.h"
#include "game/campaign/save_file.h"
#include "game/rules/queries/roster.h"
#include "game/rules/queries/score.h"
#include "game/rules/queries/surroundings.h"
#include "tests/support/drawn_level.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

class SecondRun : public testing::Test {
 public:
  Campaign with(std::vector<ChallengeId> challenges) const {
    return or_throw(Campaign::quick_start(world, {.seed = "1", .challenges = std::move(challenges)}));
  }
  Campaign reloaded(const Campaign& campaign) {
    return or_throw(parse_save(world, save_text(campaign), "save", warnings));
  }
  Result<std::shared_ptr<const DungeonPlan>> plan_of(int version, std::string_view fields) {
    const std::string text = fmt::format(
        R"({{"format": "delvewick-campaign", "version": {}, "name": "Mine", {}}})", version, fields);
    return load_campaign_file(world, folder.write("campaign.json", text), warnings);
  }

  ScratchFolder folder;
  Warnings warnings;
  World world = or_throw(load_world(source_root(), {}, warnings));
};

TEST_F(SecondRun, NoLevelHasAMonsterThatItsSeedLeavesOut) {
  std::set<std::vector<MonsterId>> rosters;
  for (const std::string seed : {"1", "2", "3"}) {
    const std::vector<MonsterId> absent = absent_monsters(world.content, seed);
    EXPECT_EQ(absent.size(), world.content.outline.alternates.size());
    rosters.insert(absent);
    for (int depth = 1; depth <= 10; depth += 3) {
      const Level level = or_throw(world.make_level(seed, depth, ""));
      for (const MonsterGroup& group : level.monsters)
        EXPECT_EQ(std::ranges::count(absent, MonsterId{group.type}), 0) << group.type;
    }
  }
  EXPECT_EQ(rosters.size(), 3);
}

TEST_F(SecondRun, EveryRarityCanSpawnOnDepthOneWhateverIsLeftOut) {
  const generator::Tables tables = generator_tables(world.content);
  std::set<Rarity> certain;
  for (const generator::SpawnEntry& kind : tables.monsters) {
    if (may_spawn(kind, 1) && kind.alternate.set_size == 0) certain.insert(kind.rarity);
  }
  EXPECT_EQ(certain.size(), count_of<Rarity>);
}

TEST_F(SecondRun, EachSeedHasItsOwnShareOfTheRelics) {
  world.content.outline.relic_percent = 50;
  EXPECT_EQ(relics_of_run(world.content, "1").size(), (world.content.relics.size() + 1) / 2);
  EXPECT_NE(relics_of_run(world.content, "1"), relics_of_run(world.content, "2"));
}

TEST_F(SecondRun, AStalkerIsOneOfItsLevelsGroupsAndHasItsDenToItself) {
  int dens = 0;
  for (const BossPlace& place : world.content.outline.stalkers) {
    for (const std::string seed : {"1", "2", "3", "4"}) {
      const Level level = or_throw(world.make_level(seed, place.depth, ""));
      EXPECT_EQ(std::ranges::count(level.monsters, false, &MonsterGroup::boss),
                generator::group_count(place.depth));
      const auto stalker = std::ranges::find(level.monsters, place.monster.name, &MonsterGroup::type);
      if (stalker == level.monsters.end()) continue;
      ++dens;
      const Area den = stalker->den.value().area;
      EXPECT_TRUE(level_may_spawn(stalker->level, place.depth));
      EXPECT_FALSE(den.contains(arrival(level)));
      EXPECT_EQ(
          std::ranges::count_if(level.monsters, [&](const auto& group) { return den.contains(group.cell); }),
          1);
      EXPECT_TRUE(std::ranges::any_of(level.features, [&](const Feature& feature) {
        return is<Trap>(feature.kind) && den.contains(feature.cell);
      }));
    }
  }
  EXPECT_GT(dens, 0);
}

TEST_F(SecondRun, ChallengesChangeTheRulesAndOutliveASave) {
  Campaign game = reloaded(with({{"guttering"}, {"sleepless"}, {"followed"}}));
  EXPECT_LT(light_radius(game), light_radius(with({})));
  EXPECT_TRUE(game.content().tuning.bans.has(Ban::camping));
  EXPECT_TRUE(game.state().pursuit);
  EXPECT_FALSE(with({}).state().pursuit);
}

TEST_F(SecondRun, EveryChallengeRaisesTheScoreAndIsEnteredInTheHall) {
  const std::filesystem::path hall = folder.path() / "hall.json";
  const int plain = score_of(with({}).state());
  for (const Challenge& challenge : world.content.challenges) {
    const Campaign game = with({challenge.id});
    EXPECT_EQ(score_of(game.state()), plain + plain * challenge.score_percent / 100);
    or_throw(add_to_hall_of_fame(hall, hall_entry_of(game), warnings));
  }
  std::set<ChallengeId> entered;
  for (const HallEntry& entry : or_throw(load_hall_of_fame(hall, warnings)))
    entered.insert(entry.challenges.at(0));
  EXPECT_EQ(entered.size(), world.content.challenges.size());
}

TEST_F(SecondRun, AnUnknownChallengeIsRefusedWithTheKnownOnes) {
  EXPECT_THAT(error_of(Campaign::begin(world, {.seed = "1", .challenges = {{"sleepy"}}})),
              testing::AllOf(testing::HasSubstr("'sleepy'"), testing::HasSubstr("sleepless")));
}

TEST_F(SecondRun, TheDailySeedChangesAtMidnight) {
  using namespace std::chrono;
  const sys_days day = 2026y / March / 4;
  EXPECT_EQ(daily_seed(day + 23h + 59min), "daily-2026-03-04");
  EXPECT_EQ(daily_seed(day + 24h), "daily-2026-03-05");
}

TEST_F(SecondRun, OtherCampaignsHaveOnlyWhatTheyAskFor) {
  const auto old = or_throw(plan_of(1, R"("depths": [{"preset": "caves"}, {"preset": "caves"}])"));
  const Outline borrowed = planned_content(world.content, *old).outline;
  EXPECT_TRUE(borrowed.stalkers.empty() && borrowed.alternates.empty() && !borrowed.finale);

  const auto plan = or_throw(plan_of(2, R"(
      "depths": [{"theme": "caves"}, {"stalkers": ["old_hauler"]}], "alternates": [["bat", "snake"]],
      "relic_percent": 40, "finale": {"pursuer": "night_shift", "head_start": 9})"));
  const Campaign game = reloaded(or_throw(Campaign::quick_start(world, {.seed = "1", .plan = plan})));
  const Outline& outline = game.content().outline;
  EXPECT_EQ(outline.stalkers.at(0).depth, 2);
  EXPECT_EQ(outline.alternates.size(), 1);
  EXPECT_EQ(outline.relic_percent, 40);
  EXPECT_EQ(outline.finale.value().head_start, 9);
}

TEST_F(SecondRun, AStalkerThatIsNoneOrComesTooEarlyIsRefused) {
  EXPECT_THAT(error_of(plan_of(2, R"("depths": [{"theme": "caves", "stalkers": ["bat"]}])")),
              testing::HasSubstr(R"(needs a "stalks" rule)"));
  EXPECT_THAT(error_of(plan_of(2, R"("depths": [{"theme": "caves", "stalkers": ["mourner"]}])")),
              testing::HasSubstr("may not spawn on depth 1"));
}

TEST_F(SecondRun, AStalkerThatADesignerPlacesGetsADenWhichASaveKeepsInMidFight) {
  DrawnLevel drawn{"-----------", "|< . . . >|", "-----------"};
  drawn.level.monsters.push_back({{1, 0}, "mourner"});
  Campaign game = or_throw(Campaign::on_level(world, {.seed = "1"}, drawn.level));
  EXPECT_EQ(game.state().here().level.monsters.at(0).den.value().area, (Area{0, 0, 4, 1}));
  EXPECT_TRUE(reloaded(game).state() == game.state());
  ASSERT_TRUE(game.run(Step{Direction::east}) && game.state().fight);
  EXPECT_TRUE(reloaded(game).state() == game.state());
}

}  // namespace
}  // namespace delvewick::game
