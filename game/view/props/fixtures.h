#pragma once

#include <optional>
#include <vector>

#include "engine/dungeon/scenery.h"
#include "engine/looks/prop_form.h"
#include "engine/raycaster/render_scene.h"
#include "game/view/props/dice.h"

// What props, lights and decor have put on the grid. It lasts from one step to the next, and points into no
// level or look.
namespace delvewick::view {

struct FixedPiece {
  raycaster::Sprite sprite;
  Mount mount = Mount::stand;
  PieceMotion motion = PieceMotion::none;
  float phase = 0;
  /// The rules know of no light there, so its glow fades with the party's own light.
  bool is_dim = false;
};

struct FixedLamp {
  raycaster::Lamp lamp;
  float glare = 0;
  float flicker = 0;
  float phase = 0;
  bool is_dim = false;
  /// Where its glare is.
  raycaster::Vec2 source{};
};

struct FixedShaft {
  /// A leaning beam in the plane of its slant, and an upright one for when that plane is seen edge on.
  raycaster::Sprite leaning;
  raycaster::Sprite upright;
  float phase = 0;
  bool is_dim = false;
};

struct FixedMotes {
  FormMotes look;
  raycaster::Vec3 middle{};
  /// Half of each side of the space that they fill.
  raycaster::Vec2 right{};
  raycaster::Vec2 out{};
  float up = 0;
  PlaceDice dice;
  bool is_dim = false;
};

/// A box that is high enough to hide the view if the eye swings into it.
struct TallBox {
  std::size_t outline = 0;
  raycaster::Vec2 least{};
  raycaster::Vec2 most{};
  float height = 0;
};

/// One of the level's props that is a single picture.
struct PlainProp {
  Prop prop;
  Cell tile;
  /// The colour of the level's light at the same place, whose source it is.
  std::optional<Color> light;
};

/// A light that the rules know.
struct LevelLight {
  Light light;
  Cell tile;
  /// A form has lamps of its own there.
  bool is_replaced = false;
  /// The height at which a prop sheds it.
  std::optional<float> source;
};

struct Fixtures {
  std::vector<FixedPiece> pieces;
  std::vector<FixedLamp> lamps;
  std::vector<FixedShaft> shafts;
  std::vector<FixedMotes> motes;
  std::vector<TallBox> tall_boxes;
  std::vector<PlainProp> plain_props;
  std::vector<LevelLight> lights;

  template <class Visit>
  void for_each_list(Visit visit) {
    visit(pieces);
    visit(lamps);
    visit(shafts);
    visit(motes);
    visit(tall_boxes);
    visit(plain_props);
    visit(lights);
  }
};

}  // namespace delvewick::view
