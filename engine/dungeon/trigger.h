#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/dungeon/edge.h"

namespace delvewick {

/// A counter is a flag that goes past 1. It stays between 0 and this.
inline constexpr int largest_count = 15;

enum class TriggerEvent : std::uint8_t { enter, use };
constexpr auto names_of(TriggerEvent) { return names("enter", "use"); }

/// What triggers and events can do. docs/events.md has the table. Only the verbs that name a flag matter to a
/// level's proof, and the game gives the others their meaning.
enum class TriggerVerb : std::uint8_t {
  set,
  clear,
  toggle,
  add,
  say,
  event,
  /// Does nothing in play. It tells the level's proof that the trigger's event may set this flag.
  may_set,
  hurt,
  heal,
  restore,
  status,
  cure,
  raise,
  enchant,
  bless,
  cast,
  spring,
  gold,
  experience,
  give,
  take,
  loot,
  relics,
  fight,
  wake,
  dismiss,
  reveal,
  mark,
  journal,
  quest,
  finish,
  close,
  service,
  ending,
};
constexpr auto names_of(TriggerVerb) {
  return names("set", "clear", "toggle", "add", "say", "event", "may_set", "hurt", "heal", "restore",
               "status", "cure", "raise", "enchant", "bless", "cast", "spring", "gold", "experience", "give",
               "take", "loot", "relics", "fight", "wake", "dismiss", "reveal", "mark", "journal", "quest",
               "finish", "close", "service", "ending");
}

constexpr bool changes_flag(TriggerVerb verb) {
  return verb == TriggerVerb::set || verb == TriggerVerb::clear || verb == TriggerVerb::toggle ||
         verb == TriggerVerb::add;
}

/// What `mark` can point at.
inline constexpr auto mark_subjects =
    names("stairs", "treasure", "secret_door", "key", "switch", "trap", "trader", "fountain", "boss");

/// One entry of a `do`, such as {"toggle": "sluice"}.
struct TriggerAction {
  TriggerVerb verb = TriggerVerb::set;
  /// The flag's name, the words to say, or an id. Empty for a verb that takes a number.
  std::string text;
  /// That number; what `set` sets the flag to or `add` adds to it; a count of things, or of turns.
  int amount = 1;
  /// Added to gold or experience for each depth.
  int per_depth = 0;
  /// It is done to one hero, and not to the whole party.
  bool is_for_hero = false;
  /// A quest's step.
  std::string step;

  std::optional<FlagId> flag() const {
    return changes_flag(verb) || verb == TriggerVerb::may_set ? std::optional{FlagId{text}} : std::nullopt;
  }
  bool operator==(const TriggerAction&) const = default;
};

/// A lever, a button, a plate, or something unseen that happens in a cell.
struct Trigger {
  Cell cell;
  /// The side of the cell that the party must use to run it. With no side, it runs when the party steps in.
  std::optional<Direction> side;
  std::vector<TriggerAction> actions;
  Expression condition;
  /// Selects its pictures and text. If empty, the trigger is invisible.
  std::string look;

  TriggerEvent event() const { return side ? TriggerEvent::use : TriggerEvent::enter; }
  bool operator==(const Trigger&) const = default;
};

/// A level's triggers by cell and side. Triggers at one place keep their order, since the first that applies
/// runs.
class Triggers {
 public:
  Triggers() = default;
  explicit Triggers(std::vector<Trigger> triggers);

  /// Adds it after any other triggers at the same place.
  void add(Trigger trigger);
  template <class Predicate>
  void remove_if(const Predicate& is_unwanted) {
    std::erase_if(all_, is_unwanted);
  }

  /// The `use` triggers on that side of the cell or, with no side, its `enter` triggers.
  std::span<const Trigger> at(Cell cell, std::optional<Direction> side = std::nullopt) const {
    return all_.empty() ? std::span<const Trigger>{} : look_up(cell, side);
  }
  /// The triggers of each place that has any.
  std::vector<std::span<const Trigger>> by_place() const;

  auto begin() const { return all_.begin(); }
  auto end() const { return all_.end(); }
  bool empty() const { return all_.empty(); }
  std::size_t size() const { return all_.size(); }
  bool operator==(const Triggers&) const = default;

 private:
  std::span<const Trigger> look_up(Cell cell, std::optional<Direction> side) const;

  std::vector<Trigger> all_;
};

/// The first non-empty look among these triggers, or empty.
std::string_view look_of(std::span<const Trigger> place);

/// About how many operations it takes to run them.
int cost_of(std::span<const Trigger> place);

}  // namespace delvewick
