#include "tools/art/source/statement.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/hash.h"
#include "engine/core/text.h"

namespace delvewick::art {
namespace {

constexpr double largest_number = 1e6;

void add_token(Statement& statement, std::string_view token) {
  const std::size_t equals = token.find('=');
  if (statement.keyword.empty()) {
    statement.keyword = token;
  } else if (equals == std::string_view::npos) {
    statement.words.emplace_back(token);
  } else {
    const std::string_view name = token.substr(0, equals);
    if (name.empty() || equals + 1 == token.size()) statement.fail("write name=value, without spaces");
    if (statement.has(name)) statement.fail(fmt::format("'{}' is given twice", name));
    statement.arguments.emplace_back(name, token.substr(equals + 1));
  }
}

}  // namespace

void Statement::fail(std::string_view why) const { throw Failure{fmt::format("{}: {}", place, why)}; }

void Statement::fail_unknown(std::string_view what, std::string_view name,
                             std::span<const std::string_view> known) const {
  if (known.empty()) fail(fmt::format("unknown {} '{}'", what, name));
  fail(fmt::format("unknown {} '{}'; did you mean '{}'?", what, name, nearest_name(name, known)));
}

void Statement::allow_only(std::initializer_list<std::string_view> names) const {
  for (const auto& [name, value] : arguments) {
    if (std::ranges::find(names, name) != names.end()) continue;
    const std::string choices = names.size() == 0 ? "none" : list_of_choices({names.begin(), names.size()});
    fail(fmt::format("'{}' has no argument '{}'; it takes {}", keyword, name, choices));
  }
}

const std::string& Statement::word(std::size_t index, std::string_view what) const {
  if (index >= words.size()) fail(fmt::format("'{}' needs {}", keyword, what));
  return words[index];
}

bool Statement::has(std::string_view name) const {
  return std::ranges::any_of(arguments, [&](const auto& argument) { return argument.first == name; });
}

const std::string& Statement::text(std::string_view name) const {
  for (const auto& argument : arguments) {
    if (argument.first == name) return argument.second;
  }
  fail(fmt::format("'{}' needs {}=", keyword, name));
}

float Statement::number(std::string_view name, std::optional<float> fallback) const {
  if (fallback && !has(name)) return *fallback;
  const std::vector<float> values = numbers(name);
  if (values.size() != 1) fail(fmt::format("{}= takes one number", name));
  return values.front();
}

Color Statement::color(std::string_view name, std::optional<Color> fallback) const {
  if (fallback && !has(name)) return *fallback;
  const std::vector<Color> values = colors(name);
  if (values.size() != 1) fail(fmt::format("{}= takes one colour", name));
  return values.front();
}

std::vector<Color> Statement::colors(std::string_view name) const {
  std::vector<Color> values;
  for (const std::string_view view : split_at(text(name), ',')) {
    const std::string item{view};
    std::uint32_t digits = 0;
    const char* last = item.c_str() + item.size();
    if (item.size() != 6 || std::from_chars(item.c_str(), last, digits, 16).ptr != last) {
      fail(fmt::format("'{}' is not a colour such as 8a2020", item));
    }
    values.push_back(rgb(digits));
  }
  return values;
}

std::vector<float> Statement::numbers_in(std::string_view list) const {
  std::vector<float> values;
  for (const std::string_view item : split_at(list, ',')) {
    const auto value = parse_number(item);
    if (!value || !std::isfinite(*value)) fail(fmt::format("'{}' in '{}' is not a number", item, list));
    if (std::abs(*value) > largest_number) fail(fmt::format("{} is too large", item));
    values.push_back(static_cast<float>(*value));
  }
  return values;
}

std::uint64_t hash_statement(const Statement& line, std::uint64_t hash) {
  std::string text = line.keyword;
  for (const std::string& word : line.words) text += " " + word;
  for (const auto& [name, value] : line.arguments) text += fmt::format(" {}={}", name, value);
  return hash_bytes(text + "\n", hash);
}

std::vector<std::string_view> split_at(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

Result<std::vector<Statement>> parse_statements(std::string_view text, std::string_view file_name) {
  return catching([&] {
    std::vector<Statement> statements;
    bool continued = false;
    int line_number = 0;
    for (const std::string_view whole_line : split_at(text, '\n')) {
      ++line_number;
      std::string line{trimmed(whole_line.substr(0, whole_line.find('#')))};
      if (line.empty()) continue;
      if (!continued) statements.push_back({.place = fmt::format("{}:{}", file_name, line_number)});
      continued = line.back() == '\\';
      if (continued) line.pop_back();
      std::ranges::replace(line, '\t', ' ');
      for (const std::string_view token : split_at(line, ' ')) {
        if (!token.empty()) add_token(statements.back(), token);
      }
    }
    return statements;
  });
}

Result<std::vector<Statement>> read_statements(const std::filesystem::path& path) {
  return read_text_file(path).and_then(
      [&](const std::string& text) { return parse_statements(text, utf8_of(path)); });
}

std::filesystem::path included_file(const Statement& include, const std::filesystem::path& includer) {
  const std::string name = include.word(0, "a file's name") + utf8_of(includer.extension());
  const auto itself = absolute_path(includer);
  for (auto folder = itself.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    auto candidate = absolute_path(folder / path_from_utf8(name));
    if (candidate != itself && std::filesystem::is_regular_file(candidate)) return candidate;
  }
  include.fail(fmt::format("cannot find {} here or in a folder above", name));
}

}  // namespace delvewick::art
