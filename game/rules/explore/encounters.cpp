#include "game/rules/explore/encounters.h"

#include <algorithm>

#include "game/rules/combat/round.h"
#include "game/rules/explore/aftermath.h"
#include "game/rules/explore/formations.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/powers/monster_powers.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/passives.h"
#include "game/rules/queries/roster.h"
#include "game/rules/queries/stalkers.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::game {
namespace {

// Those too many for one rank form another, while there is room for one.
std::vector<Rank> draw_up(Play& play, const std::vector<GroupMembers>& members, int room) {
  std::vector<Rank> ranks;
  for (const auto& [type, count] : members) {
    const MonsterKind& kind = play.content.monsters[{type}];
    for (int placed = 0; placed < count; ++placed) {
      if (placed % play.tuning.largest_rank == 0) {
        if (std::ssize(ranks) == room) return ranks;
        ranks.push_back({kind.id});
      }
      ranks.back().foes.push_back(make_foe(play, kind));
    }
  }
  return ranks;
}

void show_wounds(Play& play) {
  for (Rank& rank : play.state.fight->ranks) {
    if (!play.content.monsters[rank.kind].stalks) continue;
    for (Foe& foe : rank.foes)
      foe.hit_points = std::max(1, percent_of(foe.hit_points, play.tuning.snared_health_percent));
  }
}

void begin_fight(Play& play, const std::vector<GroupMembers>& members, Encounter encounter, Surprise surprise,
                 std::optional<MonsterGroup> group = std::nullopt) {
  State& state = play.state;
  const int room = group && !group->members.empty() ? most_ranks_ever : most_ranks(state.depth);
  state.fight = Fight{.ranks = draw_up(play, members, room), .group = std::move(group), .surprise = surprise};
  if (fights_stalker(state) && state.fight->group->den->wounded) show_wounds(play);
  if (state.fight->group) {
    // Any for whom there was no room are left out of later tries too.
    std::vector<GroupMembers>& drawn_up = state.fight->group->members;
    drawn_up.clear();
    for (const Rank& rank : state.fight->ranks) drawn_up.push_back({rank.kind.name, rank.present()});
  }
  ++state.run_stats.fights;
  play.emit(FightBegan{encounter, surprise, state.fight->ranks});
  if (is_held(play)) play.emit(Acted{standing_heroes(play.party).front(), CombatAction::is_held});
  if (const auto result = open_fight(play)) end_fight(play, *result);
}

void fight_group(Play& play, int index, Encounter encounter, Surprise surprise) {
  std::vector<MonsterGroup>& groups = play.level().monsters;
  MonsterGroup group = std::move(groups[index]);
  groups.erase(groups.begin() + index);
  const std::vector<GroupMembers> members =
      group.members.empty() ? roll_members(play, play.content.monsters[{group.type}]) : group.members;
  begin_fight(play, members, encounter, surprise, std::move(group));
}

bool fools_party(Situation situation, const MonsterGroup& group, Trait trick) {
  return situation.content.monsters[{group.type}].traits.has(trick) && group.members.empty() &&
         !is_blessed(situation, Blessing::true_sight);
}

// Wanderers are a little weaker than the groups that stand in the level, since they cannot be avoided.
int wandering_weight(const MonsterKind& kind, int depth, const ThemeId& theme) {
  if (!kind.spawns_at_random() || kind.traits.has(Trait::rooted) || kind.level > depth ||
      kind.level < depth - 3)
    return 0;
  constexpr EnumArray<Rarity, int> weights{{50, 30, 20}};
  if (!kind.theme) return weights[kind.rarity];
  return *kind.theme == theme ? 2 * weights[kind.rarity] : weights[kind.rarity] / 5;
}

// Null if no kind of at least that level may wander there.
const MonsterKind* pick_wanderer(Play& play, int depth, int least_level) {
  const ThemeId& theme = theme_here(play).id;
  const std::vector<MonsterId> absent = absent_monsters(play.content, play.state.seed);
  std::vector<int> weights;
  weights.reserve(play.content.monsters.size());
  for (const MonsterKind& kind : play.content.monsters) {
    const bool may_come = kind.level >= least_level && std::ranges::count(absent, kind.id) == 0;
    weights.push_back(may_come ? wandering_weight(kind, depth, theme) : 0);
  }
  if (std::ranges::none_of(weights, [](int weight) { return weight > 0; })) return nullptr;
  return &*std::next(play.content.monsters.begin(),
                     static_cast<std::ptrdiff_t>(play.state.streams.fight.weighted(weights)));
}

}  // namespace

void attack_group(Play& play, int group, Direction way) {
  const MonsterGroup& found = play.level().monsters[group];
  if (fools_party(play, found, Trait::mimic)) {
    fight_group(play, group, Encounter::mimic, Surprise::party);
    return;
  }
  const bool unaware = found.activity == Activity::sleeping || (found.den && found.den->snared) ||
                       (found.facing == way && found.activity != Activity::chasing && !found.boss);
  fight_group(play, group, Encounter::group, unaware ? Surprise::monsters : Surprise::nobody);
}

void get_caught_by_group(Play& play, int group) {
  const MonsterGroup& catcher = play.level().monsters[group];
  // The party can always run from a stalker, so its first blow is the price of being caught.
  const bool strikes_first = catcher.den || fools_party(play, catcher, Trait::unseen);
  fight_group(play, group, Encounter::group, strikes_first ? Surprise::party : Surprise::nobody);
}

void start_wandering_fight(Play& play, Encounter encounter) {
  if (!play.tuning.monsters_come) return;
  Random& dice = play.state.streams.fight;
  const int depth = std::min(play.state.depth, play.content.outline.goal_depth + 1);
  play.state.danger = 0;
  const MonsterKind* leader = pick_wanderer(play, depth, 0);
  if (leader == nullptr) return;

  const int keenness = party_total(play, Quantity::surprise_chance);
  Surprise surprise = Surprise::nobody;
  if (encounter == Encounter::camp_ambush || dice.chance(play.tuning.surprise_chance - keenness)) {
    surprise = Surprise::party;
  } else if (dice.chance(play.tuning.surprise_chance + keenness)) {
    surprise = Surprise::monsters;
  }
  begin_fight(play, roll_members(play, *leader), encounter, surprise);
}

void start_guardian_fight(Play& play, Cell post) {
  if (!play.tuning.monsters_come) return;
  const int depth = std::min(play.state.depth, play.content.outline.goal_depth);
  const MonsterKind* leader = pick_wanderer(play, depth, depth);
  if (leader == nullptr) leader = pick_wanderer(play, depth, 0);
  if (leader == nullptr) return;
  begin_fight(play, roll_members(play, *leader), Encounter::puzzle_guards, Surprise::party,
              MonsterGroup{post, leader->id.name, leader->level, leader->rarity});
}

void start_summoned_fight(Play& play, const GroupMembers& members) {
  if (play.tuning.monsters_come) begin_fight(play, {members}, Encounter::summoned, Surprise::nobody);
}

void start_authored_fight(Play& play, const std::vector<GroupMembers>& ranks) {
  if (play.tuning.monsters_come) begin_fight(play, ranks, Encounter::summoned, Surprise::nobody);
}

MaybeRefusal check(Situation situation, const FightRound& command) {
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  if (command.orders.size() != heroes.size()) return Refusal::wrong_order_count;
  for (int hero = 0; hero < std::ssize(heroes); ++hero) {
    if (!can_act(heroes[hero].statuses)) continue;
    if (const MaybeRefusal refusal = why_not(situation, hero, command.orders[hero], command.orders))
      return refusal;
  }
  return std::nullopt;
}

void perform(Play& play, const FightRound& command) {
  if (const auto result = play_round(play, command.orders)) end_fight(play, *result);
}

MaybeRefusal check(Situation situation, const Rout&) {
  const Fight& fight = *situation.state.fight;
  const auto is_weak = [&](int rank) {
    const MonsterKind& kind = situation.content.monsters[fight.ranks[rank].kind];
    return !kind.is_boss() && !kind.stalks && outmatches(situation, kind.level);
  };
  return fight.round == 0 && std::ranges::all_of(present_ranks(fight), is_weak) ? MaybeRefusal{}
                                                                                : Refusal::too_strong;
}

void perform(Play& play, const Rout&) {
  for (const CombatantRef& who : all_foes(*play.state.fight)) {
    Foe& foe = foe_at(play.state, std::get<FoeRef>(who));
    foe.gone = true;
    foe.statuses = {Life::dead};
    foe.hit_points = 0;
  }
  --play.state.run_stats.fights;
  ++play.state.run_stats.routs;
  end_fight(play, FightResult::routed);
}

}  // namespace delvewick::game
