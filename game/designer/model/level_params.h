#pragma once

#include <optional>
#include <string>

#include "engine/generator/generator.h"
#include "game/designer/model/loaded_assets.h"

namespace delvewick::designer {

/// What the designer asks the generator for.
struct LevelParams {
  std::string seed = "1";
  int depth = 1;
  /// A name or a file; empty for the depth's own.
  std::string preset;
  /// The sliders' values, if they differ from that preset's.
  std::optional<generator::Preset> tuned;
  /// For a seed beside an adventure; empty for the depth's own.
  std::string theme;

  bool operator==(const LevelParams&) const = default;
};

/// "41" becomes "42", and "cave" becomes "cave1". It never goes below 0.
std::string seed_after(const std::string& seed, int steps);

/// Everything that the generator needs except the seed. It shares no data, so a copy is safe on another
/// thread.
struct GeneratorInputs {
  generator::Library library;
  generator::Tables tables;
  generator::Preset preset;
  int depth = 1;

  Result<Level> generate(std::string_view seed, const generator::Observer& observer = {}) const {
    return generator::generate(library, tables, seed, depth, preset, observer);
  }
};

/// A shipped preset gets only the shipped vaults, so that it makes what its players meet. The designer's
/// own presets, and tuned ones, get the designer's vaults too.
Result<GeneratorInputs> generator_inputs_for(const LoadedAssets& assets, const LevelParams& params);

/// Those with which the game generates that floor of the open adventure.
Result<GeneratorInputs> floor_inputs(const LoadedAssets& assets, const Adventure& adventure, int depth);

}  // namespace delvewick::designer
