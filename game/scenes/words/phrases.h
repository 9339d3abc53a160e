#pragma once

#include <initializer_list>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "engine/core/names.h"
#include "engine/core/search_path.h"

namespace delvewick::scenes {

/// What goes in a phrase's `{name}`.
struct Placeholder {
  Placeholder(std::string_view placeholder_name, std::string_view text)
      : name{placeholder_name}, value{text} {}
  Placeholder(std::string_view placeholder_name, int number)
      : name{placeholder_name}, value{std::to_string(number)}, is_number{true} {}

  std::string_view name;
  std::string value;
  bool is_number = false;
};
using Placeholders = std::initializer_list<Placeholder>;

/// All the words that the player reads, by key, so that the game can be translated.
class Phrases {
 public:
  static Result<Phrases> load(const PackFile& file, Warnings& warnings);
  /// As a file that `load` reads.
  std::string file_text() const;

  bool has(std::string_view key) const { return phrases_.contains(key); }
  /// `key` if it has a phrase, unless a translation has only the more general `fallback`.
  std::string_view either(std::string_view key, std::string_view fallback) const;
  void add(const std::string& key, std::string text);
  /// Each phrase "SECTION.KEY" takes the place of the phrase "KEY".
  void lift_section(std::string_view section);
  /// Fills that blank for good, in every phrase that has it.
  void fill_everywhere(const Placeholder& placeholder);
  /// Takes a translation's phrases in place of these. One with a key or a blank that these lack is
  /// left out, with a warning that begins with `source`.
  void take_from(const Phrases& translation, const std::string& source, Warnings& warnings);

  /// The phrase with its blanks filled, in the form for the first of them that is a number; an unknown
  /// key stands for itself. What fills a blank is never read again, so a hero may be called "{hero}".
  std::string operator()(std::string_view key, Placeholders placeholders = {}) const;

  /// The phrase for one value of an enumeration: "status" and Status::dead give "status.dead".
  template <NamedEnum Enum>
  std::string operator()(std::string_view section, Enum value, Placeholders placeholders = {}) const {
    return (*this)(fmt::format("{}.{}", section, name_of(value)), placeholders);
  }

  /// For words that levels and mods make up, such as a key's metal: the word itself if it has no phrase.
  std::string word(std::string_view section, const std::string& word) const;

 private:
  /// A phrase's text for each pattern of number: "1", "*1" for any that ends in 1, or "other". Under
  /// "blanks" are any that a translation may use although English does not.
  using Forms = std::map<std::string, std::string>;

  std::map<std::string, Forms, std::less<>> phrases_;
  std::set<std::string, std::less<>> translated_;
};

}  // namespace delvewick::scenes
