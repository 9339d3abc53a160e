#include "game/view/stage/spectacle.h"

#include <algorithm>
#include <glm/common.hpp>

#include "engine/raycaster/shading.h"
#include "game/view/props/sightlines.h"
#include "game/view/props/texture_cache.h"

namespace delvewick::view {
namespace {

// Props in front of an actor, or where it stands, fade out. They do so by degrees, since actors sway.
void clear_the_way(const Sightlines& view, const raycaster::Sprite& actor,
                   std::span<raycaster::Sprite> props) {
  const Silhouette wanted{view, actor};
  for (raycaster::Sprite& prop : props) {
    if (prop.is_additive || prop.along || view.depth_of(prop.place) <= 0) continue;
    const Silhouette shape{view, prop};
    const float in_front = glm::clamp((wanted.depth + 0.3F - shape.depth) / 0.15F, 0.0F, 1.0F);
    const float hiding = std::max(wanted.share_covered_by(shape), 0.4F * shape.share_covered_by(wanted));
    prop.opacity *= 1 - actor.opacity * in_front * glm::smoothstep(0.1F, 0.2F, hiding);
  }
}

raycaster::Sprite sprite_of_actor(const Actor& actor, const TrimmedSprite& picture, Vec2 origin) {
  const float width = picture.width * actor.scale.x;
  return {.picture = &picture.texture,
          .place = actor.place - origin,
          .width = width,
          .height = picture.height * actor.scale.y,
          .lift = picture.lift * actor.scale.y + actor.hover,
          .mirrored = actor.mirrored,
          .tint = actor.tint,
          .glow = actor.glow,
          .flash = actor.flash,
          .opacity = actor.opacity,
          .shadow = std::min(0.8F * width, 1.1F) / (1 + 2 * std::max(actor.hover, 0.0F)),
          // The hind feet of a squat monster are drawn higher than its fore feet.
          .ground = std::min(0.04F * actor.scale.y * picture.width / picture.height, 0.08F),
          .is_sharp = true,
          .is_unclipped = true};
}

// Copies of the sprite in one flat colour, each a little to one side and behind it.
void add_outline(const Sightlines& view, raycaster::Sprite sprite, Rgb color, raycaster::RenderScene& scene) {
  const float thickness = 0.008F * view.depth_of(sprite.place);
  const Vec2 behind = sprite.place + (sprite.place - view.eye) * 0.002F;
  const float lift = sprite.lift;
  sprite.tint = sprite.glow = {};
  sprite.flash = color;
  sprite.shadow = 0;
  sprite.opacity *= sprite.opacity * std::min(2 * std::max({color.r, color.g, color.b}), 0.8F);
  for (const float side : {-1.0F, 1.0F}) {
    sprite.place = behind + view.right * (side * thickness);
    sprite.lift = lift + 0.7F * thickness;
    scene.sprites.push_back(sprite);
  }
}

// One pale copy, a little up and to the side that faces the middle, as if lit from behind.
void add_rim(const Sightlines& view, raycaster::Sprite sprite, Rgb color, raycaster::RenderScene& scene) {
  const float thickness = 0.003F * view.depth_of(sprite.place);
  const float inward = std::clamp(-4 * view.aside_of(sprite.place), -1.0F, 1.0F);
  sprite.place += (sprite.place - view.eye) * 0.002F + view.right * (inward * thickness);
  sprite.lift += thickness;
  sprite.tint = sprite.glow = {};
  sprite.flash = color;
  sprite.shadow = 0;
  sprite.is_sharp = false;
  sprite.opacity *= 0.7F * sprite.opacity * sprite.opacity;
  scene.sprites.push_back(sprite);
}

// Exposure would dim the actors too, since the renderer caps the light on them.
void dim_the_room(float share, raycaster::RenderScene& scene) {
  for (raycaster::Lamp& lamp : scene.grid.lamps) lamp.color *= share;
  for (raycaster::Lamp& lamp : scene.moving_lamps) lamp.color *= share * share;
  scene.atmosphere.ambient *= share;
  scene.atmosphere.fog *= share;
  scene.atmosphere.mist *= share;
  // Less shows in the distance too. In darkness, sight is short already.
  scene.sight = std::min(scene.sight, raycaster::longest_sight * (0.72F + 0.28F * share));
}

// Green looks brighter than blue, so it is turned down more.
Rgb hue_of(Rgb color) {
  return color /
         std::max(0.3F * std::max({color.r, color.g, color.b}) + 1.5F * raycaster::brightness_of(color),
                  1e-4F);
}

}  // namespace

FigureSize size_of(std::string_view monster, TextureCache& texture_cache) {
  const TrimmedSprite& picture = texture_cache.monster(monster, "idle");
  return {picture.width, picture.lift + picture.height};
}

void add_spectacle(const ViewInput& input, TextureCache& texture_cache, raycaster::RenderScene& scene) {
  if (input.spectacle == nullptr) return;
  const Spectacle& spectacle = *input.spectacle;
  const Vec2 origin = Vec2{input.party.x, input.party.y} - scene.camera.party;
  const Sightlines view{scene.camera};
  const std::size_t props = scene.sprites.size();
  for (const Actor& actor : spectacle.actors) {
    const TrimmedSprite* picture = actor.pose.empty() ? texture_cache.sprite("props", actor.name)
                                                      : &texture_cache.monster(actor.name, actor.pose);
    if (picture == nullptr || actor.opacity <= 0) continue;
    scene.sprites.push_back(sprite_of_actor(actor, *picture, origin));
    // In darkness, sight would end before the actor.
    const float needed = 1.5F * glm::distance(view.eye, scene.sprites.back().place);
    scene.sight = std::max(scene.sight,
                           std::lerp(scene.sight, std::min(needed, raycaster::longest_sight), actor.opacity));
    clear_the_way(view, scene.sprites.back(), std::span{scene.sprites}.first(props));
    if (actor.outline != Rgb{}) {
      add_outline(view, scene.sprites.back(), actor.outline, scene);
    } else if (actor.rim != Rgb{}) {
      add_rim(view, scene.sprites.back(), actor.rim, scene);
    }
  }
  dim_the_room(spectacle.room_light, scene);
  const auto add_lamp = [&](raycaster::Lamp lamp, Rgb hue) {
    lamp.place -= Vec3{origin, 0};
    lamp.color *= hue;
    if (std::ssize(scene.moving_lamps) < raycaster::most_moving_lamps) scene.moving_lamps.push_back(lamp);
  };
  for (const raycaster::Lamp& lamp : spectacle.lamps) add_lamp(lamp, Rgb{1});
  if (spectacle.backdrop) add_lamp(*spectacle.backdrop, hue_of(scene.atmosphere.fog));
  for (const raycaster::Glare& glare : spectacle.glares)
    scene.glares.emplace_back(glare).place -= Vec3{origin, 0};
  scene.exposure *= spectacle.exposure;
}

}  // namespace delvewick::view
