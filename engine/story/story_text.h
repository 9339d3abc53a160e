#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "engine/story/story.h"

namespace delvewick::story {

/// Replaces each "{hero}". Nothing else in the text or the name has a meaning.
std::string with_hero(std::string_view text, std::string_view name);

/// Case, spaces and punctuation do not count.
bool is_answer(std::span<const std::string> answers, std::string_view typed);
bool is_translated_answer(const Choice& choice, std::string_view typed);

/// Calls `visit(key, text)` for all that a player can read, so that it can be listed or translated.
void visit_texts(Story& story, const std::function<void(const std::string&, std::string&)>& visit);

}  // namespace delvewick::story
