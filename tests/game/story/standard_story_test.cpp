#include "engine/story/deal.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/dungeon_check.h"
#include "game/campaign/load_world.h"
#include "game/campaign/replay.h"
#include "game/campaign/save_file.h"
#include "game/campaign/story_check.h"
#include "game/rules/queries/journal.h"
#include "game/rules/queries/story_facts.h"
#include "tests/game/story/told_scenario.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"
#include "tools/sim/transcript.h"

namespace delvewick::game {
namespace {

const World& standard_world() {
  static const World world = [] {
    Warnings warnings;
    return or_throw(load_world(source_root(), {}, warnings));
  }();
  return world;
}

TEST(StandardStory, PassesTheWholeProof) {
  const story::CampaignProof proof = prove_story(standard_world(), {}, story::ProofScope::everything);
  for (const story::StoryFault& fault : proof.faults) ADD_FAILURE() << fault.words;
  RecordProperty("states", std::to_string(proof.states));
}

TEST(StandardStory, EachSiteThatIsDealtStandsOnItsFloor) {
  const story::Story& tale = *standard_world().content.story;
  const int last = standard_world().content.outline.goal_depth;
  for (const char* seed : {"1", "2", "3"}) {
    const story::Deal deal = story::deal_story(tale, seed, last);
    for (int depth = 1; depth <= last; ++depth) {
      const Level level = or_throw(standard_world().make_level(seed, depth, ""));
      for (const story::StoryEvent& event : tale.events) {
        if (event.occasion != story::Occasion::site) continue;
        const bool stands = std::ranges::any_of(
            level.triggers, [&](const Trigger& trigger) { return event_of(tale, trigger) == &event; });
        EXPECT_EQ(stands, deal[story::place_in(tale.events, event)] == depth)
            << event.id << " in seed " << seed;
      }
    }
  }
}

TEST(StandardStory, AGameIsSavedOnAnyPageAndReplayed) {
  const ScratchFolder folder;
  Warnings warnings;
  Campaign campaign = or_throw(Campaign::begin(standard_world(), {.seed = "1"}));
  Replay replay{campaign};
  int pages = 0;
  sim::play_game(campaign, sim::careful_bot(), {.turns = 600}, [&](const Command& command, Campaign& after) {
    replay.record(command, after);
    if (after.phase() != Phase::event) return;
    ++pages;
    const Campaign loaded =
        or_throw(load_campaign(standard_world(), folder.write("save.json", save_text(after)), warnings));
    EXPECT_TRUE(loaded.state() == after.state());
  });
  EXPECT_GT(pages, 5);
  const Replay read =
      or_throw(load_replay(standard_world(), folder.write("replay.json", replay_text(replay)), warnings));
  EXPECT_EQ(error_of(play_back(read)), "");
}

TEST(StandardStory, AReleasedSaveJoinsItAfterItsFirstCommand) {
  Warnings warnings;
  Campaign campaign = or_throw(
      load_campaign(standard_world(), source_root() / "tests/formats/save_version_2_climb.json", warnings));
  EXPECT_EQ(campaign.state().story.joined_depth, campaign.state().run_stats.deepest);
  ASSERT_TRUE(campaign.run(Face{}));
  ASSERT_EQ(campaign.phase(), Phase::event);
  EXPECT_EQ(open_event(campaign).occasion, story::Occasion::join);
}

TEST(OwnStory, ReplacesTheStandardOneTravelsInTheSaveAndIsPlayedByABot) {
  const ScratchFolder folder;
  folder.write(
      "campaign.json",
      R"({"format": "delvewick-campaign", "version": 2, "name": "Pear", "depths": [{"theme": "caves", "level":
    {"format": "delvewick-level", "version": 2, "width": 4, "height": 1, "cells": ["...."],
     "edges": [{"x": 1, "y": 0, "side": "east", "kind": "gate", "open_if": "let_in"}],
     "features": [{"x": 0, "y": 0, "kind": "entrance"}, {"x": 3, "y": 0, "kind": "goal"}],
     "triggers": [{"x": 1, "y": 0, "side": "north", "on": "use", "look": "lever", "do": [{"event": "door"}]}]}}]})");
  const auto write_story = [&](std::string_view clue) {
    folder.write(
        "story/pear.json",
        fmt::format(R"({{"format": "delvewick-story", "version": 1, "flags": ["told", "let_in"], "events": [
      {{"id": "hint", "on": "start", "text": "Say pear.", "do": [{{"set": "told"}}]}},
      {{"id": "door", "text": "Word?", "choices": [{{"text": "Speak", "answers": ["pear"], "clue": "{}", "then": {{"do": [{{"set": "let_in"}}]}}}}]}}],
      "endings": [{{"id": "ripe", "name": "Ripe", "text": "Sweet.", "if": "let_in"}}]}})",
                    clue));
    Warnings warnings;
    return or_throw(load_campaign_file(standard_world(), folder.path(), warnings));
  };
  EXPECT_THAT(error_of(Campaign::begin(standard_world(), {.seed = "1", .plan = write_story("not told")})),
              testing::HasSubstr("no ending can be reached"));

  const std::shared_ptr<const DungeonPlan> plan = write_story("told");
  EXPECT_THAT(plan_faults(standard_world(), plan, {"1"}, {}, story::ProofScope::everything),
              testing::IsEmpty());
  const ScratchFolder elsewhere;
  Warnings warnings;
  const Campaign begun = or_throw(Campaign::begin(standard_world(), {.seed = "1", .plan = plan}));
  Campaign campaign =
      or_throw(load_campaign(standard_world(), elsewhere.write("save.json", save_text(begun)), warnings));
  EXPECT_THAT(all_parts(*campaign.content().story).quests, testing::IsEmpty());
  EXPECT_THAT(sim::story_transcript(campaign, sim::careful_bot(), {}),
              testing::AllOf(testing::HasSubstr("Say pear."), testing::HasSubstr("> Speak (succeeds)"),
                             testing::HasSubstr("Ending: Ripe")));
}

}  // namespace
}  // namespace delvewick::game
