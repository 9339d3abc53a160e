#pragma once

#include "engine/core/search_path.h"
#include "engine/raycaster/renderer.h"
#include "game/view/render_scene_builder.h"
#include "tests/support/drawn_level.h"
#include "tests/support/shipped_looks.h"

namespace delvewick::view {

/// Writes small pictures for the theme "caves", a few props, and the monsters "imp" and "ogre". The ogre is
/// wider than a cell.
void write_test_art(const std::filesystem::path& assets);

/// A folder with those pictures, shared by all tests.
SearchPath test_assets();

/// A level, the other inputs of a frame, and a view to draw them. The level starts in a district with the
/// default look and no decor.
struct ViewFixture {
  explicit ViewFixture(const DrawnLevel& drawn, Direction facing = Direction::east);

  ViewInput input() const {
    return {looks, level, progress, knowledge, party, light_radius, seconds, figures, swings, options};
  }
  const raycaster::RenderScene& scene();
  Image frame(int width = 96, int height = 54);
  /// Puts the level in a district that has only this `look` block.
  void use_look(std::string_view json);
  void add_figure(Cell cell, std::string_view monster = "imp");

  Looks looks = shipped_looks();
  Level level;
  Progress progress;
  Knowledge knowledge;
  Pose party;
  float light_radius = 4;
  double seconds = 0;
  std::vector<MonsterSprite> figures;
  std::vector<DoorSwing> swings;
  ViewOptions options;

  RenderSceneBuilder builder;
  raycaster::Renderer renderer{1};
};

/// Every kind of edge, thin walls, wells, darkness, a coloured light, a sconce and monsters.
DrawnLevel showroom();

/// A level drawn with one character a cell and no walls between them: `.` floor, `@` party, `#` rock, and `w`
/// water, `l` lava, `c` chasm, `p` pillar and `d` dais.
DrawnLevel open_plan(std::initializer_list<std::string_view> rows);

/// A `look` block for each kind of architecture.
inline constexpr std::array<std::string_view, 4> looks_of_every_kind{
    R"({"passages": {"frames": "arches", "roof": "pointed"}, "halls": {"height": 4, "roof": "pointed"},
        "materials": {"runner": {"texture": "floor_2"}}})",
    R"({"passages": {"frames": "timber", "frame_every": 1}, "halls": {"pillars": "grid", "roof": "flat"}})",
    R"({"walls": "rough", "roughness": 1.5, "halls": {"height": 4},
        "materials": {"walls": {"texture": "wall_1", "size": 1.7}, "floors": {"texture": "floor_1", "size": 1.3}}})",
    R"({"walls": "rough", "passages": {"frames": "timber"}, "halls": {"ribs": "timber"}})"};

/// The mean of all colour channels.
double brightness_of(const Image& frame);

/// How far apart two frames are. A pixel's difference is that of its most different channel.
struct Difference {
  Difference(const Image& a, const Image& b);

  double mean = 0;
  /// The share of pixels that differ by more than 24 of 255.
  double striking = 0;
};

}  // namespace delvewick::view
