#pragma once

#include <functional>
#include <string_view>

#include "engine/core/result.h"
#include "engine/metrics/metrics.h"

namespace delvewick {

using Filter = std::function<bool(const Metrics&)>;

/// An `Expression` over the metrics. No text accepts everything. `source` names the text in messages.
Result<Filter> parse_filter(std::string_view text, std::string_view source = "--where");

}  // namespace delvewick
