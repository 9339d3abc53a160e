#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "engine/proof/proof.h"
#include "engine/story/proof/campaign_proof.h"
#include "game/campaign/checks/picture_check.h"
#include "game/campaign/dungeon_plan.h"

namespace delvewick::game {

/// A problem that would stop a player, and where it is.
struct PlanFault {
  /// 0 for a fault of the outline, the story or a picture.
  int depth = 0;
  std::string words;
  /// On that depth: the places to mark, and for a dead end the way there from the arrival.
  std::vector<Cell> cells;
  std::vector<PartyMove> moves;
  /// If the proof across floors found it.
  std::optional<story::StoryFault> story;
  /// If the floor's own check found it.
  std::optional<FaultKind> kind;

  /// The words, after the depth.
  std::string sentence() const;
};

struct PlanCheck {
  /// Each generated depth is tried with them all.
  std::vector<std::string> seeds;
  PictureCheck pictures;
  story::ProofScope scope = story::ProofScope::ending;
  /// Once another thread sets it, the check ends soon, and what it returns means nothing.
  const std::atomic<bool>* stop = nullptr;
};

/// Each problem that would stop a player on any depth: a faulty level, a misplaced goal, a preset that gives
/// no level, a theme that cannot be drawn, or a fault of a campaign's story. An empty plan means the
/// generated dungeon.
std::vector<PlanFault> find_plan_faults(const World& world, const std::shared_ptr<const DungeonPlan>& plan,
                                        const PlanCheck& check);

/// Their sentences.
std::vector<std::string> plan_faults(const World& world, const std::shared_ptr<const DungeonPlan>& plan,
                                     const std::vector<std::string>& seeds, const PictureCheck& pictures = {},
                                     story::ProofScope scope = story::ProofScope::ending);

/// Checks only that the themes can be drawn, which is enough for the game's own presets.
std::vector<std::string> theme_faults(const Content& content, const PictureCheck& pictures);

}  // namespace delvewick::game
