#include "engine/core/json_tree.h"

#include <charconv>
#include <nlohmann/json.hpp>

#include "engine/core/json_parser.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

template <class Object>
auto find_field(Object& object, std::string_view field) {
  auto found = object.begin();
  while (found != object.end() && plain_name(found.key()) != field) ++found;
  return found;
}

}  // namespace

JsonTree::JsonTree(const JsonValue& value) : JsonTree{holding(*value.value_)} {}

JsonTree JsonTree::holding(nlohmann::ordered_json value) {
  JsonTree tree;
  if (!value.is_null()) tree.value_ = std::make_shared<const nlohmann::ordered_json>(std::move(value));
  return tree;
}

JsonTree JsonTree::child(const nlohmann::ordered_json& value) const {
  JsonTree tree;
  if (!value.is_null()) tree.value_ = {value_, &value};
  return tree;
}

Result<JsonTree> JsonTree::parse(std::string_view text) { return parse_json_in_order(text).map(holding); }

bool JsonTree::is_object() const { return !is_null() && value_->is_object(); }
bool JsonTree::is_list() const { return !is_null() && value_->is_array(); }
bool JsonTree::is_text() const { return !is_null() && value_->is_string(); }

std::string JsonTree::text_or(std::string_view fallback) const {
  if (is_null() || value_->is_structured()) return std::string{fallback};
  return is_text() ? value_->get<std::string>() : value_->dump();
}

std::string JsonTree::name_or(std::string_view fallback) const { return plain_name(text_or(fallback)); }

int JsonTree::int_or(int fallback) const {
  const std::string digits = name_or();
  std::from_chars(digits.data(), digits.data() + digits.size(), fallback);
  return fallback;
}

bool JsonTree::bool_or(bool fallback) const { return name_or(fallback ? "true" : "false") == "true"; }

JsonTree JsonTree::operator[](std::string_view field) const {
  if (!is_object()) return {};
  const auto found = find_field(*value_, field);
  return found == value_->end() ? JsonTree{} : child(*found);
}

std::vector<std::string> JsonTree::fields() const {
  std::vector<std::string> names;
  if (!is_object()) return names;
  for (const auto& field : value_->items()) names.push_back(plain_name(field.key()));
  return names;
}

JsonTree JsonTree::with(std::string_view field, const JsonTree& value) const {
  nlohmann::ordered_json object = is_object() ? *value_ : nlohmann::ordered_json::object();
  const auto found = find_field(object, field);
  if (!value.is_null()) {
    (found == object.end() ? object[std::string{field}] : *found) = *value.value_;
  } else if (found != object.end()) {
    object.erase(found);
  }
  return holding(std::move(object));
}

std::vector<JsonTree> JsonTree::items() const {
  std::vector<JsonTree> found;
  if (!is_list()) return found;
  found.reserve(value_->size());
  for (const nlohmann::ordered_json& item : *value_) found.push_back(child(item));
  return found;
}

JsonTree JsonTree::of(const std::vector<JsonTree>& items) {
  nlohmann::ordered_json values = nlohmann::ordered_json::array();
  for (const JsonTree& item : items)
    values.push_back(item.is_null() ? nlohmann::ordered_json{} : *item.value_);
  return holding(std::move(values));
}

JsonValue JsonTree::to_value() const {
  return JsonValue{std::make_unique<nlohmann::ordered_json>(is_null() ? nlohmann::ordered_json{} : *value_)};
}

bool JsonTree::operator==(const JsonTree& other) const {
  return value_ == other.value_ || (!is_null() && !other.is_null() && *value_ == *other.value_);
}

}  // namespace delvewick
