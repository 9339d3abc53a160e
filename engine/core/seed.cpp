#include "engine/core/seed.h"

#include <utf8proc.h>

#include <algorithm>
#include <span>
#include <vector>

namespace delvewick {
namespace {

bool is_control_character(utf8proc_int32_t point) { return utf8proc_category(point) == UTF8PROC_CATEGORY_CC; }

// Text that is copied from a web page or a chat often has an invisible mark at one end.
bool is_blank_character(utf8proc_int32_t point) {
  constexpr std::u32string_view blanks = U"\t\n\r\u200b\u200e\u200f\u2028\u2029\ufeff";
  return utf8proc_category(point) == UTF8PROC_CATEGORY_ZS ||
         blanks.find(static_cast<char32_t>(point)) != std::u32string_view::npos;
}

}  // namespace

Result<std::string> parse_seed(std::string_view text) {
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  const auto too_long = [] { return failure("a seed has at most {} characters", longest_seed_text); };
  // Refuse huge input before normalising it: no text within the limit takes this many bytes, even decomposed.
  if (text.size() > std::size_t{16} * longest_seed_text) return too_long();

  // A character decomposes into at most four, and encoding adds a terminator.
  std::vector<utf8proc_int32_t> buffer(4 * text.size() + 1);
  const auto count = utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                        std::ssize(text), buffer.data(), std::ssize(buffer), options);
  if (count < 0) return failure("a seed must be UTF-8 text");
  std::span<utf8proc_int32_t> points{
      buffer.data(), static_cast<std::size_t>(utf8proc_normalize_utf32(buffer.data(), count, options))};
  while (!points.empty() && is_blank_character(points.front())) points = points.subspan(1);
  while (!points.empty() && is_blank_character(points.back())) points = points.first(points.size() - 1);

  if (points.empty()) return failure("a seed cannot be empty");
  if (std::ssize(points) > longest_seed_text) return too_long();
  if (std::ranges::any_of(points, is_control_character))
    return failure("a seed cannot hold a tab, a line break or another control character");
  const auto bytes = utf8proc_reencode(points.data(), std::ssize(points), options);
  return std::string{reinterpret_cast<const char*>(points.data()), static_cast<std::size_t>(bytes)};
}

}  // namespace delvewick
