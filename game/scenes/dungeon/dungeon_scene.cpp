#include "game/scenes/dungeon/dungeon_scene.h"

#include "game/scenes/dungeon/action_queue.h"
#include "game/scenes/dungeon/dungeon_actions.h"
#include "game/scenes/dungeon/glide.h"
#include "game/scenes/dungeon/map_scene.h"
#include "game/scenes/dungeon/outlook.h"
#include "game/scenes/dungeon/travel.h"
#include "game/scenes/hud/panels.h"
#include "game/scenes/hud/party_cards.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/shell/flow.h"
#include "game/scenes/shell/viewport.h"
#include "game/scenes/town/shop.h"

namespace delvewick::scenes {
namespace {

constexpr double fade_seconds = 0.35;
constexpr double log_seconds = 14;

view::Pose pose_of(const game::State& state) { return view::pose_at(state.cell, state.facing); }

class DungeonScene : public Screen {
 public:
  DungeonScene(Stage& stage, Entry entry)
      : Screen{stage}, glide_{pose_of(stage.state())}, veil_{entry == Entry::arriving ? 1.0F : 0.0F} {}

  void resume() override {
    stage().audio.set_music("");
    stage().audio.set_ambience(state().here().level.theme);
    stage().viewport.prepare(game::theme_at(stage().content(), state().depth + 1).id.name);
    glide_.jump_to(pose_of(state()));
    if (state().chest) {
      open_chest(stage());
    } else if (needs_healing()) {
      hint(stage(), "hurt");
    } else {
      hint(stage(), state().tally.fights == 0 ? "walk" : "explore");
    }
  }

  void suspend() override {
    Screen::suspend();
    stop();
  }

  bool is_busy() const override {
    return glide_.is_moving() || trip_ || ending_report_ || veil_ > 0 || !queue_.is_idle();
  }

  void update(double seconds) override {
    veil_ = std::max(0.0F, veil_ - static_cast<float>(seconds / fade_seconds));
    // The animation hurries when the player is ahead of it.
    const double hurry = stage().settings.reduced_motion ? 1000 : 1 + static_cast<double>(queue_.waiting());
    glide_.advance(stage().paced(seconds) * (trip_ ? 2 * hurry : hurry));
    if (glide_.is_moving()) return;
    glide_.jump_to(pose_of(state()));
    if (ending_report_) {
      conclude(stage(), *std::exchange(ending_report_, std::nullopt));
    } else if (const auto action = queue_.next(stage().now)) {
      perform(*action);
    } else if (trip_) {
      travel();
    }
  }

 private:
  const game::State& state() const { return stage().state(); }

  bool needs_healing() const {
    return std::ranges::any_of(state().party.heroes, [](const game::Hero& hero) {
      return hero.hit_points * 2 < hero.max_hit_points;
    });
  }

  void stop() {
    queue_.clear();
    trip_.reset();
  }

  bool intercept(const Input& input) override {
    if (ending_report_) return true;
    if (const auto* released = std::get_if<platform::Released>(&input)) queue_.release(released->button);
    if (is<platform::FocusChanged>(input)) stop();
    if (is<platform::Clicked>(input)) trip_.reset();
    const auto action = stage().settings.bindings.action_of(input, Context::exploring);
    if (action == Action::designer) return false;
    if (!action && stage().designer.hears(input)) return true;
    if (action) {
      trip_.reset();
      queue_.press(std::get<platform::Pressed>(input).button, *action, stage().now);
      // At once, so that a press which opens a screen is followed by presses for that screen.
      if (!glide_.is_moving()) update(0);
    }
    return is<platform::Pressed>(input);
  }

  void go_back() override { queue_.tap(Action::actions); }

  void perform(Action action) {
    if (open_screen_for(stage(), action)) return;
    const auto stairs = action == Action::stairs_down ? known_way_down(state()) : known_way_up(state());
    const auto command = command_for(action, state().facing);
    if (action == Action::map) {
      stage().scenes.push(map_scene(stage(), [this](Cell goal) { set_out({goal}); }));
    } else if (action == Action::actions) {
      open_action_list(stage(), [this](Action chosen) { queue_.tap(chosen); });
    } else if (action == Action::explore) {
      set_out({});
    } else if ((action == Action::stairs_down || action == Action::stairs_up) && stairs &&
               game::why_not(stage().campaign(), *command) == game::Refusal::no_stairs) {
      set_out({stairs});
    } else if (command) {
      carry_out(*command);
    }
  }

  void carry_out(const game::Command& command) {
    std::optional<Report> report = attempt(stage(), command);
    if (!report) {
      trip_.reset();
      if (const auto* step = std::get_if<game::Step>(&command)) glide_.bump(step->way);
      return;
    }
    glide_.follow(report->events);
    if (is_eventful(report->events)) trip_.reset();
    if (report->has<game::TrapSprung, game::Teleported, game::FoundLocked, game::FoundOneWay>()) stop();
    if (report->has<game::Damaged>()) flash(palette::bad, 0.35F);
    if (report->has<game::Teleported>()) flash(palette::magic, 1);
    if (report->has<game::TraderGreeted>()) open_shop(stage());
    // A step into a fight is seen to its end first.
    if (changes_scene(stage(), *report) && report->depth_before == state().depth) {
      ending_report_ = std::move(report);
    } else {
      conclude(stage(), *std::move(report));
    }
  }

  void flash(Color color, float strength) {
    if (stage().settings.reduced_motion) return;
    veil_color_ = color;
    veil_ = strength;
  }

  void set_out(Trip trip) {
    if (next_step(state(), trip)) {
      trip_ = trip;
    } else {
      stage().log(phrases()(trip.goal ? "map.no_route" : "map.all_explored"), palette::muted);
    }
  }

  void travel() {
    const std::optional<Direction> way = next_step(state(), *trip_);
    if (!way) {
      trip_.reset();
      return;
    }
    const int sights_before = sights_noticed(stage().campaign());
    if (*way != state().facing) carry_out(game::Face{*way});
    carry_out(game::Step{*way});
    if (state().depth != game::town_depth && sights_noticed(stage().campaign()) > sights_before)
      trip_.reset();
  }

  void compose(ui::Widgets& widgets) override {
    if (!stage().session().campaign || state().depth == game::town_depth) return;
    platform::Canvas& canvas = widgets.canvas();
    const Outlook outlook{stage().campaign()};
    outlook.draw_view(stage(), canvas, glide_.pose(), glide_.swings());
    if (veil_ > 0) canvas.fill(canvas.bounds(), ui::faded(veil_color_, veil_));
    draw_shade(canvas);
    draw_header(stage(), widgets, state().depth);
    draw_compass(stage(), widgets, glide_.pose().angle);
    draw_supplies(stage(), widgets);
    const Rect minimap = draw_minimap(stage(), widgets, outlook.map(glide_.pose()));
    widgets.controls().add(
        {.id = {"minimap"}, .area = minimap, .activate = tapping(Action::map), .focusable = false});

    const Rect strip = party_strip(canvas.bounds());
    draw_party(stage(), widgets, strip, state().party.heroes,
               {.choose = [this](int hero) { open_hero_sheet(stage(), hero); }});
    draw_log(stage(), widgets, {strip.x + 6, strip.y - 170, 430, 140}, log_seconds);
    if (!is_on_top()) return;
    draw_prompt(widgets, {strip.centre().x, strip.y - 56});
    draw_shortcuts(widgets, {minimap.x + 30, minimap.bottom() + 8, minimap.width - 30, 0});
    if (stage().device == platform::Device::mouse)
      draw_compass_pad(widgets, {strip.right() - 144, strip.y - 122, 144, 94});
  }

  std::function<void()> tapping(Action action) {
    return [this, action] { queue_.tap(action); };
  }

  void draw_prompt(const ui::Widgets& widgets, Point middle) {
    const auto usage = stage().campaign().phase() == game::Phase::exploring
                           ? game::use_here(stage().campaign())
                           : std::nullopt;
    if (!usage || glide_.is_moving()) return;
    const Choice prompt{.label = phrases()("usage", *usage),
                        .action = tapping(Action::use),
                        .key = stage().key_for(Action::use)};
    const Rect area = Rect::around(middle, widgets.shortcut_width(prompt) + 16, 40);
    widgets.panel(area);
    widgets.shortcut({"prompt"}, area.inset(5), prompt);
  }

  void draw_shortcuts(const ui::Widgets& widgets, Rect column) {
    for (const Action action :
         {Action::explore, Action::search, Action::inventory, Action::actions, Action::menu}) {
      const Rect row = column.cut_top(27, 2);
      widgets.canvas().fill(row, palette::ink.with_alpha(190));
      widgets.shortcut(
          {"shortcut", static_cast<int>(action)}, row,
          {.label = phrases()("action", action), .action = tapping(action), .key = stage().key_for(action)});
    }
  }

  void draw_compass_pad(const ui::Widgets& widgets, Rect area) {
    using enum Action;
    constexpr std::array pad{turn_left, forward, turn_right, step_left, back, step_right};
    constexpr std::array<Point, 6> arrows{{{-9, 0}, {0, -11}, {9, 0}, {-11, 0}, {0, 11}, {11, 0}}};
    for (int index = 0; index < std::ssize(pad); ++index) {
      const Rect key = area.row(index / 3, 2, 4).column(index % 3, 3, 4);
      widgets.panel(key);
      widgets.shortcut({"pad", index}, key.inset(3), {.action = tapping(pad[index])});
      const bool turns = pad[index] == turn_left || pad[index] == turn_right;
      const Point tip = key.centre() + (turns ? Point{arrows[index].x / 2, -5} : Point{});
      widgets.arrow(tip, arrows[index], palette::gold);
      if (!turns) continue;
      const Point elbow = tip - arrows[index] * 1.4F;
      widgets.canvas().line(tip, elbow, palette::gold, 4);
      widgets.canvas().line(elbow - Point{0, 2}, elbow + Point{0, 17}, palette::gold, 4);
    }
  }

  ActionQueue queue_;
  Glide glide_;
  std::optional<Trip> trip_;
  /// What ends this scene, held back until the camera has arrived.
  std::optional<Report> ending_report_;
  float veil_;
  Color veil_color_ = rgb(0);
};

}  // namespace

ScenePointer dungeon_scene(Stage& stage, Entry entry) { return std::make_unique<DungeonScene>(stage, entry); }

}  // namespace delvewick::scenes
