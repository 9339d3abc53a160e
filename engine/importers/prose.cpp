#include "engine/importers/prose.h"

#include "engine/core/text.h"

namespace delvewick::importers {
namespace {

bool is_ascii_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool belongs_in_word(char letter) {
  return is_ascii_digit(letter) || (letter >= 'a' && letter <= 'z') ||
         static_cast<unsigned char>(letter) >= 0x80;
}

}  // namespace

WordList::WordList(std::string_view text) {
  const std::string plain = plain_name(text) + ' ';
  std::string word;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const char letter = plain[at];
    const bool is_minus = letter == '-' && word.empty() && is_ascii_digit(plain[at + 1]);
    if (belongs_in_word(letter) || is_minus) {
      word += letter;
    } else if (!word.empty()) {
      all_.push_back(word);
      word.clear();
    }
  }
}

std::string_view first_quotation(std::string_view text) {
  const std::size_t open = text.find('"');
  const std::size_t close = open == std::string_view::npos ? open : text.find('"', open + 1);
  return close == std::string_view::npos ? std::string_view{} : text.substr(open + 1, close - open - 1);
}

}  // namespace delvewick::importers
