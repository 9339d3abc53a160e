#include "tools/art/surface/canvas.h"

#include <cmath>
#include <glm/trigonometric.hpp>

#include "engine/core/variants.h"
#include "tools/art/surface/brush.h"

namespace delvewick::art::surface {
namespace {

glm::mat2 turned_by(float degrees) {
  const float cosine = std::cos(glm::radians(degrees));
  const float sine = std::sin(glm::radians(degrees));
  return {cosine, sine, -sine, cosine};
}

/// The context for one copy of a layer, nested in the context of its parent part.
StrokeContext setting_of(const SurfaceLayer& layer, int copy, bool mirrored, StrokeContext setting) {
  const Arrangement& plan = layer.arrangement;
  const Seed seed = subseed(subseed(setting.variety.seed, layer.seed), copy * 2 + (mirrored ? 1 : 0));
  const auto index = static_cast<float>(copy);
  setting.variety.variant = layer.variant.value_or(setting.variety.variant);
  const Seed luck = subseed(seed, setting.variety.variant);
  const glm::vec2 stray = glm::vec2{swing(luck, 1), swing(luck, 2)} * plan.scatter / 2.0f;
  const glm::vec2 scale = plan.scale * (1 - plan.shrink * roll(luck, 3));

  if (mirrored) setting.axes[0] = -setting.axes[0];
  setting.origin += setting.axes * (plan.at + plan.step * index + stray);
  setting.height += plan.height * setting.scale();
  setting.axes *= turned_by(plan.turn + plan.spin * index + plan.wobble * swing(luck, 4));
  setting.axes *= glm::mat2{scale.x, 0, 0, scale.y};
  setting.variety.seed = seed;
  // Carving keeps the colour beneath unless it names a material of its own.
  const auto* stroke = std::get_if<Stroke>(&layer.content);
  if (layer.material || (stroke && stroke->mode == BlendMode::add)) setting.material = layer.material;
  return setting;
}

void paint_layers(SurfaceCanvas& canvas, const std::vector<SurfaceLayer>& layers, const StrokeContext& outer,
                  const NoiseTile& noise) {
  for (const SurfaceLayer& layer : layers) {
    const int sides = layer.arrangement.mirror ? 2 : 1;
    for (int index = 0; index < layer.arrangement.copies * sides; ++index) {
      const StrokeContext setting = setting_of(layer, index / sides, index % sides == 1, outer);
      match(
          layer.content, [&](const Stroke& stroke) { apply_stroke(canvas, stroke, setting, noise); },
          [&](const LayerGroup& part) { paint_layers(canvas, *part, setting, noise); });
    }
  }
}

}  // namespace

SurfaceCanvas paint_texture(const TextureDesign& texture, const NoiseTile& noise) {
  SurfaceCanvas canvas{texture.size, texture.tiling, {}};
  canvas.texels.resize(static_cast<std::size_t>(texture.size) * texture.size);
  paint_layers(canvas, texture.layers, {.variety = {.joins_vertically = texture.tiling == Tiling::both}},
               noise);
  return canvas;
}

}  // namespace delvewick::art::surface
