#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/geometry.h"
#include "engine/core/one_of.h"
#include "game/content/hero_kinds.h"
#include "game/rules/model/orders.h"

// All that a player can do. An `item` is a place in Party::bag, and a `member` a place in State::roster.
namespace delvewick::game {

// Exploring.

/// Keeps the facing. Bumping a shut door tries it, and bumping a group starts a fight.
struct Step {
  Direction way = Direction::north;
  bool operator==(const Step&) const = default;
};
/// Takes no time.
struct Face {
  Direction way = Direction::north;
  bool operator==(const Face&) const = default;
};
/// Does what `use_here` says.
struct Use {
  bool operator==(const Use&) const = default;
};
/// Opens or closes the door ahead.
struct ToggleDoor {
  bool operator==(const ToggleDoor&) const = default;
};
/// Tries to break the lock that the party has found ahead.
struct ForceDoor {
  bool operator==(const ForceDoor&) const = default;
};
/// Also the way to let a turn pass.
struct Search {
  bool operator==(const Search&) const = default;
};
/// The known trap here or ahead.
struct DisarmTrap {
  bool operator==(const DisarmTrap&) const = default;
};
struct Descend {
  bool operator==(const Descend&) const = default;
};
/// By the up stairs or the entrance.
struct Ascend {
  bool operator==(const Ascend&) const = default;
};
/// Everything here that fits: items, the goal, a lost party. Gold is taken in passing.
struct PickUp {
  bool operator==(const PickUp&) const = default;
};
/// To the trader here or ahead.
struct Talk {
  bool operator==(const Talk&) const = default;
};
struct Camp {
  bool operator==(const Camp&) const = default;
};
/// Empty text deletes the note.
struct WriteNote {
  Cell cell;
  std::string text;
  bool operator==(const WriteNote&) const = default;
};

/// Puts the puzzle that the party is in back as it began, and the party at its entrance.
struct ResetPuzzle {
  bool operator==(const ResetPuzzle&) const = default;
};
/// Opens the puzzle that the party is in without solving it, at a price.
struct BypassPuzzle {
  bool operator==(const BypassPuzzle&) const = default;
};

// Between fights, in the dungeon or in town.

struct CastSpell {
  int hero = 0;
  SpellId spell;
  int target = 0;
  bool operator==(const CastSpell&) const = default;
};
struct UseItem {
  int hero = 0;
  ItemPlace item;
  int target = 0;
  bool operator==(const UseItem&) const = default;
};
/// A light is lit for the whole party, whoever the hero is.
struct Equip {
  int hero = 0;
  int item = 0;
  bool operator==(const Equip&) const = default;
};
struct Unequip {
  int hero = 0;
  Slot slot = Slot::weapon;
  bool operator==(const Unequip&) const = default;
};
/// The whole stack.
struct Drop {
  int item = 0;
  bool operator==(const Drop&) const = default;
};
/// Free with a hero who has the aptitude; otherwise paid for, at the shop or a trader.
struct Identify {
  int item = 0;
  bool operator==(const Identify&) const = default;
};
struct SwapHeroes {
  int first = 0;
  int second = 0;
  bool operator==(const SwapHeroes&) const = default;
};
/// Casts the thriftiest spells that revive, cure and heal. Never spends an item.
struct HealParty {
  bool operator==(const HealParty&) const = default;
};
/// Hands out the best identified gear to those standing, and lights the best light.
struct EquipBest {
  bool operator==(const EquipBest&) const = default;
};

/// One of `talents_on_offer`.
struct TakeTalent {
  int hero = 0;
  TalentId talent;
  bool operator==(const TakeTalent&) const = default;
};
struct SpendAttributePoint {
  int hero = 0;
  Attribute attribute = Attribute::strength;
  bool operator==(const SpendAttributePoint&) const = default;
};
/// Makes every choice that a level has left open, as recommended: for one hero, or for all.
struct TakeRecommended {
  std::optional<int> hero;
  bool operator==(const TakeRecommended&) const = default;
};
/// One of the oldest offer, or none of them.
struct TakeRelic {
  std::optional<RelicId> relic;
  bool operator==(const TakeRelic&) const = default;
};

// In a fight.

/// One order for each hero. Those of heroes who cannot act are ignored.
struct FightRound {
  std::vector<Order> orders;
  bool operator==(const FightRound&) const = default;
};

/// Drives off far weaker monsters before the first round, for part of their rewards.
struct Rout {
  bool operator==(const Rout&) const = default;
};

// At a chest. The hero best at it does the work.

struct InspectChest {
  bool operator==(const InspectChest&) const = default;
};
/// Opens it too, once the trap is disarmed or has gone off.
struct DisarmChest {
  bool operator==(const DisarmChest&) const = default;
};
struct OpenChest {
  bool operator==(const OpenChest&) const = default;
};
struct LeaveChest {
  bool operator==(const LeaveChest&) const = default;
};

// In an event.

/// One of the page's choices, by its place in the page. One past the last leaves the event or, on a page with
/// no choices, goes on.
struct Choose {
  int choice = 0;
  /// What was typed, for a choice that takes an answer.
  std::string answer;
  bool operator==(const Choose&) const = default;
};
/// Goes on to the next page that has choices. On such a page, it leaves if the party may.
struct SkipEvent {
  bool operator==(const SkipEvent&) const = default;
};

// At the shop or a trader.

/// One of `wares`.
struct Buy {
  int ware = 0;
  bool operator==(const Buy&) const = default;
};
/// One from a stack in the bag.
struct Sell {
  int item = 0;
  bool operator==(const Sell&) const = default;
};

// In town.

/// To one of the story's keepers.
struct TalkTo {
  std::string speaker;
  bool operator==(const TalkTo&) const = default;
};
struct RestAtInn {
  bool operator==(const RestAtInn&) const = default;
};
/// Revives, cures and lifts curses, all for one `temple_price`.
struct VisitTemple {
  int hero = 0;
  bool operator==(const VisitTemple&) const = default;
};
/// The hero joins the party if there is room, and otherwise the roster.
struct CreateHero {
  HeroDesign design;
  bool operator==(const CreateHero&) const = default;
};
/// From the roster to the party.
struct Enlist {
  int member = 0;
  bool operator==(const Enlist&) const = default;
};
/// From the party to the roster.
struct Bench {
  int hero = 0;
  bool operator==(const Bench&) const = default;
};
/// From the roster, for good. The guild takes back the kit that it lent; other gear goes into the bag.
struct Dismiss {
  int member = 0;
  bool operator==(const Dismiss&) const = default;
};
struct ChangeClass {
  int hero = 0;
  ClassId hero_class;
  bool operator==(const ChangeClass&) const = default;
};
/// Frees the hero's talents, to be chosen again.
struct Retrain {
  int hero = 0;
  bool operator==(const Retrain&) const = default;
};
/// Gives the hero an attribute point to spend.
struct BuyLesson {
  int hero = 0;
  bool operator==(const BuyLesson&) const = default;
};
/// Gives what the hero wears there a new affix at random, in place of any that it has.
struct Reforge {
  int hero = 0;
  Slot slot = Slot::weapon;
  bool operator==(const Reforge&) const = default;
};
/// By the entrance to depth 1, or to a waystone's depth.
struct EnterDungeon {
  int depth = 1;
  bool operator==(const EnterDungeon&) const = default;
};
/// Ends the game as it stands. Also allowed while exploring.
struct Retire {
  bool operator==(const Retire&) const = default;
};

// The designer's tools. They set State::workbench_used, and work in fights too.

/// To a floor cell of any depth, or to its arrival.
struct Warp {
  int depth = 1;
  std::optional<Cell> cell;
  bool operator==(const Warp&) const = default;
};
struct RevealLevel {
  bool operator==(const RevealLevel&) const = default;
};

struct Command
    : OneOf<Step, Face, Use, ToggleDoor, ForceDoor, Search, DisarmTrap, Descend, Ascend, PickUp, Talk, Camp,
            WriteNote, CastSpell, UseItem, Equip, Unequip, Drop, Identify, SwapHeroes, HealParty, EquipBest,
            FightRound, InspectChest, DisarmChest, OpenChest, LeaveChest, Buy, Sell, RestAtInn, VisitTemple,
            CreateHero, Enlist, Bench, Dismiss, ChangeClass, EnterDungeon, Retire, Warp, RevealLevel,
            TakeTalent, SpendAttributePoint, TakeRecommended, TakeRelic, Rout, Retrain, BuyLesson, Reforge,
            ResetPuzzle, BypassPuzzle, Choose, SkipEvent, TalkTo> {
  using OneOf::OneOf;
};

}  // namespace delvewick::game
