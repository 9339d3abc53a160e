#pragma once

#include <filesystem>

#include "game/bots/bot.h"

namespace delvewick::sim {

/// With no heroes, the ready-made party.
struct PartyPlan {
  std::vector<game::HeroDesign> heroes;
  HeroGoals goals;
};

Result<PartyPlan> load_party(const game::Content& content, const std::filesystem::path& path,
                             Warnings& warnings);

}  // namespace delvewick::sim
