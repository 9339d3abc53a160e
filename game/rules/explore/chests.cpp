#include "game/rules/explore/chests.h"

#include "game/rules/explore/handlers.h"
#include "game/rules/explore/traps.h"
#include "game/rules/explore/turns.h"
#include "game/rules/growth/relics.h"
#include "game/rules/inventory/bag.h"
#include "game/rules/inventory/loot.h"
#include "game/rules/queries/passives.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

// Seeded by the chest's position, so that walking away and coming back changes neither the trap nor what is
// seen of it.
Random random_for_chest(const State& state, Cell cell, std::string_view purpose) {
  return Random::stream(state.seed, purpose, state.depth, cell.y * largest_maze_side + cell.x);
}

std::optional<TrapId> trap_for_chest(Situation situation, Cell cell) {
  std::vector<TrapId> traps;
  for (const TrapKind& trap : situation.content.traps) {
    if (trap.on_chests && trap.first_depth <= situation.state.depth) traps.push_back(trap.id);
  }
  if (traps.empty()) return std::nullopt;
  return random_for_chest(situation.state, cell, "chest trap").pick(traps);
}

void face_chest(Play& play, const Chest& chest, Cell cell, bool on_map) {
  play.state.chest = PendingChest{.gold = chest.gold,
                                  .items = chest.items,
                                  .trap = chest.trapped ? trap_for_chest(play, cell) : std::nullopt,
                                  .cell = cell,
                                  .on_map = on_map};
  play.emit(ChestFound{on_map});
}

// The contents are handed over before a trap can carry the party off or fell it.
void give_chest_contents(Play& play, bool springs) {
  const PendingChest chest = *std::exchange(play.state.chest, std::nullopt);
  if (chest.on_map) play.level().features.add(chest.cell, Chest{.opened = true});
  play.emit(ChestOpened{});
  if (chest.gold > 0)
    receive(play, gold_pile(std::max(1, changed_by(chest.gold, party_total(play, Quantity::gold)))),
            ItemMove::taken);
  for (const std::string& id : chest.items) {
    receive(play,
            roll_item(play.content, play.content.items[{id}], play.state.depth, play.state.streams.loot),
            ItemMove::taken);
  }
  if (chest.on_map && play.here().relic_chest == chest.cell) {
    play.here().relic_chest.reset();
    offer_relics(play);
  }
  if (springs && chest.trap) spring_trap(play, *chest.trap, best_disarmer(play));
  pass_turn(play);
}

}  // namespace

std::optional<Cell> shut_chest_in_reach(const State& state) {
  for (const std::optional<Cell> cell : {std::optional{state.cell}, open_cell_ahead(state)}) {
    const Chest* chest = cell ? state.here().level.features.find<Chest>(*cell) : nullptr;
    if (chest == nullptr || chest->opened) continue;
    // A stalker has to be drawn off its hoard.
    const Level& level = state.here().level;
    const std::optional<int> group = group_at(level, *cell);
    if (!group || !level.monsters[*group].den) return cell;
  }
  return std::nullopt;
}

void approach_chest(Play& play, Cell cell) {
  face_chest(play, *play.level().features.find<Chest>(cell), cell, true);
}

void find_fight_chest(Play& play, bool boss) {
  Random& dice = play.state.streams.loot;
  const int depth = play.state.depth;
  Chest chest;
  chest.gold = percent_of(play.tuning.chest_gold_per_depth * depth, dice.between(50, 150) * (boss ? 4 : 1));
  chest.trapped = dice.chance(play.tuning.chest_trap_chance);
  for (int count = boss ? 4 : dice.between(1, 2); count > 0; --count) {
    if (const ItemKind* kind = random_loot(play.content, depth, theme_here(play).id, dice))
      chest.items.push_back(kind->id.name);
  }
  face_chest(play, chest, play.state.cell, false);
}

MaybeRefusal check(Situation situation, const InspectChest&) {
  return situation.state.chest->inspected ? Refusal::already_inspected : MaybeRefusal{};
}

void perform(Play& play, const InspectChest&) {
  PendingChest& chest = *play.state.chest;
  chest.inspected = true;
  if (random_for_chest(play.state, chest.cell, "inspection").chance(inspect_chance(play))) {
    chest.seen_trap = chest.trap;
  }
  play.emit(ChestInspected{best_disarmer(play), chest.seen_trap});
}

MaybeRefusal check(Situation situation, const DisarmChest&) {
  return situation.state.chest->seen_trap ? MaybeRefusal{} : Refusal::no_trap_seen;
}

void perform(Play& play, const DisarmChest&) {
  give_chest_contents(play, !try_to_disarm(play, *play.state.chest->seen_trap));
}

void perform(Play& play, const OpenChest&) { give_chest_contents(play, true); }

void perform(Play& play, const LeaveChest&) {
  PendingChest left = *std::exchange(play.state.chest, std::nullopt);
  play.notice(NoticeKind::chest_left);
  play.here().loot_left.insert(left.cell);
  if (left.on_map) return;
  // It stays on the map, joined to any that is already there.
  Chest chest{left.gold, std::move(left.items), left.trap.has_value()};
  if (const Chest* other = play.level().features.find<Chest>(left.cell); other && !other->opened) {
    add_capped(chest.gold, other->gold);
    chest.items.insert(chest.items.end(), other->items.begin(), other->items.end());
    chest.trapped = chest.trapped || other->trapped;
  }
  play.level().features.add(left.cell, std::move(chest));
}

}  // namespace delvewick::game
