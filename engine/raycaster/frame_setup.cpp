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

// Gives a 106-degree field of view at 16:9. It widens and narrows with the frame, within limits that keep the
// wall ahead in view and the walls behind out of it.
float focal_length_for(float width, float height) {
  constexpr float widest_tangent = 1.75F;
  constexpr float narrowest_tangent = 0.9F;
  return std::clamp(0.67F * height, width / 2 / widest_tangent, width / 2 / narrowest_tangent);
}

void measure_rows(FrameSetup& setup) {
  Rows& rows = setup.rows;
  const int count = setup.height + row_slack;
  rows.depth.resize(count);
  rows.mip_size.resize(count);
  rows.mip_half_texel.resize(count);
  rows.mip_start.resize(count);
  for (int row = 0; row < count; ++row) {
    const float off_horizon = std::max(std::abs(static_cast<float>(row) + 0.5F - setup.horizon), 0.01F);
    rows.depth[row] = setup.focal_length / off_horizon;
    // A pixel covers far more floor in depth than sideways. Choosing the mip by depth alone would blur the
    // floor, so this compromises on texels at least 1.6 pixels wide.
    const float depth = eye_height * rows.depth[row];
    const float footprint = std::max(1.6F * depth / setup.focal_length, 0.5F * depth / off_horizon);
    int size = FlatTexture::largest_size;
    while (size > 1 && static_cast<float>(size) * footprint > 1) size /= 2;
    rows.mip_size[row] = size;
    rows.mip_half_texel[row] = 0x8000 / size;
    rows.mip_start[row] = FlatTexture::start_of(size);
  }
}

}  // namespace

FrameSetup::FrameSetup() : blur{soft_disc()} { billboards.reserve(usual_most_billboards); }

void FrameSetup::aim(const RenderScene& seen, int frame_width, int frame_height) {
  scene = &seen;
  width = frame_width;
  height = frame_height;
  forward = {std::sin(seen.camera.angle), -std::cos(seen.camera.angle)};
  right = {-forward.y, forward.x};
  eye = seen.camera.party - eye_set_back * forward;
  focal_length = focal_length_for(static_cast<float>(width), static_cast<float>(height));
  horizon = std::clamp(seen.camera.horizon, 0.0F, 1.0F) * static_cast<float>(height);

  torch_color = glm::clamp(seen.torch.color, 0.0F, brightest_light);
  lamp_strength = std::clamp(seen.lamp_strength, 0.0F, brightest_light);
  falloff = Falloff::between(0.6F, seen.torch.reach);
  fade = Falloff::between(0.45F * seen.sight, seen.sight);
  measure_rows(*this);
  place_billboards(*this);
}

}  // namespace delvewick::raycaster
