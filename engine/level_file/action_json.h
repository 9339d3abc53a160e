#pragma once

#include <span>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"
#include "engine/dungeon/trigger.h"

// The actions of triggers, vaults and events.
namespace delvewick {

/// The ids in them are not checked. Throws a Failure.
std::vector<TriggerAction> read_actions(JsonNode list);
JsonValue action_list(std::span<const TriggerAction> actions);

/// Fails at `node` if the name is too long for a flag.
void check_flag_name(JsonNode node, std::string_view name);

}  // namespace delvewick
