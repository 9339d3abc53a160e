#include "engine/core/expression.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/text.h"

namespace delvewick {
namespace {

/// Limits the depth of recursion in parsing and evaluating.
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

bool can_be_a_name(std::string_view token) {
  return token.find_first_of("()<>=!&|") == std::string_view::npos && token != "and" && token != "or" &&
         token != "not" && !parse_number(token);
}

}  // namespace

struct Expression::Tree {
  enum class Operation : std::uint8_t {
    number,
    name,
    negation,
    both,
    either,
    less,
    at_most,
    greater,
    at_least,
    equal,
    unequal
  };

  struct Node {
    Operation operation = Operation::number;
    /// Indexes into the list of nodes. For a name, `left` is an index into the list of names.
    std::size_t left = 0;
    std::size_t right = 0;
    double number = 0;
  };

  std::string text;
  std::vector<std::string> names;
  std::vector<bool> falsifies;
  /// The root comes last.
  std::vector<Node> nodes;

  double value(std::size_t at, const std::function<double(std::size_t)>& value_of) const {
    const Node& node = nodes[at];
    if (node.operation == Operation::number) return node.number;
    if (node.operation == Operation::name) return value_of(node.left);
    return is_true(node, value_of) ? 1 : 0;
  }

  using MaybeValueOf = std::function<std::optional<double>(std::size_t)>;

  std::optional<double> known_value(std::size_t at, const MaybeValueOf& value_of) const {
    const Node& node = nodes[at];
    if (node.operation == Operation::number) return node.number;
    if (node.operation == Operation::name) return value_of(node.left);
    const std::optional<double> left = known_value(node.left, value_of);
    const std::optional<double> right =
        node.operation == Operation::negation ? left : known_value(node.right, value_of);
    if (node.operation == Operation::both && (left == 0.0 || right == 0.0)) return 0;
    if (node.operation == Operation::either && (left.value_or(0) != 0 || right.value_or(0) != 0)) return 1;
    if (!left || !right) return std::nullopt;
    return applied(node.operation, *left, [&] { return *right; }) ? 1 : 0;
  }

  bool is_true(const Node& node, const std::function<double(std::size_t)>& value_of) const {
    return applied(node.operation, value(node.left, value_of), [&] { return value(node.right, value_of); });
  }

  template <class Right>
  static bool applied(Operation operation, double left, const Right& right) {
    switch (operation) {
      case Operation::negation:
        return left == 0;
      case Operation::both:
        return left != 0 && right() != 0;
      case Operation::either:
        return left != 0 || right() != 0;
      case Operation::less:
        return left < right();
      case Operation::at_most:
        return left <= right();
      case Operation::greater:
        return left > right();
      case Operation::at_least:
        return left >= right();
      case Operation::equal:
        return left == right();
      default:
        return left != right();
    }
  }
};

class Expression::Parser {
  using Operation = Tree::Operation;
  using Node = Tree::Node;

 public:
  Parser(std::vector<std::string> tokens, std::string_view noun, std::span<const std::string_view> known)
      : tokens_{std::move(tokens)}, noun_{noun}, known_{known} {}

  Tree whole(std::string_view text) && {
    any_of();
    if (next_ < tokens_.size()) fail("'and' or 'or'");
    tree_.text = text;
    return std::move(tree_);
  }

 private:
  [[noreturn]] void fail(std::string_view expected) const {
    const std::string found = next_ < tokens_.size() ? fmt::format("'{}'", tokens_[next_]) : "the end";
    throw Failure{fmt::format("expected {}, found {}", expected, found)};
  }

  bool take(std::string_view token) {
    const bool found = next_ < tokens_.size() && tokens_[next_] == token;
    if (found) ++next_;
    return found;
  }

  std::size_t add(Node node) {
    tree_.nodes.push_back(node);
    return tree_.nodes.size() - 1;
  }

  std::size_t any_of() {
    const std::size_t left = all_of();
    return take("or") || take("||") ? add({Operation::either, left, any_of()}) : left;
  }

  std::size_t all_of() {
    const std::size_t left = term();
    return take("and") || take("&&") ? add({Operation::both, left, all_of()}) : left;
  }

  std::size_t term() {
    if (take("not") || take("!")) {
      is_negated_ = !is_negated_;
      const std::size_t inner = term();
      is_negated_ = !is_negated_;
      return add({Operation::negation, inner});
    }
    if (!take("(")) return comparison();
    const std::size_t inner = any_of();
    if (!take(")")) fail("')'");
    return inner;
  }

  std::size_t comparison() {
    using enum Tree::Operation;
    constexpr auto signs = std::to_array<std::pair<std::string_view, Operation>>({{"<", less},
                                                                                  {"<=", at_most},
                                                                                  {">", greater},
                                                                                  {">=", at_least},
                                                                                  {"=", equal},
                                                                                  {"==", equal},
                                                                                  {"!=", unequal}});
    const std::size_t left = operand();
    for (const auto& [sign, operation] : signs) {
      if (!take(sign)) continue;
      const std::size_t right = operand();
      note_falsifier(left);
      note_falsifier(right);
      return add({operation, left, right});
    }
    if (is_negated_) note_falsifier(left);
    return left;
  }

  void note_falsifier(std::size_t at) {
    const Node& node = tree_.nodes[at];
    if (node.operation == Operation::name) tree_.falsifies[node.left] = true;
  }

  std::size_t operand() {
    if (next_ == tokens_.size()) fail(fmt::format("a {} or a number", noun_));
    const std::string& token = tokens_[next_];
    if (const auto number = parse_number(token)) {
      ++next_;
      return add({.number = *number});
    }
    if (!known_.empty() && std::ranges::find(known_, token) == known_.end())
      fail(fmt::format("a number or a {} such as '{}'", noun_, nearest_name(token, known_)));
    if (!can_be_a_name(token)) fail(fmt::format("a {} or a number", noun_));
    ++next_;
    const auto place = static_cast<std::size_t>(std::ranges::find(tree_.names, token) - tree_.names.begin());
    if (place == tree_.names.size()) {
      tree_.names.push_back(token);
      tree_.falsifies.push_back(false);
    }
    return add({Operation::name, place});
  }

  std::vector<std::string> tokens_;
  std::string_view noun_;
  std::span<const std::string_view> known_;
  std::size_t next_ = 0;
  bool is_negated_ = false;
  Tree tree_;
};

Result<Expression> Expression::parse(std::string_view text, std::string_view noun,
                                     std::span<const std::string_view> known) {
  std::vector<std::string> tokens = split_tokens(text);
  if (tokens.empty()) return Expression{};
  if (tokens.size() > most_tokens) return failure("past the limit of {} words and signs", most_tokens);
  return catching([&] {
    Expression parsed;
    parsed.tree_ = std::make_shared<const Tree>(Parser{std::move(tokens), noun, known}.whole(text));
    return parsed;
  });
}

std::string_view Expression::text() const { return empty() ? std::string_view{} : tree_->text; }

std::span<const std::string> Expression::names() const {
  return empty() ? std::span<const std::string>{} : tree_->names;
}

int Expression::size() const { return empty() ? 0 : static_cast<int>(tree_->nodes.size()); }

bool Expression::holds(const std::function<double(std::size_t)>& value_of) const {
  return empty() || tree_->value(tree_->nodes.size() - 1, value_of) != 0;
}

std::optional<bool> Expression::verdict(
    const std::function<std::optional<double>(std::size_t)>& value_of) const {
  if (empty()) return true;
  const std::optional<double> value = tree_->known_value(tree_->nodes.size() - 1, value_of);
  return value ? std::optional{*value != 0} : std::nullopt;
}

bool Expression::can_be_falsified_by(std::size_t name) const { return tree_->falsifies[name]; }

Result<Expression> Expression::renamed(std::string_view from, std::string_view to) const {
  if (std::ranges::find(names(), from) == names().end()) return *this;
  if (split_tokens(to).size() != 1 || !can_be_a_name(to))
    return failure("'{}' cannot be written in the condition '{}'", to, text());
  std::string rewritten;
  for (const std::string& token : split_tokens(text())) {
    if (!rewritten.empty() && rewritten.back() != '(' && token != ")") rewritten += ' ';
    rewritten += token == from ? to : std::string_view{token};
  }
  return parse(rewritten, "name");
}

}  // namespace delvewick
