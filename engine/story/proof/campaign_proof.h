#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"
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
  bool has_town = true;
  /// It opens each floor's shortcut for a party that has the goal.
  bool has_finale = false;
};

enum class StoryFaultKind : std::uint8_t {
  no_ending,
  stuck_quest,
  never_shown,
  never_set,
  misplaced,
  over_budget
};

/// One move of a party. Between two moves it only walks, which changes nothing.
struct StoryStep {
  /// Where it stands as it makes the move. Depth 0 is the town, and a cell counts only on an authored floor.
  int depth = 0;
  Cell cell;
  std::optional<Direction> side;
  /// "use north at 3,4". Empty for a move that is not worth telling.
  std::string words;
  int depth_after = 0;
  Cell cell_after;
  /// Of the floor at `depth` before the move, with the campaign's flags.
  Progress progress;
  /// The id of the event that is open, if any.
  std::string event;
  /// Of the floor at `depth_after`, after the move. Only some steps have it.
  std::optional<Progress> progress_after;
};

struct StoryFault {
  StoryFaultKind kind = StoryFaultKind::no_ending;
  /// A quest, a flag, an event, or the key by which a line is translated.
  std::string subject;
  std::string words;
  /// The places to mark on a map. Depth 0 is no floor.
  int depth = 0;
  std::vector<Cell> cells;
  /// For a dead end, every move that leads there from the start of the game.
  std::vector<StoryStep> way;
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

/// Another thread may set `stop`. The proof then soon returns, and its result means nothing.
CampaignProof prove_campaign(Story story, const CampaignMap& map, ProofScope scope,
                             int budget = campaign_state_budget, const std::atomic<bool>* stop = nullptr);

/// Whether a campaign flag or an event decides where the party can walk. Such a level cannot be proved alone.
bool depends_on_story(const Story& story, const Level& level);

/// Whether that authored floor cannot be proved alone: it depends on the story, has a link or is led to by
/// one.
bool needs_campaign_proof(const Story& story, const CampaignMap& map, int depth);

}  // namespace delvewick::story
