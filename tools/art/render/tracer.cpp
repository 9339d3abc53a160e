#include "tools/art/render/tracer.h"

namespace delvewick::art {
namespace {

constexpr int block_pixels = 4;
constexpr int most_steps = 400;
constexpr Vec3 ink_color{0.02F, 0.015F, 0.025F};
constexpr std::array<Vec2, 4> rotated_grid{Vec2{0.125F, 0.375F}, Vec2{0.875F, 0.625F}, Vec2{0.625F, 0.125F},
                                           Vec2{0.375F, 0.875F}};

std::vector<Solid> layer_of(std::vector<Solid> solids, bool translucent) {
  std::erase_if(solids, [&](const Solid& solid) {
    return solid.shape->operation == Operation::add && solid.material->translucent() != translucent;
  });
  return solids;
}

struct RaySpan {
  float from = 0;
  float to = 0;
};

RaySpan stretch_within(const Ray& ray, const Bounds& bounds, float margin) {
  if (bounds.empty()) return {};
  const Vec3 inverse = 1.F / (ray.direction + 1e-12F);
  const Vec3 low = (bounds.low - margin - ray.origin) * inverse;
  const Vec3 high = (bounds.high + margin - ray.origin) * inverse;
  return {std::max(largest(glm::min(low, high)), 0.F), smallest(glm::max(low, high))};
}

/// How far all the rays of a block of pixels can go before any comes near the surface.
float free_run(DistanceField& field, const TraceCamera& camera, Vec2 middle) {
  const Ray ray = camera.ray(middle);
  auto [along, end] = stretch_within(ray, field.bounds(), camera.footprint(0) * block_pixels);
  // In perspective the block's other rays may enter the bounds where its middle one does not.
  if (camera.eye && along >= end) return 0;
  while (along < end) {
    const float width = camera.footprint(along) * (block_pixels * 0.71F + 2);
    const float gap = field.distance(ray.at(along)) - width;
    if (gap < width * 0.3F) return along;
    along += gap * 0.9F;
  }
  return camera.eye ? along : far_away;
}

struct RayHit {
  std::optional<float> distance;
  float ink = 0;
};

bool takes_ink(DistanceField& field, Vec3 point) {
  const Material* material = field.coating(point).base;
  return material != nullptr &&
         (material->glow <= 0 || material->pattern == Pattern::lava || material->pattern == Pattern::veins);
}

/// Sphere tracing. A ray that grazes a surface without hitting it is marked as being on an outline.
RayHit march(DistanceField& field, const TraceCamera& camera, const Ray& ray, float start, float ink_pixels) {
  RayHit landing;
  if (start >= far_away) return landing;
  auto [along, end] = stretch_within(ray, field.bounds(), camera.footprint(0) * 3);
  along = std::max(along, start);
  float closest = far_away;
  float closest_at = 0;
  const auto leave_surface = [&] {
    const float ink = saturate(ink_pixels + 0.5F - closest);
    if (ink_pixels > 0 && ink > landing.ink && takes_ink(field, ray.at(closest_at))) landing.ink = ink;
    closest = far_away;
  };
  for (int step = 0; along < end; ++step) {
    const float gap = field.distance(ray.at(along));
    const float pixel = camera.footprint(along);
    if (gap < pixel * 0.2F || step == most_steps) {
      landing.distance = along + gap;
      return landing;
    }
    if (gap / pixel < closest) {
      closest = gap / pixel;
      closest_at = along;
    } else if (gap / pixel > ink_pixels + 1.5F) {
      leave_surface();
    }
    along += std::max(gap, pixel * 0.5F);
  }
  leave_surface();
  return landing;
}

struct RayStarts {
  float opaque = 0;
  float translucent = 0;
};

RenderSample shade(LitModel& lit_model, DistanceField& field, const TraceCamera& camera, const Ray& ray,
                   float distance) {
  const ModelLighting& lighting = lit_model.lighting;
  const SurfacePoint point =
      surface_point_at(field, ray.at(distance), -ray.direction, camera.footprint(distance), lighting.detail);
  Vec3 light = illuminate(point, -ray.direction, lighting, lit_model.opaque) + point.emission;
  if (const Environment* setting = lighting.setting) {
    light = glm::mix(setting->fog_color, light, std::exp(-distance / setting->fog_distance));
    light += lamp_haze(lighting.lamps, ray.origin, ray.direction, distance);
  }
  return {develop(light) * point.opacity, point.opacity, point.emission * point.opacity};
}

RenderSample sample(LitModel& lit_model, const TraceCamera& camera, Vec2 pixel, RayStarts starts,
                    float ink_pixels) {
  const Ray ray = camera.ray(pixel);
  const RayHit solid = march(lit_model.opaque, camera, ray, starts.opaque, ink_pixels);
  RenderSample seen;
  if (solid.distance) seen = shade(lit_model, lit_model.opaque, camera, ray, *solid.distance);
  if (const Environment* setting = lit_model.lighting.setting; setting && seen.alpha < 1) {
    const Vec3 haze = lamp_haze(lit_model.lighting.lamps, ray.origin, ray.direction, far_away);
    seen = over(seen, {develop(sky_color(*setting, ray.direction) + haze), 1});
  }
  const float ink = solid.ink * (solid.distance ? 0.7F : 1) * (camera.eye ? 0.45F : 1);
  seen = over({ink_color * ink, ink}, seen);
  const RayHit dim_background = march(lit_model.translucent, camera, ray, starts.translucent, 0);
  if (dim_background.distance && *dim_background.distance < solid.distance.value_or(far_away)) {
    seen = over(shade(lit_model, lit_model.translucent, camera, ray, *dim_background.distance), seen);
  }
  return seen;
}

std::vector<bool> edges_of(const RenderBuffer& buffer, float contrast) {
  std::vector<bool> edges(buffer.pixels.size());
  const auto compare = [&](std::size_t one, std::size_t other) {
    const RenderSample& a = buffer.pixels[one];
    const RenderSample& b = buffer.pixels[other];
    if (std::max(largest(glm::abs(a.color - b.color)), std::abs(a.alpha - b.alpha) / 2) <= contrast) return;
    edges[one] = true;
    edges[other] = true;
  };
  for (std::size_t index = 0; index < edges.size(); ++index) {
    if ((index + 1) % buffer.width != 0) compare(index, index + 1);
    if (index + buffer.width < edges.size()) compare(index, index + buffer.width);
  }
  return edges;
}

}  // namespace

Ray TraceCamera::ray(Vec2 pixel) const {
  const Vec3 point = corner + right * pixel.x + down * pixel.y;
  return eye ? Ray{*eye, glm::normalize(point - *eye)} : Ray{point};
}

LitModel::LitModel(const std::vector<Solid>& solids, ModelLighting lights)
    : lighting{std::move(lights)},
      opaque{layer_of(solids, false), lighting.detail},
      translucent{layer_of(solids, true), lighting.detail} {}

Bounds LitModel::bounds() const {
  const Bounds both{glm::min(opaque.bounds().low, translucent.bounds().low),
                    glm::max(opaque.bounds().high, translucent.bounds().high)};
  return both.empty() ? Bounds{Vec3{0}, Vec3{1}} : both;
}

RenderBuffer render_to_buffer(LitModel& lit_model, const TraceCamera& camera, const Sampling& sampling) {
  const int blocks_across = camera.width / block_pixels + 1;
  std::vector<RayStarts> blocks;
  for (int y = 0; y <= camera.height / block_pixels; ++y) {
    for (int x = 0; x < blocks_across; ++x) {
      const Vec2 middle = (Vec2{x, y} + 0.5F) * static_cast<float>(block_pixels);
      blocks.push_back(
          {free_run(lit_model.opaque, camera, middle), free_run(lit_model.translucent, camera, middle)});
    }
  }
  const auto sample_in = [&](int x, int y, Vec2 offset) {
    const RayStarts starts = blocks[y / block_pixels * blocks_across + x / block_pixels];
    return sample(lit_model, camera, Vec2{x, y} + offset, starts, sampling.ink_pixels);
  };

  RenderBuffer buffer{camera.width, camera.height};
  for (int y = 0; y < buffer.height; ++y) {
    for (int x = 0; x < buffer.width; ++x) buffer.at(x, y) = sample_in(x, y, Vec2{0.5F});
  }
  if (sampling.extra_samples == 0) return buffer;

  const std::vector<bool> edges = edges_of(buffer, sampling.contrast);
  for (int y = 0; y < buffer.height; ++y) {
    for (int x = 0; x < buffer.width; ++x) {
      if (!edges[y * buffer.width + x]) continue;
      RenderSample& mean = buffer.at(x, y);
      for (int extra = 0; extra < sampling.extra_samples; ++extra) {
        mean = mixed(mean, sample_in(x, y, rotated_grid[extra]), 1 / static_cast<float>(extra + 2));
      }
    }
  }
  return buffer;
}

}  // namespace delvewick::art
