#include "tools/art/render/pictures.h"

#include "engine/core/result.h"
#include "tools/art/render/tracer.h"

namespace delvewick::art {
namespace {

/// A wall is 640 pixels, or 128 units.
constexpr float pixels_per_unit = 5;
constexpr float widest_sprite = 4096;
constexpr int sprite_color_step = 6;
constexpr int smooth_color_step = 2;

int whole_pixels(float pixels) { return std::max(static_cast<int>(std::ceil(pixels)), 1); }

LitModel light_model(const Model& model, std::string_view pose, const DrawOptions& options, float detail) {
  const Framing& framing = model.framing;
  const Transform view =
      rotation({framing.tilt, 0, 0}) * rotation({0, options.orbit, 0}) * rotation(framing.turn);
  ModelLighting lighting{.lamps = model.lamps, .detail = detail};
  for (ModelLamp& lamp : lighting.lamps) lamp.position = moved(view, lamp.position);
  return {pose_model(model, pose, view), lighting};
}

TraceCamera facing_camera(const LitModel& lit_model, Vec2 center, float density, int width, int height) {
  const Vec2 corner = center + Vec2{-width, height} / (2 * density);
  return {width, height, {corner, lit_model.bounds().high.z + 1}, {1 / density, 0, 0}, {0, -1 / density, 0}};
}

Sampling sampling_for(const DrawOptions& options, float contrast) {
  const float ink = std::clamp(1.3F * options.size, 0.6F, 2.F);
  return options.draft ? Sampling{ink, 0.45F, 2} : Sampling{ink, contrast, 4};
}

/// The columns and rows, both ends included, in which the buffer is more opaque than `least`.
Bounds covered_area(RenderBuffer& buffer, float least) {
  Bounds area;
  for (int y = 0; y < buffer.height; ++y) {
    for (int x = 0; x < buffer.width; ++x) {
      if (buffer.at(x, y).alpha > least) area.include({x, y, 0});
    }
  }
  return area;
}

/// A sprite before its frame is known.
struct Cutout {
  Image image;
  int ground = 0;  ///< The first row below it.
  int half_width = 1;
  int height = 1;
};

Cutout cut_out(const Model& model, std::string_view pose, const DrawOptions& options) {
  LitModel lit_model = light_model(model, pose, options, 1);
  const Bounds bounds = lit_model.bounds();
  const float density = pixels_per_unit * model.framing.scale * options.size;
  if (largest(glm::max(-bounds.low, bounds.high)) * density > widest_sprite) {
    throw Failure{
        fmt::format("{}: the picture would be over {} pixels across", model.framing.path, widest_sprite)};
  }
  const int halo = whole_pixels(6 * options.size);
  const int half_width = whole_pixels(std::max(-bounds.low.x, bounds.high.x) * density) + 3 * halo;
  const int above = whole_pixels(bounds.high.y * density) + 3 * halo;
  const int below = whole_pixels(-bounds.low.y * density);
  const Vec2 center{0, static_cast<float>(above - below) / (2 * density)};
  RenderBuffer buffer =
      render_to_buffer(lit_model, facing_camera(lit_model, center, density, 2 * half_width, above + below),
                       sampling_for(options, 0.2F));

  // Lift anything that dips below the ground instead of cutting it off.
  const Bounds body = covered_area(buffer, 0.3F);
  const int ground = body.empty() ? above : std::max(above, static_cast<int>(body.high.y) + 1);
  add_halos(buffer, halo);
  Cutout cutout{print(buffer, sprite_color_step), ground};
  if (const Bounds all = covered_area(buffer, 0.015F); !all.empty()) {
    cutout.half_width =
        std::max(half_width - static_cast<int>(all.low.x), static_cast<int>(all.high.x) + 1 - half_width) + 1;
    cutout.height = std::max(ground - static_cast<int>(all.low.y) + 1, 1);
  }
  return cutout;
}

Image framed(const Cutout& cutout, int half_width, int height) {
  Image image{2 * half_width, height};
  const int left = cutout.image.width / 2 - half_width;
  const int top = cutout.ground - height;
  for (int y = std::max(-top, 0); y < height; ++y) {
    for (int x = std::max(-left, 0); x < std::min(image.width, cutout.image.width - left); ++x) {
      image.at(x, y) = cutout.image.at(left + x, top + y);
    }
  }
  return image;
}

Pictures draw_sprites(const Model& model, const DrawOptions& options) {
  const bool posed = model.framing.kind == PictureKind::monster;
  std::vector<std::string> poses{"idle"};
  if (posed) poses.assign(monster_poses.begin(), monster_poses.end());
  if (posed && !options.poses.empty()) poses = options.poses;
  std::vector<Cutout> cutouts;
  int half_width = 0;
  int height = 0;
  for (const std::string& pose : poses) {
    cutouts.push_back(cut_out(model, pose, options));
    half_width = std::max(half_width, cutouts.back().half_width);
    height = std::max(height, cutouts.back().height);
  }
  Pictures pictures;
  for (std::size_t index = 0; index < poses.size(); ++index) {
    pictures.emplace_back(model.framing.path + (posed ? "_" + poses[index] : ""),
                          framed(cutouts[index], half_width, height));
  }
  return pictures;
}

Image draw_portrait(const Model& model, const DrawOptions& options, int width, int height) {
  const Framing& framing = model.framing;
  LitModel lit_model = light_model(model, "idle", options, framing.span / 80);
  const TraceCamera camera =
      facing_camera(lit_model, framing.center, static_cast<float>(height) / framing.span, width, height);
  Sampling sampling = sampling_for(options, 0.03F);
  sampling.ink_pixels *= 0.6F;
  RenderBuffer buffer = render_to_buffer(lit_model, camera, sampling);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const float from_middle = glm::length(Vec2{x, y} / Vec2{width, height} - Vec2{0.5F, 0.45F});
      const Vec3 backdrop = framing.backdrop * (0.12F + 1.2F * ramp(0.75F, 0.15F, from_middle));
      buffer.at(x, y) = over(buffer.at(x, y), {develop(backdrop), 1});
    }
  }
  add_halos(buffer, whole_pixels(4 * options.size));
  return print(buffer, smooth_color_step);
}

Image draw_icon(const Model& model, const DrawOptions& options, int width, int height) {
  // The solids' bounds are loose, so a small first picture finds the true ones.
  constexpr int probe_pixels = 80;
  const Bounds loose = light_model(model, "idle", options, 0.01F).bounds();
  const Vec2 loose_center{(loose.low + loose.high) / 2.F};
  const float loose_span = std::max(loose.high.x - loose.low.x, loose.high.y - loose.low.y);
  LitModel lit_model = light_model(
      model, "idle", options, loose_span / static_cast<float>(std::max(width, height)) * options.size * 1.2F);
  const TraceCamera probe =
      facing_camera(lit_model, loose_center, probe_pixels / loose_span, probe_pixels, probe_pixels);
  RenderBuffer glimpse = render_to_buffer(lit_model, probe, {.ink_pixels = 0.5F});
  Bounds area = covered_area(glimpse, 0.05F);
  if (area.empty()) area = {Vec3{0}, Vec3{probe_pixels}};

  const int halo = whole_pixels(2 * options.size);
  const bool glows = std::ranges::any_of(
      glimpse.pixels, [](const RenderSample& pixel) { return largest(pixel.emission) > 0.3F; });
  const Vec2 room = glm::max(Vec2{width, height} - (glows ? 12.F : 5.F) * options.size, 1.F);
  const Vec2 fit = room / (Vec2{area.high - area.low + 1.F} * (loose_span / probe_pixels));
  const Vec2 center{probe.ray(Vec2{area.low + area.high + 1.F} / 2.F).origin};
  const TraceCamera camera =
      facing_camera(lit_model, center, std::min(fit.x, fit.y) * model.framing.scale, width, height);
  Sampling sampling = sampling_for(options, 0.02F);
  sampling.ink_pixels = options.size;
  RenderBuffer buffer = render_to_buffer(lit_model, camera, sampling);
  add_halos(buffer, halo);
  return print(buffer, smooth_color_step);
}

Image draw_scene(const Model& model, const DrawOptions& options, int width, int height) {
  const Environment& setting = model.setting;
  const Vec3 ahead = glm::normalize(setting.target - setting.eye);
  const float pixel = 2 * std::tan(glm::radians(setting.field_of_view) / 2) / static_cast<float>(width);
  const Vec3 right = glm::normalize(glm::cross(ahead, Vec3{0, 1, 0})) * pixel;
  const Vec3 down = glm::cross(ahead, right);
  const Vec3 corner =
      setting.eye + ahead - (right * static_cast<float>(width) + down * static_cast<float>(height)) / 2.F;
  const float detail = std::max(glm::distance(setting.target, setting.eye) / 180, 0.1F);
  LitModel lit_model{pose_model(model, "idle", Transform{1}), {&setting, model.lamps, detail}};
  RenderBuffer buffer = render_to_buffer(lit_model, {width, height, corner, right, down, setting.eye},
                                         sampling_for(options, 0.08F));
  add_halos(buffer, whole_pixels(9 * options.size));
  return print(buffer, smooth_color_step);
}

}  // namespace

Pictures draw_model(const Model& model, const DrawOptions& options) {
  const Framing& framing = model.framing;
  const int width = whole_pixels(static_cast<float>(framing.width) * options.size);
  const int height = whole_pixels(static_cast<float>(framing.height) * options.size);
  switch (framing.kind) {
    case PictureKind::portrait:
      return {{framing.path, draw_portrait(model, options, width, height)}};
    case PictureKind::icon:
      return {{framing.path, draw_icon(model, options, width, height)}};
    case PictureKind::scene:
      return {{framing.path, draw_scene(model, options, width, height)}};
    case PictureKind::monster:
    case PictureKind::prop:
      break;
  }
  return draw_sprites(model, options);
}

}  // namespace delvewick::art
