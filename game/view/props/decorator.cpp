#include "game/view/props/decorator.h"

#include "engine/looks/prop_form.h"
#include "game/view/props/fixture_animation.h"
#include "game/view/props/level_fixtures.h"
#include "game/view/props/omens.h"
#include "game/view/props/sprite_placement.h"
#include "game/view/props/unveiling.h"

namespace delvewick::view {
namespace {

// Enough for a crowded grid, so that drawing a frame does not allocate.
constexpr std::size_t usual_most_fixtures = 768;

// A trigger's form has its own copy of each, and a level shows only a few of them.
std::set<std::string> pictures_in_trigger_forms(const Looks& looks) {
  std::set<std::string> files;
  for (const Look& look : looks.all(LookKind::trigger)) {
    if (look.usual.form == nullptr) continue;
    for (std::string& file : pictures_named(*look.usual.form)) files.insert(std::move(file));
  }
  return files;
}

}  // namespace

Decorator::Decorator(const SearchPath& files) : texture_cache_{files}, form_pictures_{files} {
  fixtures_.for_each_list([](auto& list) { list.reserve(usual_most_fixtures); });
}

void Decorator::prepare(const Looks& looks, const District* district) {
  if (!texture_cache_.has_prepared()) texture_cache_.prepare(pictures_in_trigger_forms(looks));
  if (district != nullptr) form_pictures_.prepare(looks, *district);
}

void Decorator::rebuild(const Surroundings& around, raycaster::RenderGrid& grid) {
  fixtures_.for_each_list([](auto& list) { list.clear(); });
  std::array<const District*, most_painted_districts> painted{};
  std::size_t count = 0;
  for (const DistrictPatch& patch : around.patches.all()) {
    if (patch.district != nullptr) painted[count++] = patch.district;
  }
  form_pictures_.use(around.input.looks, around.district, std::span{painted}.first(count));
  margin_.measure(around.site, grid);
  const FormPlacer placer{around, margin_, grid, form_pictures_, shaft_pictures_, fixtures_};
  place_level_fixtures(placer);
  scatter_.apply(placer);
}

void Decorator::place(const Surroundings& around, raycaster::RenderScene& scene) {
  texture_cache_.collect();
  scene.sprites.reserve(2 * usual_most_fixtures);
  scene.glares.reserve(usual_most_fixtures);
  scene.grid.lamps.reserve(usual_most_fixtures);
  if (!around.in_darkness) animate_fixtures(fixtures_, around.input, scene);
  place_sprites(around, margin_, fixtures_, texture_cache_, scene);
  place_omens(around, margin_, texture_cache_, scene);
  unveil_sharp_sprites(scene);
}

Warnings Decorator::take_warnings() {
  Warnings warnings = texture_cache_.take_warnings();
  for (std::string& warning : form_pictures_.take_warnings()) warnings.push_back(std::move(warning));
  return warnings;
}

}  // namespace delvewick::view
