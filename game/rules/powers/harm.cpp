#include "game/rules/powers/harm.h"

#include <algorithm>

#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/intents.h"

namespace delvewick::game {
namespace {

bool inflicts(std::span<const Effect> effects, const std::string& status) {
  return std::ranges::any_of(effects, [&](const Effect& what) {
    const auto* inflict = what.find<effect::Inflict>();
    return inflict != nullptr && inflict->status.name == status;
  });
}

HarmDone harm_by(const Content& content, const MonsterKind& kind, const Ability* ability) {
  return {kind.id, ability ? ability->verb : "", answers_to(content, kind, ability)};
}

std::optional<HarmDone> move_that_inflicts(const Content& content, const MonsterKind& kind,
                                           const std::string& status) {
  for (int phase = 0; phase <= std::ssize(kind.phases); ++phase) {
    for (const Ability& ability : kind.repertoire_in(phase).abilities) {
      if (is_hostile(ability.power.aim) && inflicts(ability.power.effects, status))
        return harm_by(content, kind, &ability);
    }
  }
  const auto carries_it = [&](const Attack& attack) { return inflicts(attack.on_hit, status); };
  return std::ranges::any_of(kind.attacks, carries_it) ? std::optional{harm_by(content, kind, nullptr)}
                                                       : std::nullopt;
}

std::optional<HarmDone> move_to_blame(const Play& play, const EffectSource& source) {
  const bool is_reaction = source.means == Means::passive;
  if (const auto* foe = std::get_if<FoeRef>(&*source.user)) {
    if (is_reaction) return HarmDone{foe->kind, play.reacting.back()->verb, {Answer::guard}};
    return harm_by(play.content, play.content.monsters[foe->kind], source.ability);
  }
  if (!is_reaction) return std::nullopt;
  // A status does not remember its source, so the first move in the fight that gives it is blamed.
  for (const Rank& rank : play.state.fight->ranks) {
    if (std::optional<HarmDone> move =
            move_that_inflicts(play.content, play.content.monsters[rank.kind], source.id)) {
      move->answers.add(Answer::cure);
      return move;
    }
  }
  return std::nullopt;
}

}  // namespace

void record_harm(Play& play, const EffectSource& source, int damage) {
  if (!play.state.fight || !source.user) return;
  const std::optional<HarmDone> move = move_to_blame(play, source);
  if (!move) return;
  std::vector<HarmDone>& harm = play.state.fight->harm;
  auto entry = std::ranges::find_if(
      harm, [&](const HarmDone& done) { return done.kind == move->kind && done.verb == move->verb; });
  if (entry == harm.end()) entry = harm.insert(entry, *move);
  entry->answers.add_all(move->answers);
  add_capped(entry->damage, damage);
}

}  // namespace delvewick::game
