#include "game/rules/powers/experience.h"

#include "game/rules/queries/heroes.h"
#include "game/rules/queries/passives.h"

namespace delvewick::game {
namespace {

void gain_level(Play& play, int index) {
  Hero& hero = play.hero(index);
  const int hit_points = hero.max_hit_points;
  const auto known = std::ssize(hero.spells);
  Attributes gains = hero.attributes;
  raise_level(play.content, hero, play.state.streams.growth);
  for (const Attribute attribute : every<Attribute>())
    gains[attribute] = hero.attributes[attribute] - gains[attribute];
  play.emit(LevelGained{index,
                        hero.level,
                        hero.max_hit_points - hit_points,
                        gains,
                        {hero.spells.begin() + known, hero.spells.end()}});
}

}  // namespace

void award_experience(Play& play, int amount) {
  amount = changed_by(amount, party_total(play, Quantity::experience));
  if (amount <= 0) return;
  play.emit(ExperienceGained{amount});
  for (int index = 0; index < play.party_size(); ++index) {
    Hero& hero = play.hero(index);
    if (!is_standing(hero.statuses)) continue;
    add_capped(hero.experience, amount);
    while (hero.level < highest_level && experience_to_next_level(play.content, hero) == 0)
      gain_level(play, index);
  }
}

}  // namespace delvewick::game
