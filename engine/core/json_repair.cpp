#include "engine/core/json_repair.h"

#include <algorithm>

#include "engine/core/json_reader.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

bool is_json_value(std::string_view token) {
  return catching([&] { const JsonDocument parsed{fmt::format("[{}]", token), ""}; }).has_value();
}

// The length of the next token: a comment, a string, or anything else up to the next punctuation.
std::size_t token_length(std::string_view text) {
  const auto through = [&](std::string_view end) {
    return std::min(text.find(end, 2), text.size() - end.size()) + end.size();
  };
  if (text.starts_with("//")) return through("\n");
  if (text.starts_with("/*")) return through("*/");
  if (!text.starts_with('"')) return trimmed(text.substr(0, text.find_first_of("{}[],:\"/\n", 1))).size();
  std::size_t at = 1;
  while (at < text.size() && text[at] != '"' && text[at] != '\n') at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

std::string as_plain_string(std::string_view token) {
  if (token.size() >= 2 && token.starts_with('"') && token.ends_with('"'))
    token = token.substr(1, token.size() - 2);
  std::string plain{token};
  std::ranges::replace_if(
      plain,
      [](unsigned char letter) { return letter < ' ' || letter > '~' || letter == '"' || letter == '\\'; },
      '?');
  return '"' + plain + '"';
}

}  // namespace

std::string with_bad_values_quoted(std::string_view text) {
  std::string repaired;
  while (!text.empty()) {
    const bool is_punctuation =
        std::string_view{"{}[],: \t\r\n"}.find(text.front()) != std::string_view::npos;
    const std::string_view token = text.substr(0, is_punctuation ? 1 : token_length(text));
    // A comment passes `is_json_value`, because it parses as an empty list there.
    repaired += is_punctuation || is_json_value(token) ? std::string{token} : as_plain_string(token);
    text.remove_prefix(token.size());
  }
  return repaired;
}

}  // namespace delvewick
