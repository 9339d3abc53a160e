#include "game/view/dungeon_view.h"

#include "engine/raycaster/renderer.h"
#include "game/view/stager.h"

namespace delvewick::view {

struct DungeonView::Parts {
  Parts(const std::filesystem::path& assets, const std::filesystem::path& mod_art)
      : gallery{assets, mod_art} {}

  Gallery gallery;
  Stager stager{gallery};
  raycaster::Renderer renderer;
};

DungeonView::DungeonView(const std::filesystem::path& assets, const std::filesystem::path& mod_art)
    : parts_{std::make_unique<Parts>(assets, mod_art)} {}

DungeonView::~DungeonView() = default;

void DungeonView::prepare(std::string_view theme) { parts_->gallery.prepare(theme); }

Result<> DungeonView::draw(const Moment& moment, Image& frame) {
  return parts_->stager.stage(moment).map([&] { parts_->renderer.draw(parts_->stager.scene(), frame); });
}

Warnings DungeonView::take_warnings() { return parts_->gallery.take_warnings(); }

}  // namespace delvewick::view
