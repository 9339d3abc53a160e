#pragma once

#include "engine/core/json_reader.h"
#include "engine/looks/looks.h"

// An entry whose id is known changes only the fields that it gives. These throw a Failure.
namespace delvewick {

/// Reads a content file's `looks`.
void read_looks(JsonNode root, Looks& looks);

/// Reads one row that can only be a prop's, and so needs no `kind`. Returns its id.
std::string read_prop_row(JsonNode entry, Looks& looks);

/// Reads how each of a content file's `themes` looks and sounds.
void read_theme_looks(JsonNode root, Looks& looks);

}  // namespace delvewick
