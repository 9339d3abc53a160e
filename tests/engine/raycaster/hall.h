#pragma once

#include <cmath>
#include <numbers>

#include "engine/raycaster/render_scene.h"

namespace delvewick::raycaster {

/// Smooth stripes, so that a small error in place makes a small error in colour.
inline Image stripes(Color color) {
  constexpr int size = 64;
  Image picture{size, size};
  for (const Cell texel : Area{0, 0, size, size}) {
    const Vec2 turn = corner_of(texel) * (2 * std::numbers::pi_v<float> / size);
    const float share = 0.7F + 0.15F * (std::sin(turn.x) + std::sin(2 * turn.y));
    const auto scaled = [&](std::uint8_t channel) {
      return static_cast<std::uint8_t>(share * static_cast<float>(channel));
    };
    picture.at(texel.x, texel.y) =
        pack({scaled(color.red), scaled(color.green), scaled(color.blue), color.alpha});
  }
  return picture;
}

/// A hall with one of everything that the renderers draw, seen from its south end.
struct Hall {
  static constexpr Area area{9, 5, 7, 8};
  static constexpr Area lake{10, 6, 5, 4};

  Hall() {
    for (const Cell cell : scene.grid.tiles.area()) build_tile(cell);
    scene.grid.reveal = &stone;
    add_polygon({.kind = OutlineKind::wall, .roundness = 1}, {11, 10}, 0.2F, 12);
    add_polygon({.kind = OutlineKind::raise, .height = 0.3F}, {14, 11}, 0.4F, 4);
    add_polygon({.kind = OutlineKind::hang, .height = 1.2F, .arch = {{12.5F, 8}, {1, 0}, 0.9F, 0.3F, 0.15F}},
                {12.5F, 8}, 0.9F, 4);
    scene.grid.lamps = {{{12.5F, 7.4F, 1}, {0.6F, 5, 8}, 5, 0.03F, 1.2F},
                        {{10.3F, 11.2F, 0.5F}, {6, 2.5F, 0.7F}, 3}};
    scene.moving_lamps = {{{12.6F, 12.3F, 0.6F}, {1.1F, 0.7F, 0.4F}, 5}};
    scene.atmosphere = {
        {0.07F, 0.04F, 0.13F}, {0.03F, 0.015F, 0.08F}, 0.07F, {0.03F, 0.09F, 0.2F}, 0.08F, 0, 0.3F, 0.6F};
    scene.sprites = {{.picture = &figure, .place = {12.5F, 7.5F}, .width = 1, .height = 1.2F, .lift = -0.1F},
                     {.picture = &figure,
                      .place = {13.2F, 10.8F},
                      .width = 0.4F,
                      .height = 0.8F,
                      .shadow = 0.3F,
                      .is_sharp = true},
                     {.picture = &figure, .place = {9.02F, 8}, .lift = 0.5F, .along = Vec2{0, 1}}};
    scene.glares = {{{10.3F, 11.2F, 0.5F}, 0.3F, {0.5F, 0.2F, 0.05F}}};
    scene.camera = {{12.5F, 12.5F}};
    light();
  }
  Hall(const Hall&) = delete;
  Hall& operator=(const Hall&) = delete;
  ~Hall() = default;

  void light() {
    scene.outline_index.build(scene.grid);
    scene.light_map.light(scene.grid, scene.outline_index);
  }

  void add_polygon(Outline outline, Vec2 middle, float radius, int sides) {
    std::vector<Vec2> points(sides + 1);
    for (int side = 0; side <= sides; ++side) {
      const float angle = (static_cast<float>(side % sides) + 0.5F) * 2 * std::numbers::pi_v<float> /
                          static_cast<float>(sides);
      points[side] = middle + radius * Vec2{std::cos(angle), std::sin(angle)};
    }
    outline.side = outline.flat = &stone;
    scene.grid.add(outline, points);
  }

  void build_tile(Cell cell) {
    Tile& tile = scene.grid.tiles[cell];
    tile = {lake.contains(cell) ? &water : &stone, &stone, &stone, &stone, lake.contains(cell) ? -0.1F : 0};
    tile.rock = !area.contains(cell);
    if (tile.rock) return;
    for (const Cell point : Area{0, 0, 3, 3}) {
      const Vec2 out = (corner_of(cell) + corner_of(point) / 2.0F - Vec2{12.5F, 9}) / Vec2{3.5F, 4};
      tile.ceiling_heights[point.y * 3 + point.x] = 1.1F + 2 * (1 - out.x * out.x) * (1 - out.y * out.y);
    }
    for (const Direction way : directions)
      tile.sides[index_of(way)].wall = area.contains(cell + way) ? nullptr : &stone;
  }

  UprightTexture rock{stripes(rgb(0xb0a0c0)), stripes(rgb(0xf02000))};
  FlatTexture slabs{rock};
  UprightTexture figure{stripes(rgb(0xff4030))};
  Material stone{.upright = &rock, .flat = &slabs, .size = 1.3F, .patches = {0.6F, 0.9F, 0.5F}};
  Material water{.tint = {0.01F, 0.04F, 0.06F}, .mirror = 0.85F};
  RenderScene scene;
};

}  // namespace delvewick::raycaster
