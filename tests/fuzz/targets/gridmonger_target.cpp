#include "engine/importers/import.h"
#include "tests/fuzz/targets/targets.h"

namespace delvewick::fuzz {

bool read_as_gridmonger(const FuzzContext& fuzz_context, std::string_view input) {
  if (!importers::is_gridmonger_map(input)) return false;
  const bool has_first_floor = read_as_import(fuzz_context, input);
  const auto whole = importers::import_all(std::string{input}, "input");
  if (!whole) return has_first_floor;
  for (const Level& level : whole->levels) require_round_trip(level);
  return true;
}

Seeds gridmonger_seeds(const FuzzContext&) { return {source_file("tests/fuzz/seeds/gridmonger.gmm")}; }

}  // namespace delvewick::fuzz
