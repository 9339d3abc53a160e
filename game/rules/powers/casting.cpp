#include "game/rules/powers/casting.h"

#include <algorithm>

#include "game/rules/inventory/bag.h"
#include "game/rules/powers/health.h"
#include "game/rules/powers/powers.h"
#include "game/rules/queries/items.h"

namespace delvewick::game {

void cast(Play& play, int hero, const SpellId& spell, int target) {
  const Spell& known = play.content.spells[spell];
  Hero& caster = play.hero(hero);
  caster.spell_points -= known.cost;
  play.emit(SpellCast{hero, spell, caster.spell_points});
  use_power(play, {HeroRef{hero}, caster.level, spell.name, true}, known.power, target);
}

const Power* use_item(Play& play, int hero, const ItemPlace& place, int target) {
  const auto* stack = std::get_if<InBag>(&place);
  Item& item = stack ? play.party.bag[stack->index] : *play.hero(hero).gear[std::get<Worn>(place).slot];
  const ItemKind& kind = play.content.items[item.kind];
  // What was tried on a hero and turns out to be a weapon goes for the nearest rank.
  if (is_disguised(play.content, item) && kind.use && is_hostile(kind.use->aim) && play.state.fight)
    target = rank_or_next(*play.state.fight, 0).value_or(0);
  play.emit(ItemUsed{hero, kind.id});
  identify(play, item);
  // Only an item that was unidentified until now can fail here.
  const bool works = !why_not_use(play, hero, place, target);
  play.bag_changed = true;
  const bool charged = kind.charges != Dice{};
  if (charged) item.details.charges = std::max(0, item.details.charges - 1);
  const bool crumbles = kind.category == Category::wand && item.details.charges <= 0;
  if (stack && (!charged || crumbles)) --item.count;
  const Item spent = one_of(item);
  if (works) {
    const bool magical = kind.category != Category::potion;
    use_power(play, {HeroRef{hero}, play.hero(hero).level, kind.id.name, magical}, *kind.use, target);
  } else {
    play.notice(NoticeKind::nothing_happened);
  }
  if (crumbles) play.emit(ItemMoved{spent, ItemMove::crumbled});
  return works ? &*kind.use : nullptr;
}

}  // namespace delvewick::game
