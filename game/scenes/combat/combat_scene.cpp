#include "game/scenes/combat/combat_scene.h"

#include "game/scenes/combat/auto_fight.h"
#include "game/scenes/combat/battlefield.h"
#include "game/scenes/combat/fight_details.h"
#include "game/scenes/combat/fight_notices.h"
#include "game/scenes/combat/hero_overlays.h"
#include "game/scenes/combat/order_menu.h"
#include "game/scenes/combat/order_panel.h"
#include "game/scenes/combat/order_targets.h"
#include "game/scenes/hud/hints.h"
#include "game/scenes/hud/panels.h"
#include "game/scenes/hud/party_cards.h"
#include "game/scenes/hud/title_card.h"
#include "game/scenes/play/actions.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/screen.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

constexpr float log_width = 340;
constexpr float log_height = 130;
constexpr float hint_height = 150;
constexpr float order_panel_width = 272;
// Input is ignored for this long, so that a player who is tapping "forward" gives no order by accident.
constexpr double input_grace_seconds = 0.6;
// Likewise, a player who is tapping Repeat must not tap straight through its warning.
constexpr double warning_seconds = 0.5;
constexpr double hint_reading_seconds = 2;

// An ambush can wipe the party out, and so move it to town or to the entrance, before the first order.
bool was_carried_off(const game::State& state, const CommandReport& opening) {
  return state.depth == game::town_depth || opening.has<game::PartyWiped>();
}

int depth_of_fight(const game::State& state, const CommandReport& opening) {
  return was_carried_off(state, opening) ? opening.depth_before : state.depth;
}

view::Meeting meeting_of(const game::State& state, const CommandReport& opening) {
  if (was_carried_off(state, opening)) return {opening.cell_before, opening.facing_before};
  const bool has_group = state.fight && state.fight->group;
  return {state.cell, state.facing, has_group ? std::optional{state.fight->group->cell} : std::nullopt};
}

// The parts of the screen.
struct FightLayout {
  FightLayout(Rect screen, bool has_boss)
      : strip{party_strip(screen, true)},
        field{strip.x, 8, strip.width, strip.y - threat_height - 18},
        menu{field.cut_left(order_panel_width, 6)},
        title{menu.cut_top(24, 6)},
        notices{Rect{field}.cut_left(field.width - log_width - 44).inset(6, 0).centred(760, field.height)},
        log{strip.right() - log_width, 10, log_width, log_height} {
    // A boss may reach the top of the screen, so the notices keep to the left of its head.
    if (has_boss) notices = Rect{field}.cut_left(field.width / 2 - 60).inset(6, 0);
    field.cut_top(has_boss ? 0 : 36);
  }

  Rect strip;
  Rect field;
  Rect menu;
  Rect title;
  Rect notices;
  Rect log;
};

class CombatScene : public ScreenWith<PlayContext> {
 public:
  CombatScene(PlayContext& context, CommandReport opening)
      : ScreenWith{context},
        order_menu_{context},
        input_ignored_until_{opening.events.empty() ? 0 : context.now + input_grace_seconds},
        depth_{depth_of_fight(context.state(), opening)},
        stage_{depth_, meeting_of(context.state(), opening), opening.events.empty()} {
    playback_.begin(opening.events, std::move(opening.heroes_before));
    playback_.advance(context, 0);
    stage_.begin_entrance(context, playback_);
    if (!playback_.is_playing() && context.state().fight) ask_for_orders();
  }

  void resume() override { context().audio.set_music("battle"); }

  bool is_busy() const override {
    return !ordering_ || stage_.is_moving() || !playback_.combat_effects().empty() ||
           context().now < std::max(input_ignored_until_, warned_until_);
  }

  void update(double seconds) override {
    const double paced = context().paced(seconds) * (automatic_ ? 2 : 1);
    if (stage_.is_in_entrance()) {
      stage_.advance(context(), playback_, paced);
      return;
    }
    if (ordering_ && !is_stopped()) hint_seconds_ += seconds;
    playback_.advance(context(), paced);
    stage_.advance(context(), playback_, paced);
    if (!ordering_ && !is_over_ && !playback_.is_playing()) after_playback();
    if (ordering_ && order_menu_.is_complete()) {
      fight_round(order_menu_.completed_from(context().hud().last_orders));
    } else if (ordering_ && automatic_) {
      repeat_round();
    }
  }

 private:
  bool is_stopped() const { return !why_stopped_.empty() && order_menu_.hero() == stopped_at_hero_; }

  // A hint takes the log's corner, where it hides no monster.
  bool is_hinting() const { return hint_ && ordering_ && !order_menu_.is_complete() && !is_stopped(); }

  bool has_boss() const {
    return std::ranges::any_of(playback_.ranks(), [this](const game::Rank& rank) {
      return context().content().monsters[rank.kind].is_boss();
    });
  }

  void after_playback() {
    if (context().state().fight) {
      if (!why_stopped_.empty()) context().log(why_stopped_, palette::gold);
      ask_for_orders();
      return;
    }
    is_over_ = true;
    // Spell and item orders are not carried over from an earlier fight.
    context().hud().last_orders.clear();
    const SceneEntry entry =
        depth_ == context().state().depth ? SceneEntry::from_a_fight : SceneEntry::arriving;
    const auto leave = [&navigator = context().navigator, entry] { navigator.show_phase(entry); };
    if (playback_.worst_move()) {
      open_defeat(context(), *playback_.worst_move(), leave);
    } else {
      leave();
    }
  }

  void ask_for_orders() {
    playback_.catch_up(context().state());
    order_menu_.start();
    ordering_ = true;
    menu_id_.clear();
    stopped_at_hero_ = order_menu_.hero();
    // Nobody would have time to read one.
    if (!hint_ && !automatic_ && !order_menu_.is_complete()) hint_ = take_fight_hint(context());
    hint_seconds_ = 0;
  }

  // Fights with last round's orders for those who have none, unless that needs a warning that has not been
  // given.
  void repeat_round() {
    std::vector<game::Order> last = context().hud().last_orders;
    for (int hero = 0; automatic_ && hero < std::ssize(last); ++hero) {
      if (!is_repeatable(context().content(), last[hero]))
        last[hero] = game::default_order(context().campaign(), hero);
    }
    const std::vector<game::Order> orders = order_menu_.completed_from(last);
    const std::string reason = reason_to_look_again(context(), orders);
    if (reason.empty() || (reason == warning_ && context().now >= warned_until_)) {
      fight_round(orders);
      return;
    }
    automatic_ = false;
    if (reason == warning_) return;
    warning_ = reason;
    stopped_at_hero_ = order_menu_.hero();
    why_stopped_ = phrases()("auto_fight.held_back", {{"reason", reason}});
    warned_until_ = context().now + warning_seconds;
    context().audio.play("menu_refuse");
  }

  void fight_round(const std::vector<game::Order>& orders) {
    notes_ = order_menu_.notes_of(orders);
    outlooks_ = outlooks_of(context(), {context().campaign(), orders});
    std::optional<CommandReport> report = try_command(context(), game::FightRound{orders});
    if (!report) {
      automatic_ = false;
      order_menu_.start();
      return;
    }
    std::vector<game::Order>& last = context().hud().last_orders;
    last = orders;
    why_stopped_.clear();
    if (context().state().fight) {
      for (const game::Event& event : report->events) {
        if (const auto* swap = event.find<game::HeroesSwapped>())
          follow_swap(context().campaign(), last, swap->first, swap->second);
      }
      if (automatic_) why_stopped_ = reason_to_stop_auto_fight(context(), *report);
      automatic_ = automatic_ && why_stopped_.empty();
    }
    play_back(*std::move(report));
  }

  void rout() {
    std::optional<CommandReport> report = try_command(context(), game::Rout{});
    if (!report) return;
    notes_.clear();
    outlooks_.clear();
    play_back(*std::move(report));
  }

  void play_back(CommandReport report) {
    ordering_ = false;
    // One that has been followed is done with. Any other stays until there has been time to read it.
    if (hint_ == TutorialHint::fight || hint_ == TutorialHint::rout || hint_seconds_ >= hint_reading_seconds)
      hint_.reset();
    warning_.clear();
    playback_.begin(report.events, std::move(report.heroes_before));
  }

  bool intercept(const Input& input) override {
    const auto walk = context().settings.bindings.action_of(input, InputContext::exploring);
    if (walk && is_movement(*walk) && context().now < input_ignored_until_) return true;
    if (is<platform::FocusChanged>(input)) automatic_ = false;
    const auto action = context().settings.bindings.action_of(input, InputContext::fighting);
    if (stage_.is_in_entrance()) {
      if (!is_fresh_press(input)) return true;
      stage_.skip_entrance();
      // The player has seen the fight open, so the very next press counts.
      input_ignored_until_ = 0;
      if (action != Action::repeat && action != Action::auto_fight) return true;
    }
    if (!ordering_) {
      if (!is_fresh_press(input)) return true;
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
      const auto entry = std::ranges::find(entries, number, &OrderMenu::MenuEntry::number);
      if (entry != entries.end()) choose(entry->choice);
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
      repeat_round();
      return true;
    }
    if (action == Action::rout) rout();
    if (action == Action::inspect)
      open_fight_details(context(), {context().campaign(), order_menu_.orders()});
    if (action == Action::rout || action == Action::inspect) return true;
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
    const Rect screen = painter.canvas().bounds();
    stage_.frame(context(), playback_, screen, area_for_figures(FightLayout{screen, has_boss()}.field));
    stage_.draw(context(), painter.canvas(), playback_, outlooks_, lit_rank_);
  }

  void compose(ui::Widgets& widgets) override {
    if (!context().session().campaign) return;
    if (stage_.is_in_entrance()) {
      stage_.draw_entrance(context(), widgets);
      return;
    }
    platform::Canvas& canvas = widgets.canvas();
    if (has_boss()) {
      // Only the foot of the view is shaded, since a boss's head is at the top.
      canvas.shade_down(canvas.bounds().cut_bottom(230), rgb(0).with_alpha(0), rgb(0).with_alpha(215));
    } else {
      draw_vignette(canvas);
    }
    const FightLayout layout{canvas.bounds(), has_boss()};
    draw_title(widgets, layout.title);
    if (ordering_ && !order_menu_.is_complete()) {
      compose_orders(widgets, layout);
    } else {
      compose_round(widgets, layout);
    }
    draw_hero_combat_effects(context(), widgets, layout.strip, playback_);
    if (!is_hinting()) draw_log(context(), widgets, layout.log, 30, LogEnd::top);
  }

  void draw_title(const ui::Painter& painter, Rect area) const {
    painter.backing(area, 0.8F, 14);
    const std::string round =
        phrases()(playback_.round() == 0 ? "fight.ambush" : "fight.round", {{"round", playback_.round()}});
    area.cut_right(painter.label(Rect{area}.cut_right(area.width * 0.35F), round,
                                 ui::strong_text.to_right().in(palette::gold)),
                   10);
    // A lost fight is still being shown when the party has woken in town.
    painter.label(area, header_of(phrases(), game::theme_of_level(context().campaign(), depth_), depth_),
                  ui::strong_text);
  }

  void compose_round(const ui::Widgets& widgets, const FightLayout& layout) {
    lit_rank_ = draw_ranks(context(), widgets, layout.field, stage_, playback_, outlooks_, {});
    CardExtras extras;
    extras.orders.reserve(notes_.size());
    for (int hero = 0; hero < std::ssize(notes_); ++hero)
      extras.orders.push_back(notes_[playback_.origin_of(hero)]);
    draw_party(context(), widgets, layout.strip, playback_.heroes(), extras);
    if (ordering_ || is_over_) return;
    const Rect area = Rect{layout.menu}.cut_bottom(28).inset(8, 0);
    widgets.backing(Rect{area}.cut_left(170), 1, 24);
    widgets.label(area, phrases()(automatic_ ? "fight.stop" : "fight.skip"), ui::small_text);
  }

  void compose_orders(const ui::Widgets& widgets, const FightLayout& layout) {
    const std::vector<OrderMenu::MenuEntry> entries = order_menu_.entries();
    follow_menu(entries);
    const int line = controls().selected(menu_id_);
    const OrderMenu::MenuEntry selected = line < std::ssize(entries) ? entries[line] : OrderMenu::MenuEntry{};
    // The selected line counts too, so that an order can be weighed before it is given.
    std::vector<game::Order> orders = order_menu_.orders();
    if (selected.order) orders.push_back(*selected.order);
    const RoundPreview preview{context().campaign(), orders};

    Aiming aiming{selected.rank, selected.odds, picking(entries, &OrderMenu::MenuEntry::rank)};
    CardExtras extras{.lit = order_menu_.hero(),
                      .aimed_at = selected.ally,
                      .orders = order_menu_.notes_of(order_menu_.orders()),
                      .warnings = card_warnings(preview),
                      .choose = picking(entries, &OrderMenu::MenuEntry::ally)};
    if (!order_menu_.is_choosing_target()) {
      aiming.choose = [this](int rank) { order_menu_.attack(rank); };
      extras.choose = {};
    }
    const Rect rest =
        draw_fight_notices(context(), widgets, layout.notices, preview, is_stopped() ? why_stopped_ : "");
    const Rect hint_area{layout.log.x - 30, layout.log.y, layout.log.width + 30, layout.field.height};
    aiming.overhead = {layout.log, layout.menu, Rect{layout.notices}.cut_top(rest.y - layout.notices.y)};
    if (is_hinting()) aiming.overhead.push_back(Rect{hint_area}.cut_top(hint_height));
    outlooks_ = outlooks_of(context(), preview);
    lit_rank_ = draw_ranks(context(), widgets, layout.field, stage_, playback_, outlooks_, aiming);
    draw_party(context(), widgets, layout.strip, playback_.heroes(), extras);
    draw_threats(context(), widgets, layout.strip, preview);
    if (is_hinting())
      draw_hint(context(), widgets, {}, hint_area, *hint_,
                [this](Action action) { perform_if_ordering(action); });
    draw_order_panel(context(), widgets, layout.menu, {menu_id_, order_menu_, entries, round_shortcuts()});
  }

  void perform_if_ordering(Action action) {
    if (ordering_) perform(action);
  }

  // Each new menu starts on its first usable line.
  void follow_menu(const std::vector<OrderMenu::MenuEntry>& entries) {
    if (entries.empty()) return;
    std::string id = fmt::format("{}/{}", order_menu_.hero(), order_menu_.question());
    if (id == menu_id_) return;
    menu_id_ = std::move(id);
    std::vector<Choice> choices;
    std::ranges::transform(entries, std::back_inserter(choices), &OrderMenu::MenuEntry::choice);
    controls().focus({menu_id_, first_usable(choices, order_menu_.suggested_entry())});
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

  std::vector<Choice> round_shortcuts() {
    const auto shortcut = [this](Action action) {
      return action_choice(context(), action, [this](Action chosen) { perform_if_ordering(chosen); });
    };
    std::vector<Choice> choices;
    if (!game::why_not(context().campaign(), game::Rout{})) {
      choices.push_back(shortcut(Action::rout));
      choices.back().color = palette::gold;
      choices.back().icon = "icons/ui/rout";
    }
    choices.push_back(shortcut(Action::repeat));
    if (context().hud().last_orders.empty()) choices.back().label = phrases()("fight.all_attack");
    choices.push_back(shortcut(Action::auto_fight));
    choices.push_back(shortcut(Action::inspect));
    choices.push_back(shortcut(Action::menu));
    if (OrderMenu{order_menu_}.take_back()) {
      choices.back() = {.label = phrases()("fight.take_back"),
                        .action = [this] { order_menu_.take_back(); },
                        .key = ui::nav_label(ui::Nav::back, context().device)};
    }
    return choices;
  }

  OrderMenu order_menu_;
  Playback playback_;
  std::string menu_id_;
  /// The orders of the round that is playing.
  std::vector<OrderNote> notes_;
  /// The intents, and the rank that is aimed at, as last shown. The view is drawn before they are worked out.
  std::vector<RankOutlook> outlooks_;
  std::optional<int> lit_rank_;
  /// Why Repeat or auto-fight handed this round back to the player.
  std::string why_stopped_;
  /// That is shown until this hero has an order.
  int stopped_at_hero_ = 0;
  /// The reason to look again that has been given in this round.
  std::string warning_;
  double warned_until_ = 0;
  double input_ignored_until_;
  std::optional<TutorialHint> hint_;
  /// For which it has shown in this round.
  double hint_seconds_ = 0;
  bool is_over_ = false;
  bool ordering_ = false;
  bool automatic_ = false;
  int depth_;
  FightStage stage_;
};

}  // namespace

ScenePointer combat_scene(PlayContext& context, CommandReport opening) {
  return std::make_unique<CombatScene>(context, std::move(opening));
}

}  // namespace delvewick::scenes
