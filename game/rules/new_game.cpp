#include "game/rules/new_game.h"

#include <algorithm>

#include "game/rules/explore/travel.h"
#include "game/rules/growth/handlers.h"
#include "game/rules/inventory/bag.h"
#include "game/rules/inventory/lights.h"
#include "game/rules/inventory/loot.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"

namespace delvewick::game {
namespace {

bool is_sold_above(const ItemKind& kind, int depth) { return kind.sold_from && *kind.sold_from < depth; }

void dress_from_shop(Play& play, int hero, int depth) {
  for (const ItemKind& kind : play.content.items) {
    if (!is_sold_above(kind, depth) || kind.category == Category::ring) continue;
    const Item item = plain_item(kind);
    const std::optional<Comparison> change = compare_with_worn(play, hero, item);
    if (change && change->overall > 0) play.hero(hero).gear[*slot_for(kind.category)] = item;
  }
}

/// Where the standard game's party has that level.
int depth_for_level(int level) { return 1 + (level * 3 - 1) / 4; }

void train_and_equip(Play& play, int level, int depth) {
  for (int hero = 0; hero < play.party_size(); ++hero) {
    train_to(play.content, play.hero(hero), level, play.state.streams.growth);
    perform(play, TakeRecommended{hero});
    dress_from_shop(play, hero, depth);
  }
  for (const ItemKind& kind : play.content.items) {
    const bool supply = kind.category == Category::potion || kind.category == Category::food ||
                        kind.category == Category::oil;
    if (is_sold_above(kind, depth) && (supply || kind.lamp.refillable))
      add_to_bag(play, plain_item(kind, supply ? 2 : 1));
  }
  if (const auto light = brighter_light(play)) equip_light(play, *light);
}

void keep_what_fits(const LevelState& old, LevelState& fresh) {
  const Maze& maze = fresh.level.maze;
  if (old.level.maze.area() != maze.area()) return;
  fresh.progress = old.progress;
  fresh.altar = old.altar && maze.is_floor(*old.altar) ? old.altar : std::nullopt;
  fresh.knowledge = old.knowledge;
  Knowledge& known = fresh.knowledge;
  for (const Cell cell : maze.area())
    known.explored[cell] = known.explored[cell] && is_open_air(fresh.level, cell);
  std::erase_if(known.tried_edges, [&](EdgeId id) { return !maze.joins_floors(id); });
  std::erase_if(known.found_plates, [&](Cell cell) { return fresh.level.triggers.at(cell).empty(); });
  known.last_seen_open.clear();
  std::erase_if(known.known_traps, [&](Cell cell) { return !fresh.level.features.find<Trap>(cell); });
  std::erase_if(known.used_teleporters,
                [&](Cell cell) { return !fresh.level.features.find<Teleporter>(cell); });
}

}  // namespace

State new_state(const Content& content, const std::string& seed, std::span<const HeroDesign> party) {
  State state;
  state.seed = seed;
  state.difficulty = content.tuning.default_difficulty;
  state.streams = {Random::stream(seed, "world"), Random::stream(seed, "fight"), Random::stream(seed, "loot"),
                   Random::stream(seed, "growth")};
  for (const HeroDesign& design : party) state.party.heroes.push_back(make_hero(content, design));
  const std::vector<DesignId>& named = content.outline.party.heroes;
  if (party.empty()) {
    for (const DesignId& id : named)
      state.party.heroes.push_back(make_hero(content, content.heroes[id].design));
  }
  for (const ReadyHero& ready : content.heroes) {
    if (party.empty() ? std::ranges::count(named, ready.id) > 0 : ready.in_party) continue;
    const bool marches = ready.in_party && named.empty() && state.party.heroes.size() < largest_party;
    if (marches || content.outline.has_town)
      (marches ? state.party.heroes : state.roster).push_back(make_hero(content, ready.design));
  }

  state.party.gold = content.outline.party.gold.value_or(content.tuning.starting_gold);
  for (const auto& [id, count] : content.tuning.starting_bag) {
    const ItemKind& kind = content.items[id];
    for (int number = 0; number < count; ++number) {
      if (kind.category == Category::light && !state.party.light) {
        state.party.light = plain_item(kind);
      } else {
        state.party.bag.push_back(plain_item(kind));
      }
    }
  }
  tidy_bag(content, state.party);
  return state;
}

void outfit_for_start(const World& world, State& state) {
  const StartingParty& start = world.content.outline.party;
  Play play{world, state};
  if (start.level > 1) {
    train_and_equip(play, start.level, depth_for_level(start.level));
    for (Hero& hero : state.roster) train_to(play.content, hero, start.level, state.streams.growth);
  }
  for (const ItemId& id : start.items) {
    const ItemKind& kind = play.content.items[id];
    if (!kind.unidentified_name.empty()) play.party.known_kinds.insert(id);
    if (const Item item = plain_item(kind); has_room_for(play, item)) add_to_bag(play, item);
  }
  tidy_bag(play.content, play.party);
}

void outfit_for_depth(const World& world, State& state, int depth) {
  if (depth == 1) return;
  Play play{world, state};
  const int first_level = play.content.outline.party.level;
  // A winning party has gained twelve levels in nine flights of stairs.
  train_and_equip(play, first_level + (depth - 1) * 4 / 3, depth + depth_for_level(first_level) - 1);
  play.party.gold += 100 * depth;
  tidy_bag(play.content, play.party);
}

void place_party_on(const World& world, State& state, Level level) {
  const int depth = level.depth;
  const bool stays = depth == state.depth && level.maze.is_floor(state.cell);
  const Cell cell = stays ? state.cell : arrival(level);
  const Direction facing = state.facing;

  LevelState fresh = prepare_level(world.content, state.seed, std::move(level));
  if (depth == state.depth) keep_what_fits(state.here(), fresh);
  const Level& placed = fresh.level;
  std::erase_if(state.waystones, [&](const auto& stone) {
    return stone.first == depth && !placed.features.find<Waystone>(stone.second);
  });
  for (LostParty& lost : state.lost_parties) {
    if (lost.depth == depth && !placed.maze.is_floor(lost.cell)) lost.cell = arrival(placed);
  }
  state.fight.reset();
  state.levels.insert_or_assign(depth, std::move(fresh));

  Play play{world, state};
  arrive(play, depth, cell, TravelMethod::warp, true);
  if (stays) state.facing = facing;
}

}  // namespace delvewick::game
