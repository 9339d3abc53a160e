#include "game/scenes/combat/combat_scene.h"

#include "game/rules/surroundings.h"
#include "game/scenes/combat/battlefield.h"
#include "game/scenes/combat/order_sheet.h"
#include "game/scenes/dungeon/dungeon_actions.h"
#include "game/scenes/hud/panels.h"
#include "game/scenes/hud/party_cards.h"
#include "game/scenes/shell/viewport.h"

namespace delvewick::scenes {
namespace {

constexpr float order_panel_width = 250;
constexpr float order_row = 29;

// Auto-fight hands back control when the fight is no longer the one that the player left it.
bool calls_for_the_player(const Report& report, const game::State& state) {
  const bool afflicted = std::ranges::any_of(report.events, [](const game::Event& event) {
    const auto* gained = std::get_if<game::StatusGained>(&event);
    const auto* ability = std::get_if<game::AbilityUsed>(&event);
    return (gained && is<game::HeroRef>(gained->target)) || (ability && ability->phase > 0);
  });
  const bool endangered = std::ranges::any_of(state.party.heroes, [](const game::Hero& hero) {
    return game::is_standing(hero.statuses) && hero.hit_points * 3 < hero.max_hit_points;
  });
  return afflicted || endangered || report.has<game::FoesJoined>();
}

class CombatScene : public Screen {
 public:
  CombatScene(Stage& stage, Report opening) : Screen{stage}, sheet_{stage} {
    const game::State& state = stage.state();
    // An ambush can wipe the party out, and so move it to town, before the first order.
    const bool still_here = state.depth != game::town_depth;
    depth_ = still_here ? state.depth : opening.depth_before;
    pose_ = still_here ? view::pose_at(state.cell, state.facing)
                       : view::pose_at(opening.cell_before, opening.facing_before);
    playback_.begin(opening.events, std::move(opening.heroes_before));
    playback_.advance(stage, 0);
    if (!playback_.is_playing() && state.fight) ask_for_orders();
  }

  void resume() override {
    stage().audio.set_music("battle");
    hint(stage(), "fight");
  }

  bool is_busy() const override { return !ordering_ || !playback_.flourishes().empty(); }

  void update(double seconds) override {
    playback_.advance(stage(), stage().paced(seconds) * (automatic_ ? 2 : 1));
    if (!ordering_ && !playback_.is_playing()) after_playback();
    if (ordering_ && (sheet_.is_complete() || automatic_)) fight_round();
  }

 private:
  void after_playback() {
    if (stage().state().fight) {
      ask_for_orders();
    } else {
      // Spells and potions are for the fight that they were chosen in.
      stage().session().last_orders.clear();
      show_phase(stage());
    }
  }

  void ask_for_orders() {
    playback_.catch_up(stage().state());
    sheet_.start();
    ordering_ = true;
    menu_id_.clear();
  }

  void fight_round() {
    std::vector<game::Order>& last = stage().session().last_orders;
    const std::vector<game::Order> orders =
        sheet_.is_complete() ? sheet_.orders() : sheet_.completed_from(last);
    std::optional<Report> report = attempt(stage(), game::FightRound{orders});
    if (!report) {
      automatic_ = false;
      sheet_.start();
      return;
    }
    last = orders;
    ordering_ = false;
    automatic_ = automatic_ && !calls_for_the_player(*report, stage().state());
    playback_.begin(report->events, std::move(report->heroes_before));
  }

  bool intercept(const Input& input) override {
    const auto action = stage().settings.bindings.action_of(input, Context::fighting);
    if (!ordering_) {
      const auto* pressed = std::get_if<platform::Pressed>(&input);
      if ((!pressed || pressed->repeat) && !is<platform::Clicked>(input)) return true;
      // Any press stops an auto-fight, or else skips to the end of the round.
      if (!std::exchange(automatic_, false)) playback_.finish(stage());
      update(0);
      if (!ordering_ || (action != Action::repeat && action != Action::auto_fight)) return true;
    }
    if (sheet_.is_complete()) {
      update(0);
      return true;
    }
    return action && (action != Action::menu || !sheet_.take_back()) ? obey(*action) : action.has_value();
  }

  bool obey(Action action) {
    if (action == Action::repeat || action == Action::auto_fight) {
      automatic_ = action == Action::auto_fight;
      fight_round();
      return true;
    }
    for (const OrderSheet::Entry& entry : sheet_.entries()) {
      if (entry.shortcut != action) continue;
      if (entry.choice.refusal.empty()) {
        entry.choice.action();
      } else {
        stage().log(entry.choice.refusal, palette::muted);
      }
      return true;
    }
    // The key that asked for a target also takes the first.
    if (action == Action::fight && sheet_.is_choosing_whom_to_fight()) {
      sheet_.entries()[controls().selected(menu_id_)].choice.action();
      return true;
    }
    return open_screen_for(stage(), action);
  }

  void go_back() override { sheet_.take_back(); }

  void compose(ui::Widgets& widgets) override {
    if (!stage().session().campaign) return;
    platform::Canvas& canvas = widgets.canvas();
    const game::LevelState& here = stage().state().levels.at(depth_);
    const float light = std::max(3.0F, static_cast<float>(game::light_radius(stage().campaign())));
    stage().viewport.draw(canvas, canvas.bounds(),
                          {.level = here.level,
                           .progress = here.progress,
                           .knowledge = here.knowledge,
                           .party = pose_,
                           .light_radius = light,
                           .seconds = stage().now,
                           .options = {.brightness = 0.62F}},
                          stage().settings);
    draw_shade(canvas);
    draw_header(stage(), widgets, depth_);
    widgets.label(
        Rect::around({canvas.bounds().centre().x, 56}, 300, 20),
        phrases()(playback_.round() == 0 ? "fight.ambush" : "fight.round", {{"round", playback_.round()}}),
        ui::small_text.centred().in(palette::gold));

    const Rect strip = party_strip(canvas.bounds(), true);
    Rect field{strip.x, 78, strip.width, strip.y - 104};
    const Rect menu = field.cut_left(order_panel_width, 6);
    if (playback_.ranks().size() == 1) field.cut_right(order_panel_width * 0.6F);
    const bool asking = ordering_ && !sheet_.is_complete();
    const std::vector<OrderSheet::Entry> entries =
        asking ? sheet_.entries() : std::vector<OrderSheet::Entry>{};
    follow_menu(entries);
    draw_ranks(stage(), widgets, field, playback_, aiming(entries));
    draw_party(stage(), widgets, strip, playback_.heroes(), card_extras(entries, asking));
    draw_hero_flourishes(stage(), widgets, strip, playback_);
    draw_log(stage(), widgets, {strip.x + 6, 8, 390, 130}, 30);
    if (asking) draw_menu(widgets, menu, entries);
  }

  // Each new menu starts on its first usable line.
  void follow_menu(const std::vector<OrderSheet::Entry>& entries) {
    if (entries.empty()) return;
    std::string id = fmt::format("{}/{}", sheet_.hero(), entries.front().choice.label);
    if (id == menu_id_) return;
    menu_id_ = std::move(id);
    const auto usable =
        std::ranges::find(entries, "", [](const auto& entry) { return entry.choice.refusal; });
    controls().focus({menu_id_, usable == entries.end() ? 0 : static_cast<int>(usable - entries.begin())});
  }

  // A click on a rank or a card picks the entry that is aimed there.
  static std::function<void(int)> picking(const std::vector<OrderSheet::Entry>& entries,
                                          std::optional<int> OrderSheet::Entry::* target) {
    if (std::ranges::none_of(entries, [&](const auto& entry) { return (entry.*target).has_value(); }))
      return {};
    return [entries, target](int clicked) {
      const auto entry = std::ranges::find(entries, std::optional{clicked}, target);
      if (entry != entries.end()) entry->choice.action();
    };
  }

  Aiming aiming(const std::vector<OrderSheet::Entry>& entries) {
    const int selected = controls().selected(menu_id_);
    if (selected >= std::ssize(entries)) return {};
    return {entries[selected].rank, entries[selected].odds, picking(entries, &OrderSheet::Entry::rank)};
  }

  CardExtras card_extras(const std::vector<OrderSheet::Entry>& entries, bool asking) const {
    CardExtras extras{.choose = picking(entries, &OrderSheet::Entry::ally)};
    const std::vector<game::Order>& orders = asking ? sheet_.orders() : stage().session().last_orders;
    for (std::size_t hero = 0; hero < std::min(orders.size(), playback_.heroes().size()); ++hero) {
      extras.orders.push_back(game::can_act(playback_.heroes()[hero].statuses) ? sheet_.summary(orders[hero])
                                                                               : "");
    }
    if (asking) {
      extras.lit = sheet_.hero();
      extras.orders.push_back(phrases()("fight.choosing"));
    }
    return extras;
  }

  void draw_menu(const ui::Widgets& widgets, Rect column, const std::vector<OrderSheet::Entry>& entries) {
    const float rows = static_cast<float>(std::clamp<std::size_t>(entries.size(), 1, 7));
    const Rect panel = column.cut_bottom(rows * (order_row + 3) + 188);
    widgets.panel(panel);
    Rect inside = panel.inset(9);
    widgets.label(inside.cut_top(26, 2).inset(6, 0), playback_.heroes()[sheet_.hero()].name,
                  ui::strong_text.sized(20));
    const Rect help = inside.cut_bottom(52, 2).inset(6, 0);
    Rect footer = inside.cut_bottom(81, 4);
    std::vector<Choice> choices;
    choices.reserve(entries.size());
    for (const OrderSheet::Entry& entry : entries) choices.push_back(entry.choice);
    widgets.list(menu_id_, inside, choices, order_row);

    widgets.canvas().fill(Rect{footer}.cut_top(1), palette::bronze);
    const bool fresh = stage().session().last_orders.empty();
    for (const Action action : {Action::repeat, Action::auto_fight}) {
      widgets.shortcut({"round", static_cast<int>(action)}, footer.cut_top(27),
                       {.label = action == Action::repeat && fresh ? phrases()("fight.all_attack")
                                                                   : phrases()("action", action),
                        .action = [this, action] { obey(action); },
                        .key = stage().key_for(action),
                        .help = phrases()("action_help", action)});
    }
    const bool at_start = !OrderSheet{sheet_}.take_back();
    widgets.shortcut(
        {"take_back"}, footer.cut_top(27),
        {.label = phrases()(at_start ? "action.menu" : "fight.take_back"),
         .action = [this, at_start] { at_start ? obey(Action::menu) : sheet_.take_back(); },
         .key = at_start ? stage().key_for(Action::menu) : ui::nav_label(ui::Nav::back, stage().device)});
    draw_help(widgets, help, ui::small_text.sized(13.5F));
  }

  OrderSheet sheet_;
  Playback playback_;
  std::string menu_id_;
  bool ordering_ = false;
  bool automatic_ = false;
  int depth_;
  view::Pose pose_;
};

}  // namespace

ScenePointer combat_scene(Stage& stage, Report opening) {
  return std::make_unique<CombatScene>(stage, std::move(opening));
}

}  // namespace delvewick::scenes
