#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <variant>
#include <vector>

#include "engine/core/grid.h"
#include "engine/core/id.h"
#include "engine/core/random.h"
#include "engine/core/variants.h"
#include "engine/level_file/level_file.h"
#include "game/campaign/saves/schema.h"
#include "game/content/enum_sets.h"
#include "game/rules/model/statuses.h"

// Turns anything that has a schema into JSON and back. Only an empty optional or sparse field may be left
// out.
namespace delvewick::game::saves {

/// Sixteen hexadecimal digits: JSON's numbers cannot hold 64 bits.
std::string hex_of(std::uint64_t bits);
std::uint64_t read_hex(JsonNode node);

JsonValue marks_json(const Grid<bool>& marks);
Grid<bool> read_marks(JsonNode rows);

/// Before version 3, statuses were a list of names, with death among them. `migrate_to_version_3` completes
/// them.
Statuses read_status_names(JsonNode list);

/// Numbers are clamped to their limits, so that the file can always be read again.
template <class T>
JsonValue to_json(const T& value, Limits limits = {});
template <class T>
void read_into(T& value, JsonNode node, Limits limits = {});

template <class T>
void write_field(JsonValue& object, std::string_view name, const T& value, Limits limits) {
  if constexpr (is_a<T, std::optional>) {
    if (value) object.set(name, to_json(*value, limits));
  } else {
    object.set(name, to_json(value, limits));
  }
}

template <class T>
void read_field(JsonNode object, std::string_view name, T& value, Limits limits) {
  if constexpr (is_a<T, std::optional>) {
    if (const auto node = object.find(name)) read_into(value.emplace(), *node, limits);
  } else {
    read_into(value, object[name], limits);
  }
}

template <HasSchema Record>
JsonValue with_fields(JsonValue object, const Record& record) {
  for_each_field(record, holds_something, [&](std::string_view name, const auto& value, Limits own) {
    write_field(object, name, value, own);
  });
  return object;
}

template <class Range>
JsonValue container_json(const Range& items, Limits limits) {
  return JsonValue::list(items, [&](const auto& item) { return to_json(item, limits); });
}
template <class Enum>
JsonValue container_json(const EnumSet<Enum>& flags, Limits limits) {
  return container_json(flags.list(), limits);
}
template <class Enum, class T>
JsonValue container_json(const EnumArray<Enum, T>& table, Limits limits) {
  JsonValue object = JsonValue::object();
  for (const Enum key : every<Enum>()) write_field(object, name_of(key), table[key], limits);
  return object;
}
template <class Choice>
JsonValue choice_json(const Choice& choice) {
  JsonValue object = JsonValue::object().set("is", tags_of(Of<Choice>{})[choice.index()]);
  return match(choice, [&](const auto& chosen) { return with_fields(std::move(object), chosen); });
}
template <class... Kinds>
JsonValue container_json(const std::variant<Kinds...>& choice, Limits) {
  return choice_json(choice);
}

template <class T>
T read_as(JsonNode node, Limits limits = {}) {
  T value = T();
  read_into(value, node, limits);
  return value;
}

template <class T>
void read_container(std::vector<T>& items, JsonNode list, Limits limits) {
  for (const JsonNode item : list.items()) read_into(items.emplace_back(), item, limits);
}
template <class T, std::size_t Size>
void read_container(std::array<T, Size>& items, JsonNode list, Limits limits) {
  const std::vector<JsonNode> nodes = list.items();
  if (nodes.size() != Size) list.fail(fmt::format("expected {} entries, found {}", Size, nodes.size()));
  for (std::size_t index = 0; index < Size; ++index) read_into(items[index], nodes[index], limits);
}
template <class T>
void read_container(std::set<T>& items, JsonNode list, Limits limits) {
  for (const JsonNode item : list.items()) items.insert(read_as<T>(item, limits));
}
template <class Key, class T>
void read_container(std::map<Key, T>& entries, JsonNode list, Limits) {
  for (const JsonNode entry : list.items()) {
    if (!entries.insert(read_as<std::pair<Key, T>>(entry)).second) entry.fail("this entry is given twice");
  }
}
template <class Enum>
void read_container(EnumSet<Enum>& flags, JsonNode list, Limits) {
  for (const JsonNode item : list.items()) flags.add(item.as<Enum>());
}
template <class Enum, class T>
void read_container(EnumArray<Enum, T>& table, JsonNode object, Limits limits) {
  for (const Enum key : every<Enum>()) read_field(object, name_of(key), table[key], limits);
}
template <class Choice, class... Kinds>
void read_choice(Choice& choice, JsonNode object, Of<std::tuple<Kinds...>>) {
  static_assert(tags_of(Of<Choice>{}).size() == sizeof...(Kinds), "each kind needs a name in tags_of");
  static constexpr std::array readers{+[](JsonNode node) { return Choice{read_as<Kinds>(node)}; }...};
  choice = readers[object["is"].as_choice(tags_of(Of<Choice>{}))](object);
}
template <class... Kinds>
void read_container(std::variant<Kinds...>& choice, JsonNode object, Limits) {
  read_choice(choice, object, Of<std::tuple<Kinds...>>{});
}

template <class T>
JsonValue to_json(const T& value, Limits limits) {
  if constexpr (HasSchema<T>) {
    return with_fields(JsonValue::object(), value);
  } else if constexpr (is_a<T, Id>) {
    return value.name;
  } else if constexpr (std::is_same_v<T, Random>) {
    return hex_of(value.state());
  } else if constexpr (std::is_same_v<T, Level>) {
    return level_json(value);
  } else if constexpr (std::is_same_v<T, Grid<bool>>) {
    return marks_json(value);
  } else if constexpr (std::is_same_v<T, int>) {
    return std::clamp(value, limits.low, limits.high);
  } else if constexpr (std::is_convertible_v<T, JsonValue>) {
    return value;
  } else if constexpr (requires { typename T::KindList; }) {
    return choice_json(value);
  } else {
    return container_json(value, limits);
  }
}

template <class T>
void read_into(T& value, JsonNode node, Limits limits) {
  if constexpr (std::is_same_v<T, Statuses>) {
    if (node.is_list()) {
      value = read_status_names(node);
      return;
    }
  }
  if constexpr (HasSchema<T>) {
    const auto is_given = [&](std::string_view name, const auto&) { return node.find(name).has_value(); };
    for_each_field(value, is_given, [&](std::string_view name, auto& member, Limits own) {
      read_field(node, name, member, own);
    });
  } else if constexpr (is_a<T, Id>) {
    value.name = node.as_name();
  } else if constexpr (std::is_same_v<T, Random>) {
    value = Random{read_hex(node)};
  } else if constexpr (std::is_same_v<T, Level>) {
    value = read_level(node);
  } else if constexpr (std::is_same_v<T, Grid<bool>>) {
    value = read_marks(node);
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = node.as_text();
  } else if constexpr (std::is_same_v<T, bool>) {
    value = node.as_bool();
  } else if constexpr (std::is_same_v<T, int>) {
    value = node.as_int(limits.low, limits.high);
  } else if constexpr (NamedEnum<T>) {
    value = node.as<T>();
  } else if constexpr (requires { typename T::KindList; }) {
    read_choice(value, node, Of<typename T::KindList>{});
  } else {
    read_container(value, node, limits);
  }
}

}  // namespace delvewick::game::saves
