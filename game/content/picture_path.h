#pragma once

#include <string>

#include "engine/core/json_reader.h"

namespace delvewick::game {

/// A path under `art`, such as "props/idol". Throws Failure.
std::string read_picture_path(JsonNode node);

}  // namespace delvewick::game
