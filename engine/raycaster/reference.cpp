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
Channels filtered(Source texel_at, int index, int stride, Point within) {
  const auto column = [&](int first) {
    return glm::mix(channels_of(texel_at(first)), channels_of(texel_at(first + 1)), within.y);
  };
  return glm::mix(column(index), column(index + stride), within.x);
}

Point tilt_of(Channels relief) { return (Point{relief.g, relief.a} - float{level_relief}) / 127.0F; }
float glow_of(Channels relief) { return relief.b / 255; }

Channels lit(Channels color, Rgb light, float opacity = 1) {
  return glm::min(color * Channels{light, opacity}, 255.0F);
}

Channels shade_flat(const Outlook& outlook, Point direction, const FlatSpan& span, int row) {
  const Point from_eye = direction * (std::abs(span.height - eye_height) * outlook.rows.depth[row]);
  const Point place = glm::clamp(span.eye + from_eye, 0.0F, 1.0F);

  const Point texel = place * static_cast<float>(outlook.rows.mip_size[row]) + 0.5F;
  const Cell whole = cell_at(texel);
  const int stride = FlatTexture::column_length;
  const int index = static_cast<int>(outlook.rows.mip_start[row]) + FlatTexture::index(whole.x, whole.y);
  const FlatTexture::Texel* texels = span.texture->texels();
  const Channels color = filtered([&](int at) { return texels[at].color; }, index, stride, glm::fract(texel));
  const Channels relief =
      filtered([&](int at) { return texels[at].relief; }, index, stride, glm::fract(texel));

  const Torch& torch = outlook.scene->torch;
  const Point to_torch = torch.place - outlook.eye - from_eye;
  const float rise = torch.height - span.height;
  const float close = closeness(glm::dot(to_torch, to_torch) + rise * rise);
  const LocalLight local = span.light->at(place);
  const Rgb falling = outlook.torch_color * outlook.falloff.at(close) + local.lamps * outlook.lamp_strength;
  const Rgb light = falling * relief_gain(glm::dot(tilt_of(relief), to_torch), close) +
                    glow_of(relief) * outlook.lamp_strength;
  return lit(color, light * (local.openness * outlook.fade_at(close) * flat_shade(span.height)));
}

Channels shade_upright(const Outlook& outlook, const UprightSpan& span, int row) {
  const Mip& mip = *span.mip;
  const float v = std::clamp(span.v_at(row), 0.0F, static_cast<float>(mip.rows) + 0.5F);
  const int index = span.first_texel() + static_cast<int>(v);
  const Point within{span.rightward, glm::fract(v)};
  const Channels color = filtered([&](int at) { return mip.colors[at]; }, index, mip.stride(), within);
  if (span.is_sprite()) return lit(color, span.lamps, span.opacity);

  const Channels relief = filtered([&](int at) { return mip.relief[at]; }, index, mip.stride(), within);
  const float height = span.height_origin + v * span.height_step;
  const Point to_torch{span.torch_rightward, height - outlook.scene->torch.height};
  const float close = closeness(span.torch_distance_squared + to_torch.y * to_torch.y);
  const float gain = relief_gain(glm::dot(tilt_of(relief), to_torch), close) * height_shade(height);
  return lit(color,
             (span.torch * outlook.falloff.at(close) + span.lamps) * gain + glow_of(relief) * span.glow);
}

}  // namespace

void paint_reference_column(const Outlook& outlook, int x, Column& column, Image& frame) {
  cast_column(outlook, x, column);
  for (const FlatSpan& span : column.flats) {
    for (int y = span.top; y < span.bottom; ++y) {
      frame.at(x, y) = opaque_pixel(shade_flat(outlook, column.direction, span, y));
    }
  }
  for (const UprightSpan& span : column.walls) {
    for (int y = span.top; y < span.bottom; ++y)
      frame.at(x, y) = opaque_pixel(shade_upright(outlook, span, y));
  }
  for (int y = column.out_of_sight.top; y < column.out_of_sight.bottom; ++y) frame.at(x, y) = pack(Color{});
  for (const UprightSpan& span : column.layers) {
    for (int y = span.top; y < span.bottom; ++y) {
      const Channels over = shade_upright(outlook, span, y);
      frame.at(x, y) = opaque_pixel(over + channels_of(frame.at(x, y)) * (1 - over.a / 255));
    }
  }
}

void draw_reference(const Scene& scene, Image& frame) {
  if (frame.pixels.empty()) return;
  Outlook outlook;
  outlook.aim(scene, frame.width, frame.height);
  Column column;
  for (int x = 0; x < frame.width; ++x) paint_reference_column(outlook, x, column, frame);
}

}  // namespace delvewick::raycaster
