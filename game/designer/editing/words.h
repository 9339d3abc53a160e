#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/dungeon/level.h"
#include "game/content/content.h"

// Describes the parts of a level in words, for the workbench.
namespace delvewick::designer {

/// "secret_door" as "secret door".
std::string spaced(std::string_view name);

/// "1 switch", "2 switches".
std::string counted(int count, std::string_view thing);

/// "one-way closed door".
std::string edge_name(const Edge& edge);
std::string feature_name(const FeatureKind& kind);

// These describe a thing in one phrase, with all its settings but not its position.
std::string edge_words(const Edge& edge);
std::string feature_words(const FeatureKind& kind);
/// "toggle 'sluice'".
std::string action_words(const TriggerAction& action);
/// "lever, if 'not alarm': toggle 'sluice'".
std::string trigger_words(const Trigger& trigger);
std::string item_words(const FloorItem& item);
std::string conditional_words(const Conditional& conditional);
std::string rank_words(const GroupMembers& rank);
std::string group_words(const MonsterGroup& group);

/// A line for the place, then one for each thing that is there.
std::vector<std::string> describe_cell(const Level& level, const game::Content& content, Cell cell);
std::vector<std::string> describe_edge(const Level& level, EdgeId id);

/// "4,7 on floor 2", or "the way up of floor 2".
std::string end_name(const FloorLink& link);

}  // namespace delvewick::designer
