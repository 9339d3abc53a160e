#include "game/scenes/combat/fight_log.h"

#include <algorithm>

#include "game/scenes/play/commands.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/narration.h"

namespace delvewick::scenes {
namespace {

using namespace game;

// The ordinary damage done by the first event, if that is an attack that hit.
const Damaged* harm_of_blow(const std::deque<Event>& left) {
  const auto* blow = left.front().find<Attacked>();
  const auto* harm = blow != nullptr && blow->hits > 0 && left.size() > 1 ? left[1].find<Damaged>() : nullptr;
  return harm != nullptr && harm->target == blow->target && harm->impact == Impact::normal ? harm : nullptr;
}

bool restores_marching_order(const std::deque<Event>& left) {
  const auto next = std::ranges::find_if(left, [](const Event& event) { return !is<HeroesSwapped>(event); });
  return next != left.begin() && next != left.end() && is<FightEnded>(*next);
}

}  // namespace

bool FightLog::tell(PlayContext& context, const std::deque<Event>& left, const std::vector<Hero>& heroes) {
  const Event& event = left.front();
  has_ended_ = has_ended_ || is<FightEnded>(event);
  if (is<RoundBegan, Attacked, SpellCast, SkillUsed, ItemUsed, AbilityUsed>(event)) told_.clear();
  bool is_news = true;
  if (restores_marching_order(left) || (has_ended_ && is<StatusLost>(event)) ||
      add_tick(context, event, heroes)) {
    is_news = false;
  } else if (const Damaged* harm = harm_of_blow(left)) {
    tell_ticks(context);
    Message line = narrate_blow({context.phrases, context.content(), heroes}, *event.find<Attacked>(), *harm);
    context.log(std::move(line.text), line.color);
    is_damage_told_ = true;
  } else if (!std::exchange(is_damage_told_, false)) {
    is_news = tell_lines(context, event, heroes);
  }
  if (is_news) react_to(context, event, heroes);

  const auto* reacted = event.find<Reacted>();
  const bool is_tick =
      reacted != nullptr && reacted->origin == PassiveOrigin::status && reacted->verb.empty();
  ticking_ = is_tick ? std::optional{*reacted} : std::nullopt;
  if (left.size() == 1) tell_ticks(context);
  return is_news;
}

bool FightLog::tell_lines(PlayContext& context, const Event& event, const std::vector<Hero>& heroes) {
  const bool may_repeat =
      is<StatusGained, StatusLost, EffectResisted, Boosted, ResistanceGained, Reacted>(event);
  for (Message& line : narrate({context.phrases, context.content(), heroes}, event)) {
    if (may_repeat && !told_.insert(line.text).second) return false;
    // Statuses run out between the ticks, and would break up their sums.
    if (!is<StatusLost>(event)) tell_ticks(context);
    context.log(std::move(line.text), line.color);
  }
  return true;
}

bool FightLog::add_tick(const PlayContext& context, const Event& event, const std::vector<Hero>& heroes) {
  const auto* harm = event.find<Damaged>();
  const auto* healed = event.find<Healed>();
  if (!ticking_ || (harm == nullptr && healed == nullptr) ||
      (harm ? harm->target : healed->target) != ticking_->who)
    return false;
  const Tick fresh{ticking_->id, healed != nullptr, is<HeroRef>(ticking_->who)};
  auto tick = std::ranges::find_if(ticks_, [&](const Tick& one) {
    return one.status == fresh.status && one.heals == fresh.heals && one.on_heroes == fresh.on_heroes;
  });
  if (tick == ticks_.end()) tick = ticks_.insert(tick, fresh);
  add_capped(tick->amount, harm ? harm->amount : healed->amount);
  std::string name = Narrator{context.phrases, context.content(), heroes}.name(ticking_->who);
  if (const auto* foe = std::get_if<FoeRef>(&ticking_->who)) {
    const std::string several =
        context.phrases("event.monster", {{"monster", context.content().monsters[foe->kind].plural}});
    if (std::erase(tick->targets, name) + std::erase(tick->targets, several) > 0) name = several;
  }
  tick->targets.push_back(std::move(name));
  return true;
}

void FightLog::tell_ticks(PlayContext& context) {
  for (const Tick& tick : std::exchange(ticks_, {})) {
    const Color harm = tick.on_heroes ? palette::bad : palette::parchment;
    context.log(context.phrases(tick.heals ? "fight.tick_heals" : "fight.tick",
                                {{"amount", tick.amount},
                                 {"status", context.content().statuses[{tick.status}].name},
                                 {"targets", joined(tick.targets)}}),
                tick.heals ? palette::good : harm);
    context.audio.play(tick.heals ? "spell_heal" : "hit");
  }
}

}  // namespace delvewick::scenes
