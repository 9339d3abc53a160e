#include "game/scenes/combat/auto_fight.h"
#include "game/scenes/combat/round_preview.h"
#include "game/scenes/words/grammar.h"

namespace delvewick::scenes {
namespace {

// Low on hit points, or unable to take another round like the last.
bool is_endangered(const game::Hero& hero, const game::Hero& before) {
  return game::is_standing(hero.statuses) && (hero.hit_points * 3 < hero.max_hit_points ||
                                              hero.hit_points <= before.hit_points - hero.hit_points);
}

// Lasting harm, as opposed to lost hit points.
std::optional<int> afflicted_hero(const game::Content& content, const game::Event& event) {
  if (const auto* drained = event.find<game::ExperienceDrained>()) return drained->hero;
  if (const auto* rusted = event.find<game::GearChanged>()) return rusted->hero;
  if (const auto* fall = event.find<game::LifeChanged>();
      fall != nullptr && fall->life != game::Life::alive && is<game::HeroRef>(fall->target))
    return std::get<game::HeroRef>(fall->target).index;
  const auto* gained = event.find<game::StatusGained>();
  const auto* hero = gained ? std::get_if<game::HeroRef>(&gained->target) : nullptr;
  if (hero == nullptr) return std::nullopt;
  const game::StatusKind& kind = content.statuses[gained->status.kind];
  // Most statuses pass by themselves, and what they cost is in the round's preview.
  const bool needs_attention = !kind.is_helpful && (kind.lingers || !kind.passive.rules.empty());
  return needs_attention ? std::optional{hero->index} : std::nullopt;
}

bool changes_the_fight(const game::Event& event) {
  const auto* ability = event.find<game::AbilityUsed>();
  return is<game::FoesJoined>(event) || (ability != nullptr && ability->phase > 0);
}

// By a guard on everyone whom it will hit.
bool is_guarded_against(const RoundPreview& preview, const game::Forecast& forecast) {
  if (forecast.winding_up || !forecast.answers.has(game::Answer::guard)) return false;
  for (int place = 0; place < game::largest_party; ++place) {
    if (forecast.is_target[place] && !preview.situation().state.fight->stances[place].guarding) return false;
  }
  return true;
}

}  // namespace

bool is_repeatable(const game::Content& content, const game::Order& order) {
  const auto* cast = std::get_if<game::order::Cast>(&order);
  if (cast != nullptr) return content.spells[cast->spell].power.find<game::effect::Damage>() != nullptr;
  const auto* use = std::get_if<game::order::UseSkill>(&order);
  if (use != nullptr) return game::is_hostile(content.skills[use->skill].power.aim);
  return !is<game::order::Guard, game::order::UseItemInFight, game::order::Swap, game::order::Run>(order);
}

std::string reason_to_stop_auto_fight(const ViewContext& context, const CommandReport& round) {
  const std::vector<game::Hero>& heroes = context.state().party.heroes;
  // Heroes may change places in the course of the round.
  std::vector<game::Hero> before = round.heroes_before;
  std::string afflicted;
  for (const game::Event& event : round.events) {
    if (const auto* swap = event.find<game::HeroesSwapped>())
      std::swap(before[swap->first], before[swap->second]);
    if (const auto hero = afflicted_hero(context.content(), event); hero && afflicted.empty())
      afflicted = before[*hero].name;
  }
  for (std::size_t index = 0; index < heroes.size(); ++index) {
    if (is_endangered(heroes[index], before[index]))
      return context.phrases("auto_fight.endangered", {{"hero", heroes[index].name}});
  }
  if (!afflicted.empty()) return context.phrases("auto_fight.afflicted", {{"hero", afflicted}});
  if (round.has<game::Stolen>()) return context.phrases("auto_fight.robbed");
  return std::ranges::any_of(round.events, changes_the_fight) ? context.phrases("auto_fight.changed") : "";
}

std::string reason_to_look_again(const ViewContext& context, std::span<const game::Order> orders) {
  const RoundPreview preview{context.campaign(), orders};
  const game::Situation situation = preview.situation();
  std::vector<std::string> at_risk;
  for (int hero = 0; hero < std::ssize(orders); ++hero) {
    if (preview.threat_to(hero).could_die) at_risk.push_back(context.state().party.heroes[hero].name);
  }
  if (!at_risk.empty())
    return context.phrases("auto_fight.could_die", {{"hero", all_of(context.phrases, at_risk)}});
  if (!game::big_move_is_coming(situation)) return "";
  for (const int rank : game::present_ranks(*situation.state.fight)) {
    const game::Forecast& forecast = preview.forecast(rank);
    if (forecast.ability != nullptr && forecast.ability->winds_up() && !is_guarded_against(preview, forecast))
      return context.phrases(forecast.winding_up ? "auto_fight.winding_up" : "auto_fight.landing");
  }
  return "";
}

}  // namespace delvewick::scenes
