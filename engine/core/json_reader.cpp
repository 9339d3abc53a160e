#include "engine/core/json_reader.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>
#include <unordered_map>

#include "engine/core/json_parser.h"
#include "engine/core/text.h"
#include "engine/core/utf8.h"

namespace delvewick {

using nlohmann::json;

struct JsonDocument::Contents {
  std::string source;
  json root;
  std::set<std::string, std::less<>> field_names;
  std::unordered_map<const json*, std::vector<const std::string*>> asked_of;

  void note_asked(const json& object, std::string_view field) {
    if (object.empty()) return;
    auto name = field_names.find(field);
    if (name == field_names.end()) name = field_names.emplace(field).first;
    auto& asked = asked_of[&object];
    if (std::ranges::find(asked, &*name) == asked.end()) asked.push_back(&*name);
  }

  /// The file, and the JSON path of `value` in it.
  std::string place_of(const json& value) const;
};

namespace {

constexpr std::size_t most_warnings = 50;

// Names come from the file, and may be as long as it is.
std::string_view shortened(std::string_view name) {
  constexpr std::size_t longest = 60;
  std::size_t length = std::min(name.size(), longest);
  while (length < name.size() && continues_character(name[length])) ++length;
  return name.substr(0, length);
}

// Calls `visit` for every object, the outer ones first.
template <class Visit>
void for_each_object(const json& value, const Visit& visit) {
  if (value.is_object()) visit(value);
  if (!value.is_structured()) return;
  for (const json& child : value) for_each_object(child, visit);
}

// Names nothing until it has found the value, so that refusing a huge file stays quick.
std::optional<std::string> path_to(const json& wanted, const json& within) {
  if (&within == &wanted) return "";
  if (within.is_array()) {
    for (std::size_t index = 0; index < within.size(); ++index) {
      if (const auto rest = path_to(wanted, within[index])) return fmt::format("[{}]{}", index, *rest);
    }
  } else if (within.is_object()) {
    for (const auto& [name, child] : within.get_ref<const json::object_t&>()) {
      if (const auto rest = path_to(wanted, child)) return fmt::format(".{}{}", shortened(name), *rest);
    }
  }
  return std::nullopt;
}

std::string described(const json& value) {
  constexpr std::size_t longest_quoted = 60;
  if (value.is_object()) return "an object";
  if (value.is_array()) return "a list";
  const std::string text = value.dump();
  return text.size() <= longest_quoted ? text : "a long text";
}

}  // namespace

std::string JsonDocument::Contents::place_of(const json& value) const {
  std::string path = path_to(value, root).value_or("");
  if (path.starts_with('.')) path.erase(0, 1);
  return path.empty() ? source : fmt::format("{}: {}", source, path);
}

JsonDocument::JsonDocument(std::string text, std::string source) : contents_{std::make_unique<Contents>()} {
  contents_->source = std::move(source);
  Result<json> parsed = parse_json(std::move(text));
  if (!parsed) throw Failure{fmt::format("{}: {}", contents_->source, parsed.error().message)};
  contents_->root = std::move(*parsed);
}

JsonDocument::~JsonDocument() = default;

JsonNode JsonDocument::root() { return {*this, contents_->root}; }

void JsonDocument::report_unknown_fields(Warnings& warnings) const {
  std::vector<std::string_view> known;
  for_each_object(contents_->root, [&](const json& value) {
    const auto asked = contents_->asked_of.find(&value);
    if (asked == contents_->asked_of.end()) return;
    known.clear();
    for (const std::string* name : asked->second) known.emplace_back(*name);
    for (const auto& field : value.items()) {
      const std::string name = plain_name(field.key());
      if (warnings.size() >= most_warnings) return;
      if (std::ranges::find(known, name) != known.end()) continue;
      warnings.push_back(fmt::format("{}: unknown field '{}'; the nearest known is '{}'",
                                     contents_->place_of(value), shortened(field.key()),
                                     nearest_name(name, known)));
    }
  });
}

void JsonNode::fail(std::string_view problem) const {
  throw Failure{fmt::format("{}: {}", document_->contents_->place_of(*value_), problem)};
}

void JsonNode::fail_expecting(std::string_view expected) const {
  fail(fmt::format("expected {}, found {}", expected, described(*value_)));
}

bool JsonNode::is_object() const { return value_->is_object(); }
bool JsonNode::is_list() const { return value_->is_array(); }
bool JsonNode::is_text() const { return value_->is_string(); }
bool JsonNode::is_null() const { return value_->is_null(); }

std::optional<JsonNode> JsonNode::find(std::string_view field) const {
  if (!is_object()) fail_expecting("an object");
  document_->contents_->note_asked(*value_, field);
  const json* found = nullptr;
  for (const auto& [name, value] : value_->get_ref<const json::object_t&>()) {
    if (name.size() < field.size() || plain_name(name) != field) continue;
    if (found) fail(fmt::format("the field '{}' is given twice", field));
    found = &value;
  }
  if (found == nullptr || found->is_null()) return std::nullopt;
  return JsonNode{*document_, *found};
}

JsonNode JsonNode::operator[](std::string_view field) const {
  const auto node = find(field);
  if (!node) fail(fmt::format("the field '{}' is missing", field));
  return *node;
}

std::vector<JsonNode> JsonNode::items() const {
  if (!is_list()) fail_expecting("a list");
  std::vector<JsonNode> nodes;
  nodes.reserve(value_->size());
  for (const json& item : *value_) nodes.emplace_back(*document_, item);
  return nodes;
}

std::vector<JsonNode> JsonNode::items_of(std::string_view field) const {
  const auto list = find(field);
  return list ? list->items() : std::vector<JsonNode>{};
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::entries() const {
  if (!is_object()) fail_expecting("an object");
  std::vector<std::pair<std::string, JsonNode>> fields;
  std::set<std::string> seen;
  for (const auto& [name, value] : value_->get_ref<const json::object_t&>()) {
    if (!seen.insert(plain_name(name)).second)
      fail(fmt::format("the field '{}' is given twice", shortened(trimmed(name))));
    fields.emplace_back(name, JsonNode{*document_, value});
  }
  return fields;
}

std::optional<double> JsonNode::number() const {
  if (value_->is_number()) return value_->get<double>();
  if (is_text()) return parse_number(value_->get_ref<const std::string&>());
  return std::nullopt;
}

std::int64_t JsonNode::as_int64(std::int64_t low, std::int64_t high) const {
  constexpr double largest_exact = 9007199254740992.0;
  const auto value = number();
  if (value && *value == std::floor(*value) && std::abs(*value) <= largest_exact) {
    const auto whole = static_cast<std::int64_t>(*value);
    if (whole >= low && whole <= high) return whole;
  }
  fail_expecting(fmt::format("a whole number from {} to {}", low, high));
}

double JsonNode::as_number(double low, double high) const {
  const auto value = number();
  if (!value || *value < low || *value > high) {
    fail_expecting(fmt::format("a number from {} to {}", low, high));
  }
  return *value;
}

bool JsonNode::as_bool() const {
  if (value_->is_boolean()) return value_->get<bool>();
  const std::string word = is_text() ? plain_name(as_text()) : "";
  if (word != "true" && word != "false") fail_expecting("true or false");
  return word == "true";
}

std::string JsonNode::as_text() const {
  if (is_text()) return value_->get<std::string>();
  if (value_->is_number_float()) return fmt::format("{}", value_->get<double>());
  if (value_->is_number()) return value_->dump();
  fail_expecting("text");
}

std::string JsonNode::as_name() const {
  std::string name = plain_name(as_text());
  if (name.empty()) fail_expecting("a name");
  return name;
}

Color JsonNode::as_color() const {
  const std::string text = is_text() ? plain_name(as_text()) : "";
  std::uint32_t digits = 0;
  const char* end = text.data() + text.size();
  if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, digits, 16).ptr != end) {
    fail_expecting("a colour such as \"#ffa040\"");
  }
  return rgb(digits);
}

std::size_t JsonNode::as_choice(std::span<const std::string_view> choices) const {
  const auto chosen = is_text() ? std::ranges::find(choices, plain_name(as_text())) : choices.end();
  if (chosen == choices.end()) fail_expecting(list_of_choices(choices));
  return static_cast<std::size_t>(chosen - choices.begin());
}

int JsonNode::int_or(std::string_view field, int fallback, int low, int high) const {
  const auto node = find(field);
  return node ? node->as_int(low, high) : fallback;
}

bool JsonNode::bool_or(std::string_view field, bool fallback) const {
  const auto node = find(field);
  return node ? node->as_bool() : fallback;
}

std::string JsonNode::text_or(std::string_view field, std::string_view fallback) const {
  const auto node = find(field);
  return node ? node->as_text() : std::string{fallback};
}

std::string JsonNode::name_or(std::string_view field, std::string_view fallback) const {
  const auto node = find(field);
  return node ? node->as_name() : std::string{fallback};
}

int JsonNode::expect_format(std::string_view format, int newest) const {
  const auto named = find("format");
  if (!named) fail(fmt::format("not a {} file: the field 'format' is missing", format));
  named->as_choice(std::span{&format, 1});
  const int version = (*this)["version"].as_int(1, std::numeric_limits<int>::max());
  if (version > newest) {
    fail(fmt::format("made by a newer Delvewick: it is version {} of {}, and this one reads up to version {}",
                     version, format, newest));
  }
  return version;
}

}  // namespace delvewick
