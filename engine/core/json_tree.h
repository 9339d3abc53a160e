#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/json_writer.h"
#include "engine/core/result.h"

namespace delvewick {

/// A JSON value for an editor. It never changes, so a copy is cheap and safe on another thread, and an edit
/// gives a new tree that keeps the order of the fields and those that nobody knows. Like `JsonNode`, it takes
/// a field's name in any letter case; unlike it, it never fails: what is missing is null.
///   monster = monster.with("level", monster["level"].int_or(1) + 1);
class JsonTree {
 public:
  /// Null.
  JsonTree() = default;
  JsonTree(const JsonValue& value);
  template <class T>
    requires(!std::same_as<T, JsonTree> && !std::same_as<T, JsonValue> && std::convertible_to<T, JsonValue>)
  JsonTree(const T& scalar) : JsonTree{JsonValue{scalar}} {}

  static JsonTree object() { return JsonValue::object(); }
  static JsonTree list() { return JsonValue::list(); }
  /// Takes UTF-8 as people type it, with comments and trailing commas.
  static Result<JsonTree> parse(std::string_view text);

  bool is_null() const { return value_ == nullptr; }
  bool is_object() const;
  bool is_list() const;
  bool is_text() const;

  /// A number gives its digits.
  std::string text_or(std::string_view fallback = "") const;
  /// An id or a keyword: trimmed, and in lower case.
  std::string name_or(std::string_view fallback = "") const;
  int int_or(int fallback) const;
  bool bool_or(bool fallback) const;

  /// Pass the name in lower case.
  JsonTree operator[](std::string_view field) const;
  /// The names of an object's fields, in lower case and in order.
  std::vector<std::string> fields() const;
  /// Null removes the field. Anything but an object is taken for an empty one.
  [[nodiscard]] JsonTree with(std::string_view field, const JsonTree& value) const;
  [[nodiscard]] JsonTree without(std::string_view field) const { return with(field, {}); }

  /// Empty for anything but a list. To change one, edit these and pass them to `of`.
  std::vector<JsonTree> items() const;
  static JsonTree of(const std::vector<JsonTree>& items);

  JsonValue to_value() const;
  std::string pretty_text() const { return to_value().pretty_text(); }

  bool operator==(const JsonTree& other) const;

 private:
  static JsonTree holding(nlohmann::ordered_json value);
  JsonTree child(const nlohmann::ordered_json& value) const;

  std::shared_ptr<const nlohmann::ordered_json> value_;
};

}  // namespace delvewick
