
#include "tests/game/rules/arena.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;

// Biters nibble for a round before the brute's move ends it.
HarmDone explanation_of(std::string_view effects) {
  Scenario scene = arena();
  scene.define("statuses", "rot", spec::reaction("round_end", "self", spec::damage(600)));
  scene.define("monsters", "biter");
  define_brute(scene, spec::aimed("foes", effects, R"("wind_up": "rears", "spell": true)"));
  scene.meet({{"biter", 6}, {"brute", 1}});
  for (;;) {
    const Story story = play_orders(scene);
    if (story.has<FightEnded>()) return story.first<PartyWiped>().worst_move.value();
  }
}

TEST(Defeat, NamesTheMoveThatDidMostHarmAndItsAnswers) {
  const HarmDone harm = explanation_of(spec::damage(1000));
  EXPECT_EQ(harm.kind.name, "brute");
  EXPECT_EQ(harm.verb, "smashes");
  EXPECT_THAT(harm.answers.list(),
              ElementsAre(Answer::guard, Answer::interrupt, Answer::silence, Answer::kill_first));
}

TEST(Defeat, BlamesADeathBlowStoneOrAStatusOnTheMoveThatBroughtIt) {
  EXPECT_EQ(explanation_of(R"({"effect": "slay"})").verb, "smashes");
  EXPECT_EQ(explanation_of(spec::inflict("stoned")).verb, "smashes");
  const HarmDone harm = explanation_of(spec::inflict("rot"));
  EXPECT_EQ(harm.verb, "smashes");
  EXPECT_TRUE(harm.answers.has(Answer::cure));
}

}  // namespace

}  // namespace delvewick::game
