#include "game/bots/fight/options.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "game/bots/judgement/known_use.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/power_checks.h"
#include "game/rules/queries/skills.h"

namespace delvewick::sim {
namespace {

using namespace game;

struct UsableItem {
  ItemPlace place;
  const ItemKind* kind;
};

/// What is the same for every hero in a round.
struct RoundFacts {
  /// Those who may need help, the worst off first.
  std::vector<int> needy;
  int hardest_hitter = 0;
  /// The one who is likeliest to fall, if anyone is.
  std::optional<int> endangered;
  /// Items are kept for such rounds.
  bool is_grave = false;
  std::vector<UsableItem> bag;
};

RoundFacts facts_of(Situation situation, const Field& field) {
  RoundFacts facts;
  ByHero<Points> margin{};
  std::vector<int> heroes(field.heroes.size());
  std::iota(heroes.begin(), heroes.end(), 0);
  for (const int hero : heroes) {
    const HeroView& view = field.heroes[hero];
    Points left = view.health - view.due;
    for (const RankView& rank : field.ranks) left -= part_of(rank.menace.damage[hero], rank.menace.aim[hero]);
    margin[hero] = view.is_standing ? 100 * left / view.most_health : 1000;
    facts.is_grave = facts.is_grave || !view.is_standing || margin[hero] < 30;
  }
  std::ranges::stable_sort(heroes, {}, [&](int hero) { return margin[hero]; });
  for (const int hero : heroes) {
    if (facts.needy.size() < 2 || !situation.state.party.heroes[hero].statuses.empty())
      facts.needy.push_back(hero);
  }
  if (margin[heroes.front()] < 25) facts.endangered = heroes.front();
  facts.hardest_hitter = std::ranges::max(heroes, {}, [&](int hero) { return field.heroes[hero].blow; });
  facts.is_grave = facts.is_grave || field.has_boss;
  const std::vector<Item>& bag = situation.state.party.bag;
  for (int index = 0; facts.is_grave && index < std::ssize(bag); ++index) {
    const Power* power = known_use(situation.content, bag[index]);
    if (power != nullptr && works_in_a_fight(*power))
      facts.bag.push_back({InBag{index}, &situation.content.items[bag[index].kind]});
  }
  return facts;
}

class OptionLister {
 public:
  OptionLister(Situation seen, const Field& field, const RoundFacts& facts, int index)
      : seen_{seen},
        field_{field},
        facts_{facts},
        index_{index},
        hero_{seen.state.party.heroes[index]},
        tracer_{seen, field, index},
        ranks_(field.ranks.size()) {
    std::iota(ranks_.begin(), ranks_.end(), 0);
    std::ranges::copy_if(ranks_, std::back_inserter(in_reach_),
                         [&](int rank) { return can_reach(seen, index, rank_at(rank)); });
  }

  /// Leaves one rank to aim at, and one in reach: the same, if it can be.
  void aim_at_random(Random& dice) {
    ranks_ = {dice.pick(ranks_)};
    if (in_reach_.empty()) return;
    in_reach_ = {std::ranges::count(in_reach_, ranks_.front()) > 0 ? ranks_.front() : dice.pick(in_reach_)};
  }

  std::vector<Move> list(bool uses_skills) {
    add(order::Guard{}, tracer_.guard(), 0, true);
    for (const int rank : in_reach_) add(order::FightRank{rank_at(rank)}, tracer_.attack(rank));
    if (has_aptitude(seen_.content, hero_, Aptitude::dispel)) {
      for (const int rank : ranks_) add(order::Dispel{rank_at(rank)}, tracer_.dispel(rank));
    }
    if (has_aptitude(seen_.content, hero_, Aptitude::hide)) add(order::Hide{}, tracer_.hide(), 0, true);
    add_swaps();
    if (uses_skills) add_skills();
    if (!hero_.statuses.has(SpecialRule::silenced)) add_spells();
    for (const UsableItem& item : facts_.bag) add_item(item);
    for (const Slot slot : every<Slot>()) {
      const std::optional<Item>& worn = hero_.gear[slot];
      if (facts_.is_grave && worn && worn->details.charges > 0 && known_use(seen_.content, *worn) != nullptr)
        add_item({Worn{index_, slot}, &seen_.content.items[worn->kind]});
    }
    return std::move(moves_);
  }

 private:
  int rank_at(int place) const { return field_.ranks[place].victim.rank; }

  void add(Order order, std::vector<Consequence> consequences, Points price = 0, bool is_quick = false) {
    if (!consequences.empty())
      moves_.push_back({std::move(order), index_, is_quick, price, std::move(consequences)});
  }

  void add_swaps() {
    const auto& stances = seen_.state.fight->stances;
    for (int other = 0; other < std::ssize(field_.heroes); ++other) {
      const bool is_astray = stances[index_].displacement != 0 && stances[other].displacement != 0;
      const bool is_rescue = facts_.endangered == index_ || facts_.endangered == other;
      if (other != index_ && field_.heroes[other].is_standing && (is_astray || is_rescue))
        add(order::Swap{other}, tracer_.swap_with(other), 0, true);
    }
  }

  // `order_for` takes the target as an order names it.
  template <class OrderFor>
  void add_power(const Power& power, const EffectSource& source, const std::string& id, Points price,
                 const Skill* skill, const OrderFor& order_for) {
    const bool is_quick = skill != nullptr && skill->is_quick;
    const auto add_at = [&](int place, int target) {
      add(order_for(target), tracer_.power(power, source, id, place), price, is_quick);
    };
    if (power.aim == Aim::foe || power.aim == Aim::rank) {
      for (const int rank : skill != nullptr && skill->needs_reach ? in_reach_ : ranks_)
        add_at(rank, rank_at(rank));
    } else if (power.aim != Aim::ally) {
      add_at(0, 0);
    } else {
      const bool is_a_remedy =
          power.find<effect::Cure>() != nullptr || power.find<effect::Revive>() != nullptr;
      const std::size_t count =
          is_a_remedy ? facts_.needy.size() : std::min<std::size_t>(2, facts_.needy.size());
      for (const int hero : std::span{facts_.needy}.first(count)) add_at(hero, hero);
      if (skill != nullptr) add_at(facts_.hardest_hitter, facts_.hardest_hitter);
    }
  }

  // Points are cheap while there are plenty, and a boss is what they are saved for.
  Points price_of_spell_points(int points) const {
    const Points scarcity = 150 - 100 * hero_.spell_points / std::max(1, hero_.max_spell_points);
    return part_of(Points{points} * (90 + 10 * hero_.level), field_.has_boss ? scarcity * 2 / 3 : scarcity);
  }

  void add_skills() {
    for (const SkillId& id : skills_of(seen_, index_)) {
      if (rounds_left(seen_.state.fight->stances[index_].cooldowns, id.name) > 0) continue;
      const Skill& skill = seen_.content.skills[id];
      // One that a plain attack would match is kept for a better moment.
      const Points patience = std::min<Points>(field_.rounds_left, 300) * std::min(skill.cooldown, 8) / 100;
      const Points price = price_of_spell_points(skill.spell_points) +
                           Points{100} * health_cost(hero_, skill) + 1 +
                           part_of(field_.threat / largest_party, patience);
      add_power(skill.power, skill_source(seen_, index_, id), skill.id.name, price, &skill,
                [&](int target) { return order::UseSkill{id, target}; });
    }
  }

  void add_spells() {
    const bool pays_in_blood = has_rule(seen_, HeroRef{index_}, SpecialRule::blood_magic);
    bool has_discount = false;
    for_each_passive(seen_, HeroRef{index_}, [&](const HeldPassive& held) {
      has_discount |=
          std::ranges::count(held.passive.modifiers, Quantity::spell_cost, &Modifier::quantity) > 0;
    });
    for (const SpellId& id : hero_.spells) {
      const Spell& spell = seen_.content.spells[id];
      if (!works_in_a_fight(spell.power)) continue;
      const int cost = has_discount ? spell_cost(seen_, index_, spell) : spell.cost;
      if (cost > hero_.spell_points && !pays_in_blood) continue;
      const Points blood = cost > hero_.spell_points ? Points{200} * blood_cost(seen_, index_, spell) : 0;
      add_power(spell.power, spell_source(seen_, index_, id), spell.id.name,
                price_of_spell_points(cost) + blood, nullptr,
                [&](int target) { return order::Cast{id, target}; });
    }
  }

  void add_item(const UsableItem& item) {
    const ItemKind& kind = *item.kind;
    const int gold = kind.price / std::max(1, kind.charges.average());
    const Points price =
        Points{field_.has_boss ? 40 : 120} * (4 + gold / (2 * std::max(1, seen_.state.depth)));
    const EffectSource source{HeroRef{index_}, hero_.level, kind.id.name,
                              Means::item,     false,       kind.category != Category::potion};
    add_power(*kind.use, source, kind.id.name, price, nullptr,
              [&](int target) { return order::UseItemInFight{item.place, target}; });
  }

  Situation seen_;
  const Field& field_;
  const RoundFacts& facts_;
  int index_;
  const Hero& hero_;
  MoveTracer tracer_;
  /// Places in the field's ranks.
  std::vector<int> ranks_;
  std::vector<int> in_reach_;
  std::vector<Move> moves_;
};

// What a status on a rank would add to the party's damage in a round, if each hero made the most of it.
Points follow_up_to(const Consequence& setup, const std::vector<std::vector<Move>>& options,
                    const Field& field) {
  Points total = 0;
  for (const std::vector<Move>& moves : options) {
    Points plain_best = 0;
    Points best = 0;
    for (const Move& move : moves) {
      Points plain = -move.price * field.offence / std::max<Points>(1, field.threat);
      Points extra = 0;
      for (const Consequence& next : move.consequences) {
        if (next.change != Change::damage || next.target != setup.target) continue;
        const int count = next.is_on_all ? field.ranks[next.target].count : 1;
        plain += next.amount * count;
        extra += part_of(next.amount * (setup.is_on_all ? count : 1),
                         amplification_of(*setup.status, setup.strength, next.delivery));
      }
      plain_best = std::max(plain_best, plain);
      best = std::max(best, plain + extra);
    }
    total += best - plain_best;
  }
  return total;
}

void add_follow_ups(std::vector<std::vector<Move>>& options, const Field& field) {
  // Only searched, so the order of its pointers never matters.
  std::map<std::tuple<const StatusKind*, int, int, bool>, Points> known;
  for (std::vector<Move>& moves : options) {
    for (Move& move : moves) {
      for (Consequence& next : move.consequences) {
        if (next.change != Change::hinder || next.turns < 2 || next.status->passive.modifiers.empty())
          continue;
        const auto [entry, is_new] =
            known.try_emplace({next.status, next.strength, next.target, next.is_on_all});
        if (is_new) entry->second = follow_up_to(next, options, field);
        const int percent =
            (next.turns > 2 ? 90 : 65) / (next.is_on_all || field.ranks[next.target].count == 1 ? 1 : 3);
        next.extra_damage = part_of(part_of(entry->second, percent), next.chance);
      }
    }
  }
}

}  // namespace

std::vector<std::vector<Move>> options_for(Situation situation, Situation seen, const Field& field,
                                           Handicaps without, Random& dice) {
  const RoundFacts facts = facts_of(situation, field);
  std::vector<std::vector<Move>> options(field.heroes.size());
  for (int hero = 0; hero < std::ssize(options); ++hero) {
    if (!field.heroes[hero].can_act) continue;
    OptionLister lister{seen, field, facts, hero};
    if (without.has(Handicap::targets)) lister.aim_at_random(dice);
    options[hero] = lister.list(!without.has(Handicap::skills));
  }
  add_follow_ups(options, field);
  return options;
}

}  // namespace delvewick::sim
