#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "game/campaign/dungeon_plan.h"
#include "game/scenes/words/phrases.h"

namespace delvewick::scenes {

/// The languages that the game can be read in: English, and the translations laid over it.
class Languages {
 public:
  static constexpr const char* english = "en";

  /// A translation is a file such as `de.json` in a pack's `text` or in the player's folder. The names
  /// and descriptions in `content` become phrases too, so that one file holds all there is to translate.
  static Result<Languages> load(const game::Content& content, const std::filesystem::path& player_folder,
                                Warnings& warnings);

  /// Those of the files that are there now.
  std::vector<std::string> codes() const;
  /// What the translations lack stays in English; one that cannot be read is left out, with a warning.
  Phrases phrases_in(const std::string& code, Warnings& warnings) const;
  /// The same during a campaign. What it has reworded is translated only by its own pack.
  Phrases phrases_in(const std::string& code, const game::DungeonPlan& plan, Warnings& warnings) const;

 private:
  Phrases english_;
  /// As it was before any translation.
  game::Content content_;
  std::shared_ptr<const Pack> player_folder_;
};

/// Rewrites the names and descriptions in `content`, and nothing that the rules go by.
void translate(game::Content& content, const Phrases& phrases);

}  // namespace delvewick::scenes
