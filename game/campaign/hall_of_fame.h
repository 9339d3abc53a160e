#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/campaign/campaign.h"

namespace delvewick::game {

/// Holds names and no ids, so that it can be shown after the mod that made it is gone.
struct HallHero {
  std::string name;
  std::string race;
  std::string hero_class;
  int level = 1;
  bool alive = true;

  bool operator==(const HallHero&) const = default;
};

/// Marks a game in which the designer's tools were used.
enum class HallMark { designer };
constexpr auto names_of(HallMark) { return names("designer"); }

struct HallEntry {
  std::string seed;
  Mode mode = Mode::standard;
  Ending ending = Ending::retired;
  int score = 0;
  RunStats run_stats;
  std::vector<HallHero> heroes;
  std::optional<HallMark> mark;
  /// The name of the campaign file's dungeon, if one was played.
  std::optional<std::string> campaign;
  /// Entries from before there were difficulties have none.
  std::optional<DifficultyId> difficulty;
  std::vector<ChallengeId> challenges;

  bool operator==(const HallEntry&) const = default;
};

/// A game that has not ended counts as retired. One with State::workbench_used is marked.
HallEntry hall_entry_of(const Campaign& campaign);

/// Best score first. A missing file is an empty hall. A damaged value is skipped, and an unparsable file is
/// replaced by its backup, each with a warning.
Result<std::vector<HallEntry>> load_hall_of_fame(const std::filesystem::path& path, Warnings& warnings);

/// Does nothing if the hall has that entry already. A damaged file is kept beside the new one.
Result<> add_to_hall_of_fame(const std::filesystem::path& path, HallEntry entry, Warnings& damage);

}  // namespace delvewick::game
