#include "game/rules/queries/story_facts.h"

#include <algorithm>

#include "engine/looks/cell_district.h"
#include "engine/story/condition_names.h"
#include "engine/story/deal.h"
#include "engine/story/story_text.h"
#include "engine/story/strands.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

using story::ConditionName;
using story::NameKind;

bool is_ready_made(const Content& content, const Hero& hero, std::string_view id) {
  const ReadyHero* ready = content.heroes.find({std::string{id}});
  return ready != nullptr && hero.recruit_number == 0 && hero.name == ready->design.name &&
         hero.race == ready->design.race;
}

/// What the name would be worth if the party were only this hero.
int worth_of_hero(const Content& content, const Hero& hero, ConditionName name) {
  if (!is_standing(hero.statuses)) return 0;
  if (name.kind == NameKind::best) return hero.attributes[from_name<Attribute>(name.subject).value()];
  const bool fits = (name.kind == NameKind::race && hero.race.name == name.subject) ||
                    (name.kind == NameKind::hero_class && hero.hero_class.name == name.subject) ||
                    (name.kind == NameKind::hero && is_ready_made(content, hero, name.subject));
  return fits ? 1 : 0;
}

int value_among_heroes(Situation situation, ConditionName name) {
  int value = 0;
  for (const Hero& hero : situation.state.party.heroes) {
    const int own = worth_of_hero(situation.content, hero, name);
    value = name.kind == NameKind::best ? std::max(value, own) : value + own;
  }
  return value;
}

int count_in_bag(const Party& party, std::string_view kind) {
  int count = 0;
  for (const Item& item : party.bag) count += item.kind.name == kind && item.lent_to == 0 ? item.count : 0;
  return count;
}

int party_health_percent(const Party& party) {
  int now = 0;
  int full = 0;
  for (const Hero& hero : party.heroes) {
    now += hero.hit_points;
    full += hero.max_hit_points;
  }
  return 100 * now / std::max(1, full);
}

int value_of_story_flag(Situation situation, const std::string& name) {
  const State& state = situation.state;
  if (story_of(situation).flags.contains(name)) return state.story.flags.value_of({name});
  const auto visit = state.levels.find(state.story.open ? state.story.open->depth : state.depth);
  if (visit == state.levels.end()) return 0;
  const Progress& progress = visit->second.progress;
  return std::max(progress.value_of({name}), progress.keys.contains({name}) ? 1 : 0);
}

bool is_true_of_quest(const StoryState& state, ConditionName name) {
  const std::size_t dot = name.subject.find('.');
  const TakenQuest* quest = find_taken(state, name.subject.substr(0, dot));
  if (quest == nullptr) return false;
  if (name.kind == NameKind::finished) return quest->status == QuestStatus::finished;
  if (name.kind == NameKind::closed) return quest->status == QuestStatus::closed;
  return quest->status == QuestStatus::open &&
         (name.kind == NameKind::quest || quest->step == name.subject.substr(dot + 1));
}

bool is_true_of_game(Situation situation, ConditionName name) {
  const State& state = situation.state;
  const std::string subject{name.subject};
  const bool is_below = state.depth != town_depth;
  switch (name.kind) {
    case NameKind::relic:
      return std::ranges::count(state.party.relics, RelicId{subject}) > 0;
    case NameKind::district:
      return is_below &&
             district_of_cell(situation.content.looks, state.here().level, state.cell).id == subject;
    case NameKind::theme:
      return is_below && theme_here(situation).id.name == subject;
    case NameKind::beaten:
      return state.story.bosses_beaten.contains(subject);
    case NameKind::goal:
      return state.party.has_goal;
    case NameKind::seen:
      return find_seen(state.story, subject) != nullptr;
    case NameKind::knows:
      return std::ranges::count(state.story.journal, subject, &WrittenEntry::entry) > 0;
    case NameKind::service:
      return state.story.services.contains(subject);
    case NameKind::ending:
      return state.story.ending == subject;
    default:
      return is_true_of_quest(state.story, name);
  }
}

// A game that joined the story has no sites on the floors that it had already made.
bool lacks_a_site(Situation situation, const story::StoryEvent& event) {
  const int joined = situation.state.story.joined_depth;
  if (joined == 0 || event.quest.empty()) return false;
  const story::Story& story = story_of(situation);
  return std::ranges::any_of(story::strand_of(story, story::place_in(story.events, event)), [&](int other) {
    const story::StoryEvent& part = story.events[other];
    return story::is_given_a_depth(part) && dealt_depth(situation, part) <= joined;
  });
}

}  // namespace

int value_of_name(Situation situation, const std::string& name) {
  const State& state = situation.state;
  const ConditionName parsed = story::parse_name(name);
  switch (parsed.kind) {
    case NameKind::flag:
      return value_of_story_flag(situation, name);
    case NameKind::race:
    case NameKind::hero_class:
    case NameKind::hero:
    case NameKind::best:
      return value_among_heroes(situation, parsed);
    case NameKind::item:
      return count_in_bag(state.party, parsed.subject);
    case NameKind::gold:
      return state.party.gold;
    case NameKind::wipes:
      return state.run_stats.wipes;
    case NameKind::fallen:
      return static_cast<int>(
          std::ranges::count_if(state.party.heroes, std::not_fn(is_standing), &Hero::statuses));
    case NameKind::health:
      return party_health_percent(state.party);
    case NameKind::depth:
      return state.depth;
    case NameKind::deepest:
      return state.run_stats.deepest;
    default:
      return is_true_of_game(situation, parsed) ? 1 : 0;
  }
}

bool story_holds(Situation situation, const Expression& condition) {
  return condition.holds([&](std::size_t at) { return value_of_name(situation, condition.names()[at]); });
}

const story::Line* first_line(Situation situation, std::span<const story::Line> lines) {
  for (const story::Line& line : lines) {
    if (story_holds(situation, line.condition)) return &line;
  }
  return nullptr;
}

std::optional<int> hero_meeting(Situation situation, const Expression& condition) {
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  for (const std::string& text : condition.names()) {
    const ConditionName name = story::parse_name(text);
    const auto worth = [&](const Hero& hero) { return worth_of_hero(situation.content, hero, name); };
    const auto best = std::ranges::max_element(heroes, {}, worth);
    if (best != heroes.end() && worth(*best) > 0) return static_cast<int>(best - heroes.begin());
  }
  return std::nullopt;
}

std::optional<int> ready_hero_in_party(Situation situation, std::string_view id) {
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  for (int hero = 0; hero < std::ssize(heroes); ++hero) {
    if (worth_of_hero(situation.content, heroes[hero], {NameKind::hero, id}) > 0) return hero;
  }
  return std::nullopt;
}

const SeenEvent* find_seen(const StoryState& state, std::string_view event) {
  const auto found = std::ranges::find(state.seen, event, &SeenEvent::event);
  return found == state.seen.end() ? nullptr : &*found;
}

const TakenQuest* find_taken(const StoryState& state, std::string_view quest) {
  const auto found = std::ranges::find(state.quests, quest, &TakenQuest::quest);
  return found == state.quests.end() ? nullptr : &*found;
}

bool can_start(Situation situation, const story::StoryEvent& event) {
  const SeenEvent* seen = find_seen(situation.state.story, event.id);
  return (seen == nullptr || !seen->is_done) && story_holds(situation, event.condition) &&
         !lacks_a_site(situation, event);
}

int dealt_depth(Situation situation, const story::StoryEvent& event) {
  if (event.is_fixed && !story::is_given_a_depth(event)) return story::any_depth;
  const story::Story& story = story_of(situation);
  return story::deal_story(story, situation.state.seed,
                           situation.content.outline.goal_depth)[story::place_in(story.events, event)];
}

const story::StoryEvent* next_talk(Situation situation, std::string_view keeper) {
  const story::StoryEvent* oldest = nullptr;
  const SeenEvent* heard = nullptr;
  for (const story::StoryEvent& event : story_of(situation).events) {
    if (event.occasion != story::Occasion::talk || event.subject != keeper || !can_start(situation, event) ||
        dealt_depth(situation, event) == story::not_dealt)
      continue;
    const SeenEvent* seen = find_seen(situation.state.story, event.id);
    if (seen == nullptr) return &event;
    if (heard != nullptr && heard < seen) continue;
    oldest = &event;
    heard = seen;
  }
  return oldest;
}

const story::StoryEvent* event_of(const story::Story& story, const Trigger& trigger) {
  const auto action = std::ranges::find(trigger.actions, TriggerVerb::event, &TriggerAction::verb);
  return action == trigger.actions.end() ? nullptr : story::find_id(story.events, action->text);
}

bool is_dormant(Situation situation, std::span<const Trigger> place) {
  const auto is_idle = [&](const TriggerAction& action) {
    if (action.verb != TriggerVerb::event) return action.verb == TriggerVerb::may_set;
    const story::StoryEvent* event = story::find_id(story_of(situation).events, action.text);
    return event == nullptr || !can_start(situation, *event);
  };
  return std::ranges::all_of(place, [&](const Trigger& trigger) {
    return !trigger.actions.empty() && std::ranges::all_of(trigger.actions, is_idle);
  });
}

int town_discount(Situation situation, story::Charge charge) {
  int percent = 0;
  for (const std::string& id : situation.state.story.services) {
    if (const story::TownService* service = story::find_id(story_of(situation).services, id))
      percent = std::max(percent, service->discounts[index_of(charge)]);
  }
  return percent;
}

const story::StoryEvent& open_event(Situation situation) {
  return *story::find_id(story_of(situation).events, situation.state.story.open->event);
}

const story::Page& open_page(Situation situation) {
  return *story::find_id(open_event(situation).pages, situation.state.story.open->page);
}

std::string with_open_hero(const State& state, std::string_view text) {
  // A Classic party may have fallen since the event began, and left nobody.
  const int hero = state.story.open ? state.story.open->hero : 0;
  if (hero < std::ssize(state.party.heroes)) return story::with_hero(text, state.party.heroes[hero].name);
  return story::with_hero(text, state.lost_parties.empty() || state.lost_parties.back().heroes.empty()
                                    ? ""
                                    : state.lost_parties.back().heroes.front().name);
}

}  // namespace delvewick::game
