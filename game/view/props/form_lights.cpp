#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "game/view/props/form_frame.h"

namespace delvewick::view {
namespace {

using raycaster::OutlineKind;
using raycaster::Sprite;
using raycaster::Vec2;
using raycaster::Vec3;

struct LightBuilder : FormFrame {
  void add_lamp(const FormLamp& lamp, Vec2 wanted, float up) const {
    // Off the grid's diagonals, where light could leak between two walls that meet.
    const Vec2 place = placer.within_walls(anchor.tile, wanted) + Vec2{0.013F, 0.007F};
    const float ceiling = ceiling_over(place);
    const float height = lamp.hangs ? std::max(ceiling + up, anchor.headroom) : ground + up;
    placer.fixtures.lamps.push_back(
        {{Vec3{place, std::min(height, ceiling - 0.12F)}, rgb_of(lamp.color) * lamp.power,
          lamp.reach * std::sqrt(scale), lamp.haze, lamp.haze_radius * scale},
         lamp.glare * scale,
         lamp.flicker,
         anchor.dice[0].between(0, 60),
         anchor.is_dim,
         place});
    if (placer.margin.shows(raycaster::cell_at(place), 2)) return;
    placer.fixtures.lamps.back().lamp.haze = 0;
    placer.fixtures.lamps.back().glare = 0;
  }

  void add_own_lamp(FormLamp lamp) const {
    // Haze in front of a large dull shape would veil it, and behind it cuts it out.
    const auto veiled = std::ranges::find_if(form.pieces, [&](const FormPiece& piece) {
      return piece.height >= 1 && piece.mount == Mount::stand && piece.glow[1] + piece.glow[2] < 1 &&
             piece.at.out < lamp.at.out + 0.3F && std::abs(piece.at.right - lamp.at.right) < 0.8F;
    });
    if (lamp.haze > 0 && veiled != form.pieces.end()) {
      FormLamp haze = lamp;
      haze.at.out = veiled->at.out - 0.6F * lamp.haze_radius;
      haze.reach = 0.2F;
      haze.glare = lamp.haze = 0;
      add_lamp(haze, place_of(haze.at), haze.at.up * scale);
    }
    add_lamp(lamp, place_of(lamp.at), lamp.at.up * scale);
    // A lamp stands a little off its flame so as to light it, but the halo belongs on the flame.
    for (const FormPiece& piece : form.pieces) {
      const Vec2 place = placer.within_walls(anchor.tile, place_of(piece.at));
      if (piece.mount != Mount::flat && glm::distance(place, place_of(lamp.at)) < 0.26F)
        placer.fixtures.lamps.back().source = place;
    }
  }

  void open_the_sky(Vec2 middle, float radius, float roof) const {
    constexpr std::size_t count = 18;
    const bool is_rough = placer.around.look.is_rough();
    std::array<Vec2, count> points{};
    for (std::size_t index = 0; index < count; ++index) {
      const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(index) / count;
      const float length = radius * (is_rough ? anchor.dice[index].between(0.8F, 1.1F) : 1);
      points[index] = placer.within_walls(raycaster::cell_at(middle),
                                          middle + Vec2{std::cos(angle), std::sin(angle)} * length);
      roof = std::max(roof, raycaster::ceiling_at(placer.grid, points[index]));
    }
    placer.grid.add({.kind = OutlineKind::carve,
                     .height = roof + 0.12F,
                     .side = placer.around.materials.of(MaterialUse::upper_wall),
                     .flat = placer.around.materials.of(MaterialUse::sky),
                     .roundness = 0.6F},
                    points);
  }

  void add_shaft(const FormShaft& shaft) const {
    const Vec2 foot = placer.within_walls(anchor.tile, place_of(shaft.at));
    const Cell tile = raycaster::cell_at(foot);
    const float floor = placer.ground_of(tile);
    const float radius = shaft.radius * scale;
    const Vec2 slant = on_grid(shaft.slant);
    Vec2 head = foot;
    for (int round = 0; round < 2; ++round)
      head = placer.within_walls(tile, foot + slant * (raycaster::ceiling_at(placer.grid, head) - floor));
    const float roof = raycaster::ceiling_at(placer.grid, head);
    if (shaft.sky > 0) open_the_sky(head, shaft.sky * scale, roof);
    if (shaft.power > 0) {
      add_lamp(
          {.color = shaft.color, .power = shaft.power, .reach = (0.7F + 2.2F * radius) / std::sqrt(scale)},
          foot, floor - ground + 0.2F + 0.3F * radius);
    }
    if (shaft.haze == 0) return;

    const float beam = 2.6F * radius;
    const float shift = glm::distance(foot, head);
    const int lean = std::min(static_cast<int>(std::lround(shift / beam * ShaftPictures::steps)),
                              ShaftPictures::steepest_lean);
    const Sprite upright{.picture = &placer.shaft_pictures.leaning(0),
                         .place = (foot + head) / 2.0F,
                         .width = beam,
                         .height = roof - floor + 0.2F,
                         .lift = floor,
                         .glow = rgb_of(shaft.color) * (0.3F * shaft.haze * std::max(shaft.power, 4.0F)),
                         .is_additive = true};
    Sprite leaning = upright;
    if (lean > 0) {
      leaning.picture = &placer.shaft_pictures.leaning(lean);
      leaning.along = (head - foot) / shift;
      leaning.width = beam + shift;
    }
    placer.fixtures.shafts.push_back({leaning, upright, anchor.dice.between(0, 60), anchor.is_dim});
  }

  void add_motes(std::size_t index) const {
    const FormMotes& motes = form.motes[index];
    const Vec2 place = place_of(motes.at);
    const float roof = ceiling_over(place);
    const bool drips = motes.kind == MoteKind::drip;
    const float low = drips ? ground : ground + (motes.at.up - motes.spread.up) * scale;
    const float high = drips ? roof : std::min(ground + (motes.at.up + motes.spread.up) * scale, roof);
    if (high < low) return;
    placer.fixtures.motes.push_back(
        {motes, Vec3{place, (low + high) / 2}, right * (motes.spread.right * scale),
         anchor.out * (motes.spread.out * scale), (high - low) / 2, anchor.dice[index][0], anchor.is_dim});
  }
};

}  // namespace

void add_form_lights(const FormFrame& frame) {
  const LightBuilder builder{frame};
  for (const FormLamp& lamp : frame.form.lamps) builder.add_own_lamp(lamp);
  for (const FormShaft& shaft : frame.form.shafts) builder.add_shaft(shaft);
}

void add_form_motes(const FormFrame& frame) {
  for (std::size_t index = 0; index < frame.form.motes.size(); ++index) LightBuilder{frame}.add_motes(index);
}

}  // namespace delvewick::view
