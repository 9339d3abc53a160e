#include "engine/importers/import.h"
#include "engine/importers/repairs/repair.h"
#include "tests/fuzz/targets/targets.h"

namespace delvewick::fuzz {

bool read_as_import(const FuzzContext&, std::string_view input) {
  bool accepted = false;
  for (const importers::FloorRule rule : every<importers::FloorRule>()) {
    auto map = importers::import_map(std::string{input}, "input", {.floor_rule = rule});
    if (!map) continue;
    accepted = true;
    require_round_trip(map->level);
    // Repairing a larger map would take most of the fuzzing time.
    constexpr int most_cells_repaired = 32 * 32;
    if (map->level.maze.width() * map->level.maze.height() <= most_cells_repaired) {
      importers::repair(map->level);
      require_round_trip(map->level);
    }
    if (map->floors.empty()) break;
  }
  return accepted;
}

Seeds import_seeds(const FuzzContext&) {
  return {source_file("tests/fuzz/seeds/grid_cartographer.json"),
          source_file("tests/fuzz/seeds/watabou.json"), source_file("tests/fuzz/seeds/donjon.json")};
}

}  // namespace delvewick::fuzz
