#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "engine/core/result.h"

namespace delvewick {

/// Parses JSON as people type it. A field that is given twice is kept twice, the second with a space after
/// its name, so that whoever asks for it can object. An error gives the line.
Result<nlohmann::json> parse_json(std::string text);

}  // namespace delvewick
