#include "game/bots/fight/projection.h"

#include <algorithm>

namespace delvewick::sim {
namespace {

using namespace game;

/// In percent. Damage varies, so what falls short on average may still kill.
Points risk_of_death(Points health, Points damage) {
  if (18 * damage <= 10 * health) return 0;
  const Points excess = std::min<Points>(100, (180 * damage - 100 * health) * 10 / (14 * damage));
  return excess * (100 + excess) / 200;
}

}  // namespace

Projection::Projection(const Field& field) : field_{&field} {
  for (int rank = 0; rank < std::ssize(field.ranks); ++rank) {
    for (int foe = 0; foe < most_foes_in_view; ++foe)
      ranks_[rank].foes[foe].health = field.ranks[rank].health[foe];
  }
  for (int hero = 0; hero < largest_party; ++hero) heroes_[hero].stand_in = hero;
}

void Projection::add(const Move& move) {
  spent_ += move.price;
  for (const Consequence& next : move.consequences) {
    if (next.key != nullptr && is_repeated(next)) continue;
    if (next.change <= Change::taunt) {
      add_to_rank(move, next);
    } else {
      add_to_hero(move, next);
    }
  }
}

bool Projection::is_repeated(const Consequence& next) {
  for (const Consequence* earlier : std::span{keyed_}.first(keyed_count_)) {
    if (earlier->key == next.key && earlier->target == next.target && earlier->change == next.change &&
        (earlier->is_on_all || !next.is_on_all))
      return true;
  }
  if (keyed_count_ < std::ssize(keyed_)) keyed_[keyed_count_++] = &next;
  return false;
}

int Projection::chance_to_precede(const Move& move, int rank) const {
  const RankView& view = field_->ranks[rank];
  if (view.menace.is_winding_up) return 100;
  if (move.is_quick != view.menace.is_quick) return move.is_quick ? 100 : 0;
  return std::clamp(55 + 8 * (field_->heroes[move.hero].speed - view.speed), 0, 100);
}

void Projection::add_to_rank(const Move& move, const Consequence& next) {
  RankState& rank = ranks_[next.target];
  const int precedes = chance_to_precede(move, next.target);
  const int stopped = next.chance * precedes / 100;
  switch (next.change) {
    case Change::damage:
      damage(next, precedes);
      break;
    case Change::slay:
      for (FoeState& foe : reached_by(next)) {
        foe.acts = foe.acts * (100 - stopped) / 100;
        foe.health = part_of(foe.health, 100 - next.chance);
        foe.idle_hundredths += next.chance / 2;
      }
      break;
    case Change::hinder:
      hinder(next, precedes);
      break;
    case Change::taunt:
      rank.drawn_to = move.hero;
      break;
    default:
      if (next.change == Change::interrupt || field_->ranks[next.target].menace.is_melee)
        rank.uninterrupted = std::min(rank.uninterrupted, 100 - stopped);
  }
}

std::span<Projection::FoeState> Projection::reached_by(const Consequence& next) {
  const std::span<FoeState> foes =
      std::span{ranks_[next.target].foes}.first(field_->ranks[next.target].count);
  if (next.is_on_all) return foes;
  const auto alive = std::ranges::find_if(foes, [](const FoeState& foe) { return foe.health > 0; });
  return {alive, alive == foes.end() ? alive : alive + 1};
}

void Projection::reduce(FoeState& foe, Points amount, int precedes) {
  if (foe.health <= 0) return;
  // A kill that the average only just makes often fails.
  const Points sureness = std::clamp<Points>(100 * amount / foe.health - 50, 0, 90);
  foe.acts = static_cast<int>(part_of(foe.acts, 100 - part_of(sureness, precedes)));
  foe.health = std::max<Points>(0, foe.health - amount);
}

void Projection::damage(const Consequence& next, int precedes) {
  RankState& rank = ranks_[next.target];
  int percent = 100;
  for (const Weakness& weakness : std::span{rank.weaknesses}.first(rank.weakness_count)) {
    percent += amplification_of(*weakness.cause->status, weakness.cause->strength, next.delivery) *
               weakness.percent / 100;
  }
  const Points amount = part_of(next.amount, std::max(0, percent));
  Points left_over = 0;
  for (FoeState& foe : reached_by(next)) {
    left_over = amount - foe.health;
    rank.early_damage += part_of(std::min(amount, foe.health), precedes);
    reduce(foe, amount, precedes);
  }
  if (next.spills && left_over > 0) {
    for (FoeState& foe : reached_by(next)) reduce(foe, left_over * 2 / 3, precedes);
  }
  if (const Points needed = field_->ranks[next.target].menace.to_break; needed > 0)
    rank.unbroken = static_cast<int>(std::clamp<Points>(150 - 110 * rank.early_damage / needed, 5, 100));
}

void Projection::hinder(const Consequence& next, int precedes) {
  RankState& rank = ranks_[next.target];
  const RankView& view = field_->ranks[next.target];
  // What ends with this round does nothing to a move that lands in the next.
  const int now = view.menace.is_winding_up && next.turns == 1 ? 0 : next.percent_now * precedes / 100;
  for (FoeState& foe : reached_by(next)) {
    foe.acts = foe.acts * (100 - now) / 100;
    foe.idle_hundredths += next.percent_later * (next.turns - 1);
    if (foe.health > 0) foe.health = std::max<Points>(1, foe.health - next.amount);
  }
  rank.extra_damage += next.extra_damage;
  if (rank.weakness_count == std::ssize(rank.weaknesses)) return;
  const int reach = next.is_on_all || view.count == 1 ? 100 : 50;
  rank.weaknesses[rank.weakness_count++] = {&next, next.chance * reach / 100};
}

void Projection::add_to_hero(const Move& move, const Consequence& next) {
  HeroState& hero = heroes_[next.target];
  const int precedes = move.is_quick ? 100 : chance_to_precede(move, 0) * 3 / 4;
  switch (next.change) {
    case Change::wound:
      hero.wounds += next.amount;
      break;
    case Change::heal:
      hero.healing += next.amount;
      hero.early_healing += part_of(next.amount, precedes);
      break;
    case Change::protect:
      hero.barrier += part_of(next.amount, precedes);
      hero.percent_taken = hero.percent_taken * (100 - next.percent_now * precedes / 100) / 100;
      hero.retort += next.extra_damage;
      break;
    case Change::guard:
      hero.guards = true;
      break;
    case Change::cover:
      hero.covered_by = move.hero;
      break;
    case Change::swap:
      // Nobody moves twice.
      if (hero.has_moved || heroes_[move.hero].has_moved) break;
      hero.has_moved = heroes_[move.hero].has_moved = true;
      std::swap(hero.stand_in, heroes_[move.hero].stand_in);
      break;
    default:
      spent_ -= next.amount;
  }
}

int Projection::percent_performed(int rank) const {
  const RankView& view = field_->ranks[rank];
  const RankState& state = ranks_[rank];
  int sum = 0;
  int most = 0;
  for (const FoeState& foe : std::span{state.foes}.first(view.count)) {
    sum += foe.acts;
    most = std::max(most, foe.acts);
  }
  return (view.menace.is_by_each ? sum / view.count : most) * std::min(state.uninterrupted, state.unbroken) /
         100;
}

Points Projection::add_blows(int rank, ByHero<Points>& damage) const {
  const Menace& menace = field_->ranks[rank].menace;
  const int performed = percent_performed(rank);
  Points harm = part_of(menace.later_harm, performed);
  for (int place = 0; place < largest_party; ++place) {
    if (menace.aim[place] == 0) continue;
    int target = heroes_[place].stand_in;
    if (menace.can_be_drawn && menace.aim[place] == 100 && heroes_[target].covered_by != anyone)
      target = heroes_[target].covered_by;
    if (ranks_[rank].drawn_to != anyone) target = ranks_[rank].drawn_to;
    const HeroState& hero = heroes_[target];
    const Points share = Points{menace.aim[place]} * performed;
    damage[target] += menace.damage[target] * share * (hero.guards ? menace.guarded_damage : 100) / 1'000'000;
    harm += menace.side_harm[target] * share * (hero.guards ? menace.guarded_side_harm : 100) / 1'000'000;
    if (hero.retort > 0 && menace.is_melee)
      harm -= field_->worth_of_damage(hero.retort * field_->ranks[rank].count * share / 10'000);
  }
  return harm;
}

Points Projection::risk_from_spikes(int index, Points health) const {
  const HeroState& hero = heroes_[index];
  Points risk = 0;
  for (int rank = 0; rank < std::ssize(field_->ranks); ++rank) {
    const Menace& menace = field_->ranks[rank].menace;
    for (const Spike& spike : menace.spikes) {
      if (spike.percent == 0 || (spike.is_melee && !field_->heroes[index].is_in_front)) continue;
      const int aimed_here = std::min(100, 100 * spike.targets / (spike.is_melee ? row_size : largest_party));
      const Points damage = part_of(part_of(spike.damage, percent_performed(rank)), hero.percent_taken);
      risk += risk_of_death(health, part_of(damage, hero.guards ? menace.guarded_damage : 100)) *
              spike.percent * aimed_here;
    }
  }
  return std::min<Points>(100, risk / 10'000);
}

// The least harm comes of killing monsters in order of threat for each hit point. Each does harm until all
// before it, and it, have been worn down.
Points Projection::harm_to_come() const {
  struct Survivor {
    Points health;
    Points threat;
    int idle_hundredths;
  };
  std::array<Survivor, std::size_t{most_ranks_ever} * most_foes_in_view> survivors;
  int count = 0;
  for (int rank = 0; rank < std::ssize(field_->ranks); ++rank) {
    Points extra = ranks_[rank].extra_damage;
    for (const FoeState& foe : std::span{ranks_[rank].foes}.first(field_->ranks[rank].count)) {
      if (foe.health <= 0) continue;
      const Points taken = std::min(extra, foe.health / 2);
      extra -= taken;
      survivors[count++] = {foe.health - taken, field_->ranks[rank].threat_of_each, foe.idle_hundredths};
    }
  }
  const std::span<Survivor> queue = std::span{survivors}.first(count);
  // Ties are broken fully, so that every standard library gives the same order.
  std::ranges::sort(queue, [](const Survivor& one, const Survivor& other) {
    return std::tuple{one.health * other.threat, one.health, one.idle_hundredths} <
           std::tuple{other.health * one.threat, other.health, other.idle_hundredths};
  });
  Points worn_down = 0;
  Points harm = 0;
  for (const Survivor& foe : queue) {
    worn_down += foe.health;
    // In hundredths of a round, times the party's offence. Even a sliver of health takes someone's turn.
    const Points lifetime = 100 * worn_down + std::min(25 * field_->offence, 250 * foe.health);
    harm += foe.threat * (lifetime - std::min(lifetime * 4 / 5, foe.idle_hundredths * field_->offence));
  }
  return harm / (100 * field_->offence);
}

Prospect Projection::prospect() const {
  Prospect prospect{spent_, harm_to_come()};
  prospect.cost += prospect.harm_to_come;
  ByHero<Points> damage{};
  for (int rank = 0; rank < std::ssize(field_->ranks); ++rank) prospect.cost += add_blows(rank, damage);
  // A burst must be borne sooner or later, so only the risk of its coming now counts.
  Points bursts = 0;
  for (int rank = 0; rank < std::ssize(field_->ranks); ++rank) {
    const RankView& view = field_->ranks[rank];
    if (view.death_burst == 0) continue;
    bursts += view.death_burst *
              std::ranges::count(std::span{ranks_[rank].foes}.first(view.count), 0, &FoeState::health);
  }
  const Points death = 3 * field_->mean_health + prospect.harm_to_come / 4;
  // In percent: how likely the rest of the fight is to kill a hero who is on the brink.
  const Points peril = std::min<Points>(45, 30 * prospect.harm_to_come / field_->mean_health);
  for (int index = 0; index < std::ssize(field_->heroes); ++index) {
    const HeroView& view = field_->heroes[index];
    const HeroState& hero = heroes_[index];
    if (!view.is_standing) continue;
    const Points blows = part_of(damage[index], hero.percent_taken) + hero.wounds + view.due;
    const Points taken = std::max<Points>(0, blows - hero.barrier - view.barrier);
    const Points healed = std::min(hero.healing, view.most_health - view.health + taken / 3);
    const Points left = std::clamp<Points>(view.health + healed - taken, 0, view.most_health);
    const Points early = std::min(view.most_health, view.health + hero.early_healing);
    const Points lack = 100 - 200 * left / (view.most_health + field_->mean_health);
    const Points later_risk = std::max<Points>(0, lack * lack * lack) * peril / 10'000;
    const Points buffer = early + hero.barrier + view.barrier;
    const Points risk = std::max(risk_of_death(buffer, blows + bursts), risk_from_spikes(index, buffer));
    // Healing that can wait until after the fight costs no turn then.
    prospect.cost += taken - healed / 2 + death * (100 * risk + later_risk) / 10'000;
    prospect.health += left;
  }
  return prospect;
}

}  // namespace delvewick::sim
