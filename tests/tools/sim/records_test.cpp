#include <gmock/gmock.h>

#include "game/bots/recorder.h"
#include "tests/game/support/scenario.h"
#include "tests/tools/sim/shipped_world.h"
#include "tools/sim/report.h"

namespace delvewick::sim {
namespace {

class Records : public testing::Test {
 public:
  void note(const game::Story& story) { recorder.note_events(story.events(), scene); }
  GameRecord finish() {
    return recorder.finish(or_throw(game::Campaign::begin(shipped_world(), {.seed = "1"})), GameOutcome::won);
  }

  game::Scenario scene;
  Recorder recorder{scene};
};

TEST_F(Records, OnlyTheOrdersOfHeroesWhoCanActAreCounted) {
  scene.afflict(5, "paralysed");
  const game::order::FightRank attack;
  recorder.note_orders({{attack, attack, game::order::Cast{{"mend"}}, game::order::UseSkill{{"bash"}},
                         game::order::Guard{}, attack}},
                       scene.state.party);
  EXPECT_EQ(finish().orders,
            (std::map<std::string, int>{{"attack", 2}, {"guard", 1}, {"skill:bash", 1}, {"spell:mend", 1}}));
}

TEST_F(Records, ASummonedRankCountsAndARoutIsNoFight) {
  scene.define("monsters", "pup", R"("hit_points": "1")");
  scene.define("monsters", "caller", R"("hit_points": "1", "abilities": [
      {"verb": "calls", "once": true, "aim": "self", "effects": [{"effect": "summon", "monster": "pup", "count": "1"}]}])");
  scene.toughen_party();
  note(scene.meet({{"caller", 1}}));
  note(scene.round());
  note(scene.fight_it_out());
  scene.train_party(9);
  note(scene.meet({{"pup", 1}}));
  note(scene.run(game::Rout{}));
  const GameRecord record = finish();
  EXPECT_THAT(record.fight_ranks, testing::ElementsAre(2));
  EXPECT_THAT(record.fight_rounds, testing::ElementsAre(testing::Ge(2)));
  EXPECT_THAT(record.seen.monsters, testing::ElementsAre("caller", "pup"));
}

TEST_F(Records, ListTheDistrictsOfTheLevelsVisited) {
  scene.level().district = "mine";
  const game::Campaign game =
      or_throw(game::Campaign::on_level(shipped_world(), {.seed = "1"}, scene.level()));
  EXPECT_THAT(json_line(recorder.finish(game, GameOutcome::won)),
              testing::HasSubstr(R"("districts": ["mine"])"));
}

TEST_F(Records, OnlyAWipeInABossFightCountsAsOne) {
  const game::PartyWiped wiped{4, "spider"};
  recorder.note_events({game::FightEnded{game::FightResult::wiped, 3, true}, wiped}, scene);
  recorder.note_events({game::FightEnded{game::FightResult::fled, 3, true}, wiped}, scene);
  EXPECT_THAT(json_line(finish()), testing::HasSubstr(R"("wipes": 2, "boss_wipes": 1)"));
}

TEST(Report, GivesTheSharesOfOrdersRanksBossesAndAttributes) {
  const std::vector<GameRecord> games{{.outcome = GameOutcome::won,
                                       .wipes = {{1, "a", true}, {1, "b"}, {1, "b"}, {1, "b"}},
                                       .attributes = {{{18, 18, 18, 9, 9, 9}}},
                                       .fight_ranks = {1, 2, 3, 2, 2},
                                       .orders = {{"attack", 4}, {"skill:bash", 5}, {"skill:drag", 1}}}};
  using testing::HasSubstr;
  EXPECT_THAT(
      text_report(games),
      testing::AllOf(HasSubstr("skill 60.0%, attack 40.0%"), HasSubstr("Most used: skill:bash 50.0%"),
                     HasSubstr("one rank: 80.0%"), HasSubstr("boss: 25.0% of 4"), HasSubstr("games: 50.0%")));
}

}  // namespace
}  // namespace delvewick::sim
