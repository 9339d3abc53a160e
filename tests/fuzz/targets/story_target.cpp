#include <algorithm>

#include "engine/story/proof/campaign_proof.h"
#include "engine/story/story_file.h"
#include "game/content/story_ids.h"
#include "game/rules/queries/event_view.h"
#include "game/rules/queries/journal.h"
#include "tests/fuzz/targets/targets.h"

namespace delvewick::fuzz {
namespace {

constexpr int story_states_proved = 2000;

/// The arena, where each event that has a place starts as the party steps onto one of the cells.
Level arena_with_events(const FuzzContext& fuzz_context, const story::Story& story) {
  Level level = fuzz_context.arena();
  std::vector<Cell> cells;
  for (const Cell cell : level.maze.area()) {
    if (level.maze.is_floor(cell)) cells.push_back(cell);
  }
  std::ranges::stable_sort(cells, {}, [&](Cell cell) { return manhattan_distance(cell, arrival(level)); });
  for (std::size_t next = 0; const story::StoryEvent& event : story.events) {
    const bool has_place =
        event.occasion == story::Occasion::site || event.occasion == story::Occasion::trigger;
    if (has_place)
      level.triggers.add({cells[next++ % cells.size()], std::nullopt, {{TriggerVerb::event, event.id}}});
  }
  return level;
}

void ask_all_that_screens_ask(const game::Campaign& campaign) {
  if (campaign.phase() == game::Phase::event) {
    const std::vector<game::ChoiceView> choices = event_view(campaign).choices;
    require(choices.empty() || std::ranges::any_of(choices,
                                                   [](const game::ChoiceView& choice) {
                                                     return !choice.refusal && !choice.takes_answer;
                                                   }),
            "a page holds the party with no choice open");
  }
  journal_of(campaign);
  recap_of(campaign);
  story_ending(campaign);
  for (const story::TownPlace place : every<story::TownPlace>()) keeper_of(campaign, place);
  for (const auto& [depth, visit] : campaign.state().levels) map_marks(campaign, depth);
}

}  // namespace

bool read_as_story(const FuzzContext& fuzz_context, std::string_view input) {
  game::World world = fuzz_context.world();
  Warnings warnings;
  const Result<story::Stories> read =
      story::read_story({}, {{"input", std::string{input}}}, game_ids(world.content), warnings);
  if (!read) return false;
  Level level = arena_with_events(fuzz_context, read->whole);
  story::prove_campaign(read->whole, {{{&level}, {}, {.bosses = {"barrow_king"}, .has_waystone = true}}},
                        story::ProofScope::everything, story_states_proved);

  world.content.story = std::make_shared<const story::Story>(read->whole);
  world.make_level = [level](const std::string&, int depth, const std::string&) mutable {
    level.depth = depth;
    return Result<Level>{level};
  };
  game::Campaign campaign = required(game::Campaign::begin(world, {.seed = "1"}), "no game starts");
  Random dice{hash_bytes(input) + 1};
  for (int count = 0; count < 100; ++count) {
    ask_all_that_screens_ask(campaign);
    play_one(campaign, dice);
  }
  play_on(fuzz_context, world, std::move(campaign), input);
  return true;
}

Seeds story_seeds(const FuzzContext&) { return {source_file("tests/formats/story_version_1.json")}; }

}  // namespace delvewick::fuzz
