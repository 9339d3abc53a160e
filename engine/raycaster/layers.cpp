#include "engine/raycaster/layers.h"

#include <glm/geometric.hpp>

namespace delvewick::raycaster {
namespace {

// How far a round sprite's normal turns aside at its edges, as a sine.
constexpr float edge_turn = 0.85F;

float hiding_depth(const UprightSpan& layer) {
  return layer.billboard ? layer.depth * layer.billboard->depth_bias : layer.depth;
}

void hide_behind_ledges(const Column& column, float depth, UprightSpan& layer) {
  for (const Ledge& lintel : column.lintels) {
    if (lintel.depth > depth) break;
    layer.top = std::max(layer.top, lintel.row);
  }
  for (const Ledge& sill : column.sills) {
    if (sill.depth > depth) break;
    layer.bottom = std::min(layer.bottom, sill.row);
  }
}

void trim_to_painted_rows(const FrameSetup& setup, UprightSpan& layer) {
  const Mip::PaintedRows left = layer.mip->painted[layer.texel_column];
  const Mip::PaintedRows right = layer.mip->painted[layer.texel_column + 1];
  const float rows_a_texel = 1 / layer.v_step;
  const auto row_of = [&](int v) {
    return setup.row_at((static_cast<float>(v) - layer.v_origin) * rows_a_texel + 0.5F);
  };
  layer.top = std::max(layer.top, row_of(std::min(left.first, right.first) - 1));
  layer.bottom = std::min(layer.bottom, row_of(std::max(left.end, right.end)));
}

void face_the_light(const FrameSetup& setup, const Billboard& board, float u, UprightSpan& layer) {
  layer.light = {board.tile, setup.eye - board.tile_corner};
  if (board.is_round) {
    const float turn = edge_turn * (2 * u - 1) * std::copysign(1.0F, board.span.x);
    layer.normal = setup.right * turn - setup.forward * (1 - 0.65F * turn * turn);
  } else {
    const float side = board.span.x * board.edge.y - board.span.y * board.edge.x;
    layer.normal = (setup.right * board.span.y - setup.forward * board.span.x) *
                   std::copysign(1 / glm::length(board.span), side);
  }
}

// Returns false if it has added a layer with no rows.
bool add_layer(const FrameSetup& setup, const Billboard& board, Column& column) {
  const float closing = board.span.x - column.aside * board.span.y;
  if (closing == 0) return true;
  const float u = std::min(std::max((column.aside * board.edge.y - board.edge.x) / closing, 0.0F), 1.0F);
  const float depth = board.edge.y + u * board.span.y;
  if (depth <= 0 || (depth * board.depth_bias > column.depth && !board.is_unclipped)) return true;

  const float scale = setup.focal_length / depth;
  const float top = setup.y_of(board.lift + board.height, scale);
  const float rows = board.height * scale;
  UprightSpan& layer = column.layers.emplace_back(setup.row_at(top), setup.row_at(top + rows), depth);
  layer.billboard = &board;
  if (!board.is_unclipped) hide_behind_ledges(column, depth * board.depth_bias, layer);
  if (layer.top >= layer.bottom) return false;

  float texels = board.is_sharp ? rows : setup.texels_for(*board.picture, rows);
  // Seen at an angle, a picture may be narrow enough to need a smaller mip.
  if (board.span.y != 0) texels *= std::min(2.5F * std::abs(closing) / glm::length(board.span), 1.0F);
  layer.map_texels(board.picture->mip_within(texels), u, top, rows);
  trim_to_painted_rows(setup, layer);
  if (layer.top >= layer.bottom) return false;
  layer.texel_advance = closing > 0 ? 1 : -1;
  if (board.tile) {
    layer.map_heights(board.lift + board.height, board.height);
    face_the_light(setup, board, u, layer);
  }
  return true;
}

void stack(const FrameSetup& setup, std::span<const Billboard* const> billboards, int x, Column& column) {
  std::vector<UprightSpan>& layers = column.layers;
  for (UprightSpan& cut_out : layers) {
    hide_behind_ledges(column, cut_out.depth, cut_out);
    trim_to_painted_rows(setup, cut_out);
  }
  std::erase_if(layers, [&](const UprightSpan& layer) {
    return layer.top >= layer.bottom || layer.depth > column.depth;
  });
  for (const Billboard* board : billboards) {
    if (x >= board->first_column && x < board->end_column && !add_layer(setup, *board, column))
      layers.pop_back();
  }
  // Insertion sort: the layers are nearly in order, it does not allocate, and it is stable, so ties do not
  // flicker between columns.
  for (std::size_t next = 1; next < layers.size(); ++next) {
    for (std::size_t at = next; at > 0 && hiding_depth(layers[at]) > hiding_depth(layers[at - 1]); --at)
      std::swap(layers[at], layers[at - 1]);
  }
}

}  // namespace

void stack_layers(const RayBundle& bundle, int x, Column& column) {
  stack(bundle.setup(), bundle.billboards(), x, column);
}

void stack_sharp_layers(const RayBundle& bundle, int x, Column& column) {
  const auto first = std::ranges::find_if(bundle.billboards(), [&](const Billboard* board) {
    return board->is_sharp && x >= board->first_column && x < board->end_column;
  });
  stack(bundle.setup(), {first, bundle.billboards().end()}, x, column);
}

}  // namespace delvewick::raycaster
