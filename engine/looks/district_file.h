#pragma once

#include <string>

#include "engine/core/json_reader.h"
#include "engine/core/search_path.h"
#include "engine/looks/looks.h"

// These throw a Failure.
namespace delvewick {

inline constexpr std::string_view district_format = "delvewick-district";

/// Adds the district and its prop rows, or replaces those of the same ids. Its theme must be in `looks`.
void read_district(JsonNode root, const std::string& id, Looks& looks);

/// Reads each file of the folder `districts`. A district's id is its file's name.
void read_districts(const SearchPath& files, Looks& looks, Warnings& warnings);

}  // namespace delvewick
