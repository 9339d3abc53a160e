#pragma once

#include <functional>
#include <string_view>

#include "engine/core/result.h"
#include "engine/metrics/metrics.h"

namespace delvewick {

using Filter = std::function<bool(const Metrics&)>;

/// Comparisons of metrics and numbers, joined by `and`, `or`, `not` and brackets, such as
/// "loops>=3 and (gates or keys>1)". A metric alone is true unless it is 0. No text accepts everything.
/// `source` names the text in messages.
Result<Filter> parse_filter(std::string_view text, std::string_view source = "--where");

}  // namespace delvewick
