#pragma once

#include <memory>
#include <string>

#include "game/designer/story/story_entries.h"

namespace delvewick::game {
struct Content;
}

namespace delvewick::designer {

/// What the game's reader makes of an adventure's story files.
struct StoryReading {
  /// Null if it refuses them.
  std::shared_ptr<const story::Story> story;
  /// Why, and the part of the outline that is to blame, which is empty if the fault is a whole file's.
  std::string fault;
  StoryPlace place;
};

/// `standard` is the game without the adventure, and `content` is with it.
StoryReading read_adventure_story(const Adventure& adventure, const game::Content& standard,
                                  const game::Content& content);

}  // namespace delvewick::designer
