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

std::ptrdiff_t line_at(std::string_view text, std::size_t at) {
  return std::ranges::count(text.substr(0, at), '\n') + 1;
}

}  // namespace

Result<> relax_json(std::string& text) {
  int depth = 0;
  int values = 0;
  std::size_t open_comma = nowhere;
  // The parser would take one for the end of the text, and pass over the rest.
  if (const std::size_t zero = text.find('\0'); zero != nowhere) {
    return failure("line {}: a zero byte; this is not text, or is UTF-16 without a byte-order mark",
                   line_at(text, zero));
  }
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n') continue;
    if (letter == '/') {
      at = last_of_comment(text, at);
      continue;
    }
    if (letter == '"') at = last_of_string(text, at);
    if ((letter == '{' || letter == '[') && ++depth > deepest_json_nesting) {
      return failure("line {}: nested deeper than the limit of {} levels", line_at(text, at),
                     deepest_json_nesting);
    }
    if ((letter == '{' || letter == '[' || letter == ',') && ++values > most_json_values) {
      return failure("past the limit of {} values a file", most_json_values);
    }
    if (letter == '}' || letter == ']') {
      --depth;
      if (open_comma != nowhere) text[open_comma] = ' ';
    }
    open_comma = letter == ',' ? at : nowhere;
  }
  return {};
}

std::string outline_of_json(std::string_view text) {
  std::string outline;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t first = at;
    const char letter = text[at];
    if (letter == '/') at = last_of_comment(text, at);
    if (letter == '"') at = last_of_string(text, at);
    if (letter == '}' || letter == ']') --depth;
    if (depth <= 1) outline += letter == '/' ? " " : text.substr(first, at - first + 1);
    if (letter == '{' || letter == '[') ++depth;
  }
  return outline;
}

}  // namespace delvewick
