#pragma once

#include <string>
#include <string_view>

#include "engine/story/story.h"

// The checks' messages, as the workbench says them.
namespace delvewick::designer {

/// With a capital letter.
std::string as_sentence(std::string words);

/// Leaves out the list of moves that ends a dead end's message, since the workbench plays those.
std::string without_moves(std::string_view words);

/// "floor" for "depth", and titles for the ids of events and quests. What is in double quotes is the author's
/// own, and stays.
std::string in_designers_words(std::string_view words, const story::Story& story);

}  // namespace delvewick::designer
