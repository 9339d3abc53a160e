#pragma once

#include "engine/generator/generator.h"

namespace delvewick::generator {

/// The game's own presets, vaults and content.
struct Shipped {
  Library library;
  Tables tables;
  Warnings warnings;

  Preset preset(std::string_view name) const;
  Result<Level> level(int seed, int depth, const Preset& preset, const Observer& observer = {}) const {
    return generate(library, tables, std::to_string(seed), depth, preset, observer);
  }
};

const Shipped& shipped();

}  // namespace delvewick::generator
