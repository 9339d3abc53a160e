#pragma once

#include <string>

#include "game/rules/model/arithmetic.h"
#include "game/rules/model/events.h"
#include "game/rules/model/situation.h"
#include "game/rules/model/world.h"

namespace delvewick::game {

/// A command being carried out: the game that it changes, and the events so far.
class Play {
 public:
  Play(const World& shared, State& game);
  ~Play();
  Play(const Play&) = delete;
  Play& operator=(const Play&) = delete;

  void emit(Event event);
  void notice(NoticeKind sign);
  Events take_events();

  operator Situation() const { return {content, state}; }
  Hero& hero(int index) { return party.heroes[index]; }
  int party_size() const { return static_cast<int>(party.heroes.size()); }
  LevelState& here() { return state.here(); }
  Level& level() { return state.here().level; }

  /// Whether the party is still exploring: alive, in the dungeon, and not in a fight or at a chest.
  bool is_roaming() const;

  const World& world;
  const Content& content;
  const Tuning& tuning;
  State& state;
  Party& party;

  /// The id of whatever last felled a hero.
  std::string killer;
  /// The move that did most harm in a fight that has been lost.
  std::optional<HarmDone> worst_move;
  /// The reactions that are under way, outermost first.
  std::vector<const Reaction*> reacting;
  /// Heroes whom an effect moves to another row. That waits for the round's end, since orders name places.
  std::vector<std::pair<int, Row>> shifts;
  /// So that an attack which ends in hiding does not reveal the hero again.
  std::optional<int> last_to_hide;
  /// The party is out of the fight, which ends before anyone else acts.
  bool escaped = false;
  /// Places in the bag keep their meaning until the command ends; then, if this is set, it is tidied.
  bool bag_changed = false;

 private:
  Events events_;
};

}  // namespace delvewick::game
