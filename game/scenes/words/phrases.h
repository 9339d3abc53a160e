#pragma once

#include <filesystem>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

#include "engine/core/names.h"
#include "engine/core/result.h"

namespace delvewick::scenes {

/// What goes in a phrase's `{name}`.
struct Blank {
  Blank(std::string_view blank_name, std::string_view text) : name{blank_name}, value{text} {}
  Blank(std::string_view blank_name, int number) : name{blank_name}, value{std::to_string(number)} {}

  std::string_view name;
  std::string value;
};
using Blanks = std::initializer_list<Blank>;

/// All the words that the player reads, by key, so that the game can be translated.
class Phrases {
 public:
  static Result<Phrases> load(const std::filesystem::path& path, Warnings& warnings);

  bool has(std::string_view key) const { return texts_.contains(key); }

  /// The phrase with its blanks filled; an unknown key stands for itself. What fills a blank is
  /// never read again, so a hero may be called "{hero}".
  std::string operator()(std::string_view key, Blanks blanks = {}) const;

  /// The phrase for one value of an enumeration: "status" and Status::dead give "status.dead".
  template <NamedEnum Enum>
  std::string operator()(std::string_view section, Enum value, Blanks blanks = {}) const {
    return (*this)(fmt::format("{}.{}", section, name_of(value)), blanks);
  }

 private:
  std::map<std::string, std::string, std::less<>> texts_;
};

}  // namespace delvewick::scenes
