#include "game/rules/explore/traps.h"

#include "game/rules/explore/field_powers.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/explore/travel.h"
#include "game/rules/explore/turns.h"
#include "game/rules/powers/experience.h"
#include "game/rules/powers/powers.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

// A failed attempt does not always set the trap off.
constexpr int fumble_chance = 50;

const Trap* armed_trap(const LevelState& here, Cell cell) {
  const Trap* trap = here.level.features.find<Trap>(cell);
  return trap && is_armed(*trap, here.progress) ? trap : nullptr;
}

void hold_party(Play& play, int turns) {
  if (turns == 0) return;
  play.state.held_turns = std::max(play.state.held_turns, turns);
  play.emit(PartyHeld{turns});
}

void spring_floor_trap(Play& play, TrapType type, std::optional<int> victim) {
  spring_trap(play, id_of(type), victim);
  if (type == TrapType::pit && play.is_roaming()) fall_through_pit(play);
}

}  // namespace

const Trap* hidden_trap(const LevelState& here, Cell cell) {
  const Trap* trap = armed_trap(here, cell);
  return trap != nullptr && !trap->is_open && !here.knowledge.known_traps.contains(cell) ? trap : nullptr;
}

std::optional<Cell> known_trap_in_reach(const State& state) {
  const LevelState& here = state.here();
  for (const std::optional<Cell> cell : {open_cell_ahead(state), std::optional{state.cell}}) {
    // A pit with a link is part of the dungeon's ways, so it cannot be disarmed.
    const Trap* trap = cell ? armed_trap(here, *cell) : nullptr;
    if (trap != nullptr && !trap->link && here.knowledge.known_traps.contains(*cell)) return cell;
  }
  return std::nullopt;
}

void spring_trap(Play& play, const TrapId& id, std::optional<int> victim) {
  const TrapKind& trap = play.content.traps[id];
  if (trap.power.aim == Aim::foe && !victim && anyone_standing(play.party.heroes))
    victim = random_hero(play, false).index;
  play.emit(TrapSprung{id, victim});
  hold_party(play, trap.turns_lost);
  use_power_on_party(play, id.name, trap.power, victim.value_or(anyone));
}

int best_disarmer(Situation situation) {
  if (const auto thief = best_at(situation, Aptitude::thievery)) return *thief;
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  const auto nimblest = std::ranges::max_element(heroes, {}, [](const Hero& hero) {
    return std::pair{is_standing(hero.statuses), hero.attributes[Attribute::agility]};
  });
  return static_cast<int>(nimblest - heroes.begin());
}

bool try_to_disarm(Play& play, const TrapId& id) {
  if (!play.state.streams.world.chance(disarm_chance(play))) return false;
  play.emit(TrapDisarmed{id, best_disarmer(play)});
  award_experience(play, play.tuning.disarm_experience * play.state.depth);
  return true;
}

void drop_down_pit(Play& play, FloorLink link) {
  if (is_blessed(play, Blessing::levitation)) {
    play.notice(NoticeKind::drifted_down);
  } else {
    spring_trap(play, id_of(TrapType::pit), std::nullopt);
  }
  if (play.is_roaming()) follow_link(play, link, TravelMethod::pit);
}

void step_on_trap(Play& play, bool is_teleported) {
  const Trap* trap = armed_trap(play.here(), play.state.cell);
  if (trap == nullptr || trap->is_open) return;
  const bool known = !play.here().knowledge.known_traps.insert(play.state.cell).second;
  const bool floating = is_blessed(play, Blessing::levitation);
  if (known || floating || (is_teleported && trap->link)) {
    play.emit(TrapAvoided{id_of(trap->type), floating});
  } else if (trap->link) {
    drop_down_pit(play, *trap->link);
  } else {
    spring_floor_trap(play, trap->type, std::nullopt);
  }
}

void step_on_hazard(Play& play) {
  if (!play.level().features.find<Hazard>(play.state.cell)) return;
  const Theme& theme = theme_here(play);
  const bool harms =
      !is_blessed(play, Blessing::levitation) && play.state.streams.world.chance(theme.hazard.chance);
  play.emit(HazardMet{theme.id, harms});
  if (!harms) return;
  hold_party(play, theme.hazard.turns_lost);
  use_power_on_party(play, theme.id.name, theme.hazard.power);
}

MaybeRefusal check(Situation situation, const DisarmTrap&) {
  return known_trap_in_reach(situation.state) ? MaybeRefusal{} : Refusal::no_trap;
}

void perform(Play& play, const DisarmTrap&) {
  const Cell cell = *known_trap_in_reach(play.state);
  const TrapType type = play.level().features.find<Trap>(cell)->type;
  if (try_to_disarm(play, id_of(type))) {
    play.level().features.remove<Trap>(cell);
    play.here().knowledge.known_traps.erase(cell);
  } else if (play.state.streams.world.chance(fumble_chance)) {
    spring_floor_trap(play, type, best_disarmer(play));
  } else {
    play.notice(NoticeKind::nothing_happened);
  }
  pass_turn(play);
}

}  // namespace delvewick::game
