#include "game/campaign/challenges.h"

#include <algorithm>

namespace delvewick::game {
namespace {

template <class Item>
void append_all(std::vector<Item>& to, const std::vector<Item>& more) {
  to.insert(to.end(), more.begin(), more.end());
}

template <class Enum>
void add_all(EnumSet<Enum>& to, EnumSet<Enum> more) {
  for (const Enum value : more.list()) to.add(value);
}

template <class Entry>
void give_passive(Table<Entry>& table, const Passive& more) {
  for (Entry entry : table) {
    Passive& passive = entry.passive;
    append_all(passive.modifiers, more.modifiers);
    append_all(passive.reactions, more.reactions);
    append_all(passive.skills, more.skills);
    append_all(passive.defences.immune_to, more.defences.immune_to);
    add_all(passive.rules, more.rules);
    add_all(passive.defences.resists, more.defences.resists);
    add_all(passive.defences.weak_to, more.defences.weak_to);
    table.put(std::move(entry));
  }
}

}  // namespace

std::vector<TakenChallenge> take_challenges(const Content& content, std::span<const ChallengeId> ids) {
  std::vector<TakenChallenge> taken;
  std::string known;
  for (const Challenge& challenge : content.challenges) {
    if (!has_effect(content, challenge)) continue;
    known += (known.empty() ? "" : ", ") + challenge.id.name;
    if (std::ranges::count(ids, challenge.id) > 0) taken.push_back({challenge.id, challenge.score_percent});
  }
  for (const ChallengeId& id : ids) {
    if (std::ranges::count(taken, id, &TakenChallenge::id) == 0)
      throw Failure{fmt::format("this campaign has no challenge '{}'; it has {}", id.name, known)};
  }
  return taken;
}

void apply_challenges(Content& content, std::span<const TakenChallenge> challenges) {
  for (const TakenChallenge& taken : challenges) {
    const Challenge& challenge = content.challenges[taken.id];
    for (const auto& [number, value] : challenge.numbers) content.tuning.*number = value;
    add_all(content.tuning.bans, challenge.bans);
    // Every hero has a race, and so this reaches recruits too.
    give_passive(content.races, challenge.heroes);
    give_passive(content.monsters, challenge.monsters);
  }
}

bool has_effect(const Content& content, const Challenge& challenge) {
  const auto is_pursuit = [](const auto& number) { return number.first == &Tuning::pursuit_turns; };
  return content.outline.finale || std::ranges::none_of(challenge.numbers, is_pursuit);
}

std::string daily_seed(std::chrono::system_clock::time_point now) {
  const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(now)};
  return fmt::format("daily-{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace delvewick::game
