#include "game/view/dungeon_view.h"

#include "engine/raycaster/renderer.h"
#include "game/view/render_scene_builder.h"
#include "game/view/stage/spectacle.h"

namespace delvewick::view {

struct DungeonView::Parts {
  explicit Parts(const SearchPath& files) : builder{files} {}

  RenderSceneBuilder builder;
  raycaster::Renderer renderer;
};

DungeonView::DungeonView(const SearchPath& files) : parts_{std::make_unique<Parts>(files)} {}

DungeonView::~DungeonView() = default;

void DungeonView::prepare(const Looks& looks, const District& district, std::string_view theme) {
  parts_->builder.prepare(looks, district, looks.art_of(theme));
}

Result<> DungeonView::draw(const ViewInput& input, Image& frame) {
  return parts_->builder.build(input).map([&] { parts_->renderer.draw(parts_->builder.scene(), frame); });
}

FigureSize DungeonView::size_of(std::string_view monster) {
  return view::size_of(monster, parts_->builder.sprites());
}

Warnings DungeonView::take_warnings() { return parts_->builder.take_warnings(); }

}  // namespace delvewick::view
