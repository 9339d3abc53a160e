#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/result.h"
#include "engine/dungeon/level.h"

namespace delvewick::importers {

/// Which cells of a Grid Cartographer map are floor; the format itself does not say.
enum class FloorRule : std::uint8_t { automatic, painted, unpainted };
constexpr auto names_of(FloorRule) { return names("auto", "painted", "unpainted"); }

/// Other tools' maps name no theme, so the game gives these.
struct ImportThemes {
  std::string plain{default_theme};
  /// For a map with lava, which becomes that theme's hazard.
  std::string lava{default_theme};
};

struct ImportOptions {
  /// The source's own floor number. Without one, the floor nearest the ground is taken, or
  /// Gridmonger's first.
  std::optional<int> floor;
  FloorRule floor_rule = FloorRule::automatic;
  ImportThemes themes;
};

struct Import {
  Level level;
  std::string format;
  /// The source's floor numbers, if its format has floors.
  std::vector<int> floors;
  /// What was chosen, assumed or left behind, a sentence each.
  std::vector<std::string> report;
  /// The problems that `repair` would fix, as `problems_of` describes them.
  std::vector<std::string> problems;
};

/// The one format that is not text.
bool is_gridmonger_map(std::string_view bytes);

/// Recognises the format by content. `source` names the bytes in messages.
Result<Import> import_map(std::string bytes, const std::string& source, const ImportOptions& options = {});
Result<Import> import_file(const std::filesystem::path& path, const ImportOptions& options = {});

inline constexpr int most_imported_floors = 100;

/// Every floor of a file, as the depths of one campaign.
struct CampaignImport {
  /// Empty if the file has none.
  std::string title;
  /// From depth 1 down, with their links. The last has the goal.
  std::vector<Level> levels;
  /// As in `Import`, each sentence after its depth.
  std::vector<std::string> report;
};

/// It ignores `options.floor`. Whether the campaign can be finished is for the game's check to say.
Result<CampaignImport> import_all(std::string bytes, const std::string& source,
                                  const ImportOptions& options = {});

}  // namespace delvewick::importers
