#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace delvewick::ui {

using TextMeasure = std::function<float(const std::string&)>;

/// Breaks at spaces and newlines, and inside a word only if it is wider than a line.
std::vector<std::string> break_lines(std::string_view text, float width, const TextMeasure& measure);

/// The text, or as much of it as fits before an ellipsis.
std::string shortened(std::string text, float width, const TextMeasure& measure);

}  // namespace delvewick::ui
