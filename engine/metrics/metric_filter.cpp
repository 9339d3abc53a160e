#include "engine/metrics/metric_filter.h"

#include <algorithm>
#include <compare>

#include "engine/core/text.h"

namespace delvewick {
namespace {

/// Keeps the parser's recursion, and that of the filter which it builds, off the end of the stack.
constexpr std::size_t most_tokens = 500;

std::vector<std::string> split_tokens(std::string_view text) {
  constexpr std::string_view signs = "<>=!&|";
  const std::string lowered = plain_name(text);
  std::vector<std::string> tokens;
  for (std::size_t at = 0; (at = lowered.find_first_not_of(" \t\r\n", at)) != std::string::npos;) {
    std::size_t end = at + 1;
    if (signs.find(lowered[at]) != std::string_view::npos) {
      if (end < lowered.size() && (lowered[end] == '=' || lowered[end] == lowered[at])) ++end;
    } else if (lowered[at] != '(' && lowered[at] != ')') {
      end = std::min(lowered.find_first_of(" \t\r\n()<>=!&|", at), lowered.size());
    }
    tokens.push_back(lowered.substr(at, end - at));
    at = end;
  }
  return tokens;
}

class FilterParser {
 public:
  explicit FilterParser(std::vector<std::string> tokens) : tokens_{std::move(tokens)} {}

  Filter whole() {
    Filter filter = any_of();
    if (next_ < tokens_.size()) fail("'and' or 'or'");
    return filter;
  }

 private:
  using Operand = std::function<double(const Metrics&)>;

  [[noreturn]] void fail(std::string_view expected) const {
    const std::string found = next_ < tokens_.size() ? fmt::format("'{}'", tokens_[next_]) : "the end";
    throw Failure{fmt::format("expected {}, found {}", expected, found)};
  }

  bool take(std::string_view token) {
    const bool found = next_ < tokens_.size() && tokens_[next_] == token;
    if (found) ++next_;
    return found;
  }

  Filter any_of() {
    Filter left = all_of();
    if (!take("or") && !take("||")) return left;
    return [left = std::move(left), right = any_of()](const Metrics& metrics) {
      return left(metrics) || right(metrics);
    };
  }

  Filter all_of() {
    Filter left = term();
    if (!take("and") && !take("&&")) return left;
    return [left = std::move(left), right = all_of()](const Metrics& metrics) {
      return left(metrics) && right(metrics);
    };
  }

  Filter term() {
    if (take("not") || take("!")) return std::not_fn(term());
    if (!take("(")) return comparison();
    Filter inner = any_of();
    if (!take(")")) fail("')'");
    return inner;
  }

  Filter comparison() {
    using Test = bool (*)(std::partial_ordering);
    constexpr auto tests = std::to_array<std::pair<std::string_view, Test>>({
        {"<", [](std::partial_ordering order) { return std::is_lt(order); }},
        {"<=", [](std::partial_ordering order) { return std::is_lteq(order); }},
        {">", [](std::partial_ordering order) { return std::is_gt(order); }},
        {">=", [](std::partial_ordering order) { return std::is_gteq(order); }},
        {"=", [](std::partial_ordering order) { return std::is_eq(order); }},
        {"==", [](std::partial_ordering order) { return std::is_eq(order); }},
        {"!=", [](std::partial_ordering order) { return std::is_neq(order); }},
    });
    Operand left = operand();
    for (const auto& [sign, test] : tests) {
      if (!take(sign)) continue;
      return [left = std::move(left), holds = test, right = operand()](const Metrics& metrics) {
        return holds(left(metrics) <=> right(metrics));
      };
    }
    return [left = std::move(left)](const Metrics& metrics) { return left(metrics) != 0; };
  }

  Operand operand() {
    if (next_ == tokens_.size()) fail("a metric or a number");
    const std::string& token = tokens_[next_];
    if (const auto number = parse_number(token)) {
      ++next_;
      return [value = *number](const Metrics&) { return value; };
    }
    std::vector<std::string_view> known;
    for (const Metric& metric : metric_table()) {
      known.push_back(metric.name);
      if (!take(metric.name)) continue;
      return [metric](const Metrics& metrics) {
        return metrics.*metric.value / (metric.in_tenths ? 10.0 : 1.0);
      };
    }
    fail(fmt::format("a number or a metric such as '{}'", nearest_name(token, known)));
  }

  std::vector<std::string> tokens_;
  std::size_t next_ = 0;
};

}  // namespace

Result<Filter> parse_filter(std::string_view text, std::string_view source) {
  std::vector<std::string> tokens = split_tokens(text);
  if (tokens.empty()) return Filter{[](const Metrics&) { return true; }};
  if (tokens.size() > most_tokens)
    return failure("{}: past the limit of {} words and signs", source, most_tokens);
  auto filter = catching([&] { return FilterParser{std::move(tokens)}.whole(); });
  if (!filter) return failure("{}: {}", source, filter.error().message);
  return filter;
}

}  // namespace delvewick
