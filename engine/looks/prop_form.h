#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/looks/material_look.h"

// docs/looks.md describes the fields. Lengths are in cells.
namespace delvewick {

/// A place or a size within a form. `out` points away from its wall, or towards the room.
struct FormOffset {
  float right = 0;
  float out = 0;
  float up = 0;
};

enum class Mount : std::uint8_t { stand, hang, flat, across };
constexpr auto names_of(Mount) { return names("stand", "hang", "flat", "across"); }

enum class PieceMotion : std::uint8_t { none, flame, pulse, sway, bob, flow };
constexpr auto names_of(PieceMotion) { return names("none", "flame", "pulse", "sway", "bob", "flow"); }

struct FormPicture {
  /// Its name on the search path, such as "art/props/urn.png".
  std::string file;
  float saturation = 1;
  /// Only its brightest parts are kept.
  bool is_highlights = false;

  auto operator<=>(const FormPicture&) const = default;
};

struct FormPiece {
  FormOffset at;
  /// The place picks one. Never empty.
  std::vector<FormPicture> pictures;
  float height = 0.5F;
  float stretch = 1;
  Mount mount = Mount::stand;
  PieceMotion motion = PieceMotion::none;
  LinearColor tint = grey(1);
  LinearColor glow{};
  /// Light of their own for the brightest parts alone, such as flames and eyes.
  LinearColor highlights{};
  float opacity = 1;
  bool is_mirrored = false;
  bool is_additive = false;
  bool has_shadow = true;
};

struct FormBox {
  FormOffset at;
  FormOffset size;
  float height = 0.3F;
  float chamfer = 0;
  bool is_round = false;
  bool hangs = false;
  MaterialLook side{.texture = "post"};
  MaterialLook top{.texture = "post"};
};

inline constexpr LinearColor flame_color{1, 0.42F, 0.12F};

struct FormLamp {
  FormOffset at{.up = 0.5F};
  LinearColor color = flame_color;
  float power = 2;
  float reach = 2.5F;
  float haze = 0;
  float haze_radius = 1;
  float glare = 0;
  float flicker = 0;
  bool hangs = false;
};

struct FormShaft {
  FormOffset at;
  FormOffset slant;
  float radius = 0.4F;
  LinearColor color{1, 0.8F, 0.42F};
  float power = 4;
  float haze = 0.08F;
  float sky = 0;
};

enum class MoteKind : std::uint8_t { dust, spore, ember, drip };
constexpr auto names_of(MoteKind) { return names("dust", "spore", "ember", "drip"); }

struct FormMotes {
  FormOffset at{.up = 0.6F};
  FormOffset spread{0.5F, 0.5F, 0.5F};
  MoteKind kind = MoteKind::dust;
  int count = 12;
  LinearColor color = grey(1);
  float size = 0.006F;
};

/// What a prop is made of, where one picture is not enough.
struct PropForm {
  std::vector<FormPiece> pieces;
  std::vector<FormBox> boxes;
  std::vector<FormLamp> lamps;
  std::vector<FormShaft> shafts;
  std::vector<FormMotes> motes;

  /// The height of the highest thing that does not hang.
  float top() const;
  bool has_body() const { return !pieces.empty() || !boxes.empty(); }
};

/// Throws a Failure.
PropForm read_prop_form(JsonNode node);

/// The names on the search path of its pictures, and of its textures that are not the theme's.
std::vector<std::string> pictures_named(const PropForm& form);

}  // namespace delvewick
