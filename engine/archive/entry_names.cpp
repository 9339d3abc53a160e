#include "engine/archive/entry_names.h"

#include <algorithm>

#include "engine/core/case_folding.h"
#include "engine/core/result.h"
#include "engine/core/text.h"
#include "engine/core/utf8.h"

namespace delvewick::archive {

std::string decoded_name(std::string_view raw) {
  constexpr std::u32string_view upper_half =
      U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
      U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
  static_assert(upper_half.size() == 128);
  if (is_utf8(raw)) return std::string{raw};
  std::string name;
  for (const char letter : raw) {
    const auto byte = static_cast<unsigned char>(letter);
    name += encode_utf8(byte < 128 ? char32_t{byte} : upper_half[byte - 128]);
  }
  return name;
}

std::vector<std::string> steps_of(std::string_view name) {
  if (name.find('\0') != std::string_view::npos) refuse_entry(name, "is not a name that a file can have");
  const bool has_drive = name.size() >= 2 && name[1] == ':';
  if (name.starts_with('/') || name.starts_with('\\') || has_drive)
    refuse_entry(name, "leads out of the archive");
  std::vector<std::string> steps;
  for (std::size_t start = 0; start < name.size();) {
    const std::size_t end = std::min(name.find_first_of("/\\", start), name.size());
    const std::string_view step = name.substr(start, end - start);
    if (trimmed(step) == "..") refuse_entry(name, "leads out of the archive");
    if (!step.empty() && step != ".") steps.push_back(composed(step));
    start = end + 1;
  }
  return steps;
}

bool is_clutter(std::string_view step) {
  const std::string name = plain_name(step);
  return step.starts_with('.') || step == "Icon\r" || name == "__macosx" || name == "thumbs.db" ||
         name == "desktop.ini";
}

void refuse_entry(std::string_view name, std::string_view cause) {
  // A stranger's control codes must not reach a terminal.
  std::string shown;
  for (const char32_t point : code_points(name))
    shown += point < ' ' || (point >= 0x7f && point < 0xa0) ? "?" : encode_utf8(point);
  throw Failure{fmt::format("'{}' {}", shown, cause)};
}

}  // namespace delvewick::archive
