#include "engine/raycaster/reference.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include "engine/raycaster/ray.h"
#include "engine/raycaster/reference_light.h"
#include "engine/raycaster/reflection.h"

namespace delvewick::raycaster {
namespace {

/// Red, green, blue and alpha, from 0 to 1.
using Channels = glm::vec4;

Channels channels_of(Pixel pixel) {
  const Color color = unpack(pixel);
  return Channels{color.red, color.green, color.blue, color.alpha} / 255.0F;
}

Pixel opaque_pixel(Rgb color) {
  const auto byte = [](float value) {
    return static_cast<std::uint8_t>(std::lround(std::min(value, 1.0F) * 255));
  };
  return pack({byte(color.r), byte(color.g), byte(color.b)});
}

// Mixes the texel at `index` with those below it and to its right.
template <class Source>
Channels filtered(Source texel_at, int index, int stride, Vec2 within) {
  const auto column = [&](int first) {
    return glm::mix(channels_of(texel_at(first)), channels_of(texel_at(first + 1)), within.y);
  };
  return glm::mix(column(index), column(index + stride), within.x);
}

const Channels no_relief{0, level_relief / 255.0F, 0, level_relief / 255.0F};

Rgb lit_texel(Channels color, Channels relief, const PointLight& light) {
  const Vec2 tilt = (Vec2{relief.g, relief.a} * 255.0F - float{level_relief}) / 127.0F;
  const float gain = std::clamp(1 + glm::dot(tilt, light.lean), least_relief_gain, most_relief_gain);
  const Rgb level = Rgb{color} * (light.gain * gain + light.glow * relief.b) + light.lift * color.a;
  return {shoulder(level.r), shoulder(level.g), shoulder(level.b)};
}

struct FlatHit {
  float depth = 0;
  /// How steeply the ray meets the surface.
  float incidence = 0;
};

FlatHit flat_hit(const FlatSpan& span, float rise) {
  if (span.is_level()) return {std::clamp(span.over_eye / rise, span.nearest, span.farthest), std::abs(rise)};
  const float gap = std::max(span.over_eye - rise * span.nearest, 0.0F);
  const float closing = rise - span.slope;
  const float root = std::sqrt(std::max(closing * closing - 4 * span.curve * gap, 0.0F));
  return {std::min(span.nearest + 2 * gap / std::max(closing + root, 1e-6F), span.farthest), root};
}

Rgb shade_flat(const FrameSetup& setup, const Column& column, const FlatSpan& span, int row) {
  const Material& material = *span.material;
  const auto [depth, incidence] = flat_hit(span, setup.rises[row]);
  const float beyond = depth - span.nearest;
  const Vec2 tilt = glm::mix(span.near_tilt, span.far_tilt, beyond / (span.farthest - span.nearest));
  RayPoint point{.depth = depth,
                 .over_eye = span.over_eye + beyond * (span.slope + beyond * span.curve),
                 .normal = glm::normalize(Vec3{tilt, span.is_ceiling() ? -1 : 1}),
                 .rightward = material.turned ? Vec3{0, 1, 0} : Vec3{1, 0, 0},
                 .downward = material.turned ? Vec3{1, 0, 0} : Vec3{0, 1, 0}};
  if (span.is_shadowed) {
    const float lowness = std::clamp(highest_shadowed_ceiling - eye_height - point.over_eye, 0.0F, 1.0F);
    point.shade =
        glm::mix(1.0F, span.light.tile->openness_at(span.light.eye + column.direction * depth), lowness);
  }
  const PointLight light = light_at(setup, column, span.light, finish_of(material), point);
  if (material.flat == nullptr) return lit_texel(Channels{1}, no_relief, light);

  const float finest = material.size * setup.focal_length / depth *
                       std::min(setup.texels_a_column(), setup.texels_a_row(span.is_ceiling()) * incidence);
  const int level = std::ilogb(std::clamp(finest, 1.0F, float{FlatTexture::largest_size}));
  const Vec2 place =
      (setup.scene->origin + setup.eye + column.direction * depth) / material.size + material.shift;
  const Vec2 texel =
      glm::fract(material.turned ? Vec2{place.y, place.x} : place) * static_cast<float>(1 << level) + 0.5F;
  const Cell whole = cell_at(texel);
  const int index = FlatTexture::start_of(level) + FlatTexture::index(whole.x, whole.y);
  const FlatTexture::Texel* texels = material.flat->texels();
  const auto plane = [&](Pixel FlatTexture::Texel::* part) {
    return filtered([&](int at) { return texels[at].*part; }, index, FlatTexture::column_length,
                    glm::fract(texel));
  };
  return lit_texel({Rgb{plane(&FlatTexture::Texel::color)}, 1}, plane(&FlatTexture::Texel::relief), light);
}

// With premultiplied alpha.
Channels shade_upright(const FrameSetup& setup, const Column& column, const UprightSpan& span, int row,
                       bool is_opaque) {
  const Mip& mip = *span.mip;
  const float v = std::clamp(span.v_at(row), 0.0F, static_cast<float>(mip.rows) + 0.5F);
  const int index = span.first_texel() + static_cast<int>(v);
  const auto plane = [&](const std::vector<Pixel>& texels) {
    return filtered([&](int at) { return texels[at]; }, index, mip.stride(), {span.rightward, glm::fract(v)});
  };
  Channels color = plane(mip.colors);
  if (span.billboard != nullptr && span.billboard->is_silhouette) color = Channels{color.a};
  if (span.light.tile == nullptr)
    return glm::min(color * Channels{span.billboard->color, span.billboard->opacity}, 1.0F);
  if (is_opaque) color.a = 1;

  const float height = span.height_origin + v * span.height_step;
  const float clear = std::clamp(std::min(height - span.foot, span.head - height) / root_height, 0.0F, 1.0F);
  const PointLight light = light_at(setup, column, span.light, span.finish(),
                                    {span.depth,
                                     height - eye_height,
                                     {span.normal, 0},
                                     {span.across, 0},
                                     {0, 0, -1},
                                     span.shade * glm::mix(root_shade, 1.0F, clear)});
  const Channels lit{lit_texel(color, span.material ? plane(mip.relief) : no_relief, light), color.a};
  return span.billboard ? lit * span.billboard->opacity : lit;
}

void blend_layer(const FrameSetup& setup, const Column& column, const UprightSpan& layer, Pixel* pixels) {
  for (int y = layer.top; y < layer.bottom; ++y) {
    const Channels over = shade_upright(setup, column, layer, y, false);
    pixels[y] = opaque_pixel(over + channels_of(pixels[y]) * (1 - over.a));
  }
}

void reflect(const FrameSetup& setup, const Column& column, Pixel* pixels, Pixel* buffer) {
  const Reflection reflection{setup, column};
  reflection.copy_scenery(setup, column, pixels, buffer);
  for (const UprightSpan& layer : column.layers) {
    if (const auto reflected = reflection.reflected(setup, layer))
      blend_layer(setup, column, *reflected, buffer);
  }
  for (const FlatSpan& span : column.flats) {
    for (int y = span.top; mirrors(span) && y < span.bottom; ++y) {
      const float slope = std::min(-setup.rises[y], steepest_mirror);
      const Vec2 place =
          setup.scene->origin + setup.eye + column.direction * (span.over_eye / setup.rises[y]);
      const float swell =
          ripple_at(place.x, place.y, setup.scene->seconds) * std::min(ripple_nearness * slope, 1.0F);
      const int row = reflection.last_row - y + static_cast<int>(std::nearbyint(swell * reflection.ripple));
      const Channels seen = channels_of(buffer[std::clamp(row, 0, reflection.rows - 1)]);
      const float share = std::min(span.material->mirror, 0.99F) * (1 - mirror_loss * slope);
      pixels[y] = opaque_pixel(glm::mix(channels_of(pixels[y]), seen, share));
    }
  }
}

}  // namespace

void paint_reference_column(const FrameSetup& setup, const Column& column, Pixel* pixels, Pixel* reflection) {
  for (const FlatSpan& span : column.flats) {
    for (int y = span.top; y < span.bottom; ++y) pixels[y] = opaque_pixel(shade_flat(setup, column, span, y));
  }
  for (const UprightSpan& span : column.walls) {
    for (int y = span.top; y < span.bottom; ++y)
      pixels[y] = opaque_pixel(shade_upright(setup, column, span, y, true));
  }
  for (int y = column.out_of_sight.top; y < column.out_of_sight.bottom; ++y) {
    const PointLight fog = light_at(setup, column, {}, {}, {column.depth, setup.rises[y] * column.depth});
    pixels[y] = opaque_pixel(lit_texel(Channels{1}, no_relief, fog));
  }
  if (column.has_mirror) reflect(setup, column, pixels, reflection);
  for (const UprightSpan& layer : column.layers) blend_layer(setup, column, layer, pixels);
}

void draw_reference(const RenderScene& scene, Image& frame) {
  if (frame.pixels.empty()) return;
  FrameSetup setup;
  setup.aim(scene, frame.width, frame.height);
  RayBundle bundle;
  bundle.aim(setup, {0, frame.width});
  Column column;
  std::vector<Pixel> pixels(frame.height);
  std::vector<Pixel> reflection(frame.height);
  for (int x = 0; x < frame.width; ++x) {
    cast_column(bundle, x, column);
    paint_reference_column(setup, column, pixels.data(), reflection.data());
    for (int y = 0; y < frame.height; ++y) frame.at(x, y) = pixels[y];
  }
}

}  // namespace delvewick::raycaster
