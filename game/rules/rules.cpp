#include "game/rules/rules.h"

#include "game/rules/explore/handlers.h"
#include "game/rules/growth/handlers.h"
#include "game/rules/inventory/handlers.h"
#include "game/rules/knowledge/memory.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/story/finish.h"
#include "game/rules/story/handlers.h"
#include "game/rules/town/handlers.h"

namespace delvewick::game {
namespace {

EnumSet<Phase> phases_for(const Command& command) {
  if (is<FightRound, Rout>(command)) return {Phase::fighting};
  if (is<InspectChest, DisarmChest, OpenChest, LeaveChest>(command)) return {Phase::chest};
  if (is<Choose, SkipEvent>(command)) return {Phase::event};
  if (is<TalkTo, RestAtInn, VisitTemple, CreateHero, Enlist, Bench, Dismiss, ChangeClass, EnterDungeon,
         Retrain, BuyLesson, Reforge>(command)) {
    return {Phase::town};
  }
  if (is<CastSpell, UseItem, Equip, Unequip, Identify, SwapHeroes, HealParty, EquipBest, Buy, Sell, Retire>(
          command)) {
    return {Phase::town, Phase::exploring};
  }
  if (is<TakeTalent, SpendAttributePoint, TakeRecommended, TakeRelic>(command))
    return {Phase::town, Phase::exploring, Phase::chest};
  if (is<Warp>(command)) return {Phase::town, Phase::exploring, Phase::fighting, Phase::chest, Phase::event};
  if (is<RevealLevel, WriteNote>(command)) return {Phase::exploring, Phase::fighting, Phase::chest};
  return {Phase::exploring};
}

MaybeRefusal out_of_phase(Phase phase, EnumSet<Phase> allowed) {
  if (allowed.has(phase)) return std::nullopt;
  if (phase == Phase::ended) return Refusal::game_over;
  if (phase == Phase::fighting) return Refusal::in_fight;
  if (phase == Phase::chest) return Refusal::chest_waiting;
  if (phase == Phase::event) return Refusal::event_waiting;
  if (allowed.has(Phase::event)) return Refusal::no_event;
  if (allowed.has(Phase::exploring)) return Refusal::not_in_dungeon;
  if (allowed.has(Phase::town)) return Refusal::not_in_town;
  return allowed.has(Phase::chest) ? Refusal::no_chest : Refusal::not_in_fight;
}

}  // namespace

MaybeRefusal why_not(Situation situation, const Command& command) {
  if (const MaybeRefusal refusal = out_of_phase(phase_of(situation.state), phases_for(command)))
    return refusal;
  return match(command, [situation](const auto& particular) -> MaybeRefusal {
    if constexpr (requires { check(situation, particular); }) {
      return check(situation, particular);
    } else {
      return std::nullopt;
    }
  });
}

Outcome run_command(const World& world, State& state, const Command& command) {
  if (const MaybeRefusal refusal = why_not({world.content, state}, command)) return tl::unexpected{*refusal};
  Play play{world, state};
  mark_loot_here_seen(play);
  const std::string foe = state.fight && state.fight->group ? state.fight->group->type : "";
  match(command, [&play](const auto& particular) { perform(play, particular); });
  return finish_command(play, foe);
}

}  // namespace delvewick::game
