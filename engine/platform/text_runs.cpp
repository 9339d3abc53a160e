#include "engine/platform/text_runs.h"

#include <fribidi/fribidi.h>
#include <harfbuzz/hb.h>
#include <utf8proc.h>

#include <algorithm>
#include <numeric>

#include "engine/core/utf8.h"

namespace delvewick::platform {
namespace {

bool reads_leftward(char32_t letter) {
  const FriBidiCharType type = fribidi_get_bidi_type(letter);
  return type == FRIBIDI_TYPE_RTL || type == FRIBIDI_TYPE_AL;
}

bool reads_rightward(char32_t letter) { return fribidi_get_bidi_type(letter) == FRIBIDI_TYPE_LTR; }

// Spaces, punctuation and marks take the script of the letter before them, or else of the first.
std::vector<hb_script_t> scripts_of(const std::u32string& letters) {
  const auto is_own = [](hb_script_t script) {
    return script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED;
  };
  std::vector<hb_script_t> scripts;
  for (const char32_t letter : letters) {
    scripts.push_back(hb_unicode_script(hb_unicode_funcs_get_default(), letter));
  }
  const auto first = std::ranges::find_if(scripts, is_own);
  hb_script_t current = first == scripts.end() ? HB_SCRIPT_LATIN : *first;
  for (hb_script_t& script : scripts) {
    if (is_own(script)) current = script;
    script = current;
  }
  return scripts;
}

std::string script_code(hb_script_t script) {
  std::string code(4, ' ');
  hb_tag_to_string(hb_script_to_iso15924_tag(script), code.data());
  return code;
}

struct BidiOrder {
  /// The bidi level of each character; odd means right to left.
  std::vector<FriBidiLevel> levels;
  /// The letters' indexes, from left to right.
  std::vector<FriBidiStrIndex> shown;
};

BidiOrder bidi_order(const std::u32string& letters, TextDirection direction) {
  const std::vector<FriBidiChar> text(letters.begin(), letters.end());
  const auto count = static_cast<FriBidiStrIndex>(text.size());
  std::vector<FriBidiCharType> types(text.size());
  std::vector<FriBidiBracketType> brackets(text.size());
  BidiOrder order{std::vector<FriBidiLevel>(text.size()), std::vector<FriBidiStrIndex>(text.size())};
  std::iota(order.shown.begin(), order.shown.end(), 0);
  FriBidiParType base = direction == TextDirection::right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
  fribidi_get_bidi_types(text.data(), count, types.data());
  fribidi_get_bracket_types(text.data(), count, types.data(), brackets.data());
  // These calls fail only when out of memory.
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &base, order.levels.data()) ==
          0 ||
      fribidi_reorder_line(0, types.data(), count, 0, base, order.levels.data(), nullptr,
                           order.shown.data()) == 0) {
    throw std::bad_alloc{};
  }
  return order;
}

}  // namespace

TextDirection direction_of_language(std::string_view phrases) {
  return std::ranges::any_of(code_points(phrases), reads_leftward) ? TextDirection::right_to_left
                                                                   : TextDirection::left_to_right;
}

TextDirection direction_of_line(std::string_view line, TextDirection language) {
  const std::u32string letters = code_points(line);
  if (std::ranges::none_of(letters, reads_leftward)) return TextDirection::left_to_right;
  return std::ranges::any_of(letters, reads_rightward) ? language : TextDirection::right_to_left;
}

std::vector<TextRun> runs_of_line(std::string_view line, TextDirection language) {
  if (line.empty()) return {};
  const std::vector<std::string_view> bytes = characters(line);
  const std::u32string letters = code_points(line);
  const std::vector<hb_script_t> scripts = scripts_of(letters);
  const auto [levels, shown] = bidi_order(letters, direction_of_line(line, language));

  std::vector<TextRun> runs;
  FriBidiStrIndex before = 0;
  for (const FriBidiStrIndex index : shown) {
    const bool leftward = levels[index] % 2 != 0;
    if (runs.empty() || levels[index] != levels[before] || scripts[index] != scripts[before]) {
      runs.push_back({"", script_code(scripts[index]),
                      leftward ? TextDirection::right_to_left : TextDirection::left_to_right});
    }
    std::string& text = runs.back().text;
    text.insert(leftward ? 0 : text.size(), bytes[index]);
    before = index;
  }
  return runs;
}

std::vector<std::string_view> graphemes(std::string_view text) {
  constexpr int virama_class = 9;
  const std::vector<std::string_view> bytes = characters(text);
  const std::u32string letters = code_points(text);
  std::vector<std::string_view> found;
  utf8proc_int32_t state = 0;
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    const auto before = static_cast<utf8proc_int32_t>(index == 0 ? 0 : letters[index - 1]);
    const auto letter = static_cast<utf8proc_int32_t>(letters[index]);
    // Before Unicode 15.1, the grapheme rules wrongly split an Indic conjunct after the virama that joins it.
    const bool joins = utf8proc_get_property(before)->combining_class == virama_class &&
                       utf8proc_category(letter) == UTF8PROC_CATEGORY_LO;
    if (index == 0 || (utf8proc_grapheme_break_stateful(before, letter, &state) && !joins)) {
      found.push_back(bytes[index]);
    } else {
      found.back() = {found.back().data(), found.back().size() + bytes[index].size()};
    }
  }
  return found;
}

bool needs_glyph(char32_t letter) {
  const utf8proc_property_t* property = utf8proc_get_property(static_cast<utf8proc_int32_t>(letter));
  return property->ignorable == 0 && property->category != UTF8PROC_CATEGORY_CC;
}

int columns_of(char32_t letter) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(letter)); }

}  // namespace delvewick::platform
