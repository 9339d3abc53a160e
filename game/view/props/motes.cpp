#include "game/view/props/motes.h"

#include <cmath>
#include <glm/common.hpp>

#include "game/view/materials/district_materials.h"

namespace delvewick::view {
namespace {

constexpr float farthest_mote = 8;
constexpr std::size_t most_glares_with_motes = 400;

struct Mote {
  /// From -1 to 1 along each side of the space.
  raycaster::Vec3 within{};
  float strength = 1;
  float stretch = 1;
};

// A drop gathers for most of its time, and then falls.
Mote drip_at(float age, raycaster::Vec2 start) {
  constexpr float falls_at = 0.78F;
  const float fallen = std::max(age - falls_at, 0.0F) / (1 - falls_at);
  return {{start, 1 - 2 * fallen * fallen}, glm::smoothstep(0.4F, falls_at, age), 1 + 5 * fallen};
}

Mote mote_at(MoteKind kind, PlaceDice dice, double seconds, float height) {
  // In cells a second, by kind.
  constexpr std::array speeds{0.025F, 0.06F, 0.42F};
  const float pace = dice[0].between(0.6F, 1.4F);
  const float life =
      kind == MoteKind::drip ? 3.2F * pace : std::max(height, 0.3F) * pace / speeds[index_of(kind)];
  const double lives = seconds / life + dice[1].share();
  const auto age = static_cast<float>(lives - std::floor(lives));
  if (kind == MoteKind::drip) return drip_at(age, {dice[2].between(-1, 1), dice[3].between(-1, 1)});

  // Each life starts somewhere else.
  const PlaceDice own = dice[4][static_cast<std::size_t>(std::abs(lives))];
  const float turn = age * life * (kind == MoteKind::ember ? 2.2F : 0.5F) + own[0].between(0, 7);
  const raycaster::Vec2 place =
      raycaster::Vec2{own[1].between(-0.85F, 0.85F), own[2].between(-0.85F, 0.85F)} +
      0.15F * raycaster::Vec2{std::sin(turn), std::cos(0.7F * turn)};
  const float shine = own[3].share();
  const float strength = (0.25F + shine * shine) * glm::smoothstep(0.0F, 0.12F, age);
  if (kind == MoteKind::ember) return {{place, 2 * age - 1}, strength * (1 - age * age), 2.2F};
  const float twinkle = 0.75F + 0.25F * std::sin(3 * turn);
  return {{place, kind == MoteKind::dust ? 1 - 2 * age : 2 * age - 1},
          strength * twinkle * glm::smoothstep(0.0F, 0.12F, 1 - age)};
}

}  // namespace

void add_motes(const FixedMotes& motes, double seconds, float strength, const Sightlines& view,
               std::vector<raycaster::Glare>& glares) {
  const float radius = glm::length(motes.right + motes.out);
  if (!view.may_see(motes.middle, radius) || view.depth_of(motes.middle) - radius > farthest_mote) return;
  for (int index = 0; index < motes.look.count && glares.size() < most_glares_with_motes; ++index) {
    const PlaceDice dice = motes.dice[index];
    const Mote mote = mote_at(motes.look.kind, dice, seconds, 2 * motes.up);
    const raycaster::Vec3 place =
        motes.middle +
        raycaster::Vec3{motes.right * mote.within.x + motes.out * mote.within.y, motes.up * mote.within.z};
    const float depth = view.depth_of(place);
    const float shown = strength * mote.strength * glm::smoothstep(0.5F, 1.0F, depth) *
                        glm::smoothstep(0.0F, 2.0F, farthest_mote - depth);
    if (shown < 0.02F || !view.may_see(place, 0)) continue;
    const float size = 2.5F * motes.look.size * dice[5].between(0.6F, 1.3F);
    glares.push_back({place, size, rgb_of(motes.look.color) * shown, mote.stretch});
  }
}

}  // namespace delvewick::view
