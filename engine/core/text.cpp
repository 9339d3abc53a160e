#include "engine/core/text.h"

#include <rapidjson/encodedstream.h>
#include <rapidjson/stringbuffer.h>

#include <algorithm>
#include <cmath>
#include <locale>
#include <numeric>
#include <sstream>
#include <vector>

namespace delvewick {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  const auto first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string plain_name(std::string_view text) {
  std::string name{trimmed(text)};
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return name;
}

std::optional<double> parse_number(std::string_view text) {
  std::istringstream stream{std::string{trimmed(text)}};
  stream.imbue(std::locale::classic());
  double number = 0;
  if (!(stream >> number) || !stream.eof() || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known) {
  constexpr std::size_t longest_compared = 64;
  const std::string_view start = name.substr(0, longest_compared);
  const auto nearest = std::ranges::min_element(
      known, {}, [&](std::string_view other) { return edit_distance(start, other); });
  return nearest == known.end() ? std::string_view{} : *nearest;
}

std::string list_of_choices(std::span<const std::string_view> choices) {
  std::string list;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (index > 0) list += index + 1 == choices.size() ? " or " : ", ";
    list += choices[index];
  }
  return list;
}

Result<std::string> decode_text(std::string bytes) {
  // RapidJSON needs four bytes to tell the encoding, and always reads one code unit ahead.
  const std::size_t size = bytes.size();
  bytes.append(4, '\n');
  rapidjson::MemoryStream source{bytes.data(), bytes.size()};
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> units{source};
  if (units.GetType() == rapidjson::kUTF8) {
    bytes.resize(size);
    bytes.erase(0, source.Tell() - 1);
    return bytes;
  }
  const std::size_t unit_size = units.GetType() >= rapidjson::kUTF32LE ? 4 : 2;
  if (size % unit_size != 0) return failure("its UTF-{} text is cut short", 8 * unit_size);
  rapidjson::StringBuffer text;
  while (source.Tell() <= size) {
    if (!rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>::Transcode(units, text))
      return failure("its UTF-{} text is damaged", 8 * unit_size);
  }
  return std::string{text.GetString(), text.GetSize()};
}

}  // namespace delvewick
