#include "game/scenes/combat/auto_fight.h"

namespace delvewick::scenes {
namespace {

// Low on hit points, or unable to take another round like the last.
bool is_endangered(const game::Hero& hero, const game::Hero& before) {
  return game::is_standing(hero.statuses) && (hero.hit_points * 3 < hero.max_hit_points ||
                                              hero.hit_points <= before.hit_points - hero.hit_points);
}

// Lasting harm, as opposed to lost hit points.
std::optional<int> afflicted_hero(const game::Event& event) {
  if (const auto* drained = std::get_if<game::ExperienceDrained>(&event)) return drained->hero;
  if (const auto* rusted = std::get_if<game::GearChanged>(&event)) return rusted->hero;
  const auto* gained = std::get_if<game::StatusGained>(&event);
  const auto* hero = gained ? std::get_if<game::HeroRef>(&gained->target) : nullptr;
  return hero ? std::optional{hero->index} : std::nullopt;
}

bool changes_the_fight(const game::Event& event) {
  const auto* ability = std::get_if<game::AbilityUsed>(&event);
  return is<game::FoesJoined>(event) || (ability != nullptr && ability->phase > 0);
}

}  // namespace

bool is_repeatable(const game::Content& content, const game::Order& order) {
  const auto* cast = std::get_if<game::order::Cast>(&order);
  if (cast != nullptr) return content.spells[cast->spell].power.find<game::effect::Damage>() != nullptr;
  return !is<game::order::UseItemInFight, game::order::Swap, game::order::Run>(order);
}

std::string reason_to_stop_auto_fight(const ViewContext& context, const CommandReport& round) {
  const std::vector<game::Hero>& heroes = context.state().party.heroes;
  for (std::size_t index = 0; index < heroes.size(); ++index) {
    if (is_endangered(heroes[index], round.heroes_before[index]))
      return context.phrases("auto_fight.endangered", {{"hero", heroes[index].name}});
  }
  for (const game::Event& event : round.events) {
    if (const auto hero = afflicted_hero(event))
      return context.phrases("auto_fight.afflicted", {{"hero", round.heroes_before[*hero].name}});
  }
  if (round.has<game::Stolen>()) return context.phrases("auto_fight.robbed");
  return std::ranges::any_of(round.events, changes_the_fight) ? context.phrases("auto_fight.changed") : "";
}

}  // namespace delvewick::scenes
