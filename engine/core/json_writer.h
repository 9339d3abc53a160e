#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/image.h"
#include "engine/core/names.h"

namespace delvewick {

/// JSON being built for output; fields keep the order in which they were set. It spares every
/// writer the ten seconds that the JSON library's full header takes to compile.
///   JsonValue::object().set("x", 3).set("side", Direction::east)
class JsonValue {
 public:
  JsonValue(std::string_view text);
  JsonValue(const std::string& text) : JsonValue{std::string_view{text}} {}
  JsonValue(const char* text) : JsonValue{std::string_view{text}} {}
  JsonValue(bool flag);
  JsonValue(std::int64_t number);
  template <std::integral Whole>
  JsonValue(Whole number) : JsonValue{static_cast<std::int64_t>(number)} {}
  JsonValue(double number);
  JsonValue(Color color);
  template <NamedEnum Enum>
  JsonValue(Enum value) : JsonValue{name_of(value)} {}

  JsonValue(JsonValue&&) noexcept;
  JsonValue& operator=(JsonValue&&) noexcept;
  ~JsonValue();

  static JsonValue object();
  static JsonValue list();
  /// `json` must be valid, as that of `JsonNode::as_json` is.
  static JsonValue parsed(std::string_view json);
  /// An object that starts with the `format` and `version` that all our files carry.
  static JsonValue document(std::string_view format, int version);

  /// A list of `convert(item)` for each item.
  template <class Range, class Convert>
  static JsonValue list(const Range& items, const Convert& convert) {
    JsonValue result = list();
    for (const auto& item : items) result.push(convert(item));
    return result;
  }

  // These return an rvalue so that a chain of calls can be passed on, or returned, without a copy.
  JsonValue&& set(std::string_view field, JsonValue value);
  JsonValue&& push(JsonValue item);
  /// Sets the field only if `wanted`, which keeps defaults out of files.
  JsonValue&& set_if(bool wanted, std::string_view field, JsonValue value);
  template <class T>
  JsonValue&& set_optional(std::string_view field, const std::optional<T>& value) {
    return value ? set(field, *value) : std::move(*this);
  }

  /// All on one line, with no newline at the end.
  std::string compact_text() const;
  /// As a file: one entry a line, so that it reads and diffs well.
  std::string pretty_text() const;

  explicit JsonValue(std::unique_ptr<nlohmann::ordered_json> value);

 private:
  friend class JsonTree;
  std::unique_ptr<nlohmann::ordered_json> value_;
};

}  // namespace delvewick
