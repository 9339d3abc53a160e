#include "game/rules/inventory/lights.h"

#include <algorithm>

#include "game/rules/inventory/bag.h"
#include "game/rules/items.h"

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

int radius_of(const Content& content, const Item& light) {
  const LightStats& lamp = content.items[light.kind].lamp;
  return lamp.fuel > 0 && light.details.charges <= 0 ? 0 : lamp.radius;
}

std::optional<int> brighter_light(Situation now) {
  const Party& party = now.state.party;
  int brightest = party.light ? radius_of(now.content, *party.light) : 0;
  std::optional<int> found;
  for (int index = 0; index < std::ssize(party.bag); ++index) {
    const Item& spare = party.bag[index];
    if (spare.count == 0 || !spare.details.identified || spare.details.cursed) continue;
    const int radius = radius_of(now.content, spare);
    if (radius <= brightest) continue;
    brightest = radius;
    found = index;
  }
  return found;
}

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

bool needs_oil(Situation now) {
  const std::optional<Item>& light = now.state.party.light;
  if (!light) return false;
  const LightStats& lamp = now.content.items[light->kind].lamp;
  return lamp.refillable && light->details.charges < lamp.fuel;
}

void refuel(Play& play, int turns) {
  if (!needs_oil(play)) return;
  Item& lantern = *play.party.light;
  lantern.details.charges =
      std::min(lantern.details.charges + turns, play.content.items[lantern.kind].lamp.fuel);
  play.notice(NoticeKind::light_refuelled);
}

}  // namespace delvewick::game
