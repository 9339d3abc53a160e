#include "engine/story/proof/campaign_proof.h"

#include "tests/game/story/told_scenario.h"

namespace delvewick::game {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Null stands for a generated floor.
story::CampaignProof proof_of(std::string_view sections,
                              const std::vector<const Level*>& levels = {nullptr, nullptr, nullptr}) {
  story::CampaignMap map;
  for (const Level* level : levels) map.floors.push_back({level});
  return story::prove_campaign(or_throw(story_from(sections)), map, story::ProofScope::everything);
}

std::vector<std::string> fault_words(const story::CampaignProof& proof) {
  std::vector<std::string> words;
  std::ranges::transform(proof.faults, std::back_inserter(words), &story::StoryFault::words);
  return words;
}

/// Its goal lies behind a gate that the flag "lever" raises, and the event "door" is started beside it.
Level vault_floor() {
  Level level = DrawnLevel{"-------", "|< .\"&|", "-------"}.level;
  level.triggers.add({{1, 0}, Direction::north, actions_from(R"([{"event": "door"}])")});
  return level;
}

std::string password_story(std::string_view choices_of_hermit) {
  return fmt::format(R"("flags": ["told"], "events": [
    {{"id": "hermit", "on": "site", "depth": 1, "look": "lever", "text": "Yes?", "choices": [{}]}},
    {{"id": "door", "text": "Word?", "choices": [
      {{"text": "Say it", "answers": ["pear"], "clue": "told", "then": {{"do": [{{"set": "lever"}}]}}}}]}}])",
                     choices_of_hermit);
}

constexpr std::string_view polite_choice = R"({"text": "Ask", "then": {"do": [{"set": "told"}]}})";

TEST(CampaignProof, FollowsAPasswordFromOneFloorToAGateOnAnother) {
  const Level vault = vault_floor();
  EXPECT_THAT(fault_words(proof_of(password_story(polite_choice), {nullptr, &vault})), IsEmpty());
}

TEST(CampaignProof, GivesTheChoiceThatLosesThePassword) {
  const Level vault = vault_floor();
  EXPECT_THAT(
      fault_words(proof_of(password_story(fmt::format(R"({}, {{"text": "Insult him"}})", polite_choice)),
                           {nullptr, &vault})),
      ElementsAre(AllOf(HasSubstr("no ending can be reached"),
                        HasSubstr(R"(go down to depth 1, meet 'hermit', choose "Insult him")"))));
}

TEST(CampaignProof, CountsOnNeitherTheDiceNorThePartyNorItsPurse) {
  const Level vault = vault_floor();
  for (const std::string_view terms :
       {R"("chance": 95)", R"("if": "race.dwarf")", R"("cost": {"gold": 1})"}) {
    const std::string choice =
        fmt::format(R"({{"text": "Ask", {}, "then": {{"do": [{{"set": "told"}}]}}}})", terms);
    EXPECT_THAT(fault_words(proof_of(password_story(choice), {nullptr, &vault})),
                ElementsAre(HasSubstr("no ending can be reached")))
        << terms;
  }
}

TEST(CampaignProof, FindsAnEventThatNeverLetsThePartyGo) {
  EXPECT_THAT(fault_words(proof_of(R"("events": [{"id": "bore", "on": "arrive", "depth": 2, "pages": [
    {"id": "a", "text": "And another thing.", "choices": [{"text": "Yes", "then": "a"}]}]}])")),
              ElementsAre(HasSubstr("no ending can be reached")));
}

TEST(CampaignProof, ReportsALineThatIsNeverShownAndAFlagThatIsNeverSet) {
  const story::CampaignProof proof = proof_of(R"("flags": ["left", "right", "both"], "events": [
    {"id": "fork", "on": "start", "text": "Which?", "choices": [
      {"text": "Left", "then": {"do": [{"set": "left"}]}}, {"text": "Right", "then": {"do": [{"set": "right"}]}}]},
    {"id": "later", "on": "goal", "text": "Well?", "choices": [
      {"text": "Boast", "then": [{"if": "left and right", "text": "You took both.", "do": [{"set": "both"}]}]}]}])");
  EXPECT_THAT(
      fault_words(proof),
      ElementsAre(R"("You took both." is never shown: the event 'later', after "Boast", if 'left and right')",
                  "the flag 'both' is never set"));
}

std::string errand_story(std::string_view quest_fields, std::string_view event_fields) {
  return fmt::format(R"("pools": [{{"id": "p", "deal": 1}}],
    "quests": [{{"id": "errand", "name": "E", "pool": "p", "steps": [{{"id": "go", "text": "Go."}}] {}}}],
    "events": [{{"id": "asks", "quest": "errand", "on": "site", "depth": 1, "look": "lever", "do": [{{"quest": "errand", "step": "go"}}]}},
               {{"id": "there", "quest": "errand", "on": "site", "depths": [2, 3], "look": "lever", {}}}])",
                     quest_fields, event_fields);
}

TEST(CampaignProof, ReportsAQuestThatALostFightLeavesOpenForEver) {
  const std::string_view fight =
      R"("if": "quest.errand", "do": [{"fight": "bat"}], "then": {"do": [{"finish": "errand"}]})";
  EXPECT_THAT(fault_words(proof_of(errand_story("", fight))),
              ElementsAre(AllOf(HasSubstr("the quest 'errand' can be neither finished nor closed"),
                                HasSubstr("run from the fight"))));
  EXPECT_THAT(fault_words(proof_of(errand_story(R"(, "closes_if": "goal")", fight))), IsEmpty());
}

TEST(CampaignProof, TriesEachDepthThatASiteCanBeDealtTo) {
  EXPECT_THAT(fault_words(proof_of(errand_story("", R"("if": "depth=2", "do": [{"finish": "errand"}])"))),
              ElementsAre(HasSubstr("neither finished nor closed")));
}

TEST(CampaignProof, RefusesASiteThatMayBeDealtToAnAuthoredFloor) {
  const Level plain = DrawnLevel{"-----", "|< &|", "-----"}.level;
  EXPECT_THAT(
      fault_words(proof_of(R"("events": [{"id": "a", "on": "site", "look": "lever"}])", {nullptr, &plain})),
      ElementsAre(HasSubstr("may be dealt to depth 2")));
}

TEST(CampaignProof, TheCostsOfUnrelatedFlagsAdd) {
  const auto states_for = [](int count) {
    std::string flags = R"("spare")";
    std::string events = R"({"id": "first", "on": "start", "do": [{"set": "spare"}]})";
    std::string lines = R"({"text": "The end."})";
    for (int number = 0; number < count; ++number) {
      flags += fmt::format(R"(, "f{}")", number);
      events += fmt::format(
          R"(, {{"id": "e{0}", "on": "site", "look": "lever", "text": "?", "choices": [{{"text": "Yes", "then": {{"do": [{{"set": "f{0}"}}]}}}}, {{"text": "No"}}]}})",
          number);
      lines += fmt::format(R"(, {{"if": "f{}", "text": "You did."}})", number);
    }
    const story::CampaignProof proof =
        proof_of(fmt::format(R"("flags": [{}], "events": [{}], "recap": [{}])", flags, events, lines));
    EXPECT_THAT(fault_words(proof), IsEmpty());
    return proof.states;
  };
  EXPECT_LE(states_for(60), 10 * states_for(6));
}

TEST(CampaignProof, SaysSoWhenItsBudgetRunsOut) {
  const story::CampaignProof proof = story::prove_campaign({}, {{{}, {}, {}}}, story::ProofScope::ending, 3);
  EXPECT_THAT(proof.faults,
              ElementsAre(testing::Field(&story::StoryFault::kind, story::StoryFaultKind::over_budget)));
}

}  // namespace
}  // namespace delvewick::game
