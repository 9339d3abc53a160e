#pragma once

#include "game/campaign/saves/schema.h"
#include "game/rules/model/state.h"
#include "game/rules/queries/heroes.h"

// The current version of the save format. docs/saves.md says how to change it.
namespace delvewick::game::saves {

// These leave room for the rules to add and multiply without overflow.
inline constexpr Limits points{0, 1'000'000};
inline constexpr Limits positive_points{1, 1'000'000};
inline constexpr Limits pile{1, 100'000'000};
inline constexpr Limits dungeon_depths{1, greatest_depth};
inline constexpr Limits any_depth{town_depth, greatest_depth};
/// The id of an edge on the border may refer to a cell just outside the level.
inline constexpr Limits coordinates{-1, largest_maze_side};

constexpr auto schema_of(Of<Cell>) {
  return fields(field("x", &Cell::x, coordinates), field("y", &Cell::y, coordinates));
}
constexpr auto schema_of(Of<EdgeId>) {
  return fields(field("cell", &EdgeId::cell), field("side", &EdgeId::side));
}

constexpr auto schema_of(Of<ItemDetails>) {
  return fields(field("enchantment", &ItemDetails::enchantment, {-99, 99}),
                field("cursed", &ItemDetails::cursed), field("identified", &ItemDetails::identified),
                field("charges", &ItemDetails::charges, points), sparse_field("affix", &ItemDetails::affix));
}
constexpr auto schema_of(Of<Item>) {
  return fields(field("kind", &Item::kind), field("count", &Item::count, pile),
                field("details", &Item::details), sparse_field("lent_to", &Item::lent_to, points));
}

constexpr auto schema_of(Of<ActiveStatus>) {
  return fields(field("kind", &ActiveStatus::kind), field("turns", &ActiveStatus::turns, {0, 99}),
                field("strength", &ActiveStatus::strength, {1, 10'000}),
                sparse_field("rules", &ActiveStatus::rules));
}
constexpr auto schema_of(Of<Statuses>) {
  return fields(field("life", &Statuses::life), sparse_field("active", &Statuses::active));
}
constexpr auto schema_of(Of<RelicOffer>) { return fields(field("relics", &RelicOffer::relics)); }
constexpr auto schema_of(Of<ClassLevels>) {
  return fields(field("class", &ClassLevels::hero_class),
                field("levels", &ClassLevels::levels, {1, highest_level}));
}
constexpr auto schema_of(Of<Hero>) {
  return fields(
      field("name", &Hero::name), field("race", &Hero::race), field("class", &Hero::hero_class),
      field("portrait", &Hero::portrait), field("attributes", &Hero::attributes, {1, highest_attribute}),
      field("level", &Hero::level, {1, highest_level}), field("experience", &Hero::experience),
      field("hit_points", &Hero::hit_points, points),
      field("max_hit_points", &Hero::max_hit_points, positive_points),
      field("spell_points", &Hero::spell_points, points),
      field("max_spell_points", &Hero::max_spell_points, points), field("spells", &Hero::spells),
      field("statuses", &Hero::statuses), field("gear", &Hero::gear),
      sparse_field("former_classes", &Hero::former_classes),
      sparse_field("recruit_number", &Hero::recruit_number, points), sparse_field("talents", &Hero::talents),
      sparse_field("attribute_points", &Hero::attribute_points, points),
      sparse_field("lessons", &Hero::lessons, points));
}
constexpr auto schema_of(Of<Party>) {
  return fields(field("heroes", &Party::heroes), field("bag", &Party::bag), field("gold", &Party::gold),
                field("light", &Party::light), field("has_amulet", &Party::has_goal),
                field("blessings", &Party::blessings, points), field("known_kinds", &Party::known_kinds),
                sparse_field("relics", &Party::relics), sparse_field("relic_offers", &Party::relic_offers));
}
constexpr auto schema_of(Of<LostParty>) {
  return fields(field("depth", &LostParty::depth, dungeon_depths), field("cell", &LostParty::cell),
                field("heroes", &LostParty::heroes));
}

constexpr auto schema_of(Of<FloorItem>) {
  return fields(field("cell", &FloorItem::cell), field("type", &FloorItem::type),
                field("count", &FloorItem::count, pile), field("details", &FloorItem::details));
}
constexpr auto schema_of(Of<GroupMembers>) {
  return fields(field("type", &GroupMembers::type), field("count", &GroupMembers::count, {1, 99}));
}
constexpr auto schema_of(Of<Area>) {
  return fields(field("x", &Area::x, coordinates), field("y", &Area::y, coordinates),
                field("width", &Area::width, {1, largest_maze_side}),
                field("height", &Area::height, {1, largest_maze_side}));
}
constexpr auto schema_of(Of<Den>) {
  return fields(field("area", &Den::area), field("post", &Den::post), field("mark", &Den::mark),
                field("wait", &Den::wait, points), field("met", &Den::met), field("snared", &Den::snared),
                field("wounded", &Den::wounded));
}
constexpr auto schema_of(Of<MonsterGroup>) {
  return fields(field("cell", &MonsterGroup::cell), field("type", &MonsterGroup::type),
                field("level", &MonsterGroup::level, {1, 10'000}), field("rarity", &MonsterGroup::rarity),
                field("boss", &MonsterGroup::boss), field("activity", &MonsterGroup::activity),
                field("facing", &MonsterGroup::facing), field("members", &MonsterGroup::members),
                field("alert_turns", &MonsterGroup::alert_turns, points),
                field("dazed_turns", &MonsterGroup::dazed_turns, points), field("loot", &MonsterGroup::loot),
                sparse_field("den", &MonsterGroup::den));
}

constexpr auto schema_of(Of<Cooldown>) {
  return fields(field("key", &Cooldown::key), field("rounds", &Cooldown::rounds, {1, once_a_fight}));
}
constexpr auto schema_of(Of<Intent>) {
  return fields(field("kind", &Intent::kind), sparse_field("phase", &Intent::phase, points),
                sparse_field("ability", &Intent::ability, points),
                field("target", &Intent::target, {anyone, 1000}),
                sparse_field("winding_up", &Intent::winding_up),
                sparse_field("damage_taken", &Intent::damage_taken), sparse_field("begun", &Intent::begun));
}
constexpr auto schema_of(Of<HarmDone>) {
  return fields(field("kind", &HarmDone::kind), field("verb", &HarmDone::verb),
                field("answers", &HarmDone::answers), field("damage", &HarmDone::damage));
}
constexpr auto schema_of(Of<Boosts>) {
  return fields(field("stats", &Boosts::stats, {-10'000, 10'000}), field("resists", &Boosts::resists));
}
constexpr auto schema_of(Of<Foe>) {
  return fields(field("hit_points", &Foe::hit_points, points),
                field("max_hit_points", &Foe::max_hit_points, positive_points),
                field("statuses", &Foe::statuses), field("boosts", &Foe::boosts), field("gone", &Foe::gone),
                field("seared", &Foe::seared), field("has_risen", &Foe::has_risen),
                field("phase", &Foe::phase), field("loot", &Foe::loot),
                sparse_field("cooldowns", &Foe::cooldowns));
}
constexpr auto schema_of(Of<Rank>) {
  return fields(field("kind", &Rank::kind), field("foes", &Rank::foes), sparse_field("intent", &Rank::intent),
                sparse_field("distance", &Rank::distance, {-1000, 0}),
                sparse_field("pattern_step", &Rank::pattern_step, points),
                sparse_field("cooldowns", &Rank::cooldowns));
}
constexpr auto schema_of(Of<Stance>) {
  return fields(field("boosts", &Stance::boosts), field("parrying", &Stance::guarding),
                field("hidden", &Stance::hidden), sparse_field("cooldowns", &Stance::cooldowns),
                sparse_field("displacement", &Stance::displacement, {-largest_party, largest_party}));
}
constexpr auto schema_of(Of<Fight>) {
  return fields(
      field("ranks", &Fight::ranks), field("stances", &Fight::stances), field("group", &Fight::group),
      field("surprise", &Fight::surprise), field("round", &Fight::round, points),
      field("failed_escapes", &Fight::failed_escapes, points),
      field("reinforcements", &Fight::reinforcements, points), sparse_field("cooldowns", &Fight::cooldowns),
      sparse_field("harm", &Fight::harm), sparse_field("is_in_round", &Fight::is_in_round));
}
constexpr auto schema_of(Of<PendingChest>) {
  return fields(field("gold", &PendingChest::gold, {0, pile.high}), field("items", &PendingChest::items),
                field("trap", &PendingChest::trap), field("inspected", &PendingChest::inspected),
                field("seen_trap", &PendingChest::seen_trap), field("cell", &PendingChest::cell),
                field("on_map", &PendingChest::on_map));
}

constexpr auto schema_of(Of<Progress>) {
  return fields(field("keys", &Progress::keys), field("switches", &Progress::switches),
                sparse_field("counters", &Progress::counters));
}
constexpr auto schema_of(Of<Knowledge>) {
  return fields(field("explored", &Knowledge::explored), field("tried_edges", &Knowledge::tried_edges),
                field("known_traps", &Knowledge::known_traps),
                field("used_teleporters", &Knowledge::used_teleporters), field("notes", &Knowledge::notes),
                sparse_field("found_plates", &Knowledge::found_plates),
                sparse_field("last_seen_open", &Knowledge::last_seen_open));
}
constexpr auto schema_of(Of<Sighting>) {
  return fields(field("cell", &Sighting::cell), field("kind", &Sighting::kind),
                field("activity", &Sighting::activity));
}

constexpr auto schema_of(Of<LevelState>) {
  return fields(field("level", &LevelState::level), field("progress", &LevelState::progress),
                field("knowledge", &LevelState::knowledge), field("wares", &LevelState::wares),
                field("altar", &LevelState::altar), sparse_field("loot_left", &LevelState::loot_left),
                sparse_field("sightings", &LevelState::sightings),
                field("relic_chest", &LevelState::relic_chest),
                sparse_field("changed", &LevelState::is_changed));
}

// Map entries. Their keys are const, except while they are being read.
template <class Key>
constexpr auto schema_of(Of<std::pair<Key, std::string>>) {
  using Note = std::pair<Key, std::string>;
  return fields(field("cell", &Note::first), field("text", &Note::second));
}
template <class Key>
constexpr auto schema_of(Of<std::pair<Key, int>>) {
  using Counter = std::pair<Key, int>;
  return fields(field("name", &Counter::first), field("value", &Counter::second, {2, largest_count}));
}
template <class Key>
constexpr auto schema_of(Of<std::pair<Key, bool>>) {
  using Memory = std::pair<Key, bool>;
  return fields(field("edge", &Memory::first), field("open", &Memory::second));
}
template <class Key>
constexpr auto schema_of(Of<std::pair<Key, Cell>>) {
  using Place = std::pair<Key, Cell>;
  return fields(field("depth", &Place::first, dungeon_depths), field("cell", &Place::second));
}
template <class Key>
constexpr auto schema_of(Of<std::pair<Key, LevelState>>) {
  using Visit = std::pair<Key, LevelState>;
  return fields(field("depth", &Visit::first, dungeon_depths), field("state", &Visit::second));
}

constexpr auto schema_of(Of<OpenEvent>) {
  return fields(field("event", &OpenEvent::event), field("page", &OpenEvent::page),
                field("depth", &OpenEvent::depth, any_depth),
                field("hero", &OpenEvent::hero, {0, largest_party - 1}),
                sparse_field("line", &OpenEvent::line, points),
                sparse_field("fighting", &OpenEvent::is_fighting), sparse_field("won", &OpenEvent::has_won));
}
constexpr auto schema_of(Of<DueEvent>) {
  return fields(field("event", &DueEvent::event), field("depth", &DueEvent::depth, any_depth));
}
constexpr auto schema_of(Of<SeenEvent>) {
  return fields(field("event", &SeenEvent::event), sparse_field("left_at", &SeenEvent::left_at),
                sparse_field("done", &SeenEvent::is_done));
}
constexpr auto schema_of(Of<TakenQuest>) {
  return fields(field("quest", &TakenQuest::quest), field("step", &TakenQuest::step),
                field("status", &TakenQuest::status));
}
constexpr auto schema_of(Of<WrittenEntry>) {
  return fields(field("entry", &WrittenEntry::entry), field("depth", &WrittenEntry::depth, any_depth));
}
constexpr auto schema_of(Of<ToldPlace>) {
  return fields(field("depth", &ToldPlace::depth, dungeon_depths), field("cell", &ToldPlace::cell),
                field("subject", &ToldPlace::subject));
}
constexpr auto schema_of(Of<StoryState>) {
  return fields(sparse_field("begun", &StoryState::has_begun),
                sparse_field("joined_depth", &StoryState::joined_depth, any_depth),
                sparse_field("flags", &StoryState::flags), field("open", &StoryState::open),
                sparse_field("due", &StoryState::due), sparse_field("seen", &StoryState::seen),
                sparse_field("quests", &StoryState::quests), sparse_field("journal", &StoryState::journal),
                sparse_field("places", &StoryState::places), sparse_field("spent", &StoryState::spent),
                sparse_field("services", &StoryState::services),
                sparse_field("bosses_beaten", &StoryState::bosses_beaten),
                sparse_field("ending", &StoryState::ending),
                sparse_field("is_ending", &StoryState::is_ending),
                sparse_field("quiet_until", &StoryState::quiet_until));
}

constexpr auto schema_of(Of<Streams>) {
  return fields(field("world", &Streams::world), field("fight", &Streams::fight),
                field("loot", &Streams::loot), field("growth", &Streams::growth));
}
constexpr auto schema_of(Of<Pursuit>) {
  return fields(field("cell", &Pursuit::cell), field("wait", &Pursuit::wait, points),
                field("has_come", &Pursuit::has_come));
}
constexpr auto schema_of(Of<TakenChallenge>) {
  return fields(field("id", &TakenChallenge::id),
                field("score_percent", &TakenChallenge::score_percent, {0, 1000}));
}
constexpr auto schema_of(Of<RunStats>) {
  return fields(field("turns", &RunStats::turns), field("deepest", &RunStats::deepest, any_depth),
                field("fights", &RunStats::fights), field("rounds", &RunStats::rounds),
                field("kills", &RunStats::kills), field("bosses", &RunStats::bosses, {0, 100'000}),
                field("deaths", &RunStats::deaths), field("wipes", &RunStats::wipes, {0, 100'000}),
                field("secrets", &RunStats::secrets, points), field("gold_found", &RunStats::gold_found),
                field("recruits", &RunStats::recruits, points), sparse_field("routs", &RunStats::routs));
}
constexpr auto schema_of(Of<State>) {
  return fields(field("seed", &State::seed), field("mode", &State::mode),
                sparse_field("difficulty", &State::difficulty), field("preset", &State::preset),
                field("depth", &State::depth, any_depth), field("cell", &State::cell),
                field("facing", &State::facing), field("ending", &State::ending),
                field("overlay_used", &State::workbench_used), field("tally", &State::run_stats),
                field("streams", &State::streams), field("danger", &State::danger, points),
                field("calm_turns", &State::calm_turns, points),
                field("held_turns", &State::held_turns, {0, 1000}), field("party", &State::party),
                field("roster", &State::roster), field("lost_parties", &State::lost_parties),
                field("fight", &State::fight), field("chest", &State::chest),
                sparse_field("challenges", &State::challenges), sparse_field("pursuit", &State::pursuit),
                sparse_field("story", &State::story), field("waystones", &State::waystones),
                field("levels", &State::levels));
}

}  // namespace delvewick::game::saves
