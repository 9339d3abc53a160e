#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.h"
#include "engine/story/known_ids.h"

namespace delvewick::story {

inline constexpr std::string_view story_format = "delvewick-story";

struct StoryFile {
  /// Names it in messages.
  std::string source;
  std::string text;
};

/// A story, and the part of it that every campaign has.
struct Stories {
  Story whole;
  Story shared;
};

/// Reads the files on top of `earlier`: an entry replaces the earlier one with its id. The files may refer to
/// each other in any order. `game_ids` holds all ids but the story's own.
Result<Stories> read_story(Stories earlier, const std::vector<StoryFile>& files, const KnownIds& game_ids,
                           Warnings& warnings);

}  // namespace delvewick::story
