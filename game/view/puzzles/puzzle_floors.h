#pragma once

#include <array>
#include <memory>

#include "engine/core/names.h"
#include "engine/raycaster/material.h"

namespace delvewick::view {

/// One cell of a puzzle room's floor. Every kind has a border, so that cells can be counted by eye.
enum class PuzzleFloor : std::uint8_t { slab, ice, warning, goal };
constexpr auto names_of(PuzzleFloor) { return names("slab", "ice", "warning", "goal"); }

/// Puzzle floors look the same in every district, so they are painted by code, each on first use.
class PuzzleFloors {
 public:
  /// The address stays valid.
  const raycaster::Material* of(PuzzleFloor floor);

 private:
  struct Painted {
    raycaster::FlatTexture texture;
    raycaster::Material material;
  };

  std::array<std::unique_ptr<Painted>, count_of<PuzzleFloor>> painted_;
};

}  // namespace delvewick::view
