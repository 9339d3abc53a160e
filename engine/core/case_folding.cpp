#include "engine/core/case_folding.h"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "engine/core/utf8.h"

namespace delvewick {

std::string folded_letters(std::string_view text) {
  const std::string terminated{text};
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded{
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(terminated.c_str())), &std::free};
  if (!folded) return {};
  std::string letters;
  for (const char32_t point : code_points(reinterpret_cast<const char*>(folded.get()))) {
    // A category's first letter is its class: P for punctuation, Z for spaces and C for control codes.
    const char sort = *utf8proc_category_string(static_cast<utf8proc_int32_t>(point));
    if (sort != 'P' && sort != 'Z' && sort != 'C') letters += encode_utf8(point);
  }
  return letters;
}

}  // namespace delvewick
