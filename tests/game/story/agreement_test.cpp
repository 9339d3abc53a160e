#include <cstdlib>
#include <map>

#include "engine/proof/proof.h"
#include "engine/story/proof/campaign_proof.h"
#include "engine/story/story_text.h"
#include "tests/game/story/every_game.h"
#include "tests/game/story/told_scenario.h"

namespace delvewick::game {
namespace {

constexpr int most_states_played = 1500;

/// Nothing if a floor fails its own proof, which `check` asks first.
std::optional<story::CampaignMap> map_of(const RandomCampaign& campaign, const story::Story& tale) {
  story::CampaignMap map;
  for (const Level& level : campaign.levels) {
    if (!story::depends_on_story(tale, level) && !prove(level).holds()) return std::nullopt;
    map.floors.push_back({campaign.is_generated[level.depth - 1] ? nullptr : &level});
  }
  return map;
}

bool has_story_fault(const story::CampaignProof& proof, story::StoryFaultKind kind,
                     std::string_view subject) {
  return std::ranges::any_of(proof.faults, [&](const story::StoryFault& fault) {
    return fault.kind == kind && fault.subject == subject;
  });
}

void compare_with_play(story::Story tale, const story::CampaignProof& proof, const EveryGame& played,
                       std::map<std::string, int>& tally) {
  using enum story::StoryFaultKind;
  const auto compare = [&](const std::string& sort, bool is_reported, bool is_true,
                           const std::string& subject) {
    EXPECT_EQ(is_reported, is_true) << sort << ' ' << subject;
    ++tally[is_true ? sort : "not " + sort];
  };
  compare("lost ending", has_story_fault(proof, no_ending, ""), !played.can_always_end, "");
  if (!played.can_always_end) return;
  compare("stuck quest", has_story_fault(proof, stuck_quest, "q"), !played.can_always_settle_quest, "");
  for (const std::string& flag : tale.flags)
    compare("unset flag", has_story_fault(proof, never_set, flag), !played.flags_set.contains(flag), flag);
  story::visit_texts(tale, [&](const std::string& key, const std::string& text) {
    if (key.starts_with("events.") && !key.ends_with("answers"))
      compare("unseen line", has_story_fault(proof, never_shown, key), !played.texts_shown.contains(text),
              text);
  });
}

TEST(CampaignProofAndBruteForce, ReportTheSameFaults) {
  const char* sweep = std::getenv("DELVEWICK_SWEEP");
  const int count = sweep == nullptr ? 60 : std::stoi(sweep);
  std::map<std::string, int> tally;
  for (int number = 0; number < count && !HasFailure(); ++number) {
    Random random = Random::stream("campaigns", "random", number);
    const RandomCampaign campaign = random_campaign(random);
    SCOPED_TRACE(fmt::format("campaign {}: {}", number, campaign.sections));
    const story::Story tale = or_throw(story_from(campaign.sections));
    const std::optional<story::CampaignMap> map = map_of(campaign, tale);
    const std::optional<EveryGame> played =
        map ? play_every_game(campaign, tale, most_states_played) : std::nullopt;
    if (played)
      compare_with_play(tale, story::prove_campaign(tale, *map, story::ProofScope::everything), *played,
                        tally);
  }
  for (const auto& [sort, times] : tally) RecordProperty(sort, times);
  EXPECT_EQ(tally.size(), 8) << "each fault must be both found and ruled out somewhere";
}

}  // namespace
}  // namespace delvewick::game
