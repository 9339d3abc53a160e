#pragma once

#include <string>
#include <vector>

#include "game/bots/fight/field.h"
#include "game/rules/model/orders.h"

// An order, boiled down to what it is expected to do.
namespace delvewick::sim {

enum class Change {
  // To a rank.
  damage,
  slay,
  hinder,
  interrupt,
  push_away,
  taunt,
  // To a hero.
  wound,
  heal,
  protect,
  guard,
  cover,
  swap,
  /// What the rest cannot express, as harm spared.
  benefit,
};

/// How damage is done, which decides the statuses that add to it.
struct Delivery {
  game::Element element = game::Element::physical;
  game::Means means = game::Means::weapon;
  bool is_blow = true;
  /// Null for a plain attack.
  const std::string* id = nullptr;
};

struct Consequence {
  Change change = Change::benefit;
  /// A place in Field::ranks or Field::heroes.
  int target = 0;
  /// It reaches every member of the rank.
  bool is_on_all = false;
  /// Already multiplied by the chance. For `hinder` it is damage to come, and for `protect` a barrier.
  Points amount = 0;
  int chance = 100;
  Delivery delivery;
  /// Swings that a fallen monster does not need go on to the next.
  bool spills = false;

  // For `hinder` and `protect`. The percents are already multiplied by the chance.
  const game::StatusKind* status = nullptr;
  int strength = 1;
  int turns = 1;
  /// The share of the rank's harm that is stopped, or of the hero's wounds, in this round and in later ones.
  int percent_now = 0;
  int percent_later = 0;
  /// For `hinder`, the party's extra damage in later rounds. For `protect`, that to each attacker.
  Points extra_damage = 0;

  /// Of two in a round with the same target and a key that is not null, only the first counts.
  const void* key = nullptr;
};

struct Move {
  game::Order order;
  int hero = 0;
  bool is_quick = false;
  /// What it spends, as harm.
  Points price = 0;
  std::vector<Consequence> consequences;
};

/// The percent that a status adds to damage that its bearer takes in that way.
int amplification_of(const game::StatusKind& status, int strength, const Delivery& delivery);

/// Follows an order through its effects and clauses, and the reactions that they set off on either side.
/// A `target` is a place in Field::ranks or Field::heroes.
class MoveTracer {
 public:
  MoveTracer(game::Situation situation, const Field& field, int hero);

  std::vector<Consequence> attack(int target);
  std::vector<Consequence> power(const game::Power& used, const game::EffectSource& source,
                                 const std::string& id, int target);
  std::vector<Consequence> dispel(int target);
  std::vector<Consequence> guard();
  std::vector<Consequence> hide();
  std::vector<Consequence> swap_with(int partner);

 private:
  struct Spot {
    bool is_rank = false;
    int place = 0;
    bool is_all = false;
  };
  struct Cause {
    const game::EffectSource& source;
    const std::string* id;
    Spot owner;
    /// A reaction's own effects are followed no further.
    bool is_reaction = false;
  };

  game::CombatantRef combatant_at(Spot spot) const;
  std::vector<Spot> side_of(bool ranks) const;
  std::vector<Spot> group_of(Spot spot) const;
  std::vector<Spot> recipients(game::Recipient to, Spot self, Spot other) const;
  std::vector<Spot> targets(game::Aim aim, int target) const;
  Scale scale_for(const Cause& cause, Spot spot) const;

  void apply(const Cause& cause, std::span<const game::Effect> effects, Spot spot, int chance);
  void react(game::ReactionEvent event, Spot self, Spot other, const Cause& cause,
             std::optional<game::Element> element, Points amount, int chance);

  // to_ranks.cpp
  void apply_to_rank(const Cause& cause, const game::Effect& what, Spot spot, int chance);
  void strike_rank(const Cause& cause, const game::effect::Strike& how, Spot spot, int chance);
  void damage_rank(const Cause& cause, const game::effect::Damage& damage, Spot spot, int chance);
  void note_damage(const Cause& cause, Consequence damage, Spot spot);
  void afflict_rank(const Cause& cause, const game::effect::Inflict& inflict, Spot spot, int chance);
  void cure_rank(const Cause& cause, const game::effect::Cure& cure, Spot spot, int chance);
  void shift_rank(Spot spot, game::Row to, int chance);

  // to_heroes.cpp
  void apply_to_hero(const Cause& cause, const game::Effect& what, Spot spot, int chance);
  void afflict_hero(const Cause& cause, const game::effect::Inflict& inflict, Spot spot, int chance);
  void cure_hero(const game::effect::Cure& cure, Spot spot, int chance);
  void boost_hero(const game::effect::Boost& boost, Spot spot, int chance);
  void ward_hero(game::Element element, Spot spot, int chance);
  Points worth_of_hiding(int hero) const;
  Points worth_of_front_row(int hero) const;
  Points worth_of_rising(int hero) const;
  /// In hundredths: how many of that many later rounds the fight should last.
  Points later_rounds(int turns) const;
  void benefit(int target, Points worth, int chance, const void* key = nullptr);

  game::Situation now_;
  const Field& field_;
  Spot self_;
  std::vector<Consequence> found_;
  /// By rank and element, the percent of a spell's damage that gets through. Spells are many and alike.
  std::array<game::EnumArray<game::Element, std::optional<int>>, game::most_ranks_ever> spell_percents_;
};

}  // namespace delvewick::sim
