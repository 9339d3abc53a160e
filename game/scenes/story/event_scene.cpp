#include "game/scenes/story/event_scene.h"

#include <algorithm>

#include "game/content/ambience.h"
#include "game/scenes/hud/banner.h"
#include "game/scenes/hud/panels.h"
#include "game/scenes/hud/party_cards.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/screen.h"
#include "game/scenes/screen/text_entry.h"
#include "game/scenes/story/choice_words.h"
#include "game/scenes/story/event_panel.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

// A choice cannot be taken for this long, so that a press meant for the page before does not make it.
constexpr double page_fade_seconds = 0.3;

class EventScene : public ScreenWith<PlayContext> {
 public:
  /// With a `place`, it lies over another screen of the town.
  EventScene(PlayContext& context, std::string place, DrawView draw_view)
      : ScreenWith{context}, place_{std::move(place)}, draw_view_{std::move(draw_view)} {
    turn_page();
  }

  void resume() override {
    const game::State& state = context().state();
    context().audio.set_music(is_in_town() ? "town" : "");
    if (is_in_town()) {
      context().audio.set_ambience("");
      return;
    }
    context().audio.set_ambience(game::ambience_at(context().content(), state.here().level, state.cell));
  }

  bool is_busy() const override { return age_ < page_fade_seconds; }
  void update(double seconds) override { age_ += seconds; }

 private:
  bool is_in_town() const { return context().state().depth == game::town_depth; }
  // Scenes change between frames, so this one may be drawn once more after its event.
  bool is_open() const {
    return context().session().campaign && context().campaign().phase() == game::Phase::event;
  }

  void turn_page() {
    page_ = game::event_view(context().campaign());
    // The game's own way out is the Back button.
    can_leave_ = std::ranges::any_of(page_.choices, &game::ChoiceView::is_leave);
    has_choices_ = !page_.choices.empty();
    if (page_.choices.size() > 1)
      std::erase_if(page_.choices, [](const game::ChoiceView& choice) { return choice.text.empty(); });
    age_ = 0;
    controls().focus({"choice", first_usable(choices())});
  }

  void run(const game::Command& command) {
    std::optional<CommandReport> report = try_command(context(), command);
    if (!report) return;
    context().clear_outcomes();
    const bool goes_on = is_open() && !report->has<game::FightBegan, game::Arrived>();
    const bool comes_back = !place_.empty() && context().campaign().phase() == game::Phase::town;
    if (!goes_on && !comes_back) {
      present_report(context(), *std::move(report));
      return;
    }
    for (const game::Event& event : report->events) announce(context(), event, report->heroes_before);
    goes_on ? turn_page() : context().pop();
  }

  void choose(const game::ChoiceView& choice) {
    if (is_busy()) return;
    if (!choice.takes_answer) {
      run(choice.command);
      return;
    }
    enter_text(context(), label_of(choice), "", game::longest_answer,
               [this, choice](const std::string& typed) {
                 if (!typed.empty()) run(game::answer_with(context().campaign(), choice, typed));
               });
  }

  std::string label_of(const game::ChoiceView& choice) const {
    return choice.text.empty() ? phrases()("story.leave") : choice.text;
  }

  std::vector<Choice> choices() {
    if (!has_choices_) {
      return {{.label = phrases()("story.go_on"),
               .action = [this] { run(game::Choose{}); },
               .key = ui::nav_label(ui::Nav::accept, context().device)}};
    }
    std::vector<Choice> list;
    list.reserve(page_.choices.size());
    for (const game::ChoiceView& choice : page_.choices) {
      const std::string terms =
          terms_of_choice({phrases(), context().content(), context().state().party.heroes}, choice);
      list.push_back({.label = label_of(choice),
                      .action = [this, choice] { choose(choice); },
                      .detail = terms,
                      .icon = choice.hero ? portrait_of(context().state().party.heroes[*choice.hero]) : "",
                      .key = ui::number_label(static_cast<int>(list.size()), context().device),
                      .refusal = choice.refusal ? terms : ""});
    }
    return list;
  }

  bool can_skip() const { return !has_choices_ || can_leave_; }

  void go_back() override {
    if (can_skip()) {
      run(game::SkipEvent{});
    } else {
      context().navigator.open_screen_for(Action::menu);
    }
  }

  std::vector<Choice> shortcuts() {
    const std::string back = ui::nav_label(ui::Nav::back, context().device);
    const auto opening = [&](Action action, std::string key) {
      return Choice{.label = phrases()("action", action),
                    .action = [this, action] { context().navigator.open_screen_for(action); },
                    .key = std::move(key)};
    };
    std::vector<Choice> list;
    if (can_skip()) {
      list.push_back({.label = phrases()(has_choices_ ? "story.leave" : "story.skip"),
                      .action = [this] { go_back(); },
                      .key = back});
    }
    const bool by_pad = context().device == platform::Device::gamepad;
    list.push_back(
        opening(Action::journal, context().prompt_for(by_pad ? Action::actions : Action::journal)));
    const std::string menu = context().prompt_for(Action::menu);
    list.push_back(opening(Action::menu, can_skip() && menu == back ? "" : menu));
    return list;
  }

  bool intercept(const Input& input) override {
    if (!is_open()) return true;
    if (const auto number = ui::numbered_choice(input); number && *number < std::ssize(page_.choices)) {
      controls().focus({"choice", *number});
      if (!page_.choices[*number].refusal) choose(game::ChoiceView{page_.choices[*number]});
      return true;
    }
    if (ui::nav_of(input)) return false;
    const auto action = context().settings.bindings.action_of(input, InputContext::exploring);
    // A gamepad has no button of its own for the journal, and no list of actions here.
    if (action == Action::journal || action == Action::actions)
      return context().navigator.open_screen_for(Action::journal);
    constexpr std::array screens{Action::menu,    Action::stats,      Action::help,
                                 Action::history, Action::bug_report, Action::quit};
    return action && std::ranges::count(screens, *action) > 0 && context().navigator.open_screen_for(*action);
  }

  void compose_scenery(const ui::Painter& painter) override {
    platform::Canvas& canvas = painter.canvas();
    if (!context().session().campaign || canvas.is_dry()) return;
    if (is_backdrop(page_.picture)) {
      painter.backdrop(canvas.bounds(), page_.picture);
    } else if (const game::Outline& outline = context().content().outline;
               is_in_town() && !outline.has_town) {
      painter.backdrop(canvas.bounds(), "screens/" + outline.victory_picture.value());
    } else if (is_in_town() || !draw_view_) {
      painter.backdrop(canvas.bounds(), place_.empty() ? "screens/town" : place_);
    } else {
      draw_view_(canvas);
    }
  }

  void compose(ui::Widgets& widgets) override {
    if (!is_open()) return;
    const Rect screen = widgets.canvas().bounds();
    draw_vignette(widgets.canvas());
    if (!has_choices_) {
      widgets.controls().add(
          {.id = {"page"}, .area = screen, .activate = [this] { run(game::Choose{}); }, .focusable = false});
    }
    const Rect strip = party_strip(screen);
    draw_party(
        context(), widgets, strip, context().state().party.heroes,
        {.lit = page_.speaking_hero, .choose = [this](int hero) { open_hero_sheet(context(), hero); }});
    const bool has_price = std::ranges::any_of(
        page_.choices, [](const game::ChoiceView& choice) { return choice.gold_cost > 0; });
    draw_event_panel(widgets, {.page = page_,
                               .outcomes = context().hud().outcomes,
                               .choices = choices(),
                               .shortcuts = shortcuts(),
                               .status = has_price ? gold_text(context()) : "",
                               .strength = context().settings.reduced_motion
                                               ? 1
                                               : static_cast<float>(0.2 + age_ / page_fade_seconds)});
  }

  std::string place_;
  DrawView draw_view_;
  game::EventView page_;
  bool has_choices_ = false;
  bool can_leave_ = false;
  double age_ = 0;
};

}  // namespace

ScenePointer event_scene(PlayContext& context, SceneEntry entry, DrawView draw_view) {
  // The page shows the spoils of a fight or a chest. An arrival's banner waits until the event is over.
  context.hud().banner.reset();
  if (entry == SceneEntry::arriving && context.state().depth != game::town_depth)
    context.hud().banner = arrival_banner(context);
  return std::make_unique<EventScene>(context, "", std::move(draw_view));
}

void talk_to(PlayContext& context, const std::string& keeper, std::string backdrop) {
  std::optional<CommandReport> report = try_command(context, game::TalkTo{keeper});
  if (!report) return;
  if (context.campaign().phase() != game::Phase::event) {
    present_report(context, *std::move(report));
    return;
  }
  for (const game::Event& event : report->events) announce(context, event, report->heroes_before);
  context.push(std::make_unique<EventScene>(context, std::move(backdrop), DrawView{}));
}

}  // namespace delvewick::scenes
