#pragma once

#include <array>
#include <string>

namespace delvewick {

class JsonNode;

/// Red, green and blue in linear light.
using LinearColor = std::array<float, 3>;

constexpr LinearColor grey(float level) { return {level, level, level}; }

/// How a surface looks. docs/districts.md describes the fields.
struct MaterialLook {
  /// One of the theme's textures, or a path under `art` if it has a slash. Empty for a plain colour.
  std::string texture;
  LinearColor tint = grey(1);
  float saturation = 1;
  LinearColor patches = grey(0.7F);
  float size = 1;
  /// The shares cut off the top and the bottom.
  std::array<float, 2> crop{};
  float glow = 1;
  float emission = 0;
  float mirror = 0;
  std::array<float, 2> flow{};

  bool operator==(const MaterialLook&) const = default;
};

/// Three numbers, or one for grey.
LinearColor read_linear_color(JsonNode node, double brightest);

/// Fields that are left out keep their values in `usual`.
MaterialLook read_material_look(JsonNode node, MaterialLook usual = {});

}  // namespace delvewick
