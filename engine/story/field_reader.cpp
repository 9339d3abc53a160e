#include "engine/story/field_reader.h"

#include <algorithm>

#include "engine/core/paths.h"
#include "engine/core/text.h"
#include "engine/core/utf8.h"
#include "engine/dungeon/level.h"
#include "engine/level_file/trigger_json.h"
#include "engine/story/condition_names.h"

namespace delvewick::story {
namespace {

constexpr std::size_t most_lines = 200;
constexpr std::size_t longest_id = 48;

bool is_id_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
}

}  // namespace

std::string read_own_id(JsonNode node) {
  std::string id = node.as_name();
  if (id.size() > longest_id || !std::ranges::all_of(id, is_id_letter))
    node.fail(fmt::format("expected an id of up to {} letters, digits and underscores", longest_id));
  return id;
}

std::string read_words(JsonNode node, std::size_t longest) {
  std::string text = node.as_text();
  const std::u32string points = code_points(text);
  if (trimmed(text).empty()) node.fail("expected some words");
  if (points.size() > longest)
    node.fail(fmt::format("{} letters are past the limit of {}", points.size(), longest));
  if (std::ranges::any_of(points, [](char32_t point) { return point < 0x20 && point != '\n'; }))
    node.fail("expected text with no control codes");
  return text;
}

std::string find_words(JsonNode entry, std::string_view field, std::size_t longest) {
  const auto node = entry.find(field);
  return node ? read_words(*node, longest) : std::string{};
}

std::string find_picture(JsonNode entry) {
  const auto node = entry.find("picture");
  if (!node) return {};
  std::string path = node->as_name();
  for (std::size_t from = 0; from <= path.size();) {
    const std::size_t slash = std::min(path.find('/', from), path.size());
    if (!is_plain_name(std::string_view{path}.substr(from, slash - from)))
      node->fail(R"(expected a path under art/, such as "props/crystal")");
    from = slash + 1;
  }
  return path;
}

Span read_span(JsonNode node, int low, int high) {
  if (!node.is_list()) {
    const int only = node.as_int(low, high);
    return {only, only};
  }
  const std::vector<JsonNode> ends = node.items();
  if (ends.size() != 2) node.fail("expected a number, or a list of the least and the most");
  const int first = ends[0].as_int(low, high);
  return {first, ends[1].as_int(first, high)};
}

Span find_depths(JsonNode entry) {
  const auto one = entry.find("depth");
  const auto several = entry.find("depths");
  if (one && several) entry.fail("expected either 'depth' or 'depths'");
  const auto given = one ? one : several;
  return given ? read_span(*given, 0, greatest_depth) : Span{};
}

std::string FieldReader::id(JsonNode node, IdSort sort) const {
  std::string name = node.as_name();
  if (const auto fault = ids_->fault_of(sort, name)) node.fail(*fault);
  return name;
}

std::string FieldReader::find_id(JsonNode entry, std::string_view field, IdSort sort) const {
  const auto node = entry.find(field);
  return node ? id(*node, sort) : std::string{};
}

void FieldReader::check_flag(JsonNode node, std::string_view name) const {
  if (parse_name(name).kind != NameKind::flag)
    node.fail(fmt::format(R"("{}" cannot be a flag's name)", name));
  if (allows_level_flags || story_->flags.contains(name)) return;
  const std::vector<std::string_view> known{story_->flags.begin(), story_->flags.end()};
  node.fail(
      fmt::format(R"("{}" is not among the story's "flags"{})", name,
                  known.empty() ? "" : fmt::format(R"(; the nearest is "{}")", nearest_name(name, known))));
}

Expression FieldReader::condition(JsonNode entry, std::string_view field) const {
  Expression expression = read_condition(entry, field);
  if (const auto fault = ids_->fault_of(expression)) entry[field].fail(*fault);
  for (const std::string& name : expression.names()) {
    if (parse_name(name).kind == NameKind::flag) check_flag(entry[field], name);
  }
  return expression;
}

std::vector<Line> FieldReader::lines(JsonNode node) const {
  if (!node.is_list()) return {{{}, read_words(node, longest_text)}};
  std::vector<Line> list;
  for (const JsonNode entry : node.items()) {
    if (list.size() == most_lines) node.fail(fmt::format("past the limit of {} lines", most_lines));
    list.push_back({condition(entry, "if"), read_words(entry["text"], longest_text)});
  }
  return list;
}

std::vector<TriggerAction> FieldReader::actions(JsonNode entry) const {
  const auto list = entry.find("do");
  if (!list) return {};
  std::vector<TriggerAction> read = read_actions(*list);
  const std::vector<JsonNode> nodes = list->items();
  for (const TriggerAction& action : read) {
    const JsonNode node = nodes[place_in(read, action)];
    if (const auto fault = ids_->fault_of(action)) node.fail(*fault);
    if (action.verb == TriggerVerb::may_set) node.fail("only a trigger has 'may_set'; an event has 'set'");
    if (action.verb == TriggerVerb::say) read_words(node["say"], longest_text);
    if (action.flag()) check_flag(node, action.text);
  }
  return read;
}

}  // namespace delvewick::story
