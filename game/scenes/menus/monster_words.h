#pragma once

#include <string>
#include <vector>

#include "game/scenes/context/view_context.h"

// The bestiary's account of a monster. It gives no damage, which depends on the depth and the difficulty.
namespace delvewick::scenes {

/// "Healer", or "Boss". Empty for a kind that has no role.
std::string role_of(const Phrases& phrases, const game::MonsterKind& kind);

/// Each move that winds up, with its answers.
std::vector<std::string> big_move_lines(const ViewContext& context, const game::MonsterKind& kind);
/// Its attacks, and its other moves.
std::vector<std::string> move_lines(const ViewContext& context, const game::MonsterKind& kind);
/// What it does unannounced: when it is struck or killed, say, or as a boss weakens.
std::vector<std::string> reaction_lines(const ViewContext& context, const game::MonsterKind& kind);

}  // namespace delvewick::scenes
