#pragma once

#include <type_traits>
#include <utility>
#include <variant>

namespace delvewick {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

/// Calls the case that fits the value, which is a variant or a OneOf. A missing case is a compile error.
template <class Variant, class... Cases>
decltype(auto) match(Variant&& value, Cases... cases) {
  if constexpr (requires { typename std::remove_cvref_t<Variant>::KindList; }) {
    return value.visit(Overloaded<Cases...>{std::move(cases)...});
  } else {
    return std::visit(Overloaded<Cases...>{std::move(cases)...}, std::forward<Variant>(value));
  }
}

/// Whether the variant holds any of the given alternatives.
template <class... Wanted, class... Alternatives>
constexpr bool is(const std::variant<Alternatives...>& value) {
  return (std::holds_alternative<Wanted>(value) || ...);
}

}  // namespace delvewick
