#include "engine/core/json_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace delvewick {
namespace {

using nlohmann::ordered_json;

std::string scalar_text(const ordered_json& value) {
  return value.dump(-1, ' ', false, ordered_json::error_handler_t::replace);
}

// A table is a list of records, or of text rows as in a map.
bool is_table(const ordered_json& value) {
  constexpr std::size_t most_inline_words = 2;
  if (!value.is_array() || value.empty()) return false;
  return value.front().is_object() || (value.front().is_string() && value.size() > most_inline_words);
}

bool needs_lines(const ordered_json& value) {
  return is_table(value) || (value.is_object() && std::ranges::any_of(value, needs_lines));
}

// Without an indent, everything stays on one line.
void print(const ordered_json& value, std::optional<std::size_t> indent, std::string& out) {
  if (!value.is_structured()) {
    out += scalar_text(value);
    return;
  }
  const bool broken = indent && (*indent == 0 || needs_lines(value));
  out += value.is_object() ? '{' : '[';
  for (auto child = value.begin(); child != value.end(); ++child) {
    if (child != value.begin()) out += broken ? "," : ", ";
    if (broken) out.append("\n").append(*indent + 2, ' ');
    if (value.is_object()) out.append(scalar_text(child.key())).append(": ");
    print(*child, broken ? std::optional{*indent + 2} : std::nullopt, out);
  }
  if (broken) out.append("\n").append(*indent, ' ');
  out += value.is_object() ? '}' : ']';
}

}  // namespace

JsonValue::JsonValue(std::unique_ptr<ordered_json> value) : value_{std::move(value)} {}
JsonValue::JsonValue(std::string_view text) : value_{std::make_unique<ordered_json>(text)} {}
JsonValue::JsonValue(bool flag) : value_{std::make_unique<ordered_json>(flag)} {}
JsonValue::JsonValue(std::int64_t number) : value_{std::make_unique<ordered_json>(number)} {}
JsonValue::JsonValue(double number) : value_{std::make_unique<ordered_json>(number)} {}
JsonValue::JsonValue(Color color) : JsonValue{fmt::format("#{:06x}", pack(color) & 0xffffff)} {}
JsonValue::JsonValue(JsonValue&&) noexcept = default;
JsonValue& JsonValue::operator=(JsonValue&&) noexcept = default;
JsonValue::~JsonValue() = default;

JsonValue JsonValue::object() { return JsonValue{std::make_unique<ordered_json>(ordered_json::object())}; }
JsonValue JsonValue::list() { return JsonValue{std::make_unique<ordered_json>(ordered_json::array())}; }

JsonValue JsonValue::parsed(std::string_view json) {
  return JsonValue{std::make_unique<ordered_json>(ordered_json::parse(json))};
}

JsonValue JsonValue::document(std::string_view format, int version) {
  return object().set("format", format).set("version", version);
}

JsonValue&& JsonValue::set(std::string_view field, JsonValue value) {
  (*value_)[std::string{field}] = std::move(*value.value_);
  return std::move(*this);
}

JsonValue&& JsonValue::set_if(bool wanted, std::string_view field, JsonValue value) {
  return wanted ? set(field, std::move(value)) : std::move(*this);
}

JsonValue&& JsonValue::push(JsonValue item) {
  value_->push_back(std::move(*item.value_));
  return std::move(*this);
}

std::string JsonValue::compact_text() const {
  std::string out;
  print(*value_, std::nullopt, out);
  return out;
}

std::string JsonValue::pretty_text() const {
  std::string out;
  print(*value_, 0, out);
  return out + '\n';
}

}  // namespace delvewick
