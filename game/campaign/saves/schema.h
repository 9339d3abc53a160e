#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

// A schema gives a struct's fields their names and limits in files. Writing, reading and hashing all
// follow it, so they cannot disagree, and renaming a member does not change the format.
namespace delvewick::game::saves {

/// Selects the overload of `schema_of`, or of `tags_of` for a variant, that belongs to a type.
template <class T>
struct Of {};

/// The limits of a number, or of each number in a list or table.
struct Limits {
  int low = 0;
  int high = 1'000'000'000;
};

template <class Record, class Value>
struct Field {
  std::string_view name;
  Value Record::* member;
  Limits limits;
};

template <class Record, class Value>
constexpr Field<Record, Value> field(std::string_view name, Value Record::* member, Limits limits = {}) {
  return {name, member, limits};
}

/// A field that is omitted while it is zero or empty, so that files from before it was added still load.
template <class Record, class Value>
struct SparseField : Field<Record, Value> {};

template <class Record, class Value>
constexpr SparseField<Record, Value> sparse_field(std::string_view name, Value Record::* member,
                                                  Limits limits = {}) {
  return {field(name, member, limits)};
}

template <std::size_t Count, class ForEach>
struct Fields {
  static constexpr std::size_t count = Count;
  /// Calls its argument with each field.
  ForEach for_each;
};

/// What `schema_of` returns. A std::tuple would do, but is slow to compile.
template <class... Each>
constexpr auto fields(Each... each) {
  const auto for_each = [each...]([[maybe_unused]] const auto& visit) { (visit(each), ...); };
  return Fields<sizeof...(Each), decltype(for_each)>{for_each};
}

template <class Empty>
  requires std::is_empty_v<Empty>
constexpr auto schema_of(Of<Empty>) {
  return fields();
}

template <class T>
concept HasSchema = requires { schema_of(Of<T>{}); };

struct AnyMember {
  template <class T>
  operator T() const;
};

/// Whether the struct has more members than there are indices, found by trying one extra initialiser.
template <class Record, std::size_t... Index>
constexpr bool has_more_members(std::index_sequence<Index...>) {
  return requires { Record{AnyMember{}, (void(Index), AnyMember{})...}; };
}

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

inline constexpr auto holds_something = []<class Value>(std::string_view, const Value& value) {
  return value != Value{};
};

/// Calls `visit(name, member, limits)` for each field, but for a sparse one only if `is_wanted(name,
/// member)`.
template <class Record, class Visit, class IsWanted>
void for_each_field(Record& record, const IsWanted& is_wanted, const Visit& visit) {
  using Plain = std::remove_const_t<Record>;
  static constexpr auto schema = schema_of(Of<Plain>{});
  static_assert(!std::is_aggregate_v<Plain> ||
                    !has_more_members<Plain>(std::make_index_sequence<decltype(schema)::count>{}),
                "a member of this struct is missing from its schema_of, so it would not be saved");
  schema.for_each([&]<class Each>(const Each& each) {
    if constexpr (is_a<Each, SparseField>) {
      if (!is_wanted(each.name, record.*each.member)) return;
    }
    visit(each.name, record.*each.member, each.limits);
  });
}

}  // namespace delvewick::game::saves
