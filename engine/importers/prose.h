#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// Reading free-text notes, where maps record what their format has no field for.
namespace delvewick::importers {

/// A text's whole words and numbers, with ASCII letters in lower case.
class WordList {
 public:
  explicit WordList(std::string_view text);

  bool has(std::string_view word) const { return std::ranges::find(all_, word) != all_.end(); }
  bool has_any(std::initializer_list<std::string_view> words) const {
    return std::ranges::any_of(words, [this](std::string_view word) { return has(word); });
  }
  const std::vector<std::string>& all() const { return all_; }

 private:
  std::vector<std::string> all_;
};

/// What stands between the first pair of double quotes; empty if there is none.
std::string_view first_quotation(std::string_view text);

}  // namespace delvewick::importers
