#include "game/scenes/combat/figure_motion.h"

#include <cmath>
#include <glm/common.hpp>
#include <numbers>

#include "game/scenes/hud/title_card.h"
#include "game/view/stage/particles.h"
#include "game/view/stage/projection.h"

namespace delvewick::scenes {
namespace {

using view::Rgb;
using view::Vec2;
using view::Vec3;

float hump(float age) { return std::sin(age * std::numbers::pi_v<float>); }

// One monster while it is posed.
struct Performer {
  const FigureCues& cues;
  view::Actor& actor;
  view::Spectacle& spectacle;
  view::Sightlines view{cues.camera};
  float height = cues.rank.size.top * actor.scale.y;
  float width = view::body_share * cues.rank.size.width * actor.scale.x;

  Vec3 chest() const { return {actor.place - view.forward * 0.05F, actor.hover + 0.55F * height}; }

  float wave(double speed) const {
    return static_cast<float>(std::sin(cues.now * speed * (1 + 0.2 * view::noise_of(cues.seed, 0)) +
                                       3 * view::noise_of(cues.seed, 1)));
  }

  // They start all over its body.
  view::Sparks sparks(Rgb color, int count) const {
    return {.from = chest(),
            .spread = {glm::abs(view.right) * (0.5F * width), 0.42F * height},
            .color = color,
            .count = count,
            .radius = 0.011F * view.depth_of(actor.place),
            .seed = 8 * cues.seed};
  }

  // It lies over the monster too, so it is kept faint.
  void add_halo(Rgb color, float size) const {
    spectacle.glares.push_back({chest() + Vec3{view.forward * 0.12F, 0}, size * height, color * 0.08F});
  }

  void breathe() const {
    const float breath = wave(cues.is_helpless ? 1.1 : 2.2) * (cues.rank.is_boss ? 0.6F : 1);
    actor.scale *= Vec2{1 - 0.01F * breath, 1 + 0.018F * breath};
    if (cues.is_helpless) return;
    actor.place += view.right * (0.014F * wave(0.9)) + view.forward * (0.012F * wave(0.6));
    if (cues.rank.flies) actor.hover += 0.035F * wave(3.1);
  }

  // Ember while it winds up, and red, faster and trembling when the move is about to land.
  void warn() const {
    const bool is_landing = cues.big_move == BigMoveStage::landing;
    const Rgb color = is_landing ? Rgb{1, 0.1F, 0.04F} : Rgb{1, 0.42F, 0.08F};
    const float pulse = cues.is_calm ? 1 : 1 + 0.35F * wave(is_landing ? 7 : 4);
    add_halo(color * (0.5F * pulse), 0.85F);
    actor.outline = color * (1.1F * pulse);
    if (is_landing) actor.pose = "attack";
    if (cues.is_calm) return;
    actor.scale *= Vec2{1.03F, 0.97F};
    if (is_landing) actor.place += view.right * (0.005F * wave(38));
    view::Sparks embers = sparks(color * 3.0F, is_landing ? 18 : 10);
    embers.drift.z = 0.45F * height;
    view::add_stream(embers, cues.now * 0.9, spectacle);
  }

  void show_aura() const {
    const Rgb color = view::light_from(cues.rank.aura);
    const auto phase = static_cast<float>(std::min(cues.phase, 3));
    actor.glow += color * (0.1F * phase);
    actor.scale.x *= 1 + 0.04F * phase;
    if (cues.phase > 0) {
      actor.pose = "attack";
      actor.outline = color * (0.3F * phase);
    }
    if (cues.is_calm) return;
    view::Sparks motes = sparks(color * 2.5F, 16 + 16 * static_cast<int>(phase));
    motes.spread *= Vec3{2, 2, 1};
    motes.drift.z = 0.3F * height;
    motes.radius *= 0.6F;
    motes.seed += 5;
    view::add_stream(motes, cues.now * (0.25 + 0.15 * phase), spectacle);
  }

  void lunge(float age) const {
    actor.pose = "attack";
    if (cues.is_calm) return;
    const float thrust = ramp(age, 0, 0.25) - ramp(age, 0.45, 1);
    actor.place += (view.eye - actor.place) * ((cues.rank.is_boss ? 0.12F : 0.2F) * thrust);
    actor.hover += 0.05F * hump(age);
  }

  void flinch(const CombatEffect& effect) const {
    actor.pose = "hurt";
    if (cues.is_calm) return;
    const float left = 1 - effect.age;
    const Rgb color = view::light_from(effect.color);
    actor.flash = glm::mix(color, Rgb{1}, 0.5F) * ((cues.rank.is_boss ? 0.15F : 0.45F) * left * left * left);
    actor.place += view.forward * (0.13F * hump(std::sqrt(effect.age))) +
                   view.right * (0.025F * left * std::sin(effect.age * 22));
    view::Sparks chips = sparks(color * 4.0F, 12);
    chips.spread *= 0.2F;
    chips.scatter = 0.35F;
    chips.seed += effect.serial;
    view::add_burst(chips, effect.age, spectacle);
  }

  void fall(float age) const {
    actor.pose = "hurt";
    actor.opacity *= 1 - ramp(age, 0.25, 0.8);
    if (cues.is_calm) return;
    view::Sparks dust = sparks({3, 1.5F, 0.6F}, 36);
    dust.drift.z = 0.3F;
    dust.scatter = 0.18F;
    view::add_burst(dust, age, spectacle);
    const float sunk = ramp(age, 0.1, 0.8);
    actor.scale *= Vec2{1 + 0.15F * sunk, 1 - 0.6F * sunk};
    actor.hover *= 1 - sunk;
    actor.flash = Rgb{0.9F, 0.35F, 0.1F} * (0.3F * sunk);
  }

  // It shudders as its light breaks out of it, and then bursts.
  void collapse(float age) const {
    actor.pose = "hurt";
    actor.opacity *= 1 - ramp(age, 0.55, 0.72);
    if (cues.is_calm) return;
    const Rgb color = view::light_from(cues.rank.aura);
    const float strain = ramp(age, 0, 0.6);
    actor.place += view.right * (0.03F * strain * std::sin(age * 110));
    actor.flash = glm::mix(color, Rgb{1}, strain) * (0.8F * strain * strain * strain * strain);
    actor.outline = color * (2 * strain);
    add_halo(color * (2.5F * (strain - ramp(age, 0.6, 0.95))), 0.6F + 0.5F * age);
    for (int blast = 0; blast < 4; ++blast) {
      view::Sparks shards = sparks(color * 3.0F + 1.0F, blast == 3 ? 120 : 24);
      shards.scatter = (blast == 3 ? 0.6F : 0.25F) * height;
      shards.seed += 7 * blast;
      view::add_burst(shards, (age - 0.19F * static_cast<float>(blast)) / 0.43F, spectacle);
    }
  }

  void surge(float age) const {
    actor.pose = "attack";
    if (cues.is_calm) return;
    const Rgb color = view::light_from(cues.rank.aura);
    actor.scale *= 1 + 0.06F * hump(age);
    actor.flash = color * (0.05F * hump(std::sqrt(age)));
    actor.outline = color * (2 * hump(age));
    add_halo(color * (2 * hump(age)), 0.6F + 0.6F * age);
    view::Sparks wave_front = sparks(color * 4.0F, 70);
    wave_front.scatter = 0.7F * height;
    view::add_burst(wave_front, age, spectacle);
  }
};

}  // namespace

void act_idle(const FigureCues& cues, view::Actor& actor, view::Spectacle& spectacle) {
  const Performer performer{cues, actor, spectacle};
  if (!cues.is_calm) performer.breathe();
  if (cues.rank.is_boss) performer.show_aura();
  if (cues.big_move == BigMoveStage::winding_up || cues.big_move == BigMoveStage::landing) performer.warn();
  if (cues.is_helpless) {
    actor.tint *= Rgb{0.55F, 0.55F, 0.8F};
    actor.glow *= Rgb{0.6F, 0.6F, 0.9F};
  }
}

void act_out(const FigureCues& cues, const CombatEffect& effect, view::Actor& actor,
             view::Spectacle& spectacle) {
  using enum CombatEffect::Kind;
  const Performer performer{cues, actor, spectacle};
  if (effect.kind == lunge) performer.lunge(effect.age);
  if (effect.kind == flinch) performer.flinch(effect);
  if (effect.kind == fall) performer.fall(effect.age);
  if (effect.kind == collapse) performer.collapse(effect.age);
  if (effect.kind == surge) performer.surge(effect.age);
}

}  // namespace delvewick::scenes
