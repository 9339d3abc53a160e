#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/image.h"
#include "engine/core/json_reader.h"
#include "engine/dungeon/features.h"

namespace delvewick::generator {

struct PropKind {
  std::string type;
  /// The light that it gives, if any.
  std::optional<Color> glow;
  int radius = 2;
};

/// The props, lights, traps and key names of one theme's levels.
struct Furnishing {
  std::string theme;
  std::vector<PropKind> props;
  /// What a vault's `S` and `*` stand for.
  PropKind monument;
  PropKind lamp;
  Color sconce_glow;
  /// The chance that a room's door has a sconce beside it.
  int sconces = 50;
  std::optional<Color> hazard_glow;
  std::array<int, count_of<TrapType>> trap_weights{};
  std::vector<std::string> key_names;
};

/// Leaves the theme empty. Throws Failure.
Furnishing read_furnishing(JsonNode root);

/// The theme is the file's name.
Result<Furnishing> load_furnishing(const std::filesystem::path& path, Warnings& warnings);

}  // namespace delvewick::generator
