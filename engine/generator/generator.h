#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "engine/dungeon/level.h"
#include "engine/generator/library.h"
#include "engine/generator/tables.h"

namespace delvewick::generator {

enum class GeneratorPhase : std::uint8_t {
  rooms,
  corridors,
  walls,
  doors,
  features,
  zones,
  validation,
  polish
};
constexpr auto names_of(GeneratorPhase) {
  return names("rooms", "corridors", "walls", "doors", "features", "zones", "validation", "polish");
}

/// Why a try was thrown away.
struct Rejection {
  /// The preset's setting that is most to blame.
  std::string_view setting;
  std::string reason;
};

/// Callbacks for watching generation. Either may be empty.
struct Observer {
  std::function<void(GeneratorPhase, const Level&)> after_phase;
  /// The next call after this one starts again from `GeneratorPhase::rooms`.
  std::function<void(GeneratorPhase, const Level&, const Rejection&)> rejected;
};

inline constexpr int most_tries = 100;
/// No new try starts after this much work, about a second's worth. Work is counted instead of timed, so that
/// a preset is refused on every machine or on none.
inline constexpr std::int64_t most_work = 100'000'000;

/// The name of a depth's own preset, which is its theme's. A theme that has no preset or no furnishing in
/// the library, such as a mod's, borrows that of the lending theme for the depth.
std::string usual_preset(const Library& library, const Tables& tables, int depth);

/// A level that has passed the proof. The same arguments give the same level on every system.
Result<Level> generate(const Library& library, const Tables& tables, std::string_view seed, int depth,
                       const Preset& preset, const Observer& observer = {});

/// The same, with a preset given by name or file; if that is empty, the depth's own. A file
/// brings its `vaults_beside`.
Result<Level> generate(const Library& library, const Tables& tables, std::string_view seed, int depth,
                       std::string_view preset = {});

}  // namespace delvewick::generator
