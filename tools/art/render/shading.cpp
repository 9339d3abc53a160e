#include "tools/art/render/shading.h"

#include "tools/art/model/noise.h"
#include "tools/art/render/patterns.h"

namespace delvewick::art {
namespace {

constexpr std::array<Vec3, 4> tetrahedron{Vec3{1, 1, 1}, Vec3{1, -1, -1}, Vec3{-1, 1, -1}, Vec3{-1, -1, 1}};

Vec3 unit_or(Vec3 vector, Vec3 fallback) {
  const float length = glm::length(vector);
  return length > 1e-9F ? vector / length : fallback;
}

Vec3 pattern_position(const Material& material, const Solid& solid, Vec3 position) {
  Vec3 spot = moved(solid.to_pattern, position) / material.grain;
  if (material.along == Axis::x) std::swap(spot.x, spot.y);
  if (material.along == Axis::z) std::swap(spot.z, spot.y);
  return spot;
}

/// Blends `material` over the point, with `cover` as its opacity.
void coat(SurfacePoint& point, const Material& material, const Solid& solid, float cover, float facing,
          float footprint) {
  const Vec3 spot = pattern_position(material, solid, point.position);
  const PatternSample sample = sample_pattern(material.pattern, spot);
  const float second = sample.second ? *sample.second : ramp(0.4F, 0.68F, cloudy_noise(spot * 0.13F));
  const Vec3 color = glm::mix(material.color, material.second_color, second) * sample.brightness;
  const float shine = material.shine * (material.pattern == Pattern::rust ? 1 - second * 0.8F : 1);
  const float opacity = glm::mix(material.edge_opacity, material.opacity, ramp(0.1F, 0.85F, facing));
  point.color = glm::mix(point.color, color, cover);
  point.emission = glm::mix(point.emission, color * material.glow * sample.glow, cover);
  point.shine = glm::mix(point.shine, shine, cover);
  point.metal = glm::mix(point.metal, material.metal, cover);
  point.opacity = glm::mix(point.opacity, opacity, cover);
  if (cover > 0.5F) point.material = &material;

  Vec3 normal = point.smooth_normal;
  if (material.pattern != Pattern::plain) {
    const Vec3 side =
        glm::normalize(glm::cross(normal, std::abs(normal.y) < 0.9F ? Vec3{0, 1, 0} : Vec3{1, 0, 0}));
    for (const Vec3 tangent : {side, glm::cross(normal, side)}) {
      const Vec3 beside = pattern_position(material, solid, point.position + tangent * footprint * 0.7F);
      const float rise = sample_pattern(material.pattern, beside).height - sample.height;
      normal -= tangent * (material.bump * rise / (glm::distance(beside, spot) + 1e-6F));
    }
  }
  point.normal = unit_or(glm::mix(point.normal, glm::normalize(normal), cover), point.smooth_normal);
}

/// 1 in full light. A ray that only just clears something is in its penumbra.
float unshadowed(DistanceField& casters, const SurfacePoint& point, Vec3 to_light, float range,
                 float detail) {
  const Vec3 origin = point.position + point.smooth_normal * (0.2F * detail);
  const Bounds& bounds = casters.bounds();
  float light = 1;
  for (float along = 0.5F * detail; along < range && light > 0;) {
    const Vec3 probe = origin + to_light * along;
    if (largest(glm::max(bounds.low - probe, probe - bounds.high)) > 2 * detail) break;
    const float gap = casters.distance(probe);
    if (gap < DistanceField::exact_reach * detail)
      light = std::min(light, gap / std::min(along / 7, 2 * detail) + 0.1F);
    along += std::max(gap, 0.45F * detail + along * 0.06F);
  }
  return saturate(light);
}

/// The light that one source of unit strength sends to the eye.
Vec3 reflected(const SurfacePoint& point, Vec3 to_light, Vec3 to_eye) {
  const float lambert = saturate(glm::dot(point.normal, to_light) * 0.9F + 0.1F);
  const float diffuse =
      glm::mix(lambert, ramp(0.08F, 0.75F, lambert), 0.5F) * (0.35F + 0.65F * point.openness);
  Vec3 light = point.color * diffuse * (1 - 0.25F * point.metal);
  if (point.shine > 0) {
    const float alignment = saturate(glm::dot(point.normal, unit_or(to_light + to_eye, to_eye)));
    const float tightness = glm::mix(26.F + 50 * ramp(0.5F, 1.5F, point.shine), 14.F, point.metal);
    const Vec3 tint = glm::mix(Vec3{0.65F, 0.68F, 0.74F}, point.color * 1.9F + 0.12F, point.metal);
    light += tint * std::pow(alignment, tightness) * point.shine;
  }
  return light;
}

/// A warm key with shadows, a cool rim, a weak front fill, sky above and a warm bounce from below.
Vec3 studio_light(const SurfacePoint& point, DistanceField& casters, float detail) {
  const Vec3 key = glm::normalize(Vec3{-0.62F, 0.56F, 0.56F});
  const Vec3 normal = point.normal;
  const float open = point.openness;
  const bool faces_key = glm::dot(point.smooth_normal, key) > -0.15F;
  const float lit =
      glm::mix(0.12F, 1.F, faces_key ? unshadowed(casters, point, key, 60 * detail, detail) : 0);
  Vec3 light = reflected(point, key, {0, 0, 1}) * Vec3{1.6F, 1.27F, 0.92F} * lit;

  const float front = saturate(normal.z) * open;
  const float bounce = saturate(glm::dot(normal, Vec3{0.28F, -0.68F, 0.68F})) * open;
  light += point.color * (Vec3{0.32F, 0.27F, 0.23F} * front * front + Vec3{0.25F, 0.12F, 0.05F} * bounce +
                          Vec3{0.09F, 0.11F, 0.22F} * open * (0.7F + 0.4F * normal.y));
  const float rim =
      ramp(0.42F, 0.72F, glm::dot(unit_or(normal + point.smooth_normal, normal), Vec3{0.93F, 0.31F, -0.2F}));
  light += (point.color + 0.14F) * Vec3{0.5F, 0.9F, 1.55F} * rim * open * open;
  // Reflect a bright horizon, which is what makes metal look different from paint.
  const float horizon = ramp(-0.15F, 0.1F, normal.y) * ramp(0.6F, 0.1F, normal.y);
  return light + point.color * (0.35F * point.metal * point.shine * horizon * open);
}

}  // namespace

SurfacePoint surface_point_at(DistanceField& field, Vec3 position, Vec3 to_eye, float footprint,
                              float detail) {
  SurfacePoint point{.position = position};
  const Coating coating = field.coating(position);
  if (!coating.solid) return point;

  const float here = field.distance(position);
  const float step = footprint * 0.3F;
  const Vec3 slope =
      Vec3{field.distance(position + Vec3{step, 0, 0}), field.distance(position + Vec3{0, step, 0}),
           field.distance(position + Vec3{0, 0, step})} -
      here;
  point.normal = point.smooth_normal = unit_or(slope, to_eye);
  const float facing = glm::dot(point.normal, to_eye);
  if (coating.paint_cover < 1) coat(point, *coating.base, *coating.solid, 1, facing, footprint);
  if (coating.paint_cover > 0)
    coat(point, *coating.paint, *coating.solid, coating.paint_cover, facing, footprint);

  // A squashed or rough shape underestimates its distances. Correct for that, or it would be shaded like a
  // crease.
  const float steepness = std::clamp(glm::length(slope) / step, 0.3F, 1.F);
  for (const float height : {0.5F * detail, 1.2F * detail, 2.4F * detail}) {
    const float gap = field.distance(position + point.smooth_normal * height) / steepness;
    point.openness -= 0.4F * saturate(1 - gap / height);
  }
  point.openness = saturate(point.openness);

  float curvature = 0;
  for (const Vec3 corner : tetrahedron)
    curvature += field.distance(position + corner * (0.45F * detail)) - here;
  point.color *= 1 + std::clamp(curvature * 1.5F / detail, -0.6F, 0.35F);
  // A glowing surface shows its own colour instead of that of the lights.
  point.color /= 1 + 2 * largest(point.emission);
  return point;
}

Vec3 illuminate(const SurfacePoint& point, Vec3 to_eye, const ModelLighting& lighting,
                DistanceField& casters) {
  const float detail = lighting.detail;
  Vec3 light{0};
  if (const Environment* setting = lighting.setting) {
    light = point.color * setting->ambient * point.openness *
            (0.7F + 0.3F * point.normal.y + 0.2F * point.normal.z);
    if (largest(setting->sun_color) > 0 && glm::dot(point.smooth_normal, setting->sun_direction) > -0.1F) {
      light += reflected(point, setting->sun_direction, to_eye) * setting->sun_color *
               unshadowed(casters, point, setting->sun_direction, 600 * detail, detail);
    }
  } else {
    light = studio_light(point, casters, detail);
  }
  for (const ModelLamp& lamp : lighting.lamps) {
    const float range = glm::distance(lamp.position, point.position) + 1e-4F;
    if (range >= lamp.reach) continue;
    const Vec3 to_lamp = (lamp.position - point.position) / range;
    if (glm::dot(point.smooth_normal, to_lamp) < -0.15F) continue;
    const float nearness = 1 - range / lamp.reach;
    // Stop the shadow ray short of the light, or a lantern round it would block it.
    const float lit =
        lamp.casts_shadows ? unshadowed(casters, point, to_lamp, range - lamp.reach * 0.06F, detail) : 1;
    light += reflected(point, to_lamp, to_eye) * lamp.color * (nearness * nearness * lit);
  }
  return light;
}

Vec3 sky_color(const Environment& setting, Vec3 direction) {
  const float height = std::max(direction.y, 0.F);
  Vec3 color = glm::mix(setting.zenith, setting.horizon, std::exp(-height * 7));
  if (setting.stars > 0) {
    const NearestCell star = nearest_cell(direction * 70.F);
    if (star.chance.x < setting.stars)
      color += ramp(0.13F, 0, star.distance) * star.chance.y * ramp(0, 0.3F, height) * 2;
  }
  if (setting.clouds > 0) {
    const Vec3 overhead = direction / (height + 0.15F) * 1.6F;
    const float vapour = cloudy_noise(overhead) * 0.85F + cloudy_noise(overhead * 6.F) * 0.15F;
    color = glm::mix(color, setting.cloud_color * (1.6F - 1.3F * vapour),
                     ramp(0, 0.2F, vapour - 0.75F + setting.clouds * 0.5F));
  }
  return color +
         setting.sun_color * (0.25F * std::pow(saturate(glm::dot(direction, setting.sun_direction)), 40.F));
}

Vec3 lamp_haze(const std::vector<ModelLamp>& lamps, Vec3 origin, Vec3 direction, float length) {
  Vec3 glow{0};
  for (const ModelLamp& lamp : lamps) {
    if (lamp.haze <= 0) continue;
    const float along = std::clamp(glm::dot(lamp.position - origin, direction), 0.F, length);
    const float miss = glm::distance(origin + direction * along, lamp.position) / (lamp.reach * 0.1F);
    glow += lamp.color * (0.1F * lamp.haze / (1 + miss * miss));
  }
  return glow;
}

}  // namespace delvewick::art
