#include "game/view/dungeon_view.h"

#include "engine/raycaster/renderer.h"
#include "game/view/render_scene_builder.h"

namespace delvewick::view {

struct DungeonView::Parts {
  explicit Parts(const SearchPath& files) : texture_cache{files} {}

  TextureCache texture_cache;
  RenderSceneBuilder builder{texture_cache};
  raycaster::Renderer renderer;
};

DungeonView::DungeonView(const SearchPath& files) : parts_{std::make_unique<Parts>(files)} {}

DungeonView::~DungeonView() = default;

void DungeonView::prepare(std::string_view theme) { parts_->texture_cache.prepare(theme); }

Result<> DungeonView::draw(const ViewInput& input, Image& frame) {
  return parts_->builder.build(input).map([&] { parts_->renderer.draw(parts_->builder.scene(), frame); });
}

Warnings DungeonView::take_warnings() { return parts_->texture_cache.take_warnings(); }

}  // namespace delvewick::view
