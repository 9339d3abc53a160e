#include "engine/ui/line_breaking.h"

#include <algorithm>

#include "engine/platform/text_runs.h"

namespace delvewick::ui {
namespace {

void add_word(std::vector<std::string>& lines, std::string_view word, float width,
              const TextMeasure& measure) {
  std::string longer = lines.back().empty() ? std::string{word} : lines.back() + ' ' + std::string{word};
  if (measure(longer) <= width) {
    lines.back() = std::move(longer);
    return;
  }
  if (!lines.back().empty()) lines.emplace_back();
  if (measure(std::string{word}) <= width) {
    lines.back() = word;
    return;
  }
  for (const std::string_view letter : platform::graphemes(word)) {
    if (!lines.back().empty() && measure(lines.back() + std::string{letter}) > width) lines.emplace_back();
    lines.back() += letter;
  }
}

}  // namespace

std::vector<std::string> break_lines(std::string_view text, float width, const TextMeasure& measure) {
  std::vector<std::string> lines(1);
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(" \n"), text.size());
    add_word(lines, text.substr(0, end), width, measure);
    if (end < text.size() && text[end] == '\n') lines.emplace_back();
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::string shortened(std::string text, float width, const TextMeasure& measure) {
  if (measure(text) <= width) return text;
  const std::string ellipsis = "…";
  std::string kept;
  for (const std::string_view letter : platform::graphemes(text)) {
    if (measure(std::string{kept}.append(letter).append(ellipsis)) > width) break;
    kept += letter;
  }
  return kept + ellipsis;
}

}  // namespace delvewick::ui
