#include "game/rules/inventory/lights.h"

#include <algorithm>

#include "game/rules/inventory/bag.h"
#include "game/rules/queries/items.h"

namespace delvewick::game {
namespace {

bool refill_from_bag(Play& play) {
  for (int index = 0; index < std::ssize(play.party.bag); ++index) {
    const ItemKind& kind = play.content.items[play.party.bag[index].kind];
    if (kind.category != Category::oil || play.party.bag[index].count == 0 ||
        is_disguised(play.content, play.party.bag[index]))
      continue;
    if (const auto* oil = kind.use->find<effect::Refuel>()) {
      take_from_bag(play, index);
      refuel(play, oil->turns);
      return true;
    }
  }
  return false;
}

}  // namespace

void equip_light(Play& play, int index) {
  Item light = take_from_bag(play, index);
  identify(play, light);
  const std::optional<Item> old = std::exchange(play.party.light, std::move(light));
  if (old) add_to_bag(play, *old);
  play.emit(LightLit{play.party.light->kind});
}

void burn_light(Play& play) {
  std::optional<Item>& light = play.party.light;
  if (!light || light->details.charges <= 0) return;
  const int left = --light->details.charges;
  if (left == play.tuning.light_warning_turns) play.emit(LightFading{light->kind, left});
  if (left > 0) return;

  const bool refillable = play.content.items[light->kind].lamp.refillable;
  if (refillable && refill_from_bag(play)) return;
  play.emit(LightDied{light->kind});
  if (!refillable) light.reset();
  const std::optional<int> spare = brighter_light(play);
  if (spare && (!light || has_room_to_swap(play, *spare, *light))) equip_light(play, *spare);
}

void refuel(Play& play, int turns) {
  if (!needs_oil(play)) return;
  Item& lantern = *play.party.light;
  lantern.details.charges =
      std::min(lantern.details.charges + turns, play.content.items[lantern.kind].lamp.fuel);
  play.notice(NoticeKind::light_refuelled);
}

}  // namespace delvewick::game
