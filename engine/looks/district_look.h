#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/looks/material_look.h"

// docs/districts.md describes the fields.
namespace delvewick {

enum class WallStyle : std::uint8_t { built, rough };
constexpr auto names_of(WallStyle) { return names("built", "rough"); }

enum class RoofStyle : std::uint8_t { flat, barrel, pointed };
constexpr auto names_of(RoofStyle) { return names("flat", "barrel", "pointed"); }

enum class FrameStyle : std::uint8_t { none, arches, timber };
constexpr auto names_of(FrameStyle) { return names("none", "arches", "timber"); }

enum class PillarStyle : std::uint8_t { none, aisles, grid };
constexpr auto names_of(PillarStyle) { return names("none", "aisles", "grid"); }

enum class KerbStyle : std::uint8_t { none, plain, posts };
constexpr auto names_of(KerbStyle) { return names("none", "plain", "posts"); }

/// What a district has a material for. The first four may have variants, and all from `floors` to `runner`
/// lie flat.
enum class MaterialUse : std::uint8_t {
  walls,
  hall_walls,
  floors,
  hall_floors,
  ceiling,
  hall_ceiling,
  bridge,
  water,
  lava,
  chasm,
  sky,
  runner,
  upper_wall,
  trim,
  pillar,
  beam,
  bank,
  doorway,
  archway,
};
constexpr auto names_of(MaterialUse) {
  return names("walls", "hall_walls", "floors", "hall_floors", "ceiling", "hall_ceiling", "bridge", "water",
               "lava", "chasm", "sky", "runner", "upper_wall", "trim", "pillar", "beam", "bank", "doorway",
               "archway");
}

constexpr bool is_wall_face(MaterialUse use) {
  return use == MaterialUse::walls || use == MaterialUse::hall_walls;
}
constexpr bool is_walked_on(MaterialUse use) {
  return use == MaterialUse::floors || use == MaterialUse::hall_floors;
}
constexpr bool frames_a_door(MaterialUse use) {
  return use == MaterialUse::doorway || use == MaterialUse::archway;
}
/// What a theme has no texture for.
constexpr bool is_special_flat(MaterialUse use) {
  using enum MaterialUse;
  return use == bridge || use == water || use == lava || use == chasm || use == sky || use == runner;
}
constexpr bool lies_flat(MaterialUse use) {
  return is_walked_on(use) || use == MaterialUse::ceiling || use == MaterialUse::hall_ceiling ||
         is_special_flat(use);
}

struct PassageLook {
  float height = 1.25F;
  RoofStyle roof = RoofStyle::barrel;
  FrameStyle frames = FrameStyle::none;
  int frame_every = 2;

  bool operator==(const PassageLook&) const = default;
};

struct HallLook {
  float height = 3.2F;
  RoofStyle roof = RoofStyle::barrel;
  FrameStyle ribs = FrameStyle::arches;
  PillarStyle pillars = PillarStyle::aisles;
  int bay = 2;
  float pillar_radius = 0.14F;
  int pillar_sides = 12;
  float spring = 1.3F;
  float runner_width = 0.7F;

  bool operator==(const HallLook&) const = default;
};

struct AirLook {
  LinearColor ambient{0.06F, 0.07F, 0.11F};
  LinearColor fog{0.012F, 0.016F, 0.035F};
  float fog_rate = 0.07F;
  LinearColor mist{};
  float mist_rate = 0;
  float mist_base = 0;
  float mist_height = 0.3F;
  float wisps = 0;
  float ripple = 0.004F;
  float vignette = 0.45F;

  bool operator==(const AirLook&) const = default;
};

/// The variants for each use. Only `runner` may have none.
using MaterialLooks = std::array<std::vector<MaterialLook>, count_of<MaterialUse>>;

/// Made from the theme's own textures.
MaterialLooks plain_material_looks();

/// A district's architecture, materials and atmosphere.
struct DistrictLook {
  MaterialLooks materials = plain_material_looks();
  WallStyle walls = WallStyle::built;
  float roughness = 1;
  PassageLook passages;
  HallLook halls;
  KerbStyle kerbs = KerbStyle::posts;
  float water_depth = 0.1F;
  float lava_depth = 0.5F;
  float chasm_depth = 4;
  AirLook air;
  LinearColor torch{1.15F, 0.78F, 0.5F};

  bool is_rough() const { return walls == WallStyle::rough; }
  const std::vector<MaterialLook>& variants(MaterialUse use) const { return materials[index_of(use)]; }
  bool operator==(const DistrictLook&) const = default;
};

/// Throws a Failure.
DistrictLook read_district_look(JsonNode node);

/// The files that it needs besides its theme's textures, such as "art/districts/nave/runner.png".
std::vector<std::string> pictures_named(const DistrictLook& look);

}  // namespace delvewick
