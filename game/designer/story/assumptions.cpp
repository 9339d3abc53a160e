#include "game/designer/story/assumptions.h"

#include <algorithm>
#include <ranges>

#include "engine/story/condition_names.h"
#include "engine/story/story.h"
#include "game/rules/queries/items.h"

namespace delvewick::designer {
namespace {

using story::NameKind;

template <class Entry, class Id>
void keep_listed(std::vector<Entry>& list, Id Entry::* id, const Entry& entry, bool is_listed) {
  std::erase_if(list, [&](const Entry& other) { return other.*id == entry.*id; });
  if (is_listed) list.push_back(entry);
}

void keep_in_set(std::set<std::string>& set, const std::string& id, bool is_listed) {
  set.erase(id);
  if (is_listed) set.insert(id);
}

/// The first `count` heroes are of that race or class, and no other is.
template <class Table, class Id>
void assume_heroes(const Table& table, game::Party& party, Id game::Hero::* field, const Id& id, int count) {
  const auto other = std::ranges::find_if(table, [&](const auto& entry) { return entry.id != id; });
  auto spare = std::ranges::count(party.heroes, id, field) - count;
  for (game::Hero& hero : std::views::reverse(party.heroes)) {
    const bool is_one = hero.*field == id;
    if (spare == 0 || is_one != (spare > 0) || (is_one && other == table.end())) continue;
    hero.*field = is_one ? other->id : id;
    spare += is_one ? -1 : 1;
  }
}

void assume_ready_hero(const game::Content& content, game::Party& party, const std::string& id,
                       bool is_there) {
  const game::HeroDesign& design = content.heroes[{id}].design;
  const auto found = std::ranges::find(party.heroes, design.name, &game::Hero::name);
  game::Hero& hero = found == party.heroes.end() ? party.heroes.back() : *found;
  hero.recruit_number = is_there ? 0 : 1;
  if (!is_there) return;
  hero.name = design.name;
  hero.race = design.race;
}

void assume_quest(const story::Story& story, game::StoryState& state, story::ConditionName name, bool holds) {
  const std::size_t dot = name.subject.find('.');
  game::TakenQuest taken{std::string{name.subject.substr(0, dot)}};
  const std::vector<story::QuestStep>& steps = story::find_id(story.quests, taken.quest)->steps;
  if (!steps.empty())
    taken.step = name.kind == NameKind::step ? name.subject.substr(dot + 1) : steps.front().id;
  if (name.kind == NameKind::finished) taken.status = game::QuestStatus::finished;
  if (name.kind == NameKind::closed) taken.status = game::QuestStatus::closed;
  keep_listed(state.quests, &game::TakenQuest::quest, taken, holds);
}

void assume_of_party(const game::Content& content, game::Party& party, story::ConditionName name, int value) {
  const std::string id{name.subject};
  if (party.heroes.empty()) return;
  if (name.kind == NameKind::race) assume_heroes(content.races, party, &game::Hero::race, {id}, value);
  if (name.kind == NameKind::hero_class)
    assume_heroes(content.classes, party, &game::Hero::hero_class, {id}, value);
  if (name.kind == NameKind::hero) assume_ready_hero(content, party, id, value > 0);
  for (int place = 0; game::Hero & hero : party.heroes) {
    if (name.kind == NameKind::health)
      hero.hit_points = std::max(1, (hero.max_hit_points * std::min(value, 100) + 99) / 100);
    if (name.kind == NameKind::best) {
      auto& attribute = hero.attributes[from_name<game::Attribute>(id).value()];
      attribute = place == 0 ? value : std::min<int>(attribute, value);
    }
    ++place;
  }
}

}  // namespace

void assume(const game::Content& content, game::State& state, const std::string& name, int value) {
  const story::ConditionName parsed = story::parse_name(name);
  const std::string id{parsed.subject};
  game::StoryState& told = state.story;
  const bool holds = value > 0;
  switch (parsed.kind) {
    case NameKind::flag:
      if (content.story->flags.contains(name)) told.flags.set({name}, value);
      for (auto& [depth, visit] : state.levels) visit.progress.set({name}, value);
      break;
    case NameKind::item: {
      game::Item item = game::plain_item(content.items[{id}]);
      item.count = value;
      keep_listed(state.party.bag, &game::Item::kind, item, holds);
      break;
    }
    case NameKind::relic:
      std::erase(state.party.relics, game::RelicId{id});
      if (holds) state.party.relics.push_back({id});
      break;
    case NameKind::gold:
      state.party.gold = value;
      break;
    case NameKind::wipes:
      state.run_stats.wipes = value;
      break;
    case NameKind::deepest:
      state.run_stats.deepest = value;
      break;
    case NameKind::goal:
      state.party.has_goal = holds;
      break;
    case NameKind::beaten:
      keep_in_set(told.bosses_beaten, id, holds);
      break;
    case NameKind::service:
      keep_in_set(told.services, id, holds);
      break;
    case NameKind::ending:
      told.ending = holds ? id : "";
      break;
    case NameKind::seen:
      // The rules need the open event to be among those seen.
      keep_listed(told.seen, &game::SeenEvent::event, {id}, holds || (told.open && told.open->event == id));
      break;
    case NameKind::knows:
      keep_listed(told.journal, &game::WrittenEntry::entry, {id}, holds);
      break;
    case NameKind::quest:
    case NameKind::step:
    case NameKind::finished:
    case NameKind::closed:
      assume_quest(*content.story, told, parsed, holds);
      break;
    default:
      assume_of_party(content, state.party, parsed, value);
  }
}

}  // namespace delvewick::designer
