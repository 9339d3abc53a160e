#pragma once

#include <memory>
#include <string>
#include <variant>

#include "tools/art/surface/masonry.h"
#include "tools/art/surface/material.h"
#include "tools/art/surface/shape.h"

// What a .surface file says. docs/textures.md explains each field under the same name.
namespace delvewick::art::surface {

enum class BlendMode { cover, merge, add, paint, shine, erase, keep };
constexpr auto names_of(BlendMode) {
  return names("cover", "merge", "add", "paint", "shine", "erase", "keep");
}

enum class Profile { round, chisel };
constexpr auto names_of(Profile) { return names("round", "chisel"); }

/// A shape, and how it is put on the canvas.
struct Stroke {
  SurfaceShape shape;
  BlendMode mode = BlendMode::cover;

  // Fields for the edge.
  float outline = 0;
  float rough = 0;
  float warp = 0;
  float soft = 0;
  float opacity = 1;

  // Fields for the face.
  float rise = 0;
  std::optional<float> bevel;
  Profile profile = Profile::round;

  // Fields for splitting into pieces.
  MasonrySplit split;
  float gap = 0;
  float tilt = 0;
  float jut = 0;
  float share = 1;
  float joints = 0;

  // Fields for where it is applied.
  float patches = 1;
  glm::vec2 grain{1};
  std::optional<float> below;
};

/// Where the copies of a layer go.
struct Arrangement {
  glm::vec2 at{0};
  float turn = 0;
  glm::vec2 scale{1};
  float height = 0;
  bool mirror = false;
  int copies = 1;
  glm::vec2 step{0};
  float spin = 0;
  glm::vec2 scatter{0};
  float wobble = 0;
  float shrink = 0;
};

struct SurfaceLayer;
using LayerGroup = std::shared_ptr<const std::vector<SurfaceLayer>>;

struct SurfaceLayer {
  std::variant<Stroke, LayerGroup> content;
  Arrangement arrangement;
  std::optional<SurfaceMaterial>
      material;  ///< If not set, the material of the layer that placed this part is used.
  int seed = 0;
  std::optional<int> variant;
};

enum class Tiling { sideways, both, none };
constexpr auto names_of(Tiling) { return names("sideways", "both", "none"); }

enum class Relief { map, none };
constexpr auto names_of(Relief) { return names("map", "none"); }

struct TextureDesign {
  std::string name;
  int size = tile_texels;
  Tiling tiling = Tiling::sideways;
  Relief relief = Relief::map;
  std::vector<SurfaceLayer> layers;
};

}  // namespace delvewick::art::surface
