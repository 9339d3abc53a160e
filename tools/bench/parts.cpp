#include "tools/bench/parts.h"

#include <algorithm>
#include <deque>
#include <map>

#include "engine/raycaster/renderer.h"
#include "tools/bench/timing.h"

namespace delvewick::bench {
namespace {

using raycaster::RenderScene;

struct PicturePart {
  std::string_view name;
  std::function<void(RenderScene&)> remove;
};

// `copies` keeps the materials that the scene then uses.
void remove_mirrors(RenderScene& scene, std::deque<raycaster::Material>& copies) {
  std::map<const raycaster::Material*, const raycaster::Material*> dulled;
  const auto dull = [&](const raycaster::Material*& material) {
    if (material == nullptr || material->mirror == 0) return;
    if (!dulled.contains(material)) {
      copies.emplace_back(*material).mirror = 0;
      dulled[material] = &copies.back();
    }
    material = dulled[material];
  };
  for (const Cell cell : scene.grid.tiles.area()) dull(scene.grid.tiles[cell].floor);
  for (raycaster::Outline& outline : scene.grid.outlines) dull(outline.flat);
}

void remove_haze(RenderScene& scene) {
  for (raycaster::Lamp& lamp : scene.grid.lamps) lamp.haze = 0;
  for (raycaster::Lamp& lamp : scene.moving_lamps) lamp.haze = 0;
}

void remove_lamps(RenderScene& scene) {
  scene.grid.lamps.clear();
  scene.light_map.light(scene.grid, scene.outline_index);
}

void remove_sprites(RenderScene& scene, bool sharp) {
  std::erase_if(scene.sprites, [&](const raycaster::Sprite& sprite) { return sprite.is_sharp == sharp; });
}

}  // namespace

void print_part_costs() {
  std::deque<raycaster::Material> materials;
  const std::vector<PicturePart> parts{
      {"mirrors", [&](RenderScene& scene) { remove_mirrors(scene, materials); }},
      {"mist", [](RenderScene& scene) { scene.atmosphere.mist_rate = 0; }},
      {"haze", remove_haze},
      {"lamps and their haze", remove_lamps},
      {"scenery's sprites and shafts", [](RenderScene& scene) { remove_sprites(scene, false); }},
      {"monsters and features", [](RenderScene& scene) { remove_sprites(scene, true); }},
      {"glares and particles", [](RenderScene& scene) { scene.glares.clear(); }}};
  raycaster::Renderer renderer{1};
  Image frame{frame_width, frame_height};
  const std::vector<TourStop>& stops = tour().stops;
  for (const auto& [name, remove] : parts) {
    std::vector<RenderScene> without;
    without.reserve(stops.size());
    for (const TourStop& stop : stops) remove(without.emplace_back(stop.scene));
    const std::vector<CaseTimes> times =
        time_cases({[&](std::size_t stop) { renderer.draw(stops[stop].scene, frame); },
                    [&](std::size_t stop) { renderer.draw(without[stop], frame); }},
                   2);
    double most = 0;
    for (std::size_t stop = 0; stop < stops.size(); ++stop)
      most = std::max(most, times[0].mean_at(stop) - times[1].mean_at(stop));
    print_time(fmt::format("of a frame, {}", name), times[0].mean() - times[1].mean(),
               fmt::format("{:.2f} ms at most", most));
  }
}

}  // namespace delvewick::bench
