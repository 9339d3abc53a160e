#include "engine/raycaster/reference.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include "engine/raycaster/ray.h"

namespace delvewick::raycaster {
namespace {

/// Red, green, blue and alpha, from 0 to 255.
using Channels = glm::vec4;

Channels channels_of(Pixel pixel) {
  const Color color = unpack(pixel);
  return {color.red, color.green, color.blue, color.alpha};
}

Pixel opaque_pixel(Channels channels) {
  const Channels rounded = glm::min(channels + 0.5F, 255.0F);
  const auto byte = [](float value) { return static_cast<std::uint8_t>(value); };
  return pack({byte(rounded.r), byte(rounded.g), byte(rounded.b)});
}

// Mixes the texel at `index` with those below it and to its right.
template <class Source>
Channels filtered(Source texel_at, int index, int stride, Vec2 within) {
  const auto column = [&](int first) {
    return glm::mix(channels_of(texel_at(first)), channels_of(texel_at(first + 1)), within.y);
  };
  return glm::mix(column(index), column(index + stride), within.x);
}

Vec2 tilt_of(Channels relief) { return (Vec2{relief.g, relief.a} - float{level_relief}) / 127.0F; }
float glow_of(Channels relief) { return relief.b / 255; }

Channels lit(Channels color, Rgb light, float opacity = 1) {
  return glm::min(color * Channels{light, opacity}, 255.0F);
}

Channels shade_flat(const FrameSetup& setup, Vec2 direction, const FlatSpan& span, int row) {
  const Vec2 from_eye = direction * (std::abs(span.height - eye_height) * setup.rows.depth[row]);
  const Vec2 place = glm::clamp(span.eye + from_eye, 0.0F, 1.0F);

  const Vec2 texel = place * static_cast<float>(setup.rows.mip_size[row]) + 0.5F;
  const Cell whole = cell_at(texel);
  const int stride = FlatTexture::column_length;
  const int index = static_cast<int>(setup.rows.mip_start[row]) + FlatTexture::index(whole.x, whole.y);
  const FlatTexture::Texel* texels = span.texture->texels();
  const Channels color = filtered([&](int at) { return texels[at].color; }, index, stride, glm::fract(texel));
  const Channels relief =
      filtered([&](int at) { return texels[at].relief; }, index, stride, glm::fract(texel));

  const Torch& torch = setup.scene->torch;
  const Vec2 to_torch = torch.place - setup.eye - from_eye;
  const float rise = torch.height - span.height;
  const float close = closeness(glm::dot(to_torch, to_torch) + rise * rise);
  const LocalLight local = span.light->at(place);
  const Rgb falling = setup.torch_color * setup.falloff.at(close) + local.lamps * setup.lamp_strength;
  const Rgb light = falling * relief_gain(glm::dot(tilt_of(relief), to_torch), close) +
                    glow_of(relief) * setup.lamp_strength;
  return lit(color, light * (local.openness * setup.fade_at(close) * flat_shade(span.height)));
}

Channels shade_upright(const FrameSetup& setup, const UprightSpan& span, int row) {
  const Mip& mip = *span.mip;
  const float v = std::clamp(span.v_at(row), 0.0F, static_cast<float>(mip.rows) + 0.5F);
  const int index = span.first_texel() + static_cast<int>(v);
  const Vec2 within{span.rightward, glm::fract(v)};
  const Channels color = filtered([&](int at) { return mip.colors[at]; }, index, mip.stride(), within);
  if (span.is_sprite()) return lit(color, span.lamps, span.opacity);

  const Channels relief = filtered([&](int at) { return mip.relief[at]; }, index, mip.stride(), within);
  const float height = span.height_origin + v * span.height_step;
  const Vec2 to_torch{span.torch_rightward, height - setup.scene->torch.height};
  const float close = closeness(span.torch_distance_squared + to_torch.y * to_torch.y);
  const float gain = relief_gain(glm::dot(tilt_of(relief), to_torch), close) * height_shade(height);
  return lit(color, (span.torch * setup.falloff.at(close) + span.lamps) * gain + glow_of(relief) * span.glow);
}

}  // namespace

void paint_reference_column(const FrameSetup& setup, int x, Column& column, Image& frame) {
  cast_column(setup, x, column);
  for (const FlatSpan& span : column.flats) {
    for (int y = span.top; y < span.bottom; ++y) {
      frame.at(x, y) = opaque_pixel(shade_flat(setup, column.direction, span, y));
    }
  }
  for (const UprightSpan& span : column.walls) {
    for (int y = span.top; y < span.bottom; ++y) frame.at(x, y) = opaque_pixel(shade_upright(setup, span, y));
  }
  for (int y = column.out_of_sight.top; y < column.out_of_sight.bottom; ++y) frame.at(x, y) = pack(Color{});
  for (const UprightSpan& span : column.layers) {
    for (int y = span.top; y < span.bottom; ++y) {
      const Channels over = shade_upright(setup, span, y);
      frame.at(x, y) = opaque_pixel(over + channels_of(frame.at(x, y)) * (1 - over.a / 255));
    }
  }
}

void draw_reference(const RenderScene& scene, Image& frame) {
  if (frame.pixels.empty()) return;
  FrameSetup setup;
  setup.aim(scene, frame.width, frame.height);
  Column column;
  for (int x = 0; x < frame.width; ++x) paint_reference_column(setup, x, column, frame);
}

}  // namespace delvewick::raycaster
