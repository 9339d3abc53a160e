#include "game/bots/growth.h"

#include <algorithm>

#include "game/bots/judgement/appraisal.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/prices.h"
#include "game/rules/queries/talents.h"
#include "game/rules/rules.h"

namespace delvewick::sim {
namespace {

using namespace game;

HeroGoal goal_of(const HeroGoals& goals, int hero) {
  return hero < std::ssize(goals) ? goals[hero] : HeroGoal{};
}

std::optional<Attribute> lacking_attribute(const Content& content, const Hero& hero, const HeroGoal& goal) {
  if (!goal.hero_class || goal.hero_class == hero.hero_class) return std::nullopt;
  for (const Attribute attribute : every<Attribute>()) {
    if (hero.attributes[attribute] < content.classes[*goal.hero_class].needs[attribute]) return attribute;
  }
  return std::nullopt;
}

int best_level(const Party& party) { return std::ranges::max(party.heroes, {}, &Hero::level).level; }

}  // namespace

std::optional<Command> make_level_choice(Situation situation, const HeroGoals& goals, Handicaps without) {
  const Content& content = situation.content;
  for (int index = 0; index < std::ssize(situation.state.party.heroes); ++index) {
    const Hero& hero = situation.state.party.heroes[index];
    const bool wants_talent = !without.has(Handicap::talents) && talents_owed(content, hero) > 0;
    if (!wants_talent && !can_spend_point(hero)) continue;
    const HeroGoal goal = goal_of(goals, index);
    const TalentPath* path = goal.path ? &content.paths[*goal.path] : nullptr;
    if (path == nullptr || path->hero_class != hero.hero_class) path = recommended_path(situation, index);
    if (can_spend_point(hero)) {
      return SpendAttributePoint{
          index, lacking_attribute(content, hero, goal).value_or(recommended_attribute(hero, path))};
    }
    if (const auto talent = recommended_talent(content, hero, path)) return TakeTalent{index, *talent};
  }
  return std::nullopt;
}

std::optional<Command> choose_relic(Situation situation, Handicaps without, bool judges) {
  const Party& party = situation.state.party;
  if (party.relic_offers.empty()) return std::nullopt;
  const std::vector<RelicId>& offer = party.relic_offers.front().relics;
  if (without.has(Handicap::relics) || offer.empty()) return TakeRelic{};
  if (!judges) return TakeRelic{offer.front()};
  const auto worth = [&](const RelicId& id) {
    return worth_of(situation.content, situation.content.relics[id].passive, best_level(party));
  };
  const RelicId& best = *std::ranges::max_element(offer, {}, worth);
  return worth(best) < 0 ? TakeRelic{} : TakeRelic{best};
}

std::optional<Command> due_class_change(Situation situation, const HeroGoals& goals) {
  const Party& party = situation.state.party;
  for (int index = 0; index < std::min(std::ssize(goals), std::ssize(party.heroes)); ++index) {
    const Hero& hero = party.heroes[index];
    const std::optional<ClassId>& wanted = goals[index].hero_class;
    if (wanted && wanted != hero.hero_class && is_standing(hero.statuses) &&
        qualifies(hero.attributes, situation.content.classes[*wanted]) &&
        class_change_price(situation.content, hero) <= party.gold) {
      return ChangeClass{index, *wanted};
    }
  }
  return std::nullopt;
}

std::optional<Command> retrain(Situation situation) {
  const Content& content = situation.content;
  for (int index = 0; index < std::ssize(situation.state.party.heroes); ++index) {
    const Hero& hero = situation.state.party.heroes[index];
    const auto is_former = [&](const TalentId& id) {
      return content.paths[content.talents[id].path].hero_class != hero.hero_class;
    };
    if (std::ranges::any_of(hero.talents, is_former) && !why_not(situation, Retrain{index}))
      return Retrain{index};
  }
  return std::nullopt;
}

std::optional<Command> invest(Situation situation) {
  const Party& party = situation.state.party;
  // Enough to raise two heroes.
  const int spare = party.gold - 2 * situation.content.tuning.revival_price_per_level * best_level(party);
  for (const Slot slot : {Slot::weapon, Slot::armour}) {
    for (int hero = 0; hero < std::ssize(party.heroes) && reforging_price(situation) <= spare; ++hero) {
      if (why_not(situation, Reforge{hero, slot})) continue;
      const Item& item = *party.heroes[hero].gear[slot];
      const Affix* affix = known_affix(situation.content, item);
      const bool is_poor =
          affix == nullptr || worth_of(situation.content, affix->passive, party.heroes[hero].level) < 0;
      if (item.details.identified && is_poor) return Reforge{hero, slot};
    }
  }
  const auto pupil =
      static_cast<int>(std::ranges::min_element(party.heroes, {}, &Hero::lessons) - party.heroes.begin());
  if (lesson_price(situation, pupil) > spare || why_not(situation, BuyLesson{pupil})) return std::nullopt;
  return BuyLesson{pupil};
}

}  // namespace delvewick::sim
