#include "game/view/props/level_fixtures.h"

#include <algorithm>
#include <glm/exponential.hpp>

#include "engine/dungeon/mechanisms.h"
#include "engine/looks/district_decor.h"
#include "game/view/input/light_color.h"

namespace delvewick::view {
namespace {

using raycaster::Rgb;
using raycaster::Vec2;

// Towards the most floor that is in a straight line from it.
Direction way_to_the_room(const Level& level, Cell cell) {
  constexpr int farthest = 12;
  const auto floor_ahead = [&](Direction way) {
    int floors = 0;
    Cell at = cell;
    for (int step = 0; step < farthest; ++step) {
      const Cell next = level.maze.beyond({at, way});
      const bool is_open = level.maze.joins_floors({at, way}) ? is<Opening>(level.maze.edge({at, way}))
                                                              : is_open_air(level, next);
      if (!is_open) break;
      if (level.maze.is_floor(next)) floors += 2 * farthest - step;
      at = next;
    }
    return floors;
  };
  return std::ranges::max(directions, {}, floor_ahead);
}

struct LevelFurnisher {
  const FormPlacer& placer;
  const Level& level = placer.around.input.level;
  std::vector<LevelLight>& lights = placer.fixtures.lights;

  PlaceDice dice_of(Cell cell) const { return {cell, level.depth}; }

  void add_form(const Prop& prop, Cell tile, const Depiction& shown) const {
    if (!placer.margin.shows(tile, reach_of(*shown.form) * shown.scale)) return;
    const Direction out = prop.side ? opposite(*prop.side) : way_to_the_room(level, prop.cell);
    const PropForm& form = *shown.form;
    const PlaceDice dice = dice_of(prop.cell)[index_of(out)];
    // A form whose pieces all stand at its origin is meant for the open floor, so it keeps clear of a wall.
    const bool is_loose = std::ranges::all_of(form.pieces, [](const FormPiece& piece) {
      return piece.at.out <= 0 && (piece.mount == Mount::stand || piece.mount == Mount::hang);
    });
    const bool has_loose_boxes =
        std::ranges::all_of(form.boxes, [](const FormBox& box) { return box.at.out <= 0; });
    const float from_wall =
        is_loose && has_loose_boxes && form.has_body()
            ? std::clamp(placer.standing_size(form, dice).x * shown.scale / 2, 0.1F, 0.25F)
            : 0;
    placer.place(form, {.tile = tile,
                        .place = spot_in(tile, prop.side, from_wall),
                        .out = raycaster::vector_of(out),
                        .scale = shown.scale,
                        .headroom = level.maze.is_floor(prop.cell) && !prop.side ? 0.9F : 0.3F,
                        .dice = dice});
  }

  void add(const Prop& prop, Cell tile) const {
    const Depiction& shown = placer.around.input.looks.of(prop).usual;
    if (!shown.is_drawn || landmark_of(prop)) return;
    const auto own = std::ranges::find_if(
        lights, [&](const LevelLight& light) { return light.tile == tile && light.light.side == prop.side; });
    const bool is_lit = own != lights.end();
    if (shown.form != nullptr) {
      if (is_lit) {
        own->is_replaced = own->is_replaced || !shown.form->lamps.empty();
        own->source = 0.7F * shown.form->top() * shown.scale;
      }
      add_form(prop, tile, shown);
    } else if (placer.margin.shows(tile, 3)) {
      if (is_lit) own->source = prop.side && shown.hung_at ? *shown.hung_at + 0.12F : 0.5F;
      placer.fixtures.plain_props.push_back(
          {prop, tile, is_lit ? std::optional{own->light.color} : std::nullopt});
    }
  }

  /// One that is a plain picture is a sprite instead.
  void add(const Trigger& trigger, Cell tile) const {
    const ViewInput& input = placer.around.input;
    const std::span<const Trigger> place = level.triggers.at(trigger.cell, trigger.side);
    if (&trigger != place.data() || look_of(place).empty()) return;
    const Depiction& shown = input.looks.trigger(look_of(place), trigger.event())
                                 .in_state(on_or_off(shows_as_on(place, input.progress)));
    if (!shown.is_drawn || shown.form == nullptr) return;
    const std::size_t first = placer.fixtures.pieces.size();
    add_form({.cell = trigger.cell, .side = trigger.side}, tile, shown);
    // It is there to be seen, so it must not fade for what lies behind it.
    for (FixedPiece& piece : std::span{placer.fixtures.pieces}.subspan(first)) piece.sprite.is_sharp = true;
  }

  void add(const LevelLight& found) const {
    const Light& light = found.light;
    const auto radius = static_cast<float>(light.radius);
    if (found.is_replaced || !placer.margin.shows(found.tile, radius + 1.5F)) return;
    const Rgb color = light_from(light.color);
    const float power = (0.4F + 0.9F * radius) * placer.around.district.decor->light_power *
                        static_cast<float>(light.power.value_or(100)) / 100;
    const Vec2 place = spot_in(found.tile, light.side, 0.26F) + Vec2{0.013F, 0.007F};
    const float height = light.height
                             ? static_cast<float>(*light.height) / 10
                             : placer.ground_of(found.tile) + found.source.value_or(0.45F + 0.1F * radius);
    const bool is_flame = color.r > 1.2F * color.g && color.g > color.b;
    // A light with no source out over water or a chasm is a glow in the air.
    const bool is_glow =
        !found.source && !level.maze.is_floor(light.cell) && placer.margin.shows(found.tile, 1);
    placer.fixtures.lamps.push_back(
        {.lamp = {{place, std::min(height, placer.ceiling_over(found.tile, place) - 0.15F)},
                  color * power,
                  radius + 1,
                  is_glow ? 0.03F : 0,
                  0.4F + 0.2F * radius},
         .flicker = is_flame ? 1.0F : 0.2F,
         .phase = dice_of(light.cell).between(0, 60)});
  }

  // The picture of the stairs is one storey high, so a beam leads the eye from it to the well in the roof.
  void add_stair_light(Cell tile) const {
    static const PropForm beam{
        .shafts = {{.radius = 0.33F, .color = {1, 0.85F, 0.6F}, .power = 0, .haze = 0.045F}}};
    const Cell cell = placer.around.window.level_cell(tile);
    const bool leads_up =
        level.features.find<StairsUp>(cell) != nullptr || level.features.find<Entrance>(cell) != nullptr;
    if (leads_up && placer.around.site[tile].height() > 1.45F)
      placer.place(beam, {.tile = tile, .place = raycaster::middle_of(tile), .dice = dice_of(cell)});
  }
};

}  // namespace

void place_level_fixtures(const FormPlacer& placer) {
  const LevelFurnisher furnisher{placer};
  const GridWindow& window = placer.around.window;
  for (const Light& light : furnisher.level.lights)
    window.for_each_tile(light.cell, [&](Cell tile) { furnisher.lights.push_back({light, tile}); });
  for (const Prop& prop : furnisher.level.props)
    window.for_each_tile(prop.cell, [&](Cell tile) { furnisher.add(prop, tile); });
  for (const Trigger& trigger : furnisher.level.triggers)
    window.for_each_tile(trigger.cell, [&](Cell tile) { furnisher.add(trigger, tile); });
  for (const LevelLight& light : furnisher.lights) furnisher.add(light);
  for (const Cell tile : placer.margin.tiles()) {
    if (placer.margin.shows(tile, 0)) furnisher.add_stair_light(tile);
  }
}

Vec2 spot_in(Cell tile, std::optional<Direction> side, float from_wall) {
  return raycaster::middle_of(tile) + (side ? raycaster::vector_of(*side) * (0.5F - from_wall) : Vec2{});
}

}  // namespace delvewick::view
