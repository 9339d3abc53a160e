#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "game/content/content.h"
#include "game/scenes/words/phrases.h"

namespace delvewick::scenes {

/// The languages that the game can be read in: English, and the translations laid over it.
class Languages {
 public:
  static constexpr const char* english = "en";

  /// A translation is a file such as `de.json` in the game's text folder or in the player's. The names
  /// and descriptions in `content` become phrases too, so that one file holds all there is to translate.
  static Result<Languages> load(const std::filesystem::path& game_folder, std::filesystem::path player_folder,
                                const game::Content& content, Warnings& warnings);

  /// Those of the files that are there now.
  std::vector<std::string> codes() const;
  /// What the translation lacks stays in English; one that cannot be read is all English, with a warning.
  Phrases phrases_in(const std::string& code, Warnings& warnings) const;

 private:
  Phrases english_;
  /// The player's comes first.
  std::vector<std::filesystem::path> folders_;
};

/// Rewrites the names and descriptions in `content`, and nothing that the rules go by.
void translate(game::Content& content, const Phrases& phrases);

}  // namespace delvewick::scenes
