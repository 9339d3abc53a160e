#include "engine/core/json_syntax.h"

#include <algorithm>
#include <string_view>

namespace delvewick {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::size_t last_of_string(std::string_view text, std::size_t quote) {
  std::size_t at = quote + 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return at;
}

std::size_t last_of_comment(std::string_view text, std::size_t slash) {
  if (text.substr(slash, 2) == "//") return std::min(text.find_first_of("\r\n", slash), text.size());
  if (text.substr(slash, 2) == "/*") return std::min(text.find("*/", slash + 2), text.size()) + 1;
  return slash;
}

}  // namespace

Result<> relax_json(std::string& text) {
  int depth = 0;
  std::size_t open_comma = nowhere;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n') continue;
    if (letter == '/') {
      at = last_of_comment(text, at);
      continue;
    }
    if (letter == '"') at = last_of_string(text, at);
    if ((letter == '{' || letter == '[') && ++depth > deepest_json_nesting) {
      const auto line = std::ranges::count(std::string_view{text}.substr(0, at), '\n') + 1;
      return failure("line {}: nested deeper than the limit of {} levels", line, deepest_json_nesting);
    }
    if (letter == '}' || letter == ']') {
      --depth;
      if (open_comma != nowhere) text[open_comma] = ' ';
    }
    open_comma = letter == ',' ? at : nowhere;
  }
  return {};
}

}  // namespace delvewick
