#include "game/view/dungeon_view.h"

#include "engine/raycaster/renderer.h"
#include "game/view/stager.h"

namespace delvewick::view {

struct DungeonView::Parts {
  explicit Parts(const std::filesystem::path& assets) : gallery{assets} {}

  Gallery gallery;
  Stager stager{gallery};
  raycaster::Renderer renderer;
};

DungeonView::DungeonView(const std::filesystem::path& assets) : parts_{std::make_unique<Parts>(assets)} {}

DungeonView::~DungeonView() = default;

void DungeonView::prepare(std::string_view theme) { parts_->gallery.prepare(theme); }

Result<> DungeonView::draw(const Moment& moment, Image& frame) {
  return parts_->stager.stage(moment).map([&] { parts_->renderer.draw(parts_->stager.scene(), frame); });
}

Warnings DungeonView::take_warnings() { return parts_->gallery.take_warnings(); }

}  // namespace delvewick::view
