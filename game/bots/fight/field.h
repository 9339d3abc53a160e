#pragma once

#include <array>
#include <vector>

#include "game/bots/fight/threat.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/passives.h"

// A fight as a player reads it from the screen, in the figures that planning a round needs.
namespace delvewick::sim {

/// A larger rank's last members are counted as one.
inline constexpr int most_foes_in_view = 6;

template <class T>
using ByHero = std::array<T, game::largest_party>;

/// A reaction that is not cooling down.
struct ReadyReaction {
  const game::Reaction* reaction;
  int strength = 1;
};

/// What a rank is about to do.
struct Menace {
  /// By place in the party: the percent of it that is aimed there.
  ByHero<int> aim{};
  /// By hero: what all of it would do, were it aimed at that hero.
  ByHero<Points> damage{};
  ByHero<Points> side_harm{};
  /// The percent of each that gets past a guard.
  int guarded_damage = 100;
  int guarded_side_harm = 100;
  /// What falls on no hero in this round: healing, a summons, or a big move that is still winding up.
  Points later_harm = 0;
  /// The percent of it that an interrupt, a silence and a disarming would each stop.
  int interruptible = 0;
  int by_spell = 0;
  int by_other_ability = 0;
  /// What it may turn out to be, when its intent is not known.
  Spikes spikes;
  /// The damage that would break it; 0 if none would.
  Points to_break = 0;
  game::Element element = game::Element::physical;
  bool is_by_each = true;
  bool is_melee = false;
  bool is_quick = false;
  bool is_winding_up = false;
  bool can_be_drawn = false;
};

struct RankView {
  /// Whom a blow at the rank hits.
  game::FoeRef victim;
  const game::MonsterKind* kind = nullptr;
  int count = 0;
  /// In the order that blows take them.
  std::array<Points, most_foes_in_view> health{};
  Threat threat;
  /// Of one member, with what it shields.
  Points threat_of_each = 0;
  /// The damage to each hero when a member dies.
  Points death_burst = 0;
  int speed = 0;
  bool is_shielded = false;
  Menace menace;
  std::vector<ReadyReaction> reactions;
};

struct HeroView {
  bool is_standing = false;
  bool can_act = false;
  bool is_in_front = false;
  int speed = 0;
  Points health = 0;
  Points most_health = 0;
  /// What statuses will absorb, and will take as the round ends.
  Points barrier = 0;
  Points due = 0;
  /// Damage in a round: by a plain attack, and by whatever the hero does best.
  Points blow = 0;
  Points offence = 0;
  std::vector<ReadyReaction> reactions;
};

struct Field {
  /// Nearest first.
  std::vector<RankView> ranks;
  std::vector<HeroView> heroes;
  Points mean_health = 0;
  /// Of all the heroes, and of all the ranks, in a round.
  Points offence = 0;
  Points threat = 0;
  /// After the coming one, in hundredths.
  Points rounds_left = 0;
  bool has_boss = false;

  /// The harm that the party is spared by doing that much damage.
  Points worth_of_damage(Points damage) const { return damage * threat / offence * 4 / 5; }
};

/// The party and the fight alone, with no level, chest or random stream. Unless it `shows_intents`, every
/// rank is only said to attack.
game::State seen_part_of(const game::State& state, bool shows_intents);

/// It tries guards out on `seen`, and takes them off again. Without intents, each rank is expected to do what
/// its kind does on average.
Field read_field(const game::Content& content, game::State& seen, bool shows_intents);

}  // namespace delvewick::sim
