#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/dungeon/level.h"
#include "engine/story/story.h"

// The proof of a whole campaign, across floors. docs/proof.md gives its rules and its moves.
namespace delvewick::story {

struct CampaignFloor {
  /// Null for a floor that is generated. Such a floor can always be crossed, and its sites reached.
  const Level* level = nullptr;
  /// Those of which a run has one here.
  std::vector<std::string> bosses;
  bool has_waystone = false;
};

struct CampaignMap {
  /// From depth 1 down to the goal.
  std::vector<CampaignFloor> floors;
  /// Triggers that any generated floor may have, such as those of vaults.
  std::vector<Trigger> loose_triggers;
};

enum class StoryFaultKind : std::uint8_t {
  no_ending,
  stuck_quest,
  never_shown,
  never_set,
  misplaced,
  over_budget
};

struct StoryFault {
  StoryFaultKind kind = StoryFaultKind::no_ending;
  /// A quest, a flag, an event, or the key by which a line is translated.
  std::string subject;
  std::string words;
};

struct CampaignProof {
  std::vector<StoryFault> faults;
  /// In all its searches together.
  std::int64_t states = 0;
};

/// Starting a game asks only for an `ending`.
enum class ProofScope : std::uint8_t { ending, everything };

/// The most states for one question. Ten times as many may be spent on all of them.
inline constexpr int campaign_state_budget = 400'000;

CampaignProof prove_campaign(Story story, const CampaignMap& map, ProofScope scope,
                             int budget = campaign_state_budget);

/// Whether a campaign flag or an event decides where the party can walk. Such a level cannot be proved alone.
bool depends_on_story(const Story& story, const Level& level);

}  // namespace delvewick::story
