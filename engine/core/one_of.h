#pragma once

#include <any>
#include <array>
#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace delvewick {

/// Like a read-only std::variant, for a great many kinds. A variant's time to compile grows with the square
/// of their number, and is paid again in every folder that copies one.
template <class... Kinds>
class OneOf {
 public:
  using KindList = std::tuple<Kinds...>;
  static constexpr std::size_t kind_count = sizeof...(Kinds);

  /// Holds the first kind.
  OneOf() : OneOf{std::tuple_element_t<0, KindList>{}} {}

  template <class Kind>
    requires(std::is_same_v<Kind, Kinds> || ...)
  OneOf(Kind value) : value_{std::move(value)}, index_{index_of_kind<Kind>} {}

  /// The place of its kind in the list.
  std::size_t index() const { return index_; }

  /// Null if it holds another kind.
  template <class Kind>
  const Kind* find() const {
    return index_ == index_of_kind<Kind> ? std::any_cast<Kind>(&value_) : nullptr;
  }

  template <class Visitor>
  decltype(auto) visit(Visitor&& visitor) const {
    using Result = std::invoke_result_t<Visitor&, const std::tuple_element_t<0, KindList>&>;
    static constexpr std::array cases{&call<Kinds, std::remove_reference_t<Visitor>, Result>...};
    return cases[index_](visitor, value_);
  }

  bool operator==(const OneOf& other) const {
    return index_ == other.index_ &&
           visit([&]<class Kind>(const Kind& value) { return value == *other.find<Kind>(); });
  }

 private:
  template <class Kind>
    requires(std::is_same_v<Kind, Kinds> || ...)
  static constexpr std::size_t index_of_kind = [] {
    constexpr std::array is_it{std::is_same_v<Kind, Kinds>...};
    std::size_t index = 0;
    while (!is_it[index]) ++index;
    return index;
  }();

  template <class Kind, class Visitor, class Result>
  static Result call(Visitor& visitor, const std::any& value) {
    return visitor(*std::any_cast<Kind>(&value));
  }

  std::any value_;
  std::size_t index_;
};

template <class... Wanted, class... Kinds>
bool is(const OneOf<Kinds...>& value) {
  return ((value.template find<Wanted>() != nullptr) || ...);
}

}  // namespace delvewick
