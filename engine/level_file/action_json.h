#pragma once

#include <span>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"
#include "engine/dungeon/trigger.h"

// The actions of triggers, vaults and events.
namespace delvewick {

// These bound the work of one step of the proof.
inline constexpr std::size_t longest_flag_name = 64;
inline constexpr std::size_t most_actions = 100;

/// Where a verb's amount is written, and its limits.
struct AmountField {
  TriggerVerb verb;
  /// Empty if it follows the verb itself.
  std::string_view name;
  int low;
  int high;
};

/// Null if the verb has no amount.
const AmountField* amount_field_of(TriggerVerb verb);
/// Whether it takes a `who`, and whether that is `hero` if it is left out.
bool is_done_to_heroes(TriggerVerb verb);
bool is_for_one_by_default(TriggerVerb verb);

/// The ids in them are not checked. Throws a Failure.
std::vector<TriggerAction> read_actions(JsonNode list);
JsonValue action_list(std::span<const TriggerAction> actions);

/// Fails at `node` if the name is too long for a flag.
void check_flag_name(JsonNode node, std::string_view name);

}  // namespace delvewick
