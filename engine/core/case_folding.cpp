#include "engine/core/case_folding.h"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "engine/core/utf8.h"

namespace delvewick {
namespace {

std::string normalised(std::string_view text, utf8proc_uint8_t* (*to_form)(const utf8proc_uint8_t*)) {
  const std::string terminated{text};
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> changed{
      to_form(reinterpret_cast<const utf8proc_uint8_t*>(terminated.c_str())), &std::free};
  return changed ? reinterpret_cast<const char*>(changed.get()) : "";
}

}  // namespace

std::string composed(std::string_view text) { return normalised(text, utf8proc_NFC); }

std::string folded_name(std::string_view name) { return normalised(name, utf8proc_NFKC_Casefold); }

std::string folded_letters(std::string_view text) {
  std::string letters;
  for (const char32_t point : code_points(folded_name(text))) {
    // A category's first letter is its class: P for punctuation, Z for spaces and C for control codes.
    const char sort = *utf8proc_category_string(static_cast<utf8proc_int32_t>(point));
    if (sort != 'P' && sort != 'Z' && sort != 'C') letters += encode_utf8(point);
  }
  return letters;
}

}  // namespace delvewick
