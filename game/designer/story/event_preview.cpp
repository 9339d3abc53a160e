#include "game/designer/story/event_preview.h"

#include <algorithm>
#include <array>

#include "engine/core/text.h"
#include "engine/story/condition_names.h"
#include "engine/story/known_ids.h"
#include "engine/story/page_graph.h"
#include "engine/ui/style.h"
#include "game/content/story_ids.h"
#include "game/designer/editing/reshaping.h"

#include "game/designer/story/assumptions.h"
#include "game/rules/new_game.h"
#include "game/rules/queries/story_facts.h"
#include "game/rules/rules.h"
#include "game/rules/story/finish.h"
#include "game/rules/story/pages.h"
#include "game/scenes/story/choice_words.h"
#include "game/scenes/words/narration.h"

namespace delvewick::designer {
namespace {

game::State preview_start(const game::World& world, int depth) {
  game::State state = game::new_state(world.content, "preview", {});
  if (depth == game::town_depth) return state;
  Level room = at_depth(blank_level(), depth);
  room.theme = game::theme_at(world.content, depth).id.name;
  game::outfit_for_depth(world, state, depth);
  game::place_party_on(world, state, std::move(room));
  return state;
}

/// Whether a sign of comparison stands beside the name.
bool is_compared_in(const Expression& condition, const std::string& name) {
  std::string text = plain_name(condition.text());
  std::erase(text, ' ');
  return std::ranges::any_of(std::string_view{"<=>!"}, [&](char sign) {
    return text.find(name + sign) != std::string::npos ||
           (sign != '!' && text.find(sign + name) != std::string::npos);
  });
}

class PreviewRun {
 public:
  PreviewRun(const game::World& world, game::State state, const scenes::Phrases& phrases)
      : world_{&world}, state_{std::move(state)}, phrases_{&phrases} {}

  void take(const PreviewStep& step) {
    if (step.kind == PreviewStep::Kind::assume) {
      suppose(step);
      return;
    }
    const game::State before = state_;
    game::Events events;
    if (step.kind == PreviewStep::Kind::open) events = open(step);
    if (step.kind == PreviewStep::Kind::choose) events = choose(step);
    if (step.kind == PreviewStep::Kind::fight) events = end_fight(step.succeeds);
    for (const game::Event& event : events) tell(event, before);
    tell_of_flags(before);
  }

  EventPreview result() && {
    if (const auto& open = state_.story.open) {
      const story::StoryEvent& event = game::open_event(now());
      preview_.event = event.id;
      preview_.page = story::place_in(event.pages, game::open_page(now()));
      if (!open->is_fighting) preview_.view = game::event_view(now());
    }
    if (preview_.view) {
      for (const game::ChoiceView& choice : preview_.view->choices)
        preview_.terms.push_back(
            scenes::terms_of_choice({*phrases_, world_->content, state_.party.heroes}, choice));
    }
    preview_.is_game_over = state_.ending.has_value();
    preview_.ending = game::story_ending(now());
    preview_.can_start_again = !met_.empty() && game::can_start(now(), *met_.front());
    for (const story::StoryEvent* event : met_) list_values_read_by(*event);
    return std::move(preview_);
  }

 private:
  game::Situation now() const { return {world_->content, state_}; }

  void meet(const std::string& id) {
    const story::StoryEvent* event = story::find_id(world_->content.story->events, id);
    if (event != nullptr && std::ranges::count(met_, event) == 0) met_.push_back(event);
  }

  void suppose(const PreviewStep& step) {
    // The story may have lost what the name is about since the step was taken.
    story::KnownIds ids = game::game_ids(world_->content);
    ids.add_all_of(*world_->content.story);
    const Result<Expression> name = Expression::parse(step.text, "flag");
    if (!name || ids.fault_of(*name)) return;
    assume(world_->content, state_, step.text, step.number);
    if (game::phase_of(state_) != game::Phase::event) return;
    const std::vector<story::Line>& lines = game::open_page(now()).lines;
    state_.story.open->line = story::place_in(lines, *game::first_line(now(), lines));
  }

  game::Events open(const PreviewStep& step) {
    const story::StoryEvent* event = story::find_id(world_->content.story->events, step.text);
    if (event == nullptr || state_.story.open || state_.ending || step.number >= std::ssize(event->pages))
      return {};
    meet(event->id);
    preview_.could_start = step.number > 0 || game::can_start(now(), *event);
    game::Play play{*world_, state_};
    if (step.number == 0) {
      game::open_story_event(play, *event, state_.depth);
    } else {
      state_.story.seen.push_back({event->id});
      state_.story.open = game::OpenEvent{.event = event->id, .depth = state_.depth};
      game::follow_branches(play, std::array{story::Branch{{}, step.number}});
    }
    return game::finish_command(play);
  }

  game::Events choose(const PreviewStep& step) {
    if (game::phase_of(state_) != game::Phase::event) return {};
    for (const game::ChoiceView& view : game::choices_in_view(now())) {
      if (view.command.choice != step.number || !view.chance) continue;
      // Throws the dice until the next throw is the one that was asked for.
      Random& dice = state_.streams.world;
      while (Random{dice}.chance(*view.chance) != step.succeeds) dice.chance(*view.chance);
    }
    return game::run_command(*world_, state_, game::Choose{step.number, step.text}).value_or(game::Events{});
  }

  game::Events end_fight(bool is_won) {
    if (!state_.story.open || !state_.story.open->is_fighting) return {};
    preview_.log.push_back({is_won ? "The party wins the fight." : "The party runs.", ui::palette::gold});
    state_.fight.reset();
    state_.story.open->has_won = is_won;
    game::Play play{*world_, state_};
    return game::finish_command(play);
  }

  void tell(const game::Event& event, const game::State& before) {
    if (const auto* shown = event.find<game::PageShown>()) {
      meet(shown->event);
      return;
    }
    if (const auto* made = event.find<game::ChoiceMade>(); made != nullptr && !made->text.empty())
      preview_.log.push_back({"» " + made->text, ui::palette::gold});
    std::ranges::move(scenes::narrate({*phrases_, world_->content, before.party.heroes}, event),
                      std::back_inserter(preview_.log));
  }

  void tell_of_flags(const game::State& before) {
    std::set<std::string> flags;
    for (const story::StoryEvent* event : met_) {
      for (const story::Page& page : event->pages) {
        for (const TriggerAction& action : page.actions) {
          if (changes_flag(action.verb)) flags.insert(action.text);
        }
      }
    }
    for (const std::string& flag : flags) {
      const int value = game::value_of_name(now(), flag);
      if (value == game::value_of_name({world_->content, before}, flag)) continue;
      preview_.log.push_back(
          {fmt::format("The flag '{}' is {}.", flag,
                       value > 1 ? std::to_string(value) : std::string{on_or_off(value > 0)}),
           ui::palette::magic});
    }
  }

  void list_value(const std::string& name, bool is_compared) {
    using enum story::NameKind;
    const story::NameKind kind = story::parse_name(name).kind;
    constexpr std::array numbers{best, gold, wipes, fallen, health, depth, deepest};
    constexpr std::array counts{flag, race, hero_class, item};
    constexpr std::array fixed{fallen, district, theme, depth};
    const bool is_tick =
        std::ranges::count(numbers, kind) == 0 && (!is_compared || std::ranges::count(counts, kind) == 0);
    const auto listed = std::ranges::find(preview_.values, name, &PreviewValue::name);
    if (listed == preview_.values.end()) {
      preview_.values.push_back(
          {name, game::value_of_name(now(), name), is_tick, std::ranges::count(fixed, kind) == 0});
    } else {
      listed->is_tick = listed->is_tick && is_tick;
    }
  }

  void list_values_read_by(const story::StoryEvent& event) {
    const auto list = [&](const Expression& condition) {
      for (const std::string& name : condition.names()) list_value(name, is_compared_in(condition, name));
    };
    story::for_each_deciding_condition(event, list);
    for (const story::Page& page : event.pages) {
      std::ranges::for_each(page.lines, list, &story::Line::condition);
      for (const story::Choice& choice : page.choices) {
        std::ranges::for_each(choice.bonuses, list, &story::Bonus::condition);
        if (choice.cost.gold > 0 || choice.cost.gold_per_depth > 0) list_value("gold", true);
        if (!choice.cost.item.empty()) list_value("item." + choice.cost.item, choice.cost.count > 1);
      }
    }
  }

  const game::World* world_;
  game::State state_;
  const scenes::Phrases* phrases_;
  /// The event that was opened, then those that it led to.
  std::vector<const story::StoryEvent*> met_;
  EventPreview preview_;
};

}  // namespace

EventPreview EventPreviewer::play(std::span<const PreviewStep> steps, int depth,
                                  const scenes::Phrases& phrases) {
  if (!start_ || start_->depth != depth) start_ = preview_start(world_, depth);
  PreviewRun run{world_, *start_, phrases};
  for (const PreviewStep& step : steps) run.take(step);
  return std::move(run).result();
}

}  // namespace delvewick::designer
