#include "game/rules/queries/event_view.h"

#include <algorithm>

#include "engine/story/story_text.h"
#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/story_facts.h"

namespace delvewick::game {
namespace {

/// Whether the condition holds with these values for the names about the party, of which `asked` is one.
bool holds_if_party_had(Situation situation, const Expression& condition, std::size_t asked, int amount,
                        int others) {
  return condition.holds([&](std::size_t at) {
    const std::string& name = condition.names()[at];
    if (at == asked) return amount;
    const int value = value_of_name(situation, name);
    return story::is_about_party(story::parse_name(name).kind) ? std::max(value, others) : value;
  });
}

/// The least that would do, found by halving. `enough` does, and what the party has does not.
int least_amount(Situation situation, const Expression& condition, std::size_t name, int enough, int others) {
  int short_of = value_of_name(situation, condition.names()[name]);
  while (enough - short_of > 1) {
    const int middle = short_of + (enough - short_of) / 2;
    (holds_if_party_had(situation, condition, name, middle, others) ? enough : short_of) = middle;
  }
  return enough;
}

/// Those that would open the choice alone or, with none of that sort, those that it cannot do without.
void find_needs(Situation situation, const Expression& condition, ChoiceView& view) {
  constexpr int plenty = 1'000'000;
  for (const int others : {0, plenty}) {
    for (std::size_t at = 0; at < condition.names().size(); ++at) {
      const story::ConditionName name = story::parse_name(condition.names()[at]);
      const int owned = value_of_name(situation, condition.names()[at]);
      if (story::is_about_party(name.kind) && holds_if_party_had(situation, condition, at, plenty, others) &&
          !holds_if_party_had(situation, condition, at, owned, others))
        view.needs.push_back(
            {name.kind, std::string{name.subject}, least_amount(situation, condition, at, plenty, others)});
    }
    if (view.needs.empty()) continue;
    view.needs_any = others == 0;
    return;
  }
}

void weigh_chance(Situation situation, const story::Choice& choice, ChoiceView& view) {
  int chance = *choice.chance;
  for (const story::Bonus& bonus : choice.bonuses) {
    if (!story_holds(situation, bonus.condition)) continue;
    chance += bonus.percent;
    if (!view.hero && bonus.percent > 0) view.hero = hero_meeting(situation, bonus.condition);
  }
  // Never certain, so that the proof is right to follow both ways.
  view.chance = clamp_chance(chance);
}

MaybeRefusal weigh_cost(Situation situation, const story::Cost& cost, ChoiceView& view) {
  const State& state = situation.state;
  const std::vector<Hero>& heroes = state.party.heroes;
  view.gold_cost = capped(cost.gold + std::int64_t{cost.gold_per_depth} * state.depth);
  if (!cost.item.empty()) {
    view.item_cost = ItemId{cost.item};
    view.item_count = cost.count;
  }
  view.payer = view.hero.value_or(state.story.open->hero);
  if (cost.health > 0) {
    if (view.payer >= std::ssize(heroes)) return Refusal::too_hurt;
    view.health_cost = std::max(1, percent_of(heroes[view.payer].max_hit_points, cost.health));
    if (heroes[view.payer].hit_points <= view.health_cost) return Refusal::too_hurt;
  }
  if (view.gold_cost > state.party.gold) return Refusal::cannot_afford;
  if (view.item_cost && value_of_name(situation, "item." + cost.item) < cost.count)
    return Refusal::no_such_item;
  return std::nullopt;
}

/// Nothing if it is not shown.
std::optional<ChoiceView> view_of_choice(Situation situation, const story::Choice& choice, int place) {
  const State& state = situation.state;
  if (choice.is_once && state.story.spent.contains(choice_key(*state.story.open, place))) return std::nullopt;
  ChoiceView view{.command = {place}, .is_leave = choice.is_leave, .takes_answer = !choice.answers.empty()};
  const bool is_open = story_holds(situation, choice.condition);
  if (is_open) view.hero = hero_meeting(situation, choice.condition);
  if (choice.chance) weigh_chance(situation, choice, view);
  view.refusal = weigh_cost(situation, choice.cost, view);
  if (!is_open) {
    view.refusal = Refusal::choice_closed;
    view.needs_text = with_open_hero(state, choice.needs);
    if (choice.needs.empty()) find_needs(situation, choice.condition, view);
    if (choice.needs.empty() && view.needs.empty()) return std::nullopt;
  }
  if (view.refusal && choice.is_hidden) return std::nullopt;
  view.text = view.hero ? story::with_hero(choice.text, state.party.heroes[*view.hero].name)
                        : with_open_hero(state, choice.text);
  return view;
}

}  // namespace

std::string choice_key(const OpenEvent& open, int choice) {
  return fmt::format("choice {} {} {}", open.event, open.page, choice);
}

std::vector<ChoiceView> choices_in_view(Situation situation) {
  const story::Page& page = open_page(situation);
  const int count = static_cast<int>(page.choices.size());
  std::vector<ChoiceView> views;
  for (int place = 0; place < count; ++place) {
    if (auto view = view_of_choice(situation, page.choices[place], place)) views.push_back(*std::move(view));
  }
  const bool is_cornered =
      std::ranges::all_of(views, [](const ChoiceView& view) { return view.refusal || view.takes_answer; });
  const bool may_leave =
      open_event(situation).can_be_left && std::ranges::none_of(views, &ChoiceView::is_leave);
  if (count > 0 && (is_cornered || may_leave)) views.push_back({.command = {count}, .is_leave = true});
  return views;
}

EventView event_view(Situation situation) {
  const State& state = situation.state;
  const OpenEvent& open = *state.story.open;
  const story::Page& page = open_page(situation);
  EventView view{.event = open.event,
                 .page = open.page,
                 .title = open_event(situation).title,
                 .picture = page.picture,
                 .text = with_open_hero(state, page.lines[open.line].text),
                 .choices = choices_in_view(situation)};
  if (const story::Speaker* speaker = story::find_id(story_of(situation).speakers, page.speaker)) {
    view.speaker = speaker->name;
    view.speaker_picture = speaker->picture;
  } else if (page.speaker == story::hero_speaker && open.hero < std::ssize(state.party.heroes)) {
    view.speaking_hero = open.hero;
    view.speaker = state.party.heroes[open.hero].name;
    view.speaker_picture = "portraits/" + state.party.heroes[open.hero].portrait;
  }
  return view;
}

Choose answer_with(Situation situation, const ChoiceView& choice, std::string_view typed) {
  const story::Choice& asked = open_page(situation).choices.at(choice.command.choice);
  // The command holds the author's own answer, so that a replay is the same in every language.
  return {choice.command.choice,
          story::is_translated_answer(asked, typed) ? asked.answers.front() : std::string{typed}};
}

}  // namespace delvewick::game
