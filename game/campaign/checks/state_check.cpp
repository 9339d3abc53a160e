#include "game/campaign/checks/state_check.h"

#include <algorithm>

#include "engine/core/paths.h"
#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/heroes.h"

namespace delvewick::game {
namespace {

template <class... Args>
void require(bool holds, fmt::format_string<Args...> problem, Args&&... args) {
  if (!holds) throw Failure{fmt::format(problem, std::forward<Args>(args)...)};
}

template <class Entry>
const Entry& known(const Table<Entry>& table, const std::string& id, std::string_view sort) {
  const Entry* entry = table.find({id});
  require(entry != nullptr, "there is no {} '{}'; a mod that adds it may be missing", sort, id);
  return *entry;
}

void check_on_floor(const Level& level, Cell cell, std::string_view what) {
  require(level.maze.is_floor(cell), "{} is at {},{}, which is not floor on depth {}", what, cell.x, cell.y,
          level.depth);
}

const Level& visited_level(const State& state, int depth, std::string_view what) {
  require(state.levels.contains(depth), "{} is on depth {}, which has not been visited", what, depth);
  return state.levels.at(depth).level;
}

void check_place(const State& state, int depth, Cell cell, std::string_view what) {
  check_on_floor(visited_level(state, depth, what), cell, what);
}

void check_affix(const Content& content, const std::string& item, const ItemDetails& details) {
  const ItemKind& kind = known(content.items, item, "item");
  if (details.affix.empty()) return;
  known(content.affixes, details.affix, "affix");
  require(slot_for(kind.category).has_value(), "'{}' is not gear, so it cannot have an affix", item);
}

void check_items(const Content& content, const std::vector<Item>& items) {
  for (const Item& item : items) check_affix(content, item.kind.name, item.details);
}

void check_floor_items(const Content& content, const std::vector<FloorItem>& items) {
  for (const FloorItem& item : items) check_affix(content, item.type, item.details.value_or(ItemDetails{}));
}

void check_statuses(const Content& content, const Statuses& statuses) {
  for (const ActiveStatus& status : statuses.active) known(content.statuses, status.kind.name, "status");
}

void check_relics(const Content& content, const std::vector<RelicId>& relics) {
  for (const RelicId& relic : relics) known(content.relics, relic.name, "relic");
}

void check_hero(const Content& content, const Hero& hero) {
  constexpr std::size_t longest_character = 4;
  require(!hero.name.empty() && hero.name.size() <= longest_hero_name * longest_character,
          "a hero's name must be 1 to {} characters", longest_hero_name);
  known(content.races, hero.race.name, "race");
  known(content.classes, hero.hero_class.name, "class");
  for (const ClassLevels& former : hero.former_classes)
    known(content.classes, former.hero_class.name, "class");
  require(levels_in_present_class(hero) >= 0, "{} has more levels in former classes than in all", hero.name);
  require(hero.portrait.empty() || is_plain_name(hero.portrait), "{}'s portrait is a path", hero.name);
  for (const SpellId& spell : hero.spells) known(content.spells, spell.name, "spell");
  require(hero.hit_points <= hero.max_hit_points, "{} has more hit points than the most", hero.name);
  require(hero.spell_points <= hero.max_spell_points, "{} has more spell points than the most", hero.name);
  require(hero.hit_points > 0 || hero.statuses.is_dead(), "{} lives with no hit points", hero.name);
  check_statuses(content, hero.statuses);
  for (const TalentId& talent : hero.talents) known(content.talents, talent.name, "talent");
  for (const Slot slot : every<Slot>()) {
    const std::optional<Item>& worn = hero.gear[slot];
    if (!worn) continue;
    check_affix(content, worn->kind.name, worn->details);
    require(slot_for(known(content.items, worn->kind.name, "item").category) == slot,
            "{} wears '{}' in the {} slot", hero.name, worn->kind.name, name_of(slot));
  }
}

void check_heroes(const Content& content, const std::vector<Hero>& heroes) {
  for (const Hero& hero : heroes) check_hero(content, hero);
}

void check_party(const Content& content, const Party& party) {
  require(party.heroes.size() <= largest_party, "the party has more than {} heroes", largest_party);
  check_heroes(content, party.heroes);
  check_items(content, party.bag);
  for (const ItemId& kind : party.known_kinds) known(content.items, kind.name, "item");
  check_relics(content, party.relics);
  for (const RelicOffer& offer : party.relic_offers) check_relics(content, offer.relics);
  if (party.light) {
    require(known(content.items, party.light->kind.name, "item").category == Category::light,
            "the party's light, '{}', is not a light", party.light->kind.name);
  }
}

void check_group(const Content& content, const MonsterGroup& group) {
  known(content.monsters, group.type, "monster");
  for (const GroupMembers& members : group.members) known(content.monsters, members.type, "monster");
  check_floor_items(content, group.loot);
}

void check_occupants(const Content& content, const Level& level) {
  for (const MonsterGroup& group : level.monsters) check_group(content, group);
  check_floor_items(content, level.items);
  for (const Feature& feature : level.features) {
    const auto* chest = std::get_if<Chest>(&feature.kind);
    if (!chest) continue;
    for (const std::string& item : chest->items) known(content.items, item, "item");
  }
}

void check_knowledge(const Level& level, const Knowledge& knowledge) {
  const Area area = level.maze.area();
  require(knowledge.explored.area() == area, "the map of depth {} is not the size of the level", level.depth);
  for (const Cell cell : knowledge.found_plates) check_on_floor(level, cell, "a found plate");
  for (const Cell cell : knowledge.known_traps) check_on_floor(level, cell, "a known trap");
  for (const Cell cell : knowledge.used_teleporters) check_on_floor(level, cell, "a used teleporter");
  for (const auto& [cell, text] : knowledge.notes) {
    require(area.contains(cell), "a note lies outside depth {}", level.depth);
  }
}

void check_visit(const Content& content, int depth, const LevelState& visit) {
  require(visit.level.depth == depth, "the level of depth {} is listed as depth {}", visit.level.depth,
          depth);
  check_occupants(content, visit.level);
  check_knowledge(visit.level, visit.knowledge);
  check_items(content, visit.wares);
  if (visit.altar) check_on_floor(visit.level, *visit.altar, "the goal's altar");
  for (const Sighting& sighting : visit.sightings) {
    known(content.monsters, sighting.kind.name, "monster");
    check_on_floor(visit.level, sighting.cell, "a monster that was seen");
  }
}

void check_intent(const MonsterKind& kind, const Intent& intent, const State& state) {
  Aim aim = Aim::foe;
  if (intent.kind == IntentKind::ability) {
    require(intent.phase <= std::ssize(kind.phases) &&
                has_place(kind.repertoire_in(intent.phase).abilities, intent.ability),
            "'{}' intends an ability that it lacks; a mod that changes it may be missing", kind.id.name);
    aim = kind.repertoire_in(intent.phase).abilities[intent.ability].power.aim;
  }
  require(intent.kind == IntentKind::ability || !intent.winding_up, "'{}' is winding up nothing",
          kind.id.name);
  std::ptrdiff_t targets = aim == Aim::foe ? std::ssize(state.party.heroes) : std::ssize(state.fight->ranks);
  if (aim == Aim::rank) targets = count_of<Row>;
  require(intent.target < targets, "'{}' intends a target that is not there", kind.id.name);
}

void check_den(const Level& level, Cell stalker, const Den& den) {
  const Area& area = den.area;
  require(level.maze.area().contains({area.x, area.y}) &&
              level.maze.area().contains({area.x + area.width - 1, area.y + area.height - 1}),
          "a den lies outside depth {}", level.depth);
  for (const Cell cell : {stalker, den.post, den.mark.value_or(stalker)}) {
    check_on_floor(level, cell, "a stalker's place");
    require(area.contains(cell), "a stalker's place is outside its den");
  }
}

void check_fight(const Content& content, const State& state) {
  const Level& level = state.here().level;
  const Fight& fight = *state.fight;
  require(!fight.is_in_round, "the fight is in the middle of a round");
  for (const HarmDone& harm : fight.harm) known(content.monsters, harm.kind.name, "monster");
  for (const Rank& rank : fight.ranks) {
    const MonsterKind& kind = known(content.monsters, rank.kind.name, "monster");
    check_intent(kind, rank.intent, state);
    for (const Foe& foe : rank.foes) {
      check_statuses(content, foe.statuses);
      require(foe.phase <= std::ssize(kind.phases), "'{}' has no phase {}", kind.id.name, foe.phase);
      require(foe.hit_points <= foe.max_hit_points && (foe.hit_points > 0 || !foe.is_present()),
              "'{}' cannot have {} hit points", kind.id.name, foe.hit_points);
      check_items(content, foe.loot);
    }
  }
  require(std::ranges::any_of(fight.ranks, [](const Rank& rank) { return rank.present() > 0; }),
          "the fight has no monsters left in it");
  if (fight.group) {
    check_group(content, *fight.group);
    check_on_floor(level, fight.group->cell, "the group in the fight");
    if (fight.group->den) check_den(level, fight.group->cell, *fight.group->den);
  }
}

void check_chest(const Content& content, const Level& level, const PendingChest& chest) {
  for (const std::string& item : chest.items) known(content.items, item, "item");
  if (chest.trap) known(content.traps, chest.trap->name, "trap");
  if (chest.seen_trap) known(content.traps, chest.seen_trap->name, "trap");
  check_on_floor(level, chest.cell, "the chest");
  require(!chest.on_map || level.features.find<Chest>(chest.cell) != nullptr, "the chest is not on the map");
}

void check_whereabouts(const Content& content, const State& state) {
  if (state.depth == town_depth) {
    require(!state.fight && !state.chest, "there is a fight or a chest in town");
    require(!state.pursuit, "there is a pursuer in town");
    return;
  }
  check_place(state, state.depth, state.cell, "the party");
  const auto stands = [](const Hero& hero) { return is_standing(hero.statuses); };
  require(state.ending || std::ranges::any_of(state.party.heroes, stands),
          "the party is in the dungeon with nobody standing");
  if (state.pursuit) {
    require(content.outline.finale.has_value(), "there is a pursuer, but the campaign has no finale");
    check_on_floor(state.here().level, state.pursuit->cell, "the pursuer");
  }
  if (state.fight) check_fight(content, state);
  if (state.chest) check_chest(content, state.here().level, *state.chest);
}

}  // namespace

Result<> check_level(const Content& content, const Level& level) {
  return catching([&] { check_occupants(content, level); });
}

Result<> check_state(const Content& content, const State& state) {
  return catching([&] {
    known(content.difficulties, state.difficulty.name, "difficulty");
    for (const TakenChallenge& taken : state.challenges)
      known(content.challenges, taken.id.name, "challenge");
    check_party(content, state.party);
    check_heroes(content, state.roster);
    for (const auto& [depth, visit] : state.levels) check_visit(content, depth, visit);
    for (const auto& [depth, cell] : state.waystones) check_place(state, depth, cell, "a waystone");
    for (const LostParty& lost : state.lost_parties) {
      check_heroes(content, lost.heroes);
      check_place(state, lost.depth, lost.cell, "a lost party");
    }
    check_whereabouts(content, state);
  });
}

}  // namespace delvewick::game
