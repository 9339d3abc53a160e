#include "game/view/render_scene_builder.h"

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

#include "game/view/level_geometry.h"
#include "game/view/sprite_placement.h"

namespace delvewick::view {
namespace {

using raycaster::Rgb;

constexpr Rgb ambient_light{0.075F, 0.085F, 0.125F};
constexpr Rgb torch_light{1.48F, 1.14F, 0.77F};
// The ambient light when there is no other.
constexpr Rgb minimum_ambient{0.42F, 0.48F, 0.62F};
constexpr float sight_in_darkness = 1.3F;

// Reserve enough for a crowded grid, so that drawing a frame does not allocate.
constexpr std::size_t usual_most_things = 512;

bool is_on_a_level(Pose pose) {
  constexpr float farthest = 100'000;
  return std::abs(pose.x) < farthest && std::abs(pose.y) < farthest && std::isfinite(pose.angle);
}

// Corrects the white balance for flame, which would otherwise turn grey stone tan and purple stone red.
Rgb white_balance_in(const ThemeTextures& theme) {
  constexpr Rgb against_flame{0.8F, 0.9F, 1.13F};
  const float warmth = static_cast<float>(theme.color.red - theme.color.blue) / 40;
  return glm::mix(against_flame, Rgb{1}, std::clamp(warmth, 0.0F, 1.0F));
}

void light_the_party(const ViewInput& input, const ThemeTextures& theme, bool in_darkness,
                     raycaster::RenderScene& scene) {
  const float radius = in_darkness ? 1 : std::clamp(input.light_radius, 1.0F, raycaster::longest_sight);
  const float flame = std::min((radius - 1) / 2, 1.0F);
  const float brightness = std::clamp(input.options.brightness, 0.0F, 2.5F);
  // The torch is held to one side and sways a little, which brings out the relief of the wall ahead.
  const raycaster::Vec2 right{std::cos(scene.camera.angle), std::sin(scene.camera.angle)};
  const raycaster::Vec2 forward{right.y, -right.x};
  const float sway = flame * (flicker_at(input, 1.7F) - 1);
  // Dim the torch near lamps, so that together they do not overexpose the walls.
  const Rgb lamps = scene.light_map[GridWindow::middle].at(glm::fract(scene.camera.party)).lamps;
  const float adaptation = 1 / (1 + 1.5F * std::max({lamps.r - 0.3F, lamps.g - 0.3F, 0.0F}));
  scene.torch = {.place = scene.camera.party + forward * 0.22F + right * (0.12F + 0.5F * sway),
                 .color = glm::mix(minimum_ambient,
                                   torch_light * white_balance_in(theme) * flicker_at(input, 0), flame) *
                          (brightness * adaptation),
                 .reach = 2.0F * radius + 0.5F};
  scene.lamp_strength = brightness * std::sqrt(flicker_at(input, 4.1F));
  scene.sight = in_darkness ? sight_in_darkness : raycaster::longest_sight;
}

}  // namespace

RenderSceneBuilder::RenderSceneBuilder(TextureCache& texture_cache) : texture_cache_{texture_cache} {
  scene_.sprites.reserve(usual_most_things);
  scene_.halos.reserve(usual_most_things);
  scene_.grid.lamps.reserve(usual_most_things);
  draft_.lamps.reserve(usual_most_things);
}

Result<> RenderSceneBuilder::build(const ViewInput& input) {
  const Pose party = input.party;
  if (!is_on_a_level(party))
    return failure("cannot draw the view from {},{} at angle {}", party.x, party.y, party.angle);
  const Result<ThemeTextures>& theme = texture_cache_.theme(input.looks.art_of(input.level.theme));
  if (!theme) return tl::unexpected{theme.error()};

  const GridWindow window{input.level.maze, party};
  scene_.camera = {window.grid_point(party.x, party.y), party.angle, input.options.horizon};
  build_geometry(input, *theme, window, draft_);
  place_sprites(input, window, texture_cache_, scene_, draft_.lamps);
  for (raycaster::Lamp& lamp : draft_.lamps) lamp.color *= white_balance_in(*theme);
  draft_.ambient = ambient_light;
  // A dark cell is visible only from inside it, and nothing else is visible from there.
  const bool in_darkness = std::exchange(draft_.tiles[GridWindow::middle].dark, false);
  if (in_darkness) draft_.lamps.clear();

  if (draft_ != scene_.grid) {
    std::swap(draft_, scene_.grid);
    scene_.light_map.light(scene_.grid);
  }
  light_the_party(input, *theme, in_darkness, scene_);
  return {};
}

}  // namespace delvewick::view
