#pragma once

#include <map>
#include <string>
#include <string_view>

#include "engine/core/search_path.h"

// The signs of vaults, and what their triggers say. Levels hold these in English, so that they are the same
// in every language, and they are translated as they are shown.
namespace delvewick::scenes {

/// The key of the phrase for these words.
std::string sign_key(std::string_view words);

/// Those of the packs' vaults, by key.
std::map<std::string, std::string> vault_words(const SearchPath& files);

}  // namespace delvewick::scenes
