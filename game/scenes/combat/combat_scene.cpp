#include "game/scenes/combat/combat_scene.h"

#include "game/rules/queries/surroundings.h"
#include "game/scenes/combat/auto_fight.h"
#include "game/scenes/combat/battlefield.h"
#include "game/scenes/combat/order_menu.h"
#include "game/scenes/context/viewport.h"
#include "game/scenes/hud/hints.h"
#include "game/scenes/hud/panels.h"
#include "game/scenes/hud/party_cards.h"
#include "game/scenes/play/actions.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/screen.h"

namespace delvewick::scenes {
namespace {

constexpr float order_panel_width = 256;
constexpr float order_row = 28;
// Input is ignored for this long, so that a player who is tapping "forward" gives no order by accident.
constexpr double input_grace_seconds = 0.6;

class CombatScene : public ScreenWith<PlayContext> {
 public:
  CombatScene(PlayContext& context, CommandReport opening)
      : ScreenWith{context},
        order_menu_{context},
        input_ignored_until_{opening.events.empty() ? 0 : context.now + input_grace_seconds},
        hinting_{context.take_hint(TutorialHint::fight)} {
    const game::State& state = context.state();
    // An ambush can wipe the party out, and so move it to town, before the first order.
    const bool still_here = state.depth != game::town_depth;
    depth_ = still_here ? state.depth : opening.depth_before;
    pose_ = still_here ? view::pose_at(state.cell, state.facing)
                       : view::pose_at(opening.cell_before, opening.facing_before);
    playback_.begin(opening.events, std::move(opening.heroes_before));
    playback_.advance(context, 0);
    if (!playback_.is_playing() && state.fight) ask_for_orders();
  }

  void resume() override { context().audio.set_music("battle"); }

  bool is_busy() const override {
    return !ordering_ || !playback_.combat_effects().empty() || context().now < input_ignored_until_;
  }

  void update(double seconds) override {
    playback_.advance(context(), context().paced(seconds) * (automatic_ ? 2 : 1));
    if (!ordering_ && !playback_.is_playing()) after_playback();
    if (ordering_ && (order_menu_.is_complete() || automatic_)) fight_round();
  }

 private:
  void after_playback() {
    if (context().state().fight) {
      if (!why_auto_stopped_.empty()) context().log(std::exchange(why_auto_stopped_, {}), palette::gold);
      ask_for_orders();
    } else {
      // Spell and item orders are not carried over from an earlier fight.
      context().hud().last_orders.clear();
      context().navigator.show_phase(depth_ == context().state().depth ? SceneEntry::from_a_fight
                                                                       : SceneEntry::arriving);
    }
  }

  void ask_for_orders() {
    playback_.catch_up(context().state());
    order_menu_.start();
    ordering_ = true;
    menu_id_.clear();
  }

  void fight_round() {
    std::vector<game::Order>& last = context().hud().last_orders;
    for (int hero = 0; automatic_ && hero < std::ssize(last); ++hero) {
      if (!is_repeatable(context().content(), last[hero]))
        last[hero] = game::default_order(context().campaign(), hero);
    }
    const std::vector<game::Order> orders =
        order_menu_.is_complete() ? order_menu_.orders() : order_menu_.completed_from(last);
    notes_ = order_menu_.notes_of(orders);
    hinting_ = false;
    std::optional<CommandReport> report = try_command(context(), game::FightRound{orders});
    if (!report) {
      automatic_ = false;
      order_menu_.start();
      return;
    }
    last = orders;
    ordering_ = false;
    if (automatic_ && context().state().fight) {
      why_auto_stopped_ = reason_to_stop_auto_fight(context(), *report);
      automatic_ = why_auto_stopped_.empty();
    }
    playback_.begin(report->events, std::move(report->heroes_before));
  }

  bool intercept(const Input& input) override {
    const auto walk = context().settings.bindings.action_of(input, InputContext::exploring);
    if (walk && is_movement(*walk) && context().now < input_ignored_until_) return true;
    if (is<platform::FocusChanged>(input)) automatic_ = false;
    const auto action = context().settings.bindings.action_of(input, InputContext::fighting);
    if (!ordering_) {
      const auto* pressed = std::get_if<platform::Pressed>(&input);
      if ((!pressed || pressed->repeat) && !is<platform::Clicked>(input)) return true;
      // Any press stops an auto-fight, or else skips to the end of the round.
      if (!std::exchange(automatic_, false)) playback_.finish(context());
      update(0);
      if (!ordering_ || (action != Action::repeat && action != Action::auto_fight)) return true;
    }
    if (order_menu_.is_complete()) {
      update(0);
      return true;
    }
    if (const auto number = ui::numbered_choice(input); number && !action) {
      const std::vector<OrderMenu::MenuEntry> entries = order_menu_.entries();
      if (!order_menu_.is_at_first_step() && *number < std::ssize(entries)) choose(entries[*number].choice);
      return true;
    }
    return action && (action != Action::menu || !order_menu_.take_back()) ? perform(*action)
                                                                          : action.has_value();
  }

  void choose(const Choice& choice) {
    choice.refusal.empty() ? choice.action() : context().log(choice.refusal, palette::muted);
    context().audio.play(choice.refusal.empty() ? "menu_accept" : "menu_refuse");
  }

  bool perform(Action action) {
    if (action == Action::repeat || action == Action::auto_fight) {
      automatic_ = action == Action::auto_fight;
      fight_round();
      return true;
    }
    for (const OrderMenu::MenuEntry& entry : order_menu_.entries()) {
      if (entry.shortcut != action) continue;
      choose(entry.choice);
      return true;
    }
    // Pressing the Fight key again picks the selected target.
    if (action == Action::fight && order_menu_.is_choosing_whom_to_fight()) {
      order_menu_.entries()[controls().selected(menu_id_)].choice.action();
      return true;
    }
    return context().navigator.open_screen_for(action);
  }

  void go_back() override { order_menu_.take_back(); }

  void compose_scenery(const ui::Painter& painter) override {
    if (!context().session().campaign) return;
    platform::Canvas& canvas = painter.canvas();
    const game::LevelState& here = context().state().levels.at(depth_);
    const float light = std::max(3.0F, static_cast<float>(game::light_radius(context().campaign())));
    context().viewport.draw(canvas, canvas.bounds(),
                            {.looks = context().content().looks,
                             .level = here.level,
                             .progress = here.progress,
                             .knowledge = here.knowledge,
                             .party = pose_,
                             .light_radius = light,
                             .seconds = context().now,
                             .options = {.brightness = 0.62F}},
                            context().settings);
  }

  void compose(ui::Widgets& widgets) override {
    if (!context().session().campaign) return;
    platform::Canvas& canvas = widgets.canvas();
    draw_vignette(canvas);
    draw_header(context(), widgets, depth_);
    widgets.label(
        Rect::around({canvas.bounds().centre().x, 56}, 300, 20),
        phrases()(playback_.round() == 0 ? "fight.ambush" : "fight.round", {{"round", playback_.round()}}),
        ui::small_text.centred().in(palette::gold));

    const Rect strip = party_strip(canvas.bounds(), true);
    Rect field{strip.x, 78, strip.width, strip.y - 104};
    const Rect menu = field.cut_left(order_panel_width, 6);
    if (playback_.ranks().size() == 1) field.cut_right(order_panel_width * 0.6F);
    const bool asking = ordering_ && !order_menu_.is_complete();
    const std::vector<OrderMenu::MenuEntry> entries =
        asking ? order_menu_.entries() : std::vector<OrderMenu::MenuEntry>{};
    follow_menu(entries);
    draw_ranks(context(), widgets, field, playback_, aiming(entries));
    draw_party(context(), widgets, strip, playback_.heroes(), card_extras(entries, asking));
    draw_hero_combat_effects(context(), widgets, strip, playback_);
    draw_log(context(), widgets, {strip.x + 6, 10, 390, 110}, 30, LogEnd::top);
    if (asking) draw_menu(widgets, menu, entries);
    if (!ordering_) draw_skipping(widgets, menu);
    if (hinting_)
      draw_hint(context(), widgets, {strip.right() - 400, 14, 400, 120}, TutorialHint::fight,
                [this](Action action) {
                  if (ordering_) perform(action);
                });
  }

  // Each new menu starts on its first usable line.
  void follow_menu(const std::vector<OrderMenu::MenuEntry>& entries) {
    if (entries.empty()) return;
    std::string id = fmt::format("{}/{}", order_menu_.hero(), order_menu_.question());
    if (id == menu_id_) return;
    menu_id_ = std::move(id);
    std::vector<Choice> choices;
    std::ranges::transform(entries, std::back_inserter(choices), &OrderMenu::MenuEntry::choice);
    controls().focus({menu_id_, first_usable(choices)});
  }

  // A click on a rank or a card picks the entry that is aimed there.
  static std::function<void(int)> picking(const std::vector<OrderMenu::MenuEntry>& entries,
                                          std::optional<int> OrderMenu::MenuEntry::* target) {
    if (std::ranges::none_of(entries, [&](const auto& entry) { return (entry.*target).has_value(); }))
      return {};
    return [entries, target](int clicked) {
      const auto entry = std::ranges::find(entries, std::optional{clicked}, target);
      if (entry != entries.end()) entry->choice.action();
    };
  }

  Aiming aiming(const std::vector<OrderMenu::MenuEntry>& entries) {
    const int selected = controls().selected(menu_id_);
    if (selected >= std::ssize(entries)) return {};
    return {entries[selected].rank, entries[selected].odds, picking(entries, &OrderMenu::MenuEntry::rank)};
  }

  CardExtras card_extras(const std::vector<OrderMenu::MenuEntry>& entries, bool asking) {
    CardExtras extras{.choose = picking(entries, &OrderMenu::MenuEntry::ally)};
    extras.orders = asking ? order_menu_.notes_of(order_menu_.orders()) : notes_;
    if (asking) extras.lit = order_menu_.hero();
    if (const int selected = controls().selected(menu_id_); selected < std::ssize(entries))
      extras.aimed_at = entries[selected].ally;
    return extras;
  }

  void draw_skipping(const ui::Widgets& widgets, Rect column) const {
    const Rect area = column.cut_bottom(28).inset(8, 0);
    const float width = std::min(area.width, 170.0F);
    widgets.backing(Rect{area}.cut_left(width), 1, 24);
    widgets.label(area, phrases()(automatic_ ? "fight.stop" : "fight.skip"), ui::small_text);
  }

  void draw_menu(const ui::Widgets& widgets, Rect column, const std::vector<OrderMenu::MenuEntry>& entries) {
    const float rows = static_cast<float>(std::clamp<std::size_t>(entries.size(), 1, 7));
    const Rect panel = column.cut_bottom(rows * (order_row + 3) + 204);
    widgets.panel(panel);
    Rect inside = panel.inset(9, 8);
    widgets.label(inside.cut_top(26).inset(8, 0), playback_.heroes()[order_menu_.hero()].name,
                  ui::strong_text.sized(20));
    widgets.label(inside.cut_top(17, 3).inset(8, 0), order_menu_.question(),
                  ui::small_text.in(order_menu_.is_at_first_step() ? palette::muted : palette::gold));
    draw_round_shortcuts(widgets, inside.cut_bottom(78, 2));
    const Rect help = inside.cut_bottom(60, 2).inset(8, 2);
    std::vector<Choice> choices;
    for (const OrderMenu::MenuEntry& entry : entries) {
      Choice& choice = choices.emplace_back(entry.choice);
      if (!entry.shortcut)
        choice.key = ui::number_label(static_cast<int>(choices.size()) - 1, context().device);
    }
    widgets.list(menu_id_, inside, choices, order_row);
    draw_help(widgets, help, ui::small_text);
  }

  void draw_round_shortcuts(const ui::Widgets& widgets, Rect area) {
    widgets.canvas().fill(area.cut_top(1, 2), palette::bronze);
    const auto perform_action = [this](Action action) { perform(action); };
    std::array choices{action_choice(context(), Action::repeat, perform_action),
                       action_choice(context(), Action::auto_fight, perform_action),
                       action_choice(context(), Action::menu, perform_action)};
    if (context().hud().last_orders.empty()) choices.front().label = phrases()("fight.all_attack");
    if (OrderMenu{order_menu_}.take_back()) {
      choices.back() = {.label = phrases()("fight.take_back"),
                        .action = [this] { order_menu_.take_back(); },
                        .key = ui::nav_label(ui::Nav::back, context().device)};
    }
    for (int index = 0; index < std::ssize(choices); ++index) {
      choices[index].key_room = widgets.keycap_width(choices.back().key);
      widgets.shortcut({"round", index}, area.cut_top(25), choices[index]);
    }
  }

  OrderMenu order_menu_;
  Playback playback_;
  std::string menu_id_;
  /// The orders of the round that is playing.
  std::vector<OrderNote> notes_;
  /// Logged after the round has been shown.
  std::string why_auto_stopped_;
  double input_ignored_until_;
  bool hinting_;
  bool ordering_ = false;
  bool automatic_ = false;
  int depth_;
  view::Pose pose_;
};

}  // namespace

ScenePointer combat_scene(PlayContext& context, CommandReport opening) {
  return std::make_unique<CombatScene>(context, std::move(opening));
}

}  // namespace delvewick::scenes
