#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/designer/story/story_entries.h"

// Ready-made pieces of story for the common jobs. Each is valid as it comes.
namespace delvewick::game {
struct Content;
}

namespace delvewick::designer {

class KnownNames;

/// Something that a starter asks before it is made.
struct StarterQuestion {
  enum class Kind : std::uint8_t { name, words, portrait, figure, boss, quest_step, moment };

  std::string_view key;
  std::string_view label;
  Kind kind = Kind::name;
  std::string_view usual;
};

struct Starter {
  std::string_view id;
  std::string_view title;
  std::string_view help;
  std::vector<StarterQuestion> questions;
  /// Sections of a story file, and `figures`, with blanks such as <name> for the answers and <id> for an id.
  std::string_view pattern;
};

/// The jobs first. After them comes a plain entry of each section, with the section's key for its id.
std::span<const Starter> story_starters();
/// There must be one.
const Starter& story_starter(std::string_view id);

/// An object of each question's usual answer.
JsonTree usual_answers(const Starter& starter);
/// Why the answers will not do, or empty.
std::string fault_in_answers(const Starter& starter, const JsonTree& answers);

struct StartedStory {
  Adventure adventure;
  StoryPlace shown;
  /// The events that wait for a place on the map.
  std::vector<std::string> unplaced;
};

StartedStory start_story(Adventure adventure, const Starter& starter, const JsonTree& answers,
                         const game::Content& content, const KnownNames& known);

}  // namespace delvewick::designer
