#pragma once

#include <gmock/gmock.h>

#include <initializer_list>
#include <ostream>
#include <string>
#include <vector>

#include "game/rules/rules.h"
#include "tests/support/drawn_level.h"

namespace delvewick::game {

/// What assets/data holds, loaded once.
const Content& shipped_content();

/// The events of one command, or the refusal.
class Story {
 public:
  explicit Story(Outcome outcome);
  Story(Story&&) noexcept;
  ~Story();

  MaybeRefusal refusal() const { return outcome_ ? MaybeRefusal{} : outcome_.error(); }
  /// Fails the test if the command was refused.
  const Events& events() const;

  template <class Wanted>
  std::vector<Wanted> all() const {
    std::vector<Wanted> found;
    for (const Event& event : events()) {
      if (const auto* wanted = event.find<Wanted>()) found.push_back(*wanted);
    }
    return found;
  }
  template <class Wanted>
  bool has() const {
    return !all<Wanted>().empty();
  }
  /// Throws, which fails the test, if there is none.
  template <class Wanted>
  Wanted first() const {
    return all<Wanted>().at(0);
  }
  bool has(NoticeKind sign) const;
  bool has(CombatAction combat_action) const;

 private:
  Outcome outcome_;
};

/// The ready-made party, facing east on a level drawn as text (see DrawnLevel). Other depths are corridors
/// with stairs at each end. Tests may change `world` and `state` freely.
class Scenario {
 public:
  /// The indexes of the ready-made heroes in the party.
  static constexpr int fighter = 0;
  static constexpr int priest = 2;
  static constexpr int thief = 3;
  static constexpr int mage = 4;
  static constexpr int bishop = 5;

  /// In the middle of a corridor of five cells.
  Scenario();
  Scenario(std::initializer_list<std::string_view> rows);
  Scenario(const Scenario&);
  ~Scenario();

  /// Fails the test if a refused command changes anything.
  Story run(const Command& command);
  Story step(Direction way, int times = 1);

  operator Situation() const { return {world.content, state}; }
  Level& level() { return state.here().level; }
  Tuning& tuning() { return world.content.tuning; }
  Hero& hero(int index) { return state.party.heroes.at(index); }
  bool party_sees(Cell cell) const;

  /// Reads sections of a content file, such as `"rules": {"bag_size": 2}`. An error or a warning fails the
  /// test.
  void add_content(std::string_view sections);
  /// Adds or replaces one entry of a section. Required fields that are left out get plain values: a monster
  /// is one slow beast of level 1 with 1,000 hit points, whose bite does 1 damage.
  void define(std::string_view section, std::string_view id, std::string_view fields = {});
  /// Defines a skill with these fields, and gives it to the hero by a talent.
  void teach(int hero, std::string_view skill, std::string_view fields);
  /// Gives the hero a new talent, which is a passive with these fields.
  void give_passive(int hero, std::string_view fields);
  /// Gives the hero that status as its kind describes it.
  void afflict(int hero, const std::string& status);

  /// Renumbers the drawn level.
  void set_depth(int depth);
  /// Starts the random streams afresh, for tests that count outcomes.
  void reseed(int seed);
  void train_party(int level);
  /// Gives every hero 1,000 hit points.
  void toughen_party();
  /// Adds a stack to the bag, and returns its index.
  int give(const std::string& item, int count = 1);
  /// The index in the bag of the first stack of that item, or -1.
  int place_of(const std::string& item) const;
  int count_of(const std::string& item) const;
  void wear(int hero, const std::string& item);

  MonsterGroup& place_group(Cell cell, const std::string& kind, Activity activity = Activity::guarding);
  /// Walks east into a group with these ranks, which is not surprised.
  Story meet(const std::vector<GroupMembers>& ranks);
  Foe& foe(int rank = 0, int index = 0) { return state.fight.value().ranks.at(rank).foes.at(index); }
  /// Plays a round in which one hero gives this order and everyone else guards.
  Story round(int hero = 0, const Order& order = order::Guard{});
  /// Plays everyone's default orders until the fight ends. Returns the last round.
  Story fight_it_out();

  World world;
  State state;
};

inline void PrintTo(Refusal refusal, std::ostream* out) { *out << name_of(refusal); }

}  // namespace delvewick::game
