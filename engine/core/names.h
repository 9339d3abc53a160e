#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace delvewick {

/// An enumeration gets its names in files from a function beside it, in the order of its values:
///   constexpr auto names_of(Rarity) { return names("common", "uncommon", "rare"); }
template <class... Texts>
constexpr auto names(Texts... texts) {
  return std::array<std::string_view, sizeof...(Texts)>{texts...};
}

template <class Enum>
concept NamedEnum = requires(Enum value) { names_of(value); };

template <NamedEnum Enum>
constexpr std::size_t count_of = names_of(Enum{}).size();

template <NamedEnum Enum>
constexpr std::size_t index_of(Enum value) {
  return static_cast<std::size_t>(value);
}

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[index_of(value)];
}

template <NamedEnum Enum>
constexpr auto every() {
  std::array<Enum, count_of<Enum>> values{};
  for (std::size_t index = 0; index < values.size(); ++index) values[index] = static_cast<Enum>(index);
  return values;
}

template <NamedEnum Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  for (const Enum value : every<Enum>()) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

}  // namespace delvewick
