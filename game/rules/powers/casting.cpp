#include "game/rules/powers/casting.h"

#include <algorithm>

#include "game/rules/inventory/bag.h"
#include "game/rules/powers/health.h"
#include "game/rules/powers/powers.h"
#include "game/rules/powers/reactions.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/skills.h"

namespace delvewick::game {
namespace {

// A reaction's `other` is the first of the power's targets.
void use_and_react(Play& play, const EffectSource& source, const Power& power, int target,
                   ReactionEvent event) {
  Circumstances circumstances{*source.user, {}, &source, element_of(power)};
  if (play.state.fight) {
    const auto targets =
        targets_of_order(play.state, std::get<HeroRef>(*source.user).index, power.aim, target);
    if (!targets.empty()) circumstances.other = targets.front();
  }
  const std::vector<DueReaction> due = reactions_to(play, event, circumstances);
  use_power(play, source, power, target);
  run_reactions(play, due, circumstances);
}

}  // namespace

void cast(Play& play, int hero, const SpellId& spell, int target) {
  const Spell& known = play.content.spells[spell];
  Hero& caster = play.hero(hero);
  const int blood = blood_cost(play, hero, known);
  caster.spell_points = std::max(0, caster.spell_points - spell_cost(play, hero, known));
  play.emit(SpellCast{hero, spell, caster.spell_points});
  pay_hit_points(play, hero, blood);
  use_and_react(play, spell_source(play, hero, spell), known.power, target, ReactionEvent::cast);
}

void use_skill(Play& play, int hero, const SkillId& skill, int target) {
  const Skill& known = play.content.skills[skill];
  start_cooldown(play.state.fight->stances[hero].cooldowns, skill.name, cooldown_of(play, hero, known));
  play.emit(SkillUsed{hero, skill});
  change_spell_points(play, hero, -known.spell_points);
  pay_hit_points(play, hero, health_cost(play.hero(hero), known));
  use_and_react(play, skill_source(play, hero, skill), known.power, target, ReactionEvent::skill);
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
    use_power(play, {HeroRef{hero}, play.hero(hero).level, kind.id.name, Means::item, false, magical},
              *kind.use, target);
  } else {
    play.notice(NoticeKind::nothing_happened);
  }
  if (crumbles) play.emit(ItemMoved{spent, ItemMove::crumbled});
  return works ? &*kind.use : nullptr;
}

}  // namespace delvewick::game
