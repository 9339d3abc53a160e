#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/image.h"
#include "engine/core/names.h"
#include "engine/core/result.h"

namespace delvewick::art {

/// One line of an art source: `keyword word word name=value name=1,2,3  # comment`.
/// Whatever finds fault with it throws a Failure that names the file and the line.
struct Statement {
  std::string place;  ///< "file:line"
  std::string keyword;
  std::vector<std::string> words;
  std::vector<std::pair<std::string, std::string>> arguments;

  [[noreturn]] void fail(std::string_view why) const;
  /// Fails with "unknown WHAT 'NAME'", and suggests the nearest of `known`.
  [[noreturn]] void fail_unknown(std::string_view what, std::string_view name,
                                 std::span<const std::string_view> known) const;
  /// Fails if an argument has any other name.
  void allow_only(std::initializer_list<std::string_view> names) const;

  /// `what` says what is missing if there is no such word.
  const std::string& word(std::size_t index, std::string_view what) const;

  // Without a fallback, an argument is required.
  bool has(std::string_view name) const;
  const std::string& text(std::string_view name) const;
  float number(std::string_view name, std::optional<float> fallback = {}) const;
  std::vector<float> numbers(std::string_view name) const { return numbers_in(text(name)); }
  /// rrggbb.
  Color color(std::string_view name, std::optional<Color> fallback = {}) const;
  std::vector<Color> colors(std::string_view name) const;

  /// Numbers between commas, from a word or a value.
  std::vector<float> numbers_in(std::string_view list) const;

  template <NamedEnum Enum>
  Enum choice(std::string_view what, std::string_view name) const {
    if (const auto value = from_name<Enum>(name)) return *value;
    fail_unknown(what, name, names_of(Enum{}));
  }
};

/// Adds the line's contents, but not its position in the file, to a running hash.
std::uint64_t hash_statement(const Statement& line, std::uint64_t hash);

std::vector<std::string_view> split_at(std::string_view text, char separator);

/// Skips blank lines and comments. A line that ends in a backslash goes on in the next.
Result<std::vector<Statement>> parse_statements(std::string_view text, std::string_view file_name);

Result<std::vector<Statement>> read_statements(const std::filesystem::path& path);

/// The file that an `include NAME` line of `includer` means: NAME with the includer's extension, looked
/// for beside the includer and then in each folder above it.
std::filesystem::path included_file(const Statement& include, const std::filesystem::path& includer);

}  // namespace delvewick::art
