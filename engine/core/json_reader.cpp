#include "engine/core/json_reader.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>
#include <unordered_map>
#include <variant>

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
};

namespace {

constexpr std::size_t most_warnings = 50;

// Shortens a name for messages, since a name in a file can be arbitrarily long.
std::string_view shortened(std::string_view name) { return first_characters(name, 60); }

// A path from the root: a list index or a field name for each step.
using JsonPath = std::vector<std::variant<std::size_t, std::string_view>>;

// Visits `value` and all below it, until `visit` returns true. `trail` leads to the one being visited.
template <class Visit>
bool search(const json& value, JsonPath& trail, const Visit& visit) {
  if (visit(value)) return true;
  const auto search_below = [&](JsonPath::value_type step, const json& child) {
    trail.push_back(step);
    if (search(child, trail, visit)) return true;
    trail.pop_back();
    return false;
  };
  if (value.is_array()) {
    for (std::size_t index = 0; index < value.size(); ++index) {
      if (search_below(index, value[index])) return true;
    }
  } else if (value.is_object()) {
    for (const auto& [name, child] : value.get_ref<const json::object_t&>()) {
      if (search_below(std::string_view{name}, child)) return true;
    }
  }
  return false;
}

// "crypt.json: features[3].x"
std::string place(const std::string& source, const JsonPath& trail) {
  std::string path;
  for (const auto& step : trail) {
    if (const auto* index = std::get_if<std::size_t>(&step)) {
      path += fmt::format("[{}]", *index);
    } else {
      path.append(path.empty() ? "" : ".").append(shortened(std::get<std::string_view>(step)));
    }
  }
  return path.empty() ? source : fmt::format("{}: {}", source, path);
}

std::string described(const json& value) {
  constexpr std::size_t longest_quoted = 60;
  if (value.is_object()) return "an object";
  if (value.is_array()) return "a list";
  const std::string text = value.dump();
  return text.size() <= longest_quoted ? text : "a long text";
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): a large text is freed as soon as it is parsed
JsonDocument::JsonDocument(std::string text, std::string source) : contents_{std::make_unique<Contents>()} {
  contents_->source = std::move(source);
  Result<json> parsed = parse_json(text);
  if (!parsed) throw Failure{fmt::format("{}: {}", contents_->source, parsed.error().message)};
  contents_->root = std::move(*parsed);
}

JsonDocument::~JsonDocument() = default;

JsonNode JsonDocument::root() { return {*this, contents_->root}; }

void JsonDocument::report_unknown_fields(Warnings& warnings) const {
  JsonPath trail;
  std::vector<std::string_view> known;
  search(contents_->root, trail, [&](const json& value) {
    if (!value.is_object()) return false;
    const auto asked = contents_->asked_of.find(&value);
    if (asked == contents_->asked_of.end()) return false;
    known.clear();
    for (const std::string* name : asked->second) known.emplace_back(*name);
    for (const auto& field : value.items()) {
      const std::string name = plain_name(field.key());
      if (warnings.size() >= most_warnings) return true;
      if (std::ranges::find(known, name) != known.end()) continue;
      warnings.push_back(fmt::format("{}: unknown field '{}'; the nearest known is '{}'",
                                     place(contents_->source, trail), shortened(field.key()),
                                     nearest_name(name, known)));
    }
    return false;
  });
}

std::map<std::string, std::vector<std::string>> JsonDocument::asked_fields() const {
  std::map<std::string, std::vector<std::string>> fields;
  JsonPath trail;
  search(contents_->root, trail, [&](const json& value) {
    const auto asked = contents_->asked_of.find(&value);
    if (asked == contents_->asked_of.end()) return false;
    std::string path;
    for (const auto& step : trail) {
      const auto* index = std::get_if<std::size_t>(&step);
      path += '/' + (index ? std::to_string(*index) : plain_name(std::get<std::string_view>(step)));
    }
    for (const std::string* name : asked->second) fields[path].push_back(*name);
    return false;
  });
  return fields;
}

void JsonNode::fail(std::string_view problem) const {
  const auto& contents = *document_->contents_;
  JsonPath trail;
  search(contents.root, trail, [this](const json& value) { return &value == value_; });
  throw Failure{fmt::format("{}: {}", place(contents.source, trail), problem)};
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

std::string JsonNode::as_json() const { return value_->dump(); }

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
