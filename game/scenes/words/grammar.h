#pragma once

#include <string>
#include <vector>

#include "game/scenes/words/phrases.h"

namespace delvewick::scenes {

// The small words that make names into a sentence. A translation has none until it gives its own.

/// "a Torch", "an Emu", or "Chain Mail".
std::string with_article(const Phrases& phrases, const std::string& name);

/// "a, b and c".
std::string all_of(const Phrases& phrases, const std::vector<std::string>& parts);
/// "a, b or c".
std::string one_of(const Phrases& phrases, const std::vector<std::string>& parts);

/// Takes out English's articles and conjunctions, before another language is laid over it.
void clear_grammar(Phrases& phrases);

}  // namespace delvewick::scenes
