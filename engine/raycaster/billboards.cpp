#include "engine/raycaster/billboards.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/raycaster/texel_mapping.h"

namespace delvewick::raycaster {
namespace {

// What the party has passed fades out between these depths, so that it cannot fill the view.
constexpr float passed_depth = 0.4F;
constexpr float passing_depth = 0.62F;

constexpr float shadow_opacity = 0.85F;

// A billboard `width` cells wide. Its rows and lighting are filled in later.
Billboard billboard_at(const FrameSetup& setup, Vec2 place, float width) {
  Billboard board{.picture = &setup.blur, .depth = glm::dot(place - setup.eye, setup.forward)};
  if (board.depth <= passed_depth || !setup.scene->grid.tiles.contains(cell_at(place))) return board;
  const float scale = setup.focal_length / board.depth;
  const auto frame_width = static_cast<float>(setup.width);
  board.width = width * scale;
  board.left = frame_width / 2 + glm::dot(place - setup.eye, setup.right) * scale - board.width / 2;
  board.first_column = static_cast<int>(std::clamp(board.left + 0.5F, 0.0F, frame_width));
  board.end_column = static_cast<int>(std::clamp(board.left + board.width + 0.5F, 0.0F, frame_width));
  board.opacity = std::min((board.depth - passed_depth) / (passing_depth - passed_depth), 1.0F);
  return board;
}

bool is_on_frame(const Billboard& board) { return board.first_column < board.end_column; }

// A wide picture would otherwise poke through the wall or door beside it.
void stop_at_walls(const FrameSetup& setup, Vec2 place, float width, Billboard& board) {
  const auto column_reached = [&](float side) {
    const Clearance clear = clearance(setup.scene->grid, place, place + setup.right * (side * width / 2));
    return static_cast<int>(std::lround(board.left + board.width / 2 * (1 + side * clear.length)));
  };
  board.first_column = std::max(board.first_column, column_reached(-1));
  board.end_column = std::min(board.end_column, column_reached(1));
}

float closeness_to_torch(const FrameSetup& setup, Vec2 place) {
  const Vec2 to_torch = setup.scene->torch.place - place;
  return closeness(glm::dot(to_torch, to_torch));
}

Rgb light_on(const FrameSetup& setup, const Sprite& sprite) {
  const Cell cell = cell_at(sprite.place);
  const LocalLight local = setup.scene->light_map[cell].at(sprite.place - corner_of(cell));
  const float close = closeness_to_torch(setup, sprite.place);
  // Sprites have shading painted in. They take less of the lights' hue than walls do, and dim more slowly, so
  // that they stand out.
  const Rgb falling = setup.torch_color * setup.falloff.at(close) + local.lamps * setup.lamp_strength;
  const float strongest = std::max({falling.r, falling.g, falling.b, 1e-3F});
  const float level = std::min(1.6F * strongest / (0.45F + strongest), 1.25F);
  const Rgb light = glm::mix(falling / strongest, Rgb{1}, 0.35F) * level;
  return glm::max(light, Rgb{sprite.glow}) * setup.fade_at(close);
}

void place_shadow(FrameSetup& setup, const Sprite& sprite) {
  Billboard board = billboard_at(setup, sprite.place, 2 * sprite.shadow);
  if (!is_on_frame(board)) return;
  stop_at_walls(setup, sprite.place, 2 * sprite.shadow, board);
  const float scale = setup.focal_length / board.depth;
  board.height = board.width * eye_height / board.depth;
  board.top = setup.y_of(0, scale) - board.height * 0.58F;
  board.opacity *= sprite.opacity * shadow_opacity;
  board.depth += 0.01F;
  setup.billboards.push_back(board);
}

void place_sprite(FrameSetup& setup, const Sprite& sprite) {
  Billboard board = billboard_at(setup, sprite.place, sprite.width);
  if (!is_on_frame(board) || setup.scene->grid.tiles[cell_at(sprite.place)].dark) return;
  stop_at_walls(setup, sprite.place, sprite.width, board);
  const float scale = setup.focal_length / board.depth;
  board.picture = sprite.picture;
  board.top = setup.y_of(sprite.lift + sprite.height, scale);
  board.height = sprite.height * scale;
  board.opacity *= sprite.opacity;
  board.light = light_on(setup, sprite) * board.opacity;
  setup.billboards.push_back(board);
  if (sprite.shadow > 0) place_shadow(setup, sprite);
}

// A halo models glare, so it is drawn over whatever is beside its source, and not at all when the source is
// hidden.
void place_halo(FrameSetup& setup, const Halo& halo) {
  Billboard board = billboard_at(setup, halo.place, 2 * halo.radius);
  const RenderGrid& grid = setup.scene->grid;
  if (!is_on_frame(board) || grid.tiles[cell_at(halo.place)].dark) return;
  float showing = 0;
  for (const float aside : {-0.05F, 0.0F, 0.05F}) {
    showing += clearance(grid, halo.place, setup.scene->camera.party + setup.right * aside).light / 3;
  }
  if (showing == 0) return;
  board.height = board.width;
  board.top = setup.y_of(halo.height, setup.focal_length / board.depth) - board.height / 2;
  board.light = glm::min(halo.color, brightest_light) *
                (showing * board.opacity * setup.fade_at(closeness_to_torch(setup, halo.place)));
  board.opacity = 0;
  board.depth *= 0.6F;
  setup.billboards.push_back(board);
}

// Cuts a layer down to the rows that are painted and that no lintel hides.
void trim_layer(const FrameSetup& setup, const Column& column, UprightSpan& layer) {
  for (const Lintel& lintel : column.lintels) {
    if (lintel.depth <= layer.depth) layer.top = std::max(layer.top, lintel.row);
  }
  const Mip::PaintedRows left = layer.mip->painted[layer.texel_column];
  const Mip::PaintedRows right = layer.mip->painted[layer.texel_column + 1];
  const auto row_of = [&](int v) {
    return setup.row_at((static_cast<float>(v) - layer.v_origin) / layer.v_step + 0.5F);
  };
  layer.top = std::max(layer.top, row_of(std::min(left.first, right.first) - 1));
  layer.bottom = std::min(layer.bottom, row_of(std::max(left.end, right.end)));
}

}  // namespace

void place_billboards(FrameSetup& setup) {
  setup.billboards.clear();
  for (const Sprite& sprite : setup.scene->sprites) place_sprite(setup, sprite);
  for (const Halo& halo : setup.scene->halos) place_halo(setup, halo);
}

void stack_layers(const FrameSetup& setup, std::span<const Billboard> billboards, int x, Column& column) {
  std::vector<UprightSpan>& layers = column.layers;
  for (const Billboard& board : billboards) {
    if (x < board.first_column || x >= board.end_column || board.depth > column.depth) continue;
    UprightSpan span{.top = setup.row_at(board.top),
                     .bottom = setup.row_at(board.top + board.height),
                     .depth = board.depth,
                     .lamps = board.light,
                     .opacity = board.opacity};
    const float u = (static_cast<float>(x) + 0.5F - board.left) / board.width;
    map_texels(span, board.picture->mip_within(board.height), u, board.top, board.height);
    layers.push_back(span);
  }
  for (UprightSpan& layer : layers) trim_layer(setup, column, layer);
  std::erase_if(layers, [&](const UprightSpan& layer) {
    return layer.top >= layer.bottom || layer.depth > column.depth;
  });
  // Insertion sort: there are few layers, it does not allocate, and it is stable, so ties do not flicker
  // between columns.
  for (auto next = layers.begin(); next != layers.end(); ++next) {
    const auto place =
        std::ranges::upper_bound(layers.begin(), next, next->depth, std::greater{}, &UprightSpan::depth);
    std::rotate(place, next, next + 1);
  }
}

}  // namespace delvewick::raycaster
