#include "game/bots/recorder.h"

#include <algorithm>
#include <utility>

#include "game/campaign/save_file.h"
#include "game/rules/queries/journal.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::sim {
namespace {

int mean_level_tenths(const game::Party& party) {
  int levels = 0;
  for (const game::Hero& hero : party.heroes) levels += hero.level;
  return party.heroes.empty() ? 0 : 10 * levels / static_cast<int>(party.heroes.size());
}

std::string name_in_record(const game::Order& order) {
  if (const auto* cast = std::get_if<game::order::Cast>(&order)) return "spell:" + cast->spell.name;
  if (const auto* use = std::get_if<game::order::UseSkill>(&order)) return "skill:" + use->skill.name;
  if (is<game::order::FightRank>(order)) return "attack";
  return is<game::order::Guard>(order) ? "guard" : std::string{name_of(game::kind_of(order))};
}

// The monster that the event takes out of the fight, or null.
const game::FoeRef* leaver_in(const game::Event& event) {
  return match(
      event, [](const game::LifeChanged& change) { return std::get_if<game::FoeRef>(&change.target); },
      [](const game::StatusGained& gain) {
        return gain.status.rules.has(game::SpecialRule::petrified) ? std::get_if<game::FoeRef>(&gain.target)
                                                                   : nullptr;
      },
      [](const game::Acted& act) {
        const bool leaves = act.combat_action == game::CombatAction::flees ||
                            act.combat_action == game::CombatAction::is_dispelled;
        return leaves ? std::get_if<game::FoeRef>(&act.who) : nullptr;
      },
      [](const auto&) -> const game::FoeRef* { return nullptr; });
}

}  // namespace

Recorder::Recorder(game::Situation start) : record_{.seed = start.state.seed, .depth = start.state.depth} {
  // With no town, a game starts in the dungeon.
  if (!start.content.outline.has_town && start.state.depth != game::town_depth)
    record_.arrivals[start.state.depth] = {mean_level_tenths(start.state.party), start.state.party.gold};
  if (start.state.fight) note_ranks(start.content, start.state.fight->ranks);
}

void Recorder::note_orders(const game::FightRound& round, const game::Party& party) {
  for (std::size_t hero = 0; hero < party.heroes.size(); ++hero) {
    if (can_act(party.heroes[hero].statuses)) ++record_.orders[name_in_record(round.orders[hero])];
  }
}

void Recorder::note_events(const game::Events& events, game::Situation after) {
  const game::Party& party = after.state.party;
  for (const game::Event& event : events) {
    if (const game::FoeRef* leaver = leaver_in(event)) --present_[leaver->rank];
    match(
        event,
        [&](const game::Stepped&) {
          ++record_.steps;
          record_.climb_steps += party.has_goal ? 1 : 0;
        },
        [&](const game::StalkerActed& acted) { note_monster(after.content, acted.kind); },
        [&](const game::PursuerActed& acted) {
          record_.times_overtaken += acted.act == game::PursuerAct::catches ? 1 : 0;
        },
        [&](const game::Arrived& arrived) {
          record_.depth = arrived.depth;
          record_.arrivals.try_emplace(arrived.depth, Arrival{mean_level_tenths(party), party.gold});
        },
        [&](const game::FightBegan& began) { note_ranks(after.content, began.ranks); },
        [&](const game::FoesJoined& joined) {
          note_monster(after.content, joined.kind);
          present_.resize(std::max<std::size_t>(present_.size(), joined.rank + 1));
          present_[joined.rank] += static_cast<int>(joined.foes.size());
          const auto standing = std::ranges::count_if(present_, [](int count) { return count > 0; });
          most_ranks_ = std::max(most_ranks_, static_cast<int>(standing));
        },
        [&](const game::FightEnded& ended) { note_end(ended); },
        [&](const game::PartyWiped& wiped) {
          record_.wipes.push_back({wiped.depth, wiped.killer, std::exchange(lost_to_a_boss_, false)});
        },
        [&](const game::TalentTaken& taken) { record_.seen.talents.insert(taken.talent.name); },
        [&](const game::RelicTaken& taken) { record_.seen.relics.insert(taken.relic.name); },
        [](const auto&) {});
  }
}

void Recorder::note_ranks(const game::Content& content, const std::vector<game::Rank>& ranks) {
  present_.clear();
  most_ranks_ = 0;
  for (const game::Rank& rank : ranks) {
    note_monster(content, rank.kind);
    record_.stalker_fights += content.monsters[rank.kind].stalks ? 1 : 0;
    present_.push_back(rank.present());
    most_ranks_ += rank.present() > 0 ? 1 : 0;
  }
}

void Recorder::note_monster(const game::Content& content, const game::MonsterId& kind) {
  (content.monsters[kind].is_boss() ? record_.seen.bosses : record_.seen.monsters).insert(kind.name);
}

void Recorder::note_end(const game::FightEnded& ended) {
  lost_to_a_boss_ = ended.boss && ended.result == game::FightResult::wiped;
  if (ended.boss && ended.result == game::FightResult::won) record_.boss_rounds[record_.depth] = ended.rounds;
  if (ended.boss || ended.result == game::FightResult::routed) return;
  record_.fight_rounds.push_back(ended.rounds);
  record_.fight_ranks.push_back(most_ranks_);
}

GameRecord Recorder::finish(const game::Campaign& campaign, GameOutcome outcome) {
  const game::State& state = campaign.state();
  record_.outcome = outcome;
  record_.run_stats = state.run_stats;
  for (const auto& [depth, visit] : state.levels) {
    const District& district = district_of(campaign.content().looks, visit.level);
    if (!district.id.empty()) record_.seen.districts.insert(district.id);
    record_.seen.set_pieces.insert(visit.level.set_pieces.begin(), visit.level.set_pieces.end());
  }
  const game::StoryParts parts = game::parts_seen(campaign);
  record_.seen.events.insert(parts.events.begin(), parts.events.end());
  record_.seen.story.insert(parts.story.begin(), parts.story.end());
  record_.seen.quests.insert(parts.quests.begin(), parts.quests.end());
  if (!parts.endings.empty()) record_.ending = parts.endings.front();
  for (const game::TakenQuest& quest : state.story.quests) {
    if (quest.status == game::QuestStatus::finished) record_.quests_finished.insert(quest.quest);
  }
  record_.hash = state_hash(campaign);
  record_.level_tenths = mean_level_tenths(state.party);
  for (const game::Hero& hero : state.party.heroes) {
    record_.classes.push_back(hero.hero_class.name);
    record_.attributes.push_back(hero.attributes);
  }
  return std::move(record_);
}

}  // namespace delvewick::sim
