#pragma once

#include <string>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/story/known_ids.h"

namespace delvewick::story {

// In letters, so that nothing needs scrolling.
inline constexpr std::size_t longest_text = 400;
inline constexpr std::size_t longest_choice = 70;
inline constexpr std::size_t longest_name = 40;

/// The id of the entry itself.
std::string read_own_id(JsonNode node);
std::string read_words(JsonNode node, std::size_t longest);
/// Empty if the field is missing.
std::string find_words(JsonNode entry, std::string_view field, std::size_t longest);
/// A path under art/. Empty if the entry has no `picture`.
std::string find_picture(JsonNode entry);
/// A number, or a list of the least and the most.
Span read_span(JsonNode node, int low, int high);
/// An entry's `depth` or `depths`.
Span find_depths(JsonNode entry);

/// Reads the fields that name other things, and checks those names. All throw a Failure.
class FieldReader {
 public:
  FieldReader(const KnownIds& ids, const Story& story) : ids_{&ids}, story_{&story} {}

  std::string id(JsonNode node, IdSort sort) const;
  /// Empty if the field is missing.
  std::string find_id(JsonNode entry, std::string_view field, IdSort sort) const;
  Expression condition(JsonNode entry, std::string_view field) const;
  /// One text, or a list of texts with conditions.
  std::vector<Line> lines(JsonNode node) const;
  std::vector<TriggerAction> actions(JsonNode entry) const;

  /// Whether flags that the story does not declare may be named. They belong to a level.
  bool allows_level_flags = false;

 private:
  void check_flag(JsonNode node, std::string_view name) const;

  const KnownIds* ids_;
  const Story* story_;
};

}  // namespace delvewick::story
