#pragma once

#include <optional>
#include <string>

#include "game/rules/queries/combatants.h"

// What statuses, talents, relics, affixes and gear add up to.
namespace delvewick::game {

/// One passive that someone has, and where it comes from.
struct HeldPassive {
  const Passive& passive;
  PassiveOrigin origin;
  const std::string& id;
  int strength = 1;
};

/// Those that come of the hero's race, gear and talents.
template <class Visit>
void for_each_own_passive(const Content& content, const Hero& hero, const Visit& visit) {
  const auto offer = [&](const auto& entry, PassiveOrigin origin) {
    visit(HeldPassive{entry.passive, origin, entry.id.name});
  };
  offer(content.races[hero.race], PassiveOrigin::race);
  for (const std::optional<Item>& worn : hero.gear.values) {
    if (!worn) continue;
    offer(content.items[worn->kind], PassiveOrigin::item);
    if (!worn->details.affix.empty()) offer(content.affixes[{worn->details.affix}], PassiveOrigin::affix);
  }
  for (const TalentId& talent : hero.talents) offer(content.talents[talent], PassiveOrigin::talent);
}

template <class Visit>
void for_each_passive(Situation situation, const CombatantRef& who, const Visit& visit) {
  const Content& content = situation.content;
  if (const auto* foe = std::get_if<FoeRef>(&who)) {
    const MonsterKind& kind = content.monsters[foe->kind];
    visit(HeldPassive{kind.passive, PassiveOrigin::monster, kind.id.name});
  } else {
    for_each_own_passive(content, situation.state.party.heroes[std::get<HeroRef>(who).index], visit);
    for (const RelicId& id : situation.state.party.relics) {
      const Relic& relic = content.relics[id];
      visit(HeldPassive{relic.passive, PassiveOrigin::relic, relic.id.name});
    }
  }
  for (const ActiveStatus& status : statuses_of(situation.state, who).active) {
    const StatusKind& kind = content.statuses[status.kind];
    visit(HeldPassive{kind.passive, PassiveOrigin::status, kind.id.name, status.strength});
  }
}

/// What a condition is tested against.
struct Circumstances {
  CombatantRef self;
  std::optional<CombatantRef> other;
  /// What is being done, by either of them. It may be null.
  const EffectSource* action = nullptr;
  std::optional<Element> element;
  const StatusId* status = nullptr;
  /// Of damage or healing.
  int amount = 0;
};

bool passes(Situation situation, const CombatantTest& test, const CombatantRef& who);
bool holds(Situation situation, const CombatCondition& condition, const Circumstances& circumstances);

/// The sum of the modifiers that `self` has and whose conditions hold.
int modifier_total(Situation situation, Quantity quantity, const Circumstances& circumstances);
/// For a quantity of the whole party: each relic counts once, and each standing hero's own passives.
int party_total(Situation situation, Quantity quantity);
/// An amount changed by a modifier's percentage, and never below zero.
constexpr int changed_by(int amount, int percent) { return percent_of(amount, std::max(0, 100 + percent)); }

bool has_rule(Situation situation, const CombatantRef& who, SpecialRule rule);
bool is_immune(Situation situation, const CombatantRef& who, const StatusId& status);
Impact impact_on(Situation situation, const CombatantRef& who, Element element);
/// By race, gear and talents, for the hero's sheet.
Defences defences_of(const Content& content, const Hero& hero);

}  // namespace delvewick::game
