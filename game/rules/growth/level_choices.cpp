#include <algorithm>

#include "game/rules/growth/handlers.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/talents.h"

namespace delvewick::game {

MaybeRefusal check(Situation situation, const TakeTalent& command) {
  if (!has_place(situation.state.party.heroes, command.hero)) return Refusal::no_such_hero;
  const std::vector<TalentId> offer =
      talents_on_offer(situation.content, situation.state.party.heroes[command.hero]);
  if (offer.empty()) return Refusal::nothing_to_choose;
  return std::ranges::count(offer, command.talent) > 0 ? MaybeRefusal{} : Refusal::not_on_offer;
}

void perform(Play& play, const TakeTalent& command) {
  play.hero(command.hero).talents.push_back(command.talent);
  play.emit(TalentTaken{command.hero, command.talent});
}

MaybeRefusal check(Situation situation, const SpendAttributePoint& command) {
  if (!has_place(situation.state.party.heroes, command.hero)) return Refusal::no_such_hero;
  const Hero& hero = situation.state.party.heroes[command.hero];
  if (hero.attribute_points == 0 || index_of(command.attribute) >= count_of<Attribute>)
    return Refusal::nothing_to_choose;
  return hero.attributes[command.attribute] < highest_attribute ? MaybeRefusal{} : Refusal::at_most;
}

void perform(Play& play, const SpendAttributePoint& command) {
  Hero& hero = play.hero(command.hero);
  --hero.attribute_points;
  raise_attribute(play.content, hero, command.attribute);
  play.emit(AttributeRaised{command.hero, command.attribute});
}

MaybeRefusal check(Situation situation, const TakeRecommended& command) {
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  if (command.hero && !has_place(heroes, *command.hero)) return Refusal::no_such_hero;
  const auto can_choose = [&](const Hero& hero) { return has_choice_to_make(situation.content, hero); };
  const bool is_open =
      command.hero ? can_choose(heroes[*command.hero]) : std::ranges::any_of(heroes, can_choose);
  return is_open ? MaybeRefusal{} : Refusal::nothing_to_choose;
}

void perform(Play& play, const TakeRecommended& command) {
  for (int index = 0; index < play.party_size(); ++index) {
    if (command.hero.value_or(index) != index) continue;
    const Hero& hero = play.hero(index);
    const TalentPath* path = recommended_path(play, index);
    while (const auto talent = recommended_talent(play.content, hero, path))
      perform(play, TakeTalent{index, *talent});
    while (can_spend_point(hero))
      perform(play, SpendAttributePoint{index, recommended_attribute(hero, path)});
  }
}

}  // namespace delvewick::game
