#include "engine/raycaster/frame_setup.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/raycaster/billboards.h"

namespace delvewick::raycaster {
namespace {

Image soft_disc() {
  constexpr int size = 64;
  Image disc{size, size};
  for (const Cell texel : Area{0, 0, size, size}) {
    const float radius = glm::length(middle_of(texel) / (size / 2.0F) - 1.0F);
    const float strength = std::max(1 - radius * radius, 0.0F);
    const float peaked = strength * strength / (1 + 3 * radius * radius);
    disc.at(texel.x, texel.y) = pack(rgb(0xffffff).with_alpha(static_cast<std::uint8_t>(255 * peaked)));
  }
  return disc;
}

void measure_rows(FrameSetup& setup) {
  constexpr float least_shared_slope = 0.38F;
  setup.first_shared_floor_row = setup.row_at(setup.horizon + least_shared_slope * setup.focal_length);
  const int count = setup.height + row_slack;
  setup.rises.resize(count);
  setup.inverse_rises.resize(count);
  for (int row = 0; row < count; ++row) {
    const float over_horizon = setup.horizon - static_cast<float>(row) - 0.5F;
    setup.rises[row] =
        std::copysign(std::max(std::abs(over_horizon), 0.01F), over_horizon) / setup.focal_length;
    setup.inverse_rises[row] = 1 / setup.rises[row];
  }
}

AimedLamp aimed(const FrameSetup& setup, const Lamp& lamp) {
  return {lamp.place - Vec3{setup.eye, eye_height}, 1 / (lamp.reach * lamp.reach), lamp.color,
          brightness_of(lamp.color), setup.viewed(lamp.place).y + lamp.reach};
}

// Haze is not traced ray by ray, so it is dimmed as a whole when walls hide its lamp.
float share_in_view(const FrameSetup& setup, Vec2 lamp) {
  constexpr std::array asides{-0.42F, -0.28F, -0.14F, 0.0F, 0.14F, 0.28F, 0.42F};
  float sum = 0;
  for (const float aside : asides)
    sum += clearance(setup.scene->grid, setup.scene->camera.party + setup.right * aside, lamp).light;
  return std::min(1.75F * sum / asides.size(), 1.0F);
}

void add_haze(FrameSetup& setup, const Lamp& lamp) {
  if (lamp.haze <= 0) return;
  const Vec2 viewed = setup.viewed(lamp.place);
  const float nearness = std::min(viewed.y - behind_party_depth, 1.0F) *
                         std::clamp((setup.scene->sight - glm::length(viewed)) / 2, 0.0F, 1.0F);
  const float off_frame =
      std::max(viewed.y * setup.aside_of(0) - viewed.x, viewed.x - viewed.y * setup.aside_of(setup.width));
  if (nearness <= 0 || off_frame > 3 * lamp.haze_radius) return;
  const float share = share_in_view(setup, lamp.place);
  if (share == 0) return;
  const Haze haze{viewed.x, viewed.y, lamp.place.z - eye_height, 1 / lamp.haze_radius,
                  lamp.color * (lamp.haze * nearness * share)};
  if (setup.hazes.size() < most_hazes) {
    setup.hazes.push_back(haze);
    return;
  }
  const auto weight = [](const Haze& one) {
    return brightness_of(one.color) / (one.depth * one.inverse_radius);
  };
  Haze& faintest = *std::ranges::min_element(setup.hazes, {}, weight);
  if (weight(haze) > weight(faintest)) faintest = haze;
}

void aim_lamps(FrameSetup& setup) {
  setup.lamps.clear();
  setup.moving_lamps.clear();
  setup.hazes.clear();
  for (const Lamp& lamp : setup.scene->moving_lamps) {
    if (setup.moving_lamps.size() == most_moving_lamps) break;
    setup.moving_lamps.push_back(aimed(setup, lamp));
    add_haze(setup, lamp);
  }
  for (const Lamp& lamp : setup.scene->grid.lamps) {
    setup.lamps.push_back(aimed(setup, lamp));
    add_haze(setup, lamp);
  }
}

bool encloses(std::span<const Vec2> polygon, Vec2 place) {
  bool is_inside = false;
  Vec2 last = polygon.back();
  for (const Vec2 next : polygon) {
    if ((last.y > place.y) != (next.y > place.y) &&
        place.x < last.x + (next.x - last.x) * (place.y - last.y) / (next.y - last.y))
      is_inside = !is_inside;
    last = next;
  }
  return is_inside;
}

bool is_at_eye_level(const Outline& outline) {
  constexpr float margin = 0.13F;
  return outline.kind == OutlineKind::wall ||
         (outline.kind == OutlineKind::raise && outline.height > eye_height - margin) ||
         (outline.kind == OutlineKind::hang && outline.height < eye_height + margin &&
          outline.arch.half_width == 0);
}

// The eye swings round the party, through the pillars at the corners of its cell.
void sort_outlines_near_eye(FrameSetup& setup) {
  constexpr float widest_pillar = 0.9F;
  const RenderGrid& grid = setup.scene->grid;
  setup.is_left_out.assign(grid.outlines.size(), 0);
  setup.outlines_round_eye.clear();
  for (std::size_t index = 0; index < grid.outlines.size(); ++index) {
    const auto [low, high] = setup.scene->outline_index.bounds_of(static_cast<int>(index));
    if (glm::distance(glm::clamp(setup.eye, low, high), setup.eye) > 1) continue;
    const Outline& outline = grid.outlines[index];
    const std::span<const Vec2> points = grid.points_of(outline);
    if (points.empty() || (outline.kind == OutlineKind::wall && points.front() != points.back())) continue;
    const bool holds_eye = outline.kind != OutlineKind::wall && encloses(points, setup.eye);
    const bool is_passed = std::max(high.x - low.x, high.y - low.y) < widest_pillar &&
                           setup.viewed((low + high) / 2.0F).y < behind_party_depth;
    if (is_at_eye_level(outline) && (holds_eye || is_passed)) {
      setup.is_left_out[index] = 1;
    } else if (holds_eye) {
      setup.outlines_round_eye.push_back(&outline);
    }
  }
}

}  // namespace

// Gives a 106-degree field of view at 16:9. It widens and narrows with the frame, within limits that keep the
// wall ahead in view and the walls behind out of it.
float focal_length_for(int width, int height) {
  constexpr float widest_tangent = 1.75F;
  constexpr float narrowest_tangent = 0.9F;
  const float half_width = static_cast<float>(width) / 2;
  return std::clamp(0.67F * static_cast<float>(height), half_width / widest_tangent,
                    half_width / narrowest_tangent);
}

FrameSetup::FrameSetup() : blur{soft_disc()} {
  lamps.reserve(usual_most_lamps);
  moving_lamps.reserve(most_moving_lamps);
  hazes.reserve(most_hazes);
  is_left_out.reserve(usual_most_outlines);
  outlines_round_eye.reserve(grid_side);
  billboards.reserve(usual_most_billboards);
}

void FrameSetup::aim(const RenderScene& seen, int frame_width, int frame_height) {
  scene = &seen;
  width = frame_width;
  height = frame_height;
  shares_columns = width >= narrowest_shared_frame || seen.always_shares_columns;
  forward = {std::sin(seen.camera.angle), -std::cos(seen.camera.angle)};
  right = {-forward.y, forward.x};
  eye = seen.camera.party - eye_set_back * forward;
  focal_length = focal_length_for(width, height);
  horizon = std::clamp(seen.camera.horizon, 0.0F, 1.0F) * static_cast<float>(height);
  centre = std::clamp(seen.camera.centre, 0.0F, 1.0F) * static_cast<float>(width);
  measure_rows(*this);
  aim_lamps(*this);
  sort_outlines_near_eye(*this);
  place_billboards(*this);
}

}  // namespace delvewick::raycaster
