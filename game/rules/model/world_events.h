#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/rules/model/refusal.h"
#include "game/rules/model/state.h"

// What happens outside fights.
namespace delvewick::game {

/// How the party came to be somewhere.
enum class TravelMethod { entrance, stairs_down, stairs_up, pit, waystone, recall, wipe, warp, teleporter };
constexpr auto names_of(TravelMethod) {
  return names("entrance", "stairs_down", "stairs_up", "pit", "waystone", "recall", "wipe", "warp",
               "teleporter");
}

/// Events that carry no data.
enum class NoticeKind {
  nothing_found,
  darkness,
  gate_passed,
  wall_passed,
  fountain_dried,
  waystone_woke,
  goal_taken,
  stairs_revealed,
  goal_returned,
  hunters_come,
  level_woke,
  map_revealed,
  light_refuelled,
  lost_party_here,
  lost_party_recovered,
  chest_left,
  nothing_happened,
  teleporter_asleep,
  pit_shallow,
  /// With no town: at the entrance or a waystone.
  sheltered,
  drifted_down
};
constexpr auto names_of(NoticeKind) {
  return names("nothing_found", "darkness", "gate_passed", "wall_passed", "fountain_dried", "waystone_woke",
               "amulet_taken", "stairs_revealed", "amulet_returned", "hunters_come", "level_woke",
               "map_revealed", "light_refuelled", "lost_party_here", "lost_party_recovered", "chest_left",
               "nothing_happened", "teleporter_asleep", "pit_shallow", "sheltered", "drifted_down");
}

enum class Mechanism { gate, teleporter, traps, gate_dropped, teleporter_slept, traps_armed };
constexpr auto names_of(Mechanism) {
  return names("gate", "teleporter", "traps", "gate_dropped", "teleporter_slept", "traps_armed");
}

/// What became of an item. With `no_room` it lies on the floor; a spent wand has `crumbled`; lent kit is
/// `returned` to the guild.
enum class ItemMove { seen, taken, dropped, no_room, recovered, crumbled, returned };
constexpr auto names_of(ItemMove) {
  return names("seen", "taken", "dropped", "no_room", "recovered", "crumbled", "returned");
}

enum class Service { inn, temple, class_change, identify, recruit, retrain, lesson, reforge };
constexpr auto names_of(Service) {
  return names("inn", "temple", "class_change", "identify", "recruit", "retrain", "lesson", "reforge");
}

enum class RosterChange { created, enlisted, benched, dismissed, recovered };
constexpr auto names_of(RosterChange) {
  return names("created", "enlisted", "benched", "dismissed", "recovered");
}

/// `to` is the cell stepped on. A Teleported or an Arrived may follow.
struct Stepped {
  Cell from;
  Cell to;
  Direction way;
};
struct Turned {
  Direction facing;
};
/// A spinner has turned the party.
struct Spun {
  Direction facing;
};
struct Teleported {
  Cell from;
  Cell to;
};
struct Arrived {
  int depth = 0;
  ThemeId theme;
  TravelMethod by;
  bool first_visit = false;
};
struct ReachedTown {
  TravelMethod by;
};
/// The generator could not make the level, so the party stays where it is.
struct LevelFailed {
  int depth = 0;
  std::string message;
};
struct Noticed {
  NoticeKind sign;
};

struct DoorOpened {
  EdgeId edge;
};
/// By the party, or by itself behind them.
struct DoorClosed {
  EdgeId edge;
  bool by_itself = false;
};
/// With no key if it opened from its free side. A DoorOpened follows.
struct DoorUnlocked {
  EdgeId edge;
  std::optional<KeyId> key;
};
struct FoundLocked {
  EdgeId edge;
  KeyId key;
  bool breakable = false;
};
struct FoundOneWay {
  EdgeId edge;
};
struct DoorForced {
  EdgeId edge;
  int hero = 0;
  bool broke = false;
};
/// With the hero who noticed it in passing; with none if it was searched for.
struct SecretFound {
  EdgeId edge;
  std::optional<int> hero;
};
struct KeyTaken {
  KeyId key;
};
struct SwitchThrown {
  SwitchId id;
};
/// The party has worked a lever, a button or a plate. The look may be empty.
struct TriggerWorked {
  std::string look;
  TriggerEvent event = TriggerEvent::use;
};
/// The designer's own words, from a `say` action.
struct TriggerSpoke {
  std::string text;
};
/// A switch or a trigger has moved a gate, a teleporter or traps: one event for each sort.
/// Where a thing lies, for words.
struct Bearing {
  /// From the party, the short way round.
  Cell offset;
  bool in_room = false;
  /// The party is in that room too.
  bool is_here = false;
};
struct MechanismWorked {
  Mechanism mechanism;
  /// Of the nearest that moved.
  Bearing where{};
  int count = 1;
  std::optional<TrapId> trap;
};
/// Listed in puzzle_changes.h.
enum class PuzzleChange : std::uint8_t;
struct PuzzleChanged {
  PuzzleChange change;
  /// The sign of the part that it is about, if any.
  int sign = 0;
  /// The gate that has moved, or the part's place.
  EdgeId place;
};
/// Over ice, after a Stepped onto `from`.
struct Slid {
  Cell from;
  Cell to;
  Direction way;
};
/// `path` begins with the cell that it left.
struct SentinelMoved {
  std::vector<Cell> path;
};
struct InscriptionRead {
  Cell cell;
  Inscription inscription;
  /// Of what its hint points to.
  Bearing where{};
};

struct TrapFound {
  Cell cell;
  TrapId trap;
  std::optional<int> hero;
};
/// On the floor or on a chest. What it does follows.
struct TrapSprung {
  TrapId trap;
  /// If it strikes one hero.
  std::optional<int> victim;
};
struct TrapAvoided {
  TrapId trap;
  bool floated = false;
};
struct TrapDisarmed {
  TrapId trap;
  int hero = 0;
};
/// If it `harms`, what it does follows.
struct HazardMet {
  ThemeId theme;
  bool harms = false;
};
struct PartyHeld {
  int turns = 0;
};
struct Drank {
  FountainEffectId fountain_effect;
};
/// A group in view has seen the party and gives chase.
struct GroupAlerted {
  MonsterId kind;
  Cell cell;
};
/// With `met` the party learns of it. With `warns` it is about to charge, strike or leap.
enum class StalkerAct { met, warns, misses, snared, withdraws };
constexpr auto names_of(StalkerAct) { return names("met", "warns", "misses", "snared", "withdraws"); }
struct StalkerActed {
  MonsterId kind;
  Cell cell;
  StalkerAct act = StalkerAct::met;
};
/// After `catches`, what it does follows.
enum class PursuerAct { stirs, comes, nears, gains, catches };
constexpr auto names_of(PursuerAct) { return names("stirs", "comes", "nears", "gains", "catches"); }
struct PursuerActed {
  TrapId pursuer;
  PursuerAct act = PursuerAct::stirs;
};
/// The party has come back with the goal to a floor that the finale has changed.
struct FloorChanged {
  int depth = 0;
};
struct Camped {
  bool ambushed = false;
};

/// HealParty has left someone badly off.
struct HealingStopped {
  Refusal reason = Refusal::nobody_to_heal;
};

struct LightLit {
  ItemId kind;
};
struct LightFading {
  ItemId kind;
  int turns_left = 0;
};
struct LightDied {
  ItemId kind;
};
struct Blessed {
  Blessing blessing;
  int turns = 0;
};
struct BlessingEnded {
  Blessing blessing;
};

struct ChestFound {
  bool on_map = false;
};
struct ChestInspected {
  int hero = 0;
  std::optional<TrapId> trap;
};
struct ChestOpened {};
struct GoldGained {
  int amount = 0;
};
struct ItemMoved {
  Item item;
  ItemMove move;
};
struct ItemIdentified {
  Item item;
};
/// `cursed` is true if it now will not come off.
struct Equipped {
  int hero = 0;
  Item item;
  bool cursed = false;
};
struct Unequipped {
  int hero = 0;
  Item item;
};
struct Traded {
  Item item;
  int price = 0;
  bool bought = false;
};
/// The screen can now show `wares`.
struct TraderGreeted {};

/// `hero` is empty for the inn and for identifying.
struct ServiceUsed {
  Service service;
  std::string hero;
  int price = 0;
};
struct RosterChanged {
  RosterChange change;
  std::string hero;
};
struct HeroesSwapped {
  int first = 0;
  int second = 0;
};
/// For each standing hero.
struct ExperienceGained {
  int amount = 0;
};
struct LevelGained {
  int hero = 0;
  int level = 0;
  int hit_points = 0;
  Attributes attributes;
  std::vector<SpellId> spells;
};
struct TalentTaken {
  int hero = 0;
  TalentId talent;
};
/// The offer is the last of Party::relic_offers.
struct RelicsOffered {};
struct RelicTaken {
  RelicId relic;
};
/// `killer` is the id of a monster or a trap, a theme for its hazard, or a draught.
struct PartyWiped {
  int depth = 0;
  std::string killer;
  int gold_lost = 0;
  /// In a fight, the move that did the party most harm.
  std::optional<HarmDone> worst_move;
};
// The text in these is the author's, translated and with its blank filled.
struct PageShown {
  std::string event;
  std::string title;
  /// A name, or empty.
  std::string speaker;
  std::string text;
};
struct ChoiceMade {
  /// Empty for the game's own way out.
  std::string text;
  /// Whether the dice or the answer were right, if either counted.
  std::optional<bool> succeeded;
};
struct EventClosed {
  std::string event;
};
struct Remarked {
  /// A name, or empty for narration.
  std::string speaker;
  std::string text;
  std::optional<int> hero;
  /// A path under art/, for a speaker who is no hero.
  std::string picture;
};
enum class JournalChange { entry, quest_taken, quest_step, quest_finished, quest_closed, service, place };
constexpr auto names_of(JournalChange) {
  return names("entry", "quest_taken", "quest_step", "quest_finished", "quest_closed", "service", "place");
}
struct JournalChanged {
  JournalChange change = JournalChange::entry;
  /// A quest's or a service's name, or for a place one of `mark_subjects`.
  std::string name;
  /// The entry, the step, the quest's last words or the service's description.
  std::string text;
};
/// Gold or items that an event took.
struct GaveUp {
  Item item;
};
struct GameEnded {
  Ending ending;
};

}  // namespace delvewick::game
