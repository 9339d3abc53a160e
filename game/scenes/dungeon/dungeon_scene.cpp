#include "game/scenes/dungeon/dungeon_scene.h"

#include "engine/dungeon/painted_districts.h"
#include "game/content/ambience.h"
#include "game/rules/model/puzzle_changes.h"
#include "game/rules/queries/pursuit.h"
#include "game/scenes/context/preloading.h"
#include "game/scenes/dungeon/action_queue.h"
#include "game/scenes/dungeon/camera_tween.h"
#include "game/scenes/dungeon/camp_scene.h"
#include "game/scenes/dungeon/chest.h"
#include "game/scenes/dungeon/exploring_hud.h"
#include "game/scenes/dungeon/goal_moment.h"
#include "game/scenes/dungeon/map_scene.h"
#include "game/scenes/dungeon/party_view.h"
#include "game/scenes/dungeon/prompts.h"
#include "game/scenes/dungeon/puzzle_display.h"
#include "game/scenes/dungeon/travel.h"
#include "game/scenes/dungeon/traveller.h"
#include "game/scenes/dungeon/warnings.h"
#include "game/scenes/hud/banner.h"
#include "game/scenes/hud/hints.h"
#include "game/scenes/hud/story_notes.h"
#include "game/scenes/hud/title_card.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/party/waiting_choices.h"
#include "game/scenes/play/actions.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/play/tutorial.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/screen/screen.h"
#include "game/scenes/town/shop.h"

namespace delvewick::scenes {
namespace {

constexpr double fade_seconds = 0.35;
constexpr double after_fight_grace_seconds = 0.5;

view::Pose pose_of(const game::State& state) { return view::pose_at(state.cell, state.facing); }

class DungeonScene : public ScreenWith<PlayContext> {
 public:
  DungeonScene(PlayContext& context, SceneEntry entry)
      : ScreenWith{context},
        tween_{pose_of(context.state())},
        traveller_{context, [this](const game::Command& command) { run_command(command); }},
        fade_{entry == SceneEntry::arriving ? 1.0F : 0.0F} {
    if (entry == SceneEntry::arriving) {
      context.hud().banner = arrival_banner(context);
      context.hud().hint.reset();
    }
    if (entry == SceneEntry::from_a_fight) after_fight_grace_ends_ = context.now + after_fight_grace_seconds;
  }

  void resume() override {
    context().audio.set_music("");
    play_ambience();
    prepared_depth_ = 0;
    tween_.jump_to(pose_of(state()));
    const auto is_dead = [](const game::Hero& hero) { return hero.statuses.is_dead(); };
    if (std::ranges::any_of(state().party.heroes, is_dead)) offer_hint(context(), TutorialHint::death);
    if (state().chest) {
      open_chest(context());
    } else if (needs_healing()) {
      offer_hint(context(), TutorialHint::hurt);
    } else {
      offer_hint(context(), state().run_stats.fights == 0 ? TutorialHint::walk : TutorialHint::explore);
    }
  }

  void suspend() override {
    Screen::suspend();
    fade_ = 0;
    stop();
  }

  bool is_busy() const override {
    return tween_.is_moving() || traveller_.is_under_way() || goal_moment_ || ending_report_ || fade_ > 0 ||
           puzzle_.is_moving() || !queue_.is_idle() || context().now < after_fight_grace_ends_;
  }

  void update(double seconds) override {
    fade_ = std::max(0.0F, fade_ - static_cast<float>(seconds / fade_seconds));
    if (goal_moment_) {
      goal_moment_->advance(context().paced(seconds));
      if (!goal_moment_->is_over()) return;
      goal_moment_.reset();
    }
    if (painted_district_at(state().here().level, state().cell) != heard_district_) play_ambience();
    update_banner(context().hud().banner, seconds);
    if (!game::puzzle_visit(state())) update_asides(context().hud().asides, seconds);
    if (const int next = likeliest_next_depth(state()); next != std::exchange(prepared_depth_, next))
      prepare_depth(context().viewport, context().campaign(), next);
    // Animate faster while more input is queued.
    const double speed = context().settings.reduced_motion ? 1000 : 1 + static_cast<double>(queue_.waiting());
    tween_.advance(context().paced(seconds) * (traveller_.is_under_way() ? 2 * speed : speed));
    puzzle_.advance(context(), context().paced(seconds) * speed);
    if (tween_.is_moving()) return;
    if (std::exchange(is_caught_, false)) flash(palette::bad, 1);
    tween_.jump_to(pose_of(state()));
    if (ending_report_) {
      present_report(context(), *std::exchange(ending_report_, std::nullopt));
    } else if (const auto stalker = std::exchange(new_stalker_, std::nullopt)) {
      introduce_stalker(context(), *stalker);
    } else if (const auto action = queue_.next(context().now)) {
      perform(*action);
    } else if (traveller_.is_under_way()) {
      traveller_.advance();
    } else if (!is_busy()) {
      offer_new_choices(context());
    }
  }

 private:
  const game::State& state() const { return context().state(); }

  void play_ambience() {
    heard_district_ = painted_district_at(state().here().level, state().cell);
    context().audio.set_ambience(game::ambience_at(context().content(), state().here().level, state().cell));
  }

  bool needs_healing() const {
    return std::ranges::any_of(state().party.heroes, [](const game::Hero& hero) {
      return hero.hit_points * 2 < hero.max_hit_points;
    });
  }

  void stop() {
    queue_.clear();
    traveller_.stop();
  }

  // Returns whether the input goes on to do its usual work. A step does; a key that would open a screen only
  // skips.
  bool skip_goal_moment(const Input& input) {
    if (!is_fresh_press(input)) return false;
    goal_moment_.reset();
    const bool stays = !ending_report_;
    update(0);
    const auto action = context().settings.bindings.action_of(input, InputContext::exploring);
    return stays && is_on_top() && action && is_movement(*action);
  }

  void begin_goal_moment(CommandReport& report) {
    const auto taking = std::ranges::find_if(report.events, [](const game::Event& event) {
      const auto* noticed = event.find<game::Noticed>();
      return noticed != nullptr && noticed->sign == game::NoticeKind::goal_taken;
    });
    if (taking == report.events.end()) return;
    // It is heard at once, even if a fight follows and the rest of the report has to wait.
    announce(context(), *taking, report.heroes_before);
    report.events.erase(taking);
    goal_moment_.emplace(report.depth_before, report.cell_before, report.facing_before);
    // Presses that are already waiting skip it, like any others. A key that is only held does not.
    if (queue_.waiting() > 0) {
      goal_moment_.reset();
    } else {
      stop();
    }
  }

  bool intercept(const Input& input) override {
    if (goal_moment_ && !is<platform::Released>(input) && !skip_goal_moment(input)) return true;
    if (ending_report_) return true;
    if (const auto* released = std::get_if<platform::Released>(&input)) queue_.release(released->button);
    if (is<platform::FocusChanged>(input)) stop();
    if (is<platform::Clicked>(input)) traveller_.stop();
    const auto action = context().settings.bindings.action_of(input, InputContext::exploring);
    if (action == Action::designer) return false;
    // A trial's own keys come before these two, which are also in the list of actions.
    const bool gives_way = !action || action == Action::journal || action == Action::puzzle_hint;
    if (gives_way && context().designer.handle_input(input)) return true;
    if (!action) {
      open_numbered_sheet(context(), input);
    } else if (is_left_over_from_the_fight(input, *action)) {
      after_fight_grace_ends_ = context().now + after_fight_grace_seconds;
    } else {
      traveller_.stop();
      queue_.press(std::get<platform::Pressed>(input).button, *action, context().now);
      // Act at once, so that if this press opens a screen, the next press goes to that screen.
      if (!tween_.is_moving()) update(0);
    }
    return is<platform::Pressed>(input);
  }

  // A player who is tapping "repeat" as a fight ends must not open the party's sheet by accident.
  bool is_left_over_from_the_fight(const Input& input, Action action) const {
    if (context().now >= after_fight_grace_ends_ || is_movement(action)) return false;
    return context().settings.bindings.action_of(input, InputContext::fighting) >= Action::fight ||
           ui::nav_of(input) == ui::Nav::accept;
  }

  void go_back() override { queue_.tap(Action::actions); }

  void perform(Action action) {
    update_hint(context(), action);
    if (action != Action::turn_left && action != Action::turn_right) dismiss_banner(context().hud().banner);
    if (traveller_.answer(action) || context().navigator.open_screen_for(action)) return;
    const game::Destination stairs =
        action == Action::stairs_down ? game::Destination::way_down : game::Destination::way_up;
    const auto command = command_for(action, state().facing);
    if (action == Action::map) {
      context().push(map_scene(context(), [this](const game::Trip& trip) { traveller_.travel(trip); }));
    } else if (action == Action::actions) {
      open_action_list(context(), [this](Action chosen) { queue_.tap(chosen); });
    } else if (action == Action::equip_best) {
      perform_quick_action(context(), action);
    } else if (action == Action::puzzle_hint && game::puzzle_visit(state())) {
      puzzle_.give_hint(context());
    } else if (action == Action::puzzle_hint) {
      context().log(phrases()("refusal", game::Refusal::no_puzzle), palette::muted);
    } else if (action == Action::puzzle_bypass && !game::why_not(context().campaign(), *command)) {
      confirm(context(), phrases()("puzzle.force_question"), phrases()("action", action),
              [this] { run_command(game::BypassPuzzle{}); });
    } else if (action == Action::camp) {
      open_camp(context(), [this] { run_command(game::Camp{}); });
    } else if (action == Action::explore) {
      traveller_.explore();
    } else if ((action == Action::stairs_down || action == Action::stairs_up) &&
               game::why_not(context().campaign(), *command) == game::Refusal::no_stairs &&
               game::knows_of(context().campaign(), stairs)) {
      traveller_.start({stairs});
    } else if (const auto side = action == Action::use ? side_to_use(context().campaign()) : std::nullopt) {
      run_command(game::Face{*side});
      run_command(game::Use{});
    } else if (command) {
      run_command(*command);
    }
  }

  void run_command(const game::Command& command) {
    const std::optional<game::PuzzleVisit> visit = game::puzzle_visit(state());
    std::optional<CommandReport> report = try_command(context(), command);
    if (!report) {
      traveller_.stop();
      if (const auto* step = command.find<game::Step>()) tween_.bump(step->way);
      return;
    }
    tween_.follow(report->events);
    follow_puzzle(visit, report->events);
    begin_goal_moment(*report);
    const bool stays = !changes_scene(context(), *report);
    const std::string wound = traveller_.is_under_way() && stays ? injury_message(context(), *report) : "";
    if (traveller_.is_under_way() && is_eventful(context(), report->events, traveller_.is_attacking()))
      traveller_.stop();
    if (report->has<game::TrapSprung, game::Teleported, game::FoundLocked, game::FoundOneWay>()) stop();
    heed_warnings(report->events);
    if (report->has<game::Damaged>()) flash(palette::bad, 0.35F);
    if (report->has<game::Teleported>()) flash(palette::magic, 1);
    if (report->has<game::Camped>()) flash(rgb(0), 2);
    if (report->has<game::Stepped>() && state().depth != game::town_depth && has_way_to_stairs())
      offer_hint(context(), TutorialHint::stairs);
    if (report->has<game::TraderGreeted>()) open_shop(context());
    // Finish the step's animation before the fight opens.
    if (!stays && (goal_moment_ || report->depth_before == state().depth)) {
      ending_report_ = std::move(report);
    } else {
      present_report(context(), *std::move(report));
    }
    if (!wound.empty()) traveller_.stop(wound);
  }

  // They may have been seen through bars, or across water.
  bool has_way_to_stairs() const {
    return game::knows_of(context().campaign(), game::Destination::way_down) &&
           game::planned_step(context().campaign(), {game::Destination::way_down});
  }

  // Steps that were queued before the warning would walk straight into the blow.
  void heed_warnings(const game::Events& events) {
    if (game::phase_of(state()) == game::Phase::exploring &&
        game::is_roof_falling(context().campaign(), state().cell + state().facing))
      queue_.clear();
    for (const game::Event& event : events) {
      const auto* acted = event.find<game::StalkerActed>();
      if (acted == nullptr) continue;
      if (acted->act == game::StalkerAct::met || acted->act == game::StalkerAct::warns) stop();
      if (acted->act == game::StalkerAct::met && !context().settings.monsters_met.contains(acted->kind.name))
        new_stalker_ = acted->kind;
    }
  }

  void follow_puzzle(const std::optional<game::PuzzleVisit>& before, const game::Events& events) {
    puzzle_.follow(context(), before, events);
    for (const game::Event& event : events) {
      const auto* changed = event.find<game::PuzzleChanged>();
      if (changed == nullptr) continue;
      if (changed->change == game::PuzzleChange::reset) flash(rgb(0), 1);
      if (changed->change == game::PuzzleChange::caught) is_caught_ = true;
    }
    // A key that is held must not carry the party on into the room, or make a second move in it.
    const auto is_move = [](const game::Event& event) {
      return is<game::PuzzleChanged, game::Slid, game::SentinelMoved>(event);
    };
    if (std::ranges::any_of(events, is_move)) queue_.release_all();
    if (is_caught_) stop();
  }

  void use_puzzle_part(Cell cell) {
    const std::optional<game::PuzzleVisit> visit = game::puzzle_visit(state());
    if (!visit) return;
    if (cell != state().cell) {
      traveller_.start({game::Destination::cell, cell}, [this, cell] { use_puzzle_part(cell); });
      return;
    }
    run_command(game::Face{game::facing_for_own_part(*visit, state().facing)});
    run_command(game::Use{});
  }

  // A click on the room's map: it uses the party's own cell, walks to one that it can, and else heads that
  // way.
  void choose_puzzle_cell(Cell cell) {
    const std::optional<game::PuzzleVisit> visit = game::puzzle_visit(state());
    if (!visit || tween_.is_moving()) return;
    const Cell gap = cell - state().cell;
    const auto* const way =
        std::ranges::find(direction_offsets, Cell{std::clamp(gap.x, -1, 1), std::clamp(gap.y, -1, 1)});
    if (gap == Cell{}) {
      use_puzzle_part(cell);
    } else if (way == direction_offsets.end() || game::plain_step_towards(*visit, cell)) {
      traveller_.start({game::Destination::cell, cell});
    } else {
      const Direction heading = directions[way - direction_offsets.begin()];
      run_command(game::Face{heading});
      run_command(game::Step{heading});
    }
  }

  void flash(Color color, float strength) {
    if (context().settings.reduced_motion) return;
    fade_color_ = color;
    fade_ = strength;
  }

  bool has_a_view() const { return context().session().campaign && state().depth != game::town_depth; }

  void compose_scenery(const ui::Painter& painter) override {
    if (goal_moment_ && context().session().campaign) {
      goal_moment_->draw_view(context(), painter.canvas());
      return;
    }
    if (!has_a_view() || painter.canvas().is_dry()) return;
    PartyView party_view{context().campaign()};
    party_view.set_puzzle_motion(puzzle_.motion());
    party_view.draw_view(context(), context().viewport, painter.canvas(), puzzle_.gazing(tween_.pose()),
                         tween_.swings());
  }

  void compose(ui::Widgets& widgets) override {
    if (goal_moment_ && context().session().campaign) {
      goal_moment_->draw_words(context(), widgets);
      return;
    }
    if (!has_a_view()) return;
    platform::Canvas& canvas = widgets.canvas();
    PartyView party_view{context().campaign(), context().session().shows_whole_map};
    party_view.set_puzzle_motion(puzzle_.motion());
    if (fade_ > 0) canvas.fill(canvas.bounds(), ui::faded(fade_color_, fade_));
    draw_exploring_hud(context(), widgets,
                       {.party_view = party_view,
                        .puzzle = puzzle_,
                        .handlers = {[this](Action action) { queue_.tap(action); },
                                     [this](Cell cell) { choose_puzzle_cell(cell); },
                                     [this](Cell cell) { use_puzzle_part(cell); }},
                        .offers = traveller_.offers(),
                        .take_offer = [this](int index) { traveller_.take_offer(index); },
                        .go_to =
                            [this](const Target& target) {
                              dismiss_banner(context().hud().banner);
                              traveller_.go_to(target);
                            },
                        .pose = tween_.pose(),
                        .takes_input = is_on_top() && !ending_report_,
                        .is_walking = tween_.is_moving()});
  }

  ActionQueue queue_;
  CameraTween tween_;
  Traveller traveller_;
  PuzzleDisplay puzzle_;
  /// The sentinel is on its way, and the screen flashes as it arrives.
  bool is_caught_ = false;
  std::optional<GoalMoment> goal_moment_;
  /// One to explain as soon as the camera stops.
  std::optional<game::MonsterId> new_stalker_;
  /// The report that ends this scene, held back until the camera stops.
  std::optional<CommandReport> ending_report_;
  double after_fight_grace_ends_ = 0;
  float fade_;
  /// The painted district whose ambience is playing, or empty.
  std::string heard_district_;
  int prepared_depth_ = 0;
  Color fade_color_ = rgb(0);
};

}  // namespace

ScenePointer dungeon_scene(PlayContext& context, SceneEntry entry) {
  return std::make_unique<DungeonScene>(context, entry);
}

}  // namespace delvewick::scenes
