#pragma once

#include <array>
#include <optional>
#include <vector>

#include "game/rules/model/cooldowns.h"
#include "game/rules/model/intent.h"
#include "game/rules/model/party.h"

namespace delvewick::game {

/// What spells and abilities have done to someone, until the fight ends.
struct Boosts {
  Stats stats;
  EnumSet<Element> resists;

  bool operator==(const Boosts&) const = default;
};

/// One monster. The fallen and the fled stay listed, so a place in a fight never changes its meaning.
struct Foe {
  int hit_points = 1;
  int max_hit_points = 1;
  Statuses statuses;
  Boosts boosts;
  /// It ran away or was dispelled.
  bool gone = false;
  /// Fire or acid has stopped its regeneration for this round.
  bool seared = false;
  bool has_risen = false;
  /// How many of its kind's phases have begun.
  int phase = 0;
  /// What it has stolen. Gold is an item here.
  std::vector<Item> loot;
  Cooldowns cooldowns;

  bool is_present() const { return !gone && is_standing(statuses); }
  bool operator==(const Foe&) const = default;
};

struct Rank {
  MonsterId kind;
  std::vector<Foe> foes;
  Intent intent;
  /// Ranks stand in the order of this, and then of their places in the fight.
  int distance = 0;
  int pattern_step = 0;
  Cooldowns cooldowns;

  int present() const {
    int count = 0;
    for (const Foe& foe : foes) count += foe.is_present() ? 1 : 0;
    return count;
  }
  bool operator==(const Rank&) const = default;
};

/// A hero's place in a fight.
struct Stance {
  Boosts boosts;
  bool guarding = false;
  bool hidden = false;
  Cooldowns cooldowns;
  /// The places by which swaps have moved the hero, who goes back when the fight ends.
  int displacement = 0;

  bool operator==(const Stance&) const = default;
};

/// Who was caught off guard.
enum class Surprise { nobody, party, monsters };
constexpr auto names_of(Surprise) { return names("nobody", "party", "monsters"); }

struct Fight {
  /// `present_ranks` gives their order. Ranks with nobody present are not drawn, and do not count towards the
  /// limit.
  std::vector<Rank> ranks;
  /// By hero.
  std::array<Stance, largest_party> stances;
  /// The group that is fighting, lifted from the map until the fight ends. Wanderers have none.
  std::optional<MonsterGroup> group;
  Surprise surprise = Surprise::nobody;
  /// Rounds that the party has played.
  int round = 0;
  int failed_escapes = 0;
  int reinforcements = 0;
  /// Those of relics, which the heroes share.
  Cooldowns cooldowns;
  /// For explaining a defeat.
  std::vector<HarmDone> harm;
  /// True only while a round is being played, so never in a save.
  bool is_in_round = false;

  /// The one that is being played, or else the one that is being planned.
  int present_round() const { return is_in_round ? round : round + 1; }

  bool operator==(const Fight&) const = default;
};

}  // namespace delvewick::game
