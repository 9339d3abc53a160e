#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/names.h"
#include "tools/art/model/space.h"

namespace delvewick::art {

enum class Pattern {
  plain,
  hide,
  warts,
  scales,
  bands,
  fur,
  hair,
  feathers,
  cloth,
  leather,
  wood,
  rust,
  hammered,
  bone,
  stone,
  bricks,
  crystal,
  lava,
  flame,
  mail,
  stripes,
  spots,
  veins
};
constexpr auto names_of(Pattern) {
  return names("plain", "hide", "warts", "scales", "bands", "fur", "hair", "feathers", "cloth", "leather",
               "wood", "rust", "hammered", "bone", "stone", "bricks", "crystal", "lava", "flame", "mail",
               "stripes", "spots", "veins");
}

enum class Axis { x, y, z };
constexpr auto names_of(Axis) { return names("x", "y", "z"); }

struct Material {
  Vec3 color{0.5F};
  Vec3 second_color{0.5F};
  Pattern pattern = Pattern::plain;
  Axis along = Axis::y;  ///< The way that fur, grain and folds run.
  float grain = 1;       ///< The pattern's size.
  float bump = 1;
  float shine = 0;
  float metal = 0;
  float glow = 0;
  float opacity = 1;
  float edge_opacity = 1;  ///< Where the surface turns away from the eye.

  bool translucent() const { return opacity < 1 || edge_opacity < 1; }
};

enum class Form { ellipsoid, box, cylinder, ring, segment, plate };

enum class Operation { add, carve, trim, paint };
constexpr auto names_of(Operation) { return names("add", "carve", "trim", "paint"); }

/// A primitive about its own origin. A segment runs from there up to y = size.y, with the radii size.x
/// and size.z; a cylinder has those radii at its bottom and top.
struct Primitive {
  Form form = Form::ellipsoid;
  Vec3 size{1};
  float lean = 0;  ///< The tangent of a segment's taper.
  float rounding = 0;
  float roughness = 0;
  std::vector<Vec2> outline;
  Transform placement{1};
};

struct Shape {
  Primitive primitive;
  Operation operation = Operation::add;
  std::optional<std::size_t> material;  ///< A cut without one shows what it cuts into.
  float blend = 0;
  /// The segments of one limb share this id. They blend with other shapes, but not with each other.
  int stroke = 0;
  Transform pattern_frame{1};
  std::vector<std::string> only_in;  ///< Poses; all if empty.
};

struct Joint {
  Vec3 turn{0};
  Vec3 move{0};
  Vec3 scale{1};
};

/// Shapes that move together. Carving and painting reach only the earlier shapes of the same part.
struct Part {
  std::optional<std::size_t> parent;
  Transform frame{1};  ///< Its origin is the pivot.
  float blend = 0;
  std::vector<Shape> shapes;
  std::map<std::string, Joint> poses;  ///< "base" applies under every other.
};

struct ModelLamp {
  Vec3 position{0};
  Vec3 color{1};
  float reach = 0;
  float haze = 0;
  bool casts_shadows = false;
};

/// What surrounds a scene.
struct Environment {
  Vec3 eye{0, 70, 400};
  Vec3 target{0, 70, 0};
  float field_of_view = 60;
  Vec3 zenith{0.004F, 0.005F, 0.02F};
  Vec3 horizon{0.03F, 0.03F, 0.06F};
  Vec3 cloud_color{0};
  float clouds = 0;
  float stars = 0;
  Vec3 fog_color{0};
  float fog_distance = far_away;
  Vec3 sun_direction{0, 1, 0};
  Vec3 sun_color{0};
  Vec3 ambient{0.09F, 0.11F, 0.2F};
};

enum class PictureKind { monster, prop, portrait, icon, scene };
constexpr auto names_of(PictureKind) { return names("monster", "prop", "portrait", "icon", "scene"); }

struct Framing {
  PictureKind kind = PictureKind::prop;
  std::string path;  ///< Under assets/art, without the pose or ".png".
  float scale = 1;
  Vec3 turn{0};
  float tilt = 0;
  int width = 0;
  int height = 0;
  Vec2 center{0};
  float span = 0;
  Vec3 backdrop{0};
};

struct Model {
  Framing framing;
  Environment setting;
  std::vector<Material> materials;
  std::vector<Part> parts;  ///< Parents come first.
  std::vector<ModelLamp> lamps;
  /// A hash of the lines that shape the picture. Comments and unused definitions do not count.
  std::uint64_t fingerprint = 0;
};

inline constexpr auto monster_poses = names("idle", "attack", "hurt");

}  // namespace delvewick::art
