#include <numeric>
#include <set>

#include "game/rules/queries/intents.h"
#include "game/rules/queries/tactics.h"
#include "game/rules/queries/talents.h"
#include "tests/game/rules/arena.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;

std::vector<int> places_aimed_at(const Forecast& forecast) {
  std::vector<int> places;
  for (int place = 0; place < largest_party; ++place) {
    if (forecast.is_target[place]) places.push_back(place);
  }
  return places;
}

// What one rank was seen to do in a round.
struct RankConduct {
  std::set<int> attackers;
  std::set<int> users;
  std::set<std::string> verbs;
  int wind_ups = 0;
  int fled = 0;
  std::set<int> heroes_touched;
  int damage = 0;
};

// Only for content without reactions, in which all that happens to a hero is the doing of whoever acted last.
struct ConductRecorder {
  std::map<int, RankConduct> ranks;
  int acting = -1;
  bool was_upset = false;

  void touch(const CombatantRef& who, int damage) {
    const auto* hero = std::get_if<HeroRef>(&who);
    if (!hero) return;
    ranks[acting].heroes_touched.insert(hero->index);
    ranks[acting].damage += damage;
  }
  void operator()(const Attacked& event) {
    const auto& foe = std::get<FoeRef>(event.attacker);
    ranks[acting = foe.rank].attackers.insert(foe.index);
    touch(event.target, 0);
  }
  void operator()(const AbilityUsed& event) {
    ranks[acting = event.user.rank].users.insert(event.user.index);
    ranks[acting].verbs.insert(event.verb);
  }
  void operator()(const WoundUp& event) { ++ranks[event.user.rank].wind_ups; }
  void operator()(const Damaged& event) { touch(event.target, event.amount); }
  void operator()(const StatusGained& event) {
    touch(event.target, 0);
    was_upset = was_upset || event.status.rules.has(SpecialRule::petrified);
  }
  void operator()(const LifeChanged& event) { was_upset = was_upset || is<HeroRef>(event.target); }
  void operator()(const Acted& event) {
    if (event.combat_action == CombatAction::flees) ++ranks[std::get<FoeRef>(event.who).rank].fled;
    was_upset = was_upset || event.combat_action == CombatAction::flails;
  }
  void operator()(const auto&) {}
};

void expect_as_forecast(const Forecast& forecast, const RankConduct& conduct) {
  const bool uses_ability = forecast.kind == IntentKind::ability && !forecast.winding_up;
  EXPECT_EQ(conduct.wind_ups, forecast.winding_up ? 1 : 0);
  EXPECT_EQ(conduct.fled, forecast.kind == IntentKind::flee ? forecast.performers : 0);
  EXPECT_EQ(conduct.users.size(), uses_ability ? forecast.performers : 0);
  if (uses_ability) {
    EXPECT_THAT(conduct.verbs, ElementsAre(forecast.ability->verb));
  } else {
    EXPECT_EQ(conduct.attackers.size(), forecast.kind == IntentKind::attack ? forecast.performers : 0);
  }
  for (const int hero : conduct.heroes_touched)
    EXPECT_TRUE(forecast.is_target[hero] || forecast.damage[hero] > 0) << hero;
}

template <class Entry>
void remove_reactions(Table<Entry>& table) {
  for (Entry entry : Table<Entry>{table}) {
    entry.passive.reactions.clear();
    table.put(std::move(entry));
  }
}

struct DamageTotals {
  std::int64_t forecast = 0;
  std::int64_t done = 0;
};

void check_an_idle_round(Scenario& scene, DamageTotals& totals) {
  std::map<int, Forecast> forecasts;
  for (const int rank : present_ranks(*scene.state.fight)) forecasts[rank] = forecast_of(scene, rank);
  const Story story = play_orders(scene);
  ConductRecorder recorder;
  for (const Event& event : story.events()) event.visit(recorder);
  // A fallen hero changes the rows, and a confused one hurts a friend.
  if (recorder.was_upset) return;
  for (const auto& [rank, forecast] : forecasts) {
    expect_as_forecast(forecast, recorder.ranks[rank]);
    if (forecast.winding_up) continue;
    totals.forecast += std::accumulate(forecast.damage.begin(), forecast.damage.end(), 0);
    totals.done += std::int64_t{100} * recorder.ranks[rank].damage;
  }
}

TEST(Intents, WhatIsForecastIsWhatHappensToAPartyThatDoesNothing) {
  Scenario scene = arena();
  remove_reactions(scene.world.content.monsters);
  remove_reactions(scene.world.content.statuses);
  for (Hero& hero : scene.state.party.heroes) hero.hit_points = hero.max_hit_points = 100'000;
  const State start = scene.state;
  DamageTotals all;
  for (const MonsterKind& kind : scene.world.content.monsters) {
    DamageTotals totals;
    for (int seed = 0; seed < 12; ++seed) {
      SCOPED_TRACE(fmt::format("{}, seed {}", kind.id.name, seed));
      scene.state = start;
      scene.reseed(seed);
      scene.set_depth(std::min(kind.level, 10));
      scene.place_group({3, 0}, kind.id.name);
      scene.step(Direction::east);
      for (int round = 0; round < 7 && scene.state.fight; ++round) check_an_idle_round(scene, totals);
      ASSERT_FALSE(HasFailure());
    }
    // Wide, since one move in a round may set up the next.
    EXPECT_NEAR(static_cast<double>(totals.done), static_cast<double>(totals.forecast),
                0.3 * static_cast<double>(totals.forecast))
        << kind.id.name;
    all = {all.forecast + totals.forecast, all.done + totals.done};
  }
  ASSERT_GT(all.forecast, 0);
  EXPECT_NEAR(static_cast<double>(all.done) / static_cast<double>(all.forecast), 1.0, 0.05);
}

TEST(Intents, TheForecastCountsEveryPerformerHalfPointsAndClauses) {
  Scenario scene = arena();
  define_brute(
      scene,
      spec::aimed(
          "foe", R"({"effect": "damage", "dice": "1d6"})",
          R"("targets": "weakest", "also": [{"to": "behind_other", "chance": 50, "effects": [{"effect": "damage", "dice": "4"}]}])"));
  scene.hero(1).hit_points = 900;
  scene.meet({{"brute", 2}});
  const Forecast forecast = forecast_of(scene, 0);
  EXPECT_EQ(forecast.performers, 2);
  EXPECT_THAT(places_aimed_at(forecast), ElementsAre(1));
  EXPECT_THAT(forecast.damage, ElementsAre(0, 700, 0, 400, 400, 400));
}

TEST(Intents, ARankPicksItsTargetAsItsDataSays) {
  Scenario scene = arena();
  scene.hero(1).hit_points = 5;
  scene.hero(2).hit_points = scene.hero(2).max_hit_points = 2000;
  scene.hero(4).spell_points = scene.hero(4).max_spell_points = 500;
  const auto aim_of = [&](std::string_view targets) {
    Scenario fight = scene;
    fight.define("monsters", "archer", fmt::format(R"("traits": ["ranged"], "targets": "{}")", targets));
    fight.meet({{"archer", 3}});
    return places_aimed_at(forecast_of(fight, 0));
  };
  EXPECT_THAT(aim_of("weakest"), ElementsAre(1));
  EXPECT_THAT(aim_of("strongest"), ElementsAre(2));
  EXPECT_THAT(aim_of("caster"), ElementsAre(4));
  EXPECT_THAT(aim_of("back_row"), ElementsAre(testing::Ge(row_size)));
  EXPECT_THAT(aim_of("spread"), testing::SizeIs(largest_party));
}

TEST(Intents, SpreadBlowsAreNotForecastForAHiddenHero) {
  Scenario scene = arena();
  scene.define("monsters", "swarm", R"("targets": "spread")");
  scene.meet({{"swarm", 6}});
  scene.state.fight->stances[1].hidden = true;
  EXPECT_THAT(places_aimed_at(forecast_of(scene, 0)), ElementsAre(0, 2));
  play_orders(scene);
  EXPECT_EQ(wounds_of(scene.hero(1)), 0);
}

TEST(Intents, WhenEveryoneInReachHidesTheBlowsStillFallWhereShown) {
  Scenario scene = arena();
  scene.define("monsters", "biter");
  scene.meet({{"biter", 6}});
  for (Stance& stance : scene.state.fight->stances) stance.hidden = true;
  const int meant = places_aimed_at(forecast_of(scene, 0)).at(0);
  for (const Attacked& attack : play_orders(scene).all<Attacked>())
    EXPECT_EQ(attack.target, CombatantRef{HeroRef{meant}});
}

TEST(Intents, APatternIsFollowedInOrderAndACooldownIsWaitedOut) {
  for (const auto& [ability, fields] :
       {std::pair{"", R"("pattern": ["Smash", "attack", "attack"])"}, {R"("cooldown": 3)", ""}}) {
    Scenario scene = arena();
    define_brute(scene, spec::aimed("foe", spec::damage(1), ability), fields);
    scene.meet({{"brute", 1}});
    for (int round = 0; round < 7; ++round)
      EXPECT_EQ(play_orders(scene).has<AbilityUsed>(), round % 3 == 0) << round;
  }
}

TEST(Intents, AnAbilityWithAConditionWaitsForATargetThatMeetsIt) {
  Scenario scene = arena();
  define_brute(scene, spec::aimed("foe", spec::damage(1), R"("if": {"other": {"has": "tag"}})"));
  scene.meet({{"brute", 1}});
  EXPECT_EQ(forecast_of(scene, 0).kind, IntentKind::attack);
  scene.afflict(4, "tag");
  play_orders(scene);
  EXPECT_EQ(forecast_of(scene, 0).kind, IntentKind::ability);
  EXPECT_THAT(places_aimed_at(forecast_of(scene, 0)), ElementsAre(4));
}

TEST(Intents, AHealerShowsWhichRankItWillHeal) {
  Scenario scene = arena();
  define_brute(scene, spec::aimed("ally", R"({"effect": "heal", "dice": "30"})",
                                  R"("if": {"other": {"below": 100}})"));
  scene.meet({{"dummy", 1}, {"dummy", 1}, {"brute", 1}});
  EXPECT_EQ(forecast_of(scene, 2).kind, IntentKind::wait);
  try_skill(scene, spec::aimed("foe", spec::damage(100)), 1);
  EXPECT_EQ(forecast_of(scene, 2).ally, 1);
  play_orders(scene);
  EXPECT_EQ(wounds_of(scene.foe(1)), 70);
}

TEST(Intents, ASummonedRankWaitsOutTheRoundInWhichItCame) {
  Scenario scene = arena();
  scene.define("monsters", "biter");
  define_brute(scene, spec::aimed("self", R"({"effect": "summon", "monster": "biter", "count": "2"})"));
  scene.meet({{"brute", 1}});
  EXPECT_FALSE(play_orders(scene).has<Attacked>());
  EXPECT_EQ(forecast_of(scene, 1).performers, 2);
  EXPECT_EQ(play_orders(scene).all<Attacked>().size(), 2);
}

}  // namespace

}  // namespace delvewick::game
