#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/image.h"
#include "engine/core/names.h"
#include "engine/core/result.h"

namespace delvewick {

class JsonDocument;

/// A place in a document that is being read. It accepts what people type (any letter case, stray
/// spaces, numbers in quotes); anything else throws a Failure that gives the file, the JSON path
/// and what was expected. `read_json` turns that into a Result.
class JsonNode {
 public:
  JsonNode(JsonDocument& document, const nlohmann::json& value) : document_{&document}, value_{&value} {}

  /// A required field. Pass the name in lower case.
  JsonNode operator[](std::string_view field) const;
  /// A field that may be missing or null.
  std::optional<JsonNode> find(std::string_view field) const;
  /// The items of a list.
  std::vector<JsonNode> items() const;
  /// The items of a list that may be missing.
  std::vector<JsonNode> items_of(std::string_view field) const;
  /// The fields of an object that is used as a table, sorted by name, with the names as written.
  std::vector<std::pair<std::string, JsonNode>> entries() const;

  bool is_object() const;
  bool is_list() const;
  bool is_text() const;
  bool is_null() const;

  int as_int(int low, int high) const { return static_cast<int>(as_int64(low, high)); }
  std::int64_t as_int64(std::int64_t low, std::int64_t high) const;
  double as_number(double low, double high) const;
  bool as_bool() const;
  /// Text exactly as written; a number gives its digits.
  std::string as_text() const;
  /// The whole value as JSON, for `JsonValue::parsed`.
  std::string as_json() const;
  /// An id or a keyword: trimmed, in lower case, not empty.
  std::string as_name() const;
  /// "#rrggbb".
  Color as_color() const;
  /// The index of this value among `choices`.
  std::size_t as_choice(std::span<const std::string_view> choices) const;
  template <NamedEnum Enum>
  Enum as() const {
    return static_cast<Enum>(as_choice(names_of(Enum{})));
  }

  int int_or(std::string_view field, int fallback, int low, int high) const;
  bool bool_or(std::string_view field, bool fallback) const;
  std::string text_or(std::string_view field, std::string_view fallback) const;
  std::string name_or(std::string_view field, std::string_view fallback) const;
  template <NamedEnum Enum>
  std::optional<Enum> find_as(std::string_view field) const {
    const auto node = find(field);
    return node ? std::optional{node->as<Enum>()} : std::nullopt;
  }

  /// Checks a file's `format`, refuses a `version` newer than `newest`, and returns the version.
  int expect_format(std::string_view format, int newest) const;

  /// Throws a Failure with this node's file and path, followed by `problem`.
  [[noreturn]] void fail(std::string_view problem) const;

 private:
  [[noreturn]] void fail_expecting(std::string_view expected) const;
  std::optional<double> number() const;

  JsonDocument* document_;
  const nlohmann::json* value_;
};

/// Parsed JSON, with a note of which fields were asked for, so that the rest can be reported.
class JsonDocument {
 public:
  /// Throws a Failure that names `source` and the line if the text is not JSON.
  JsonDocument(std::string text, std::string source);
  ~JsonDocument();
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;

  JsonNode root();
  /// Adds a warning, with the nearest known name, for each field that nobody asked for.
  void report_unknown_fields(Warnings& warnings) const;
  /// The names that were asked of each object, by its path in lower case: "" or "/monsters/2".
  std::map<std::string, std::vector<std::string>> asked_fields() const;

 private:
  friend class JsonNode;
  struct Contents;
  std::unique_ptr<Contents> contents_;
};

/// Reads one value whose failure should not spoil the rest of the file. If `read` fails, the cause is added
/// to `damage`.
template <class Read>
void read_or_skip(Warnings& damage, const Read& read) {
  if (const Result<> done = catching(read); !done) damage.push_back(done.error().message);
}

/// Parses `text` and gives its root to `read`. `source` names the text in messages.
template <class Read>
auto read_json(std::string text, std::string source, Warnings& warnings, const Read& read) {
  return catching([&] {
    JsonDocument document{std::move(text), std::move(source)};
    auto value = read(document.root());
    document.report_unknown_fields(warnings);
    return value;
  });
}

template <class Read>
auto read_json_file(const std::filesystem::path& path, Warnings& warnings, const Read& read) {
  return read_text_file(path).and_then(
      [&](std::string text) { return read_json(std::move(text), utf8_of(path), warnings, read); });
}

}  // namespace delvewick
