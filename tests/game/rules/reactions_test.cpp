#include <functional>

#include <fmt/ranges.h>
#include "game/rules/queries/tactics.h"
#include "tests/game/rules/arena.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;

const std::string tagging = R"({"effect": "inflict", "status": "tag"})";

struct ReactionOccasion {
  std::string_view event;
  // Makes it happen to the first hero, who faces a dummy and a brute that winds up.
  std::function<Story(Scenario&)> cause;
  std::optional<CombatantRef> other;
};

Story bitten(Scenario& scene, bool hits) {
  scene.state.fight->ranks[0].intent = {.kind = IntentKind::attack, .target = 0};
  return play_until_swing(scene, hits);
}

Story stung(Scenario& scene, int hero, int hit_points) {
  scene.hero(hero).hit_points = hit_points;
  scene.state.fight->ranks[1].intent = {.kind = IntentKind::ability, .target = hero};
  return play_orders(scene);
}

std::vector<ReactionOccasion> occasions_for_a_hero() {
  const CombatantRef dummy = FoeRef{{"dummy"}, 0, 0};
  const CombatantRef brute = FoeRef{{"brute"}, 1, 0};
  const auto using_skill = [](const std::string& fields, int target) {
    return [=](Scenario& scene) { return try_skill(scene, fields, target); };
  };
  return {
      {"hit", [](Scenario& scene) { return play_until_swing(scene, true, {{0, order::FightRank{0}}}); },
       dummy},
      {"miss", [](Scenario& scene) { return play_until_swing(scene, false, {{0, order::FightRank{0}}}); },
       dummy},
      {"struck", [](Scenario& scene) { return bitten(scene, true); }, dummy},
      {"dodge", [](Scenario& scene) { return bitten(scene, false); }, dummy},
      {"wound", using_skill(spec::aimed("foe", spec::damage(1)), 1), brute},
      {"kill", using_skill(spec::aimed("foe", spec::damage(1000)), 0), std::nullopt},
      {"hurt", [](Scenario& scene) { return stung(scene, 0, 500); }, brute},
      {"death", [](Scenario& scene) { return stung(scene, 0, 1); }, brute},
      {"ally_falls", [](Scenario& scene) { return stung(scene, 2, 1); }, brute},
      {"cast", [](Scenario& scene) { return play_orders(scene, {{0, order::Cast{{"zap"}, 1}}}); }, brute},
      {"heal", using_skill(spec::aimed("ally", R"({"effect": "heal", "dice": "5"})"), 2), HeroRef{2}},
      {"inflict", using_skill(spec::aimed("ally", spec::inflict("boon")), 3), HeroRef{3}},
      {"interrupt", using_skill(spec::aimed("foe", R"({"effect": "interrupt"})"), 1), brute},
      {"guard", [](Scenario& scene) { return play_orders(scene, {{0, order::Guard{}}}); }, std::nullopt},
      {"swap", [](Scenario& scene) { return play_orders(scene, {{0, order::Swap{4}}}); }, HeroRef{0}},
      {"victory", using_skill(spec::aimed("foes", spec::damage(1000)), 0), std::nullopt},
  };
}

TEST(Reactions, EachOfAHerosEventsComesOnItsOccasionWithItsOther) {
  Scenario base = arena();
  define_brute(base, spec::aimed("foe", spec::damage(5), R"("wind_up": "rears")"));
  base.define("spells", "zap", spec::aimed("foe", spec::damage(1)));
  base.hero(0).spells = {{"zap"}};
  base.hero(0).spell_points = base.hero(0).max_spell_points = 5;
  base.meet({{"dummy", 1}, {"brute", 1}});
  for (const auto& [event, cause, other] : occasions_for_a_hero()) {
    SCOPED_TRACE(event);
    Scenario scene = base;
    scene.give_passive(0, spec::reaction(event, other ? "other" : "self", tagging, R"("verb": "reacts")"));
    Scenario quiet = scene;
    EXPECT_FALSE(play_orders(quiet).has<Reacted>());
    const Story story = cause(scene);
    ASSERT_EQ(story.all<Reacted>().size(), 1);
    EXPECT_EQ(story.first<Reacted>().verb, "reacts");
    EXPECT_EQ(story.all<StatusGained>().back().target, other.value_or(HeroRef{0}));
  }
}

TEST(Reactions, SkillAndRoundEndComeEveryRoundAndFightStartOnceEvenForTheSummoned) {
  Scenario scene = arena();
  scene.give_passive(0, spec::reaction("skill", "self", tagging));
  scene.give_passive(1, spec::reaction("round_end", "self", tagging));
  scene.define("monsters", "herald", spec::reaction("fight_start", "self", tagging));
  EXPECT_EQ(scene.meet({{"herald", 2}}).all<Reacted>().size(), 2);
  EXPECT_EQ(play_orders(scene).all<Reacted>().size(), 2);
  EXPECT_EQ(play_orders(scene, {{0, order::Guard{}}}).all<Reacted>().size(), 1);
  EXPECT_EQ(
      try_skill(scene, spec::aimed("self", R"({"effect": "summon", "monster": "herald", "count": "1"})"))
          .all<Reacted>()
          .size(),
      3);
}

TEST(Reactions, InterruptedComesToEachMemberOfTheRank) {
  Scenario scene = arena();
  define_brute(scene, spec::aimed("foe", spec::damage(5), R"("wind_up": "rears")"),
               spec::reaction("interrupted", "other", spec::damage(7)));
  scene.meet({{"brute", 3}});
  try_skill(scene, spec::aimed("rank", R"({"effect": "interrupt"})"));
  EXPECT_EQ(wounds_of(scene.hero(0)), 21);
}

TEST(Reactions, ExpireComesWhenAStatusRunsOutButNotWhenItIsCured) {
  Scenario scene = arena_with_dummies(2);
  scene.define("statuses", "fuse", R"("turns": 2, )" + spec::reaction("expire", "self", spec::damage(30)));
  EXPECT_FALSE(try_skill(scene, spec::aimed("foes", spec::inflict("fuse"))).has<Damaged>());
  try_skill(scene, spec::aimed("foe", R"({"effect": "cure", "all": "harmful"})"), 1);
  EXPECT_EQ(wounds_of(scene.foe(0)), 30);
  EXPECT_EQ(wounds_of(scene.foe(1)), 0);
}

TEST(Reactions, EachRecipientIsWhoItsNameSays) {
  const std::map<std::string, std::string> expected{{"self", "h1"},
                                                    {"other", "f10"},
                                                    {"own_group", "h0 h1 h2"},
                                                    {"other_group", "f10 f11"},
                                                    {"behind_other", "f20 f21"},
                                                    {"allies", "h0 h1 h2 h3 h4 h5"},
                                                    {"weakest_ally", "h4"},
                                                    {"foes", "f00 f01 f10 f11 f20 f21"}};
  for (const std::string_view to : names_of(Recipient{})) {
    Scenario scene = arena_with_dummies(3, 2);
    scene.hero(4).hit_points = 9;
    scene.give_passive(1, spec::reaction("wound", to, tagging));
    std::vector<std::string> reached;
    for (const StatusGained& gained :
         play_orders(scene, {{1, new_skill(scene, 1, spec::aimed("foe", spec::damage(1)), 1)}})
             .all<StatusGained>()) {
      const auto* foe = std::get_if<FoeRef>(&gained.target);
      reached.push_back(foe ? fmt::format("f{}{}", foe->rank, foe->index)
                            : fmt::format("h{}", std::get<HeroRef>(gained.target).index));
    }
    if (to == "random_foe") {
      EXPECT_THAT(reached, ElementsAre(testing::StartsWith("f")));
    } else {
      EXPECT_EQ(fmt::format("{}", fmt::join(reached, " ")), expected.at(std::string{to}));
    }
  }
}

TEST(Reactions, ACooldownIsWaitedOutAndHeroesShareARelics) {
  Scenario scene = arena_with_dummies();
  scene.define("relics", "drum", spec::reaction("round_end", "self", tagging, R"("cooldown": 2)"));
  scene.state.party.relics = {{"drum"}};
  for (const int times : {1, 0, 1, 0}) EXPECT_EQ(play_orders(scene).all<Reacted>().size(), times);
}

TEST(Reactions, TwoThatAnswerEachOtherStopAtOnceAndALongChainAtThreeDeep) {
  Scenario scene = arena();
  define_brute(scene, spec::aimed("self", spec::inflict("boon")),
               spec::reaction("hurt", "other", spec::damage(1)));
  scene.give_passive(0, spec::reaction("hurt", "other", spec::damage(1)));
  scene.meet({{"brute", 1}});
  EXPECT_EQ(try_skill(scene, spec::aimed("foe", spec::damage(1))).all<Reacted>().size(), 2);

  Scenario chain = arena_with_dummies();
  for (const auto& [cause, result] :
       {std::pair{"physical", "fire"}, {"fire", "cold"}, {"cold", "shock"}, {"shock", "acid"}})
    chain.give_passive(0, spec::reaction("wound", "other", spec::damage(1, result),
                                         fmt::format(R"("if": {{"element": "{}"}})", cause)));
  EXPECT_EQ(try_skill(chain, spec::aimed("foe", spec::damage(1))).all<Damaged>().back().element,
            Element::shock);
}

TEST(Reactions, OneDeathSetsOffTheSameReactionInTheNext) {
  Scenario scene = arena();
  scene.define("monsters", "bomb",
               R"("hit_points": "5", )" + spec::reaction("death", "own_group", spec::damage(5)));
  scene.meet({{"bomb", 3}});
  const Story story = try_skill(scene, spec::aimed("foe", spec::damage(5)));
  EXPECT_EQ(story.all<LifeChanged>().size(), 3);
  EXPECT_EQ(story.all<Reacted>().size(), 2);
}

TEST(Reactions, AHerosOwnStatusIsNeitherAnAttackerNorTheHerosDoing) {
  Scenario scene = arena_with_dummies();
  scene.define("statuses", "rot", spec::reaction("round_end", "self", spec::damage(1) + "," + tagging));
  scene.give_passive(0, spec::reaction("hurt", "other", spec::damage(50)));
  scene.give_passive(0, spec::reaction("inflict", "other", spec::damage(50)));
  scene.give_passive(0, spec::modifier("status_turns", 5));
  scene.afflict(0, "rot");
  EXPECT_EQ(play_orders(scene).first<StatusGained>().status.turns, 3);
  EXPECT_EQ(wounds_of(scene.hero(0)), 1);
}

TEST(Reactions, AShareIsOfTheDamageThatSetOneOff) {
  Scenario scene = arena_with_dummies();
  scene.hero(0).hit_points = 100;
  scene.give_passive(0, spec::reaction("wound", "self", R"({"effect": "heal", "share_percent": 50})"));
  try_skill(scene, spec::aimed("foe", spec::damage(80)));
  EXPECT_EQ(scene.hero(0).hit_points, 140);
}

}  // namespace

}  // namespace delvewick::game
