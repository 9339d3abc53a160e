#include "game/rules/explore/field_powers.h"

#include "engine/core/variants.h"
#include "game/rules/explore/encounters.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/explore/travel.h"
#include "game/rules/explore/turns.h"
#include "game/rules/powers/casting.h"

namespace delvewick::game {
namespace {

// The effects that only make sense on the map. `use_power` passes them over.
void apply_map_effects(Play& play, const Power& power) {
  for (const Effect& what : power.effects) {
    if (!play.is_roaming()) return;
    if (const auto* summon = what.find<effect::Summon>()) {
      const int count = roll(summon->count, play.state.streams.world);
      if (count > 0) start_summoned_fight(play, {summon->monster.name, count});
    }
    if (is<effect::Recall>(what) && !play.party.has_goal && !play.tuning.bans.has(Ban::recall))
      go_to_town(play, TravelMethod::recall);
    if (is<effect::Teleport>(what)) teleport_at_random(play);
  }
}

}  // namespace

void use_power_on_party(Play& play, const std::string& id, const Power& power, int target) {
  use_power(play, {.level = play.state.depth, .id = id}, power, target);
  apply_map_effects(play, power);
}

MaybeRefusal check(Situation situation, const CastSpell& command) {
  return why_not_cast(situation, command.hero, command.spell, command.target);
}

void perform(Play& play, const CastSpell& command) {
  cast(play, command.hero, command.spell, command.target);
  apply_map_effects(play, play.content.spells[command.spell].power);
  pass_turn(play);
}

MaybeRefusal check(Situation situation, const UseItem& command) {
  return why_not_use(situation, command.hero, command.item, command.target);
}

void perform(Play& play, const UseItem& command) {
  if (const Power* power = use_item(play, command.hero, command.item, command.target))
    apply_map_effects(play, *power);
  pass_turn(play);
}

}  // namespace delvewick::game
