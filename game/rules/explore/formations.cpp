#include "game/rules/explore/formations.h"

#include <algorithm>

#include "game/rules/queries/odds.h"
#include "game/rules/queries/roster.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

// A kind met above its own depth comes in smaller numbers, and one met below it in greater.
int roll_rank_size(Play& play, const MonsterKind& kind, int percent) {
  const int gap = std::min(play.state.depth, play.content.outline.goal_depth) - kind.level;
  const int extra = gap < 0 ? -1 : gap / 2;
  const int count = roll(kind.group, play.state.streams.fight) + (kind.is_ordinary() ? extra : 0);
  return std::max(1, (count * percent + 50) / 100);
}

// Companions are about as strong as the leader, but never stronger than the depth.
int companion_weight(const Play& play, const MonsterKind& leader, const MonsterKind& kind) {
  constexpr int widest_gap = 2;
  const int highest = std::min(play.state.depth, leader.level + 1);
  if (kind.id == leader.id || !kind.spawns_at_random() || kind.traits.has(Trait::mimic)) return 0;
  if (kind.level > highest || kind.level < highest - widest_gap) return 0;
  if (kind.traits.has(Trait::rooted) && !leader.traits.has(Trait::rooted)) return 0;
  if (kind.theme && *kind.theme != theme_here(play).id) return 0;
  constexpr EnumArray<Rarity, int> weights{{50, 30, 20}};
  return weights[kind.rarity] * (kind.family == leader.family ? 2 : 1);
}

std::vector<int> weights_for_role(const Play& play, const MonsterKind& leader, const std::string& role) {
  std::vector<int> weights;
  weights.reserve(play.content.monsters.size());
  const std::vector<MonsterId> absent = absent_monsters(play.content, play.state.seed);
  for (const MonsterKind& kind : play.content.monsters) {
    const bool fits = kind.role == role && std::ranges::count(absent, kind.id) == 0;
    weights.push_back(fits ? companion_weight(play, leader, kind) : 0);
  }
  return weights;
}

bool any_positive(const std::vector<int>& weights) {
  return std::ranges::any_of(weights, [](int weight) { return weight > 0; });
}

const Formation::Part* place_of_leader(const Formation& formation, const MonsterKind& leader) {
  const auto found = std::ranges::find(formation.ranks, leader.role, &Formation::Part::role);
  return found == formation.ranks.end() ? nullptr : &*found;
}

bool can_form(const Play& play, const Formation& formation, const MonsterKind& leader) {
  const Formation::Part* own = place_of_leader(formation, leader);
  if (own == nullptr || formation.first_depth > play.state.depth ||
      std::ssize(formation.ranks) > most_ranks(play.state.depth))
    return false;
  return std::ranges::all_of(formation.ranks, [&](const Formation::Part& part) {
    return &part == own || any_positive(weights_for_role(play, leader, part.role));
  });
}

template <class Entry>
const Entry& pick_entry(const Table<Entry>& table, const std::vector<int>& weights, Random& dice) {
  return *std::next(table.begin(), static_cast<std::ptrdiff_t>(dice.weighted(weights)));
}

std::vector<GroupMembers> with_escorts(Play& play, const MonsterKind& leader) {
  Random& dice = play.state.streams.fight;
  std::vector<GroupMembers> members{{leader.id.name, roll_rank_size(play, leader, 100)}};
  int ranks_in_front = 0;
  for (const Escort& escort : leader.escorts) {
    if (!dice.chance(escort.chance)) continue;
    const int count = roll(escort.count, dice);
    if (!escort.is_in_front) {
      members.push_back({escort.monster.name, count});
    } else if (++ranks_in_front < most_ranks(play.state.depth)) {
      // Those in front always leave room for their leader.
      members.insert(members.begin(), {escort.monster.name, std::min(count, play.tuning.largest_rank)});
    }
  }
  return members;
}

}  // namespace

std::vector<GroupMembers> roll_members(Play& play, const MonsterKind& leader) {
  std::vector<int> weights;
  weights.reserve(play.content.formations.size());
  for (const Formation& formation : play.content.formations)
    weights.push_back(leader.escorts.empty() && can_form(play, formation, leader) ? formation.weight : 0);
  if (!any_positive(weights)) return with_escorts(play, leader);

  Random& dice = play.state.streams.fight;
  const Formation& formation = pick_entry(play.content.formations, weights, dice);
  std::vector<GroupMembers> members;
  for (const Formation::Part& part : formation.ranks) {
    const MonsterKind& kind =
        &part == place_of_leader(formation, leader)
            ? leader
            : pick_entry(play.content.monsters, weights_for_role(play, leader, part.role), dice);
    // More would form a second rank, and crowd out the parts behind.
    members.push_back(
        {kind.id.name, std::min(roll_rank_size(play, kind, part.percent), play.tuning.largest_rank)});
  }
  return members;
}

}  // namespace delvewick::game
