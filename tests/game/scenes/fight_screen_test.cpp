#include <gmock/gmock.h>

#include "game/rules/queries/combatants.h"
#include "game/rules/queries/skills.h"
#include "game/scenes/combat/round_preview.h"
#include "game/scenes/words/descriptions.h"
#include "tests/game/scenes/corridors.h"
#include "tests/game/scenes/tour.h"

namespace delvewick::scenes {
namespace {

using testing::HasSubstr;
using testing::Not;

// Monsters and skills with no dice in them, so that these tests hold whatever the shipped numbers are.
constexpr const char* fight_mod = R"({"format": "delvewick-content", "version": 1,
  "rules": {"surprise_chance": 0, "guard_damage_percent": 50, "guard_big_move_percent": 25, "rout_levels": 3},
  "skills": [
    {"id": "bash", "name": "Bash", "description": "Interrupts.", "classes": ["fighter"], "cooldown": 3,
     "quick": true, "aim": "foe", "effects": [{"effect": "interrupt"}]},
    {"id": "cleave", "name": "Hook", "description": "Drags.", "classes": ["fighter"], "quick": true,
     "aim": "rank", "effects": [{"effect": "shift", "to": "front"}, {"effect": "inflict", "status": "itching"}]},
    {"id": "cover", "name": "Cover", "description": "Covers.", "classes": ["fighter"], "quick": true, "aim": "ally",
     "effects": [{"effect": "draw_attacks"}], "also": [{"to": "self", "effects": [{"effect": "guard"}]}]}],
  "statuses": [
    {"id": "itching", "name": "Itching", "description": "It stings.", "gain_verb": "itches", "turns": 3, "strength": 2,
     "reactions": [{"on": "round_end", "to": "self", "effects": [{"effect": "damage", "per_strength": 1}]}]}],
  "monsters": [
    {"id": "troll", "name": "Troll", "description": "Big.", "advice": "Mind the club.", "glyph": "T",
     "family": "humanoid", "level": 9, "hit_points": "900", "armour_class": 5, "experience": 1,
     "attacks": [{"verb": "claws", "damage": "1"}], "pattern": ["Overhead smash"],
     "abilities": [{"name": "Overhead smash", "verb": "smashes", "wind_up": "raises its club", "aim": "foe",
                    "break_damage": 800, "effects": [{"effect": "damage", "dice": "40"}]}]},
    {"id": "kobold", "name": "Kobold", "description": "Small.", "glyph": "K", "family": "humanoid", "level": 1,
     "hit_points": "900", "armour_class": 5, "experience": 1, "attacks": [{"verb": "stabs", "damage": "1"}],
     "abilities": [{"verb": "spits", "aim": "foe", "effects": [{"effect": "damage", "dice": "12"}]}]},
    {"id": "yeti", "name": "Yeti", "description": "Shaggy.", "glyph": "Y", "family": "beast", "level": 9,
     "hit_points": "900", "armour_class": 5, "experience": 1, "attacks": [{"verb": "claws", "damage": "1"}],
     "phases": [{"below_percent": 80,
                 "opening": {"verb": "roars", "aim": "foes", "effects": [{"effect": "damage", "dice": "11"}]}}]},
    {"id": "skeleton", "name": "Skeleton", "description": "Bony.", "glyph": "s", "family": "undead", "level": 9,
     "hit_points": "900", "armour_class": 5, "experience": 1, "rules": ["shields"],
     "attacks": [{"verb": "hacks", "damage": "1"}]},
    {"id": "wraith", "name": "Wraith", "description": "Cold.", "glyph": "W", "family": "undead", "level": 9,
     "hit_points": "900", "armour_class": 5, "experience": 1, "attacks": [{"verb": "chills", "damage": "1"}],
     "pattern": ["Wail of the drowned"],
     "abilities": [{"name": "Wail of the drowned", "verb": "wails", "wind_up": "draws breath", "aim": "foes",
                    "spell": true, "effects": [{"effect": "damage", "dice": "30", "element": "cold"},
                                               {"effect": "inflict", "status": "itching"}]}]}]})";

/// Begins a fight with heroes of 100 hit points, the first of whom is a fighter.
void begin_fight(Player& player, std::vector<GroupMembers> members) {
  const Settings settings = player.context().settings;
  player.folder().write("mods/fights.json", fight_mod);
  player.restart();
  ASSERT_THAT(player.app().bad_mods(), testing::IsEmpty());
  player.context().settings = settings;
  DrawnLevel drawn = corridor_with(members.front().type);
  drawn.level.monsters.front().members = std::move(members);
  player.start_on(drawn);
  player.tap("W", 2);
  game::State state = player.state();
  state.fight.value().surprise = game::Surprise::nobody;
  for (game::Hero& hero : state.party.heroes) hero.hit_points = hero.max_hit_points = 100;
  player.resume(state);
}

class FightScreen : public testing::Test {
 protected:
  /// Every intent that is aimed at one hero is aimed at `target`.
  void meet(std::vector<GroupMembers> members, int target = 1) {
    begin_fight(player, std::move(members));
    change([&](game::State& state) {
      for (game::Rank& rank : state.fight->ranks) {
        const bool has_ability = rank.kind.name != "skeleton";
        rank.intent = {has_ability ? game::IntentKind::ability : game::IntentKind::attack, 0, 0, target,
                       has_ability && rank.kind.name != "kobold"};
        for (game::Foe& foe : rank.foes) foe.statuses = {};
      }
    });
  }
  void change(const std::function<void(game::State&)>& edit) {
    game::State state = player.state();
    edit(state);
    player.resume(state);
  }
  void all_guard(int heroes = 6) { player.tap("G", heroes); }
  int round() { return player.state().fight.value().round; }
  const game::Hero& hero(int index) { return player.state().party.heroes.at(index); }
  int lines_with(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(
        player.context().session().message_log.messages(),
        [&](const Message& line) { return line.text.find(text) != std::string::npos; }));
  }
  float x_of(std::string_view text) {
    float x = -1;
    for (const platform::Caption& caption : player.captions())
      x = caption.text == text && x < 0 ? caption.area.x : x;
    return x;
  }

  Player player;
};

TEST_F(FightScreen, AnAbilityWithNoNameShowsItsVerbItsTargetAndItsDamage) {
  meet({{"kobold", 1}});
  EXPECT_THAT(player.screen(), HasSubstr("spits\n~12\nat " + hero(1).name));
}

TEST_F(FightScreen, ThePreviewIsWhatTheRoundThenDoes) {
  using namespace game::order;
  meet({{"kobold", 1}, {"troll", 1}});
  change([](game::State& state) {
    state.fight->ranks[1].intent.winding_up = false;
    state.party.heroes[1].statuses.active = {{{"itching"}, 2, 3}};
  });
  const game::State start = player.state();
  const std::vector<std::vector<game::Order>> plans{{FightRank{}, FightRank{}},
                                                    {FightRank{}, Guard{}},
                                                    {Swap{1}, FightRank{}},
                                                    {UseSkill{{"bash"}, 1}, Guard{}},
                                                    {UseSkill{{"cover"}, 1}, FightRank{}},
                                                    {UseSkill{{"cover"}, 1}, Swap{4}}};
  std::set<std::vector<int>> outcomes;
  for (std::vector<game::Order> orders : plans) {
    orders.resize(start.party.heroes.size(), Guard{});
    game::Campaign campaign = or_throw(game::Campaign::resume(player.context().world, start));
    const RoundPreview preview{campaign, orders};
    ASSERT_TRUE(campaign.run(game::FightRound{orders}));
    std::vector<int> losses;
    for (int index = 0; index < std::ssize(orders); ++index) {
      const game::Hero& after = campaign.state().party.heroes[preview.place_of(index)];
      EXPECT_EQ(after.name, start.party.heroes[index].name);
      losses.push_back(100 - after.hit_points);
      EXPECT_EQ(preview.threat_to(index).damage, 100 * losses.back())
          << outcomes.size() << ", hero " << index;
    }
    outcomes.insert(losses);
  }
  EXPECT_EQ(outcomes.size(), plans.size());
}

TEST_F(FightScreen, ACardWarnsOfDeathUntilAnOrderAnswersIt) {
  meet({{"kobold", 1}}, 0);
  change([](game::State& state) { state.party.heroes[0].hit_points = 11; });
  EXPECT_THAT(player.screen(), HasSubstr("~12 Could die"));
  player.tap("R");
  EXPECT_EQ(round(), 0);
  EXPECT_THAT(player.screen(), HasSubstr(hero(0).name + " could die"));
  player.tap("G");
  EXPECT_THAT(player.screen(), testing::AllOf(HasSubstr("~6\n"), Not(HasSubstr("Could die"))));
  player.tap("R");
  EXPECT_EQ(hero(0).hit_points, 5);
}

TEST_F(FightScreen, RepeatAndAutoFightHoldBackOnceForEachStageOfABigMove) {
  for (const char* key : {"R", "A"}) {
    meet({{"troll", 1}});
    EXPECT_THAT(player.screen(),
                testing::AllOf(HasSubstr("WINDING UP"), HasSubstr("~40 next"), HasSubstr("interrupt")));
    player.tap(key);
    EXPECT_EQ(round(), 0);
    EXPECT_THAT(player.screen(), HasSubstr("is winding up"));
    player.tap(key);
    if (key == std::string{"R"}) player.tap(key);
    EXPECT_EQ(round(), 1);
    EXPECT_THAT(player.screen(), testing::AllOf(HasSubstr("LANDS NOW"), HasSubstr("lands this round")));
  }
}

TEST_F(FightScreen, APhaseThatOpensWithDamageIsToldBeforeItComes) {
  begin_fight(player, {{"yeti", 1}});
  EXPECT_THAT(player.screen(), testing::AllOf(HasSubstr("Below 720 HP, the Yeti roars"), HasSubstr("~11")));
}

TEST_F(FightScreen, TappingRepeatDoesNotGoStraightThroughItsWarning) {
  meet({{"troll", 1}});
  for (int tap = 0; tap < 3; ++tap) {
    player.hold("R");
    player.release("R");
    player.wait(0.12);
  }
  EXPECT_EQ(round(), 0);
}

TEST_F(FightScreen, AnInterruptIsAimedAtTheBigMoveAndThenCoolsDown) {
  meet({{"kobold", 1}, {"troll", 1}});
  player.tap("1");
  player.tap("Return");
  EXPECT_THAT(player.screen(), HasSubstr("INTERRUPTED"));
  player.tap("R");
  EXPECT_EQ(lines_with("The Troll is interrupted!"), 1);
  EXPECT_THAT(player.screen(), HasSubstr("wait 2"));
  player.tap("1");
  EXPECT_EQ(lines_with("Ready in 2 rounds."), 1);
}

TEST_F(FightScreen, ADraggedRankMovesOutOfItsShieldAndItsStatusIsToldOnce) {
  meet({{"skeleton", 1}, {"kobold", 4}});
  EXPECT_THAT(player.screen(), HasSubstr("Shielded"));
  EXPECT_LT(x_of("Skeleton"), x_of("Kobolds"));
  player.tap("2");
  player.tap("Return");
  all_guard(5);
  EXPECT_GT(x_of("Skeleton"), x_of("Kobolds"));
  EXPECT_THAT(player.screen(), testing::AllOf(Not(HasSubstr("Shielded")), HasSubstr("Itching\n2\n2\n")));
  EXPECT_EQ(lines_with("itches"), 1);
  EXPECT_EQ(lines_with("Itching: 8 damage to the Kobolds."), 1);
  EXPECT_EQ(lines_with("Kobold takes"), 0);
}

TEST_F(FightScreen, RememberedOrdersFollowHeroesWhoChangePlaces) {
  meet({{"skeleton", 1}});
  const std::string guard = hero(0).name;
  const std::string mover = hero(1).name;
  for (const char* key : {"G", "X", "1", "R", "R"}) player.tap(key);
  ASSERT_EQ(round(), 2);
  EXPECT_EQ(hero(0).name, mover);
  EXPECT_EQ(lines_with(guard + " guards."), 2);
  EXPECT_EQ(lines_with(mover + " guards."), 0);

  change([](game::State& state) { state.fight->ranks[0].foes[0].hit_points = 1; });
  player.tap("A");
  ASSERT_FALSE(player.state().fight);
  EXPECT_EQ(hero(0).name, guard);
  EXPECT_EQ(lines_with("swaps places"), 0);
}

TEST_F(FightScreen, RepeatKeepsTheOrdersThatWereGiven) {
  meet({{"kobold", 1}});
  for (const char* key : {"3", "Return", "R"}) player.tap(key);
  EXPECT_EQ(hero(0).hit_points, 94);
  EXPECT_EQ(hero(1).hit_points, 100);
}

TEST_F(FightScreen, OneKeyRoutsOnlyAWeakGroup) {
  meet({{"kobold", 2}});
  EXPECT_THAT(player.screen(), Not(HasSubstr("Rout them")));
  player.tap("O");
  ASSERT_TRUE(player.state().fight);
  change([](game::State& state) {
    for (game::Hero& one : state.party.heroes) one.level = 9;
  });
  EXPECT_THAT(player.screen(), HasSubstr("Rout them"));
  player.tap("O");
  EXPECT_EQ(player.state().run_stats.routs, 1);
  EXPECT_THAT(player.screen(), Not(HasSubstr("Round")));
}

TEST_F(FightScreen, EveryDeviceReachesTheDetails) {
  meet({{"troll", 1}});
  player.plug_in_pad();
  const auto expect_details = [&] {
    EXPECT_THAT(player.screen(), testing::AllOf(HasSubstr("Mind the club."), HasSubstr("Interrupt it"),
                                                HasSubstr("800 more damage")));
    player.tap("Escape");
    EXPECT_THAT(player.screen(), Not(HasSubstr("ANSWERS")));
  };
  player.tap("Tab");
  expect_details();
  player.tap("Pad Back");
  expect_details();
  player.click("Details");
  expect_details();
}

TEST_F(FightScreen, HintsComeOneARound) {
  meet({{"skeleton", 1}});
  player.context().settings.hints = true;
  change([](game::State&) {});
  const std::array hints{"Give each hero", "Each rank shows", "Skills do"};
  for (const char* expected : hints) {
    for (const char* hint : hints)
      EXPECT_EQ(player.screen().find(hint) != std::string::npos, hint == expected) << hint;
    player.wait(2.1);
    all_guard();
  }
}

TEST_F(FightScreen, TheFirstHintIsTheBasicOneAndAWindUpNamesWhoCanStopIt) {
  meet({{"troll", 1}});
  player.context().settings.hints = true;
  change(
      [](game::State& state) { state.fight->ranks[0].intent = {game::IntentKind::ability, 0, 0, 0, true}; });
  EXPECT_THAT(player.screen(), HasSubstr("Give each hero"));
  EXPECT_THAT(player.screen(), HasSubstr("interrupt it with " + hero(0).name + "'s Bash"));
}

TEST_F(FightScreen, FightIsInTheSamePlaceForEveryHero) {
  meet({{"skeleton", 1}});
  std::set<float> places;
  for (int given = 0; given < 5; ++given) {
    const auto& captions = player.captions();
    places.insert(
        captions.at(std::ranges::find(captions, "Fight", &platform::Caption::text) - captions.begin())
            .area.y);
    player.tap("G");
  }
  EXPECT_EQ(places.size(), 1);
}

TEST_F(FightScreen, APlateSaysThatItsRankReflectsSpells) {
  meet({{"crystal_crab", 1}});
  EXPECT_THAT(player.screen(), HasSubstr("Reflects spells"));
}

TEST_F(FightScreen, AStatusOrASkillWithNoPictureGetsAPlainOne) {
  meet({{"kobold", 1}});
  const game::Content& content = player.context().content();
  EXPECT_EQ(icon_of(content, game::StatusId{"itching"}), "icons/intents/debuff");
  EXPECT_EQ(icon_of(content, game::StatusId{"asleep"}), "icons/statuses/asleep");
  EXPECT_EQ(icon_of(content, game::SkillId{"juggle"}), "icons/ui/skill");
}

void tour_a_crowded_fight(platform::PixelSize size, int text_size) {
  Tour tour{size, text_size};
  Player& player = tour.player;
  begin_fight(player, {{"skeleton", 3}, {"troll", 2}, {"kobold", 4}, {"wraith", 1}});
  player.context().settings.hints_seen.clear();
  game::State state = player.state();
  const auto afflict = [&](game::Statuses& statuses, std::initializer_list<const char*> kinds) {
    for (const char* kind : kinds)
      statuses.active.push_back({{kind}, 3, 12, player.context().content().statuses[{kind}].passive.rules});
  };
  std::vector<game::Rank>& ranks = state.fight->ranks;
  ranks[0].intent = {game::IntentKind::attack, 0, 0, 0};
  ranks[1].intent = {game::IntentKind::ability, 0, 0, 1};
  ranks[2].intent = {game::IntentKind::ability, 0, 0, 4};
  ranks[3].intent = {game::IntentKind::ability, 0, 0, game::anyone, true};
  afflict(ranks[0].foes[0].statuses, {"burning", "marked", "oiled", "bleeding", "poisoned"});
  afflict(ranks[2].foes[1].statuses, {"asleep", "wet"});
  afflict(state.party.heroes[2].statuses, {"barrier", "poisoned", "wet", "silenced", "blinded"});
  state.party.heroes[1].hit_points = 30;
  state.party.heroes[4].name = "Wolfgang-Ægir Schwarzböc";
  player.resume(state);
  tour.look("intents", "LANDS NOW");
  tour.visit("Tab", "intent_details", "ANSWERS");
  player.tap("R");
  player.tap("1");
  tour.look("skill_targets", "could die");

  for (game::Hero& hero : state.party.heroes) hero.hit_points = 1;
  state.party.heroes[2].statuses = {};
  for (game::Rank& rank : ranks) rank.intent.kind = game::IntentKind::wait;
  ranks[3].intent = {game::IntentKind::ability};
  player.resume(state);
  player.tap("R", 2);
  tour.look("defeat", "The Wraith wails. That hurt you most");
  EXPECT_THAT(player.screen(), HasSubstr("Silence the caster."));
  player.tap("Return");
  EXPECT_THAT(player.screen(), HasSubstr("Enter the dungeon"));
}

TEST(CrowdedFight, IsReadableInTheSmallestWindowWithTheLargestText) {
  tour_a_crowded_fight({1024, 600}, 130);
}
TEST(CrowdedFight, IsReadableInFullHd) { tour_a_crowded_fight({1920, 1080}, 100); }

}  // namespace
}  // namespace delvewick::scenes
