#include "engine/metrics/metric_filter.h"

#include <algorithm>
#include <vector>

#include "engine/core/expression.h"

namespace delvewick {

Result<Filter> parse_filter(std::string_view text, std::string_view source) {
  std::vector<std::string_view> known;
  for (const Metric& metric : metric_table()) known.push_back(metric.name);
  const Result<Expression> parsed = Expression::parse(text, "metric", known);
  if (!parsed) return failure("{}: {}", source, parsed.error().message);

  std::vector<Metric> named;
  for (const std::string& name : parsed->names())
    named.push_back(*std::ranges::find(metric_table(), name, &Metric::name));
  return Filter{[expression = *parsed, named = std::move(named)](const Metrics& metrics) {
    return expression.holds(
        [&](std::size_t at) { return metrics.*named[at].value / (named[at].in_tenths ? 10.0 : 1.0); });
  }};
}

}  // namespace delvewick
