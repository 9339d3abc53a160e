#pragma once

#include "engine/core/json_reader.h"
#include "engine/generator/legend.h"
#include "engine/generator/vault.h"

// How a legend applies to its vault's plan.
namespace delvewick::generator {

bool is_gate_mark(const Legend& legend, char mark);

/// The built-in mark that a cell with this one has for the generator: bare floor, or its dressing. Nullopt
/// if the mark is neither built in nor in the legend.
std::optional<char> built_in_mark_for(const Legend& legend, char mark);

/// A plan's `E` needs no entry, unless the legend has its own for events.
void add_plain_event_mark(const Grid<char>& drawing, Legend& legend);

/// Fills in the legend's spots from the drawing of the plan, and refuses an entry that does not suit one.
void find_legend_spots(JsonNode root, const Grid<char>& drawing, const Vault& vault, Legend& legend);

}  // namespace delvewick::generator
