#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace delvewick {

/// Comparisons of names and numbers, joined by `and`, `or`, `not` and brackets, such as
/// "loops>=3 and (gates or keys>1)". A name alone is true unless it is 0. It is cheap to copy.
class Expression {
 public:
  /// The empty expression, which is always true.
  Expression() = default;

  /// `noun` is what a name stands for, in messages. If there are `known` names, any other is refused.
  static Result<Expression> parse(std::string_view text, std::string_view noun,
                                  std::span<const std::string_view> known = {});

  bool empty() const { return tree_ == nullptr; }
  /// The source text, as it was written.
  std::string_view text() const;
  /// The names that it uses, in lower case and without duplicates.
  std::span<const std::string> names() const;
  /// How many names, numbers and operators it has.
  int size() const;

  /// `value_of` is called with an index into `names()`.
  bool holds(const std::function<double(std::size_t)>& value_of) const;

  /// The same where some values are unknown. It gives nothing if the answer may depend on those.
  std::optional<bool> verdict(const std::function<std::optional<double>(std::size_t)>& value_of) const;

  /// Whether turning this name on could make it false: the name is negated or compared somewhere.
  bool can_be_falsified_by(std::size_t name) const;

  /// Fails if `to` cannot be written in an expression.
  Result<Expression> renamed(std::string_view from, std::string_view to) const;

  bool operator==(const Expression& other) const { return text() == other.text(); }

 private:
  struct Tree;
  class Parser;

  std::shared_ptr<const Tree> tree_;
};

}  // namespace delvewick
