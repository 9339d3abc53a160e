#include <algorithm>

#include "engine/core/text.h"
#include "engine/story/story_text.h"
#include "game/rules/explore/action_effects.h"
#include "game/rules/powers/health.h"
#include "game/rules/queries/event_view.h"
#include "game/rules/queries/story_facts.h"
#include "game/rules/story/handlers.h"
#include "game/rules/story/pages.h"

namespace delvewick::game {
namespace {

std::optional<ChoiceView> view_at(Situation situation, int choice) {
  for (ChoiceView& view : choices_in_view(situation)) {
    if (view.command.choice == choice) return std::move(view);
  }
  return std::nullopt;
}

std::optional<Choose> way_to_leave(Situation situation) {
  for (const ChoiceView& view : choices_in_view(situation)) {
    if (view.is_leave) return view.command;
  }
  return std::nullopt;
}

void pay_for_choice(Play& play, const ChoiceView& view) {
  give_up_gold(play, view.gold_cost);
  if (view.item_cost) give_up_items(play, *view.item_cost, view.item_count);
  if (view.health_cost > 0) pay_hit_points(play, view.payer, view.health_cost);
}

void take_choice(Play& play, const story::Choice& choice, const ChoiceView& view, const std::string& answer) {
  StoryState& state = play.state.story;
  std::optional<bool> succeeded;
  if (view.chance) succeeded = play.state.streams.world.chance(*view.chance);
  if (view.takes_answer) succeeded = story::is_answer(choice.answers, answer);
  const bool is_wrong = view.takes_answer && !*succeeded;
  if (is_wrong ? choice.is_one_try : choice.is_once)
    state.spent.insert(choice_key(*state.open, view.command.choice));
  state.open->hero = view.hero.value_or(state.open->hero);
  play.emit(ChoiceMade{view.text, succeeded});
  pay_for_choice(play, view);
  if (is_wrong && choice.otherwise.empty()) return;
  follow_branches(play, succeeded.value_or(true) ? choice.then : choice.otherwise);
}

}  // namespace

MaybeRefusal check(Situation situation, const Choose& command) {
  if (open_page(situation).choices.empty())
    return command.choice == 0 ? MaybeRefusal{} : Refusal::no_such_choice;
  const std::optional<ChoiceView> view = view_at(situation, command.choice);
  if (!view) return Refusal::no_such_choice;
  if (view->refusal || !view->takes_answer) return view->refusal;
  const std::optional<int> length = printable_length(command.answer);
  return length && *length <= longest_answer && !trimmed(command.answer).empty() ? MaybeRefusal{}
                                                                                 : Refusal::bad_answer;
}

void perform(Play& play, const Choose& command) {
  const story::Page& page = open_page(play);
  if (page.choices.empty()) {
    turn_page(play);
  } else if (command.choice == std::ssize(page.choices)) {
    play.emit(ChoiceMade{});
    leave_event(play);
  } else {
    take_choice(play, page.choices[command.choice], *view_at(play, command.choice), command.answer);
  }
}

MaybeRefusal check(Situation situation, const SkipEvent&) {
  return open_page(situation).choices.empty() || way_to_leave(situation) ? MaybeRefusal{}
                                                                         : Refusal::must_choose;
}

void perform(Play& play, const SkipEvent&) {
  if (const std::optional<Choose> leave = way_to_leave(play)) perform(play, *leave);
  while (phase_of(play.state) == Phase::event && open_page(play).choices.empty()) turn_page(play);
}

MaybeRefusal check(Situation situation, const TalkTo& command) {
  return next_talk(situation, command.speaker) != nullptr ? MaybeRefusal{} : Refusal::nothing_to_say;
}

void perform(Play& play, const TalkTo& command) {
  open_story_event(play, *next_talk(play, command.speaker), town_depth);
}

}  // namespace delvewick::game
