#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/bots/judgement/handicaps.h"
#include "game/rules/model/commands.h"
#include "game/rules/model/situation.h"

namespace delvewick::sim {

enum class BotKind { careful, novice, reckless };
constexpr auto names_of(BotKind) { return names("careful", "novice", "reckless"); }

/// What a hero is to grow into.
struct HeroGoal {
  /// Taken up as soon as the hero qualifies.
  std::optional<game::ClassId> hero_class;
  /// Followed once the hero has its class. With none, the recommended one is.
  std::optional<game::PathId> path;
};

/// By place in the party. It may be shorter than the party.
using HeroGoals = std::vector<HeroGoal>;

/// In an adventure a bot plans across floors, comes back to what it could not do before, and tries a talk's
/// choices afresh each time. A generated dungeon needs none of that.
enum class DungeonKind : std::uint8_t { generated, adventure };

/// Gives a player's next command, or nothing if it can think of none. It goes by the party's map, the groups
/// in view and the descriptions of monsters and items, and remembers one game.
using Bot = std::function<std::optional<game::Command>(game::Situation)>;

/// Explores every level, plans every round, equips, heals, camps, shops, and retreats to town.
Bot careful_bot(HeroGoals goals = {}, Handicaps without = {}, DungeonKind dungeon = DungeonKind::generated);

/// Explores and shops too, but takes what is recommended, heals late and answers only the loudest warnings.
Bot novice_bot(HeroGoals goals = {}, Handicaps without = {}, DungeonKind dungeon = DungeonKind::generated);

/// Heads for the stairs, and only attacks.
Bot reckless_bot(Handicaps without = {}, DungeonKind dungeon = DungeonKind::generated);

}  // namespace delvewick::sim
