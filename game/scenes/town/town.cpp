#include "game/scenes/town/town.h"

#include <algorithm>

#include "game/scenes/context/preloading.h"
#include "game/scenes/hud/banner.h"
#include "game/scenes/hud/panels.h"
#include "game/scenes/hud/party_cards.h"
#include "game/scenes/hud/story_marks.h"
#include "game/scenes/hud/story_notes.h"
#include "game/scenes/party/level_up.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/party/waiting_choices.h"
#include "game/scenes/play/actions.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/screen.h"
#include "game/scenes/town/guild.h"
#include "game/scenes/town/keepers.h"
#include "game/scenes/town/lodging.h"
#include "game/scenes/town/shop.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

using story::TownPlace;

/// A board in front of a building of the square.
struct Signboard {
  TownPlace place;
  /// Of the five across the picture.
  int column;
  void (*open)(PlayContext&);
};

constexpr int square_columns = 5;
constexpr int entrance_column = 1;
constexpr float board_height = 60;
constexpr std::array signboards{
    Signboard{TownPlace::shop, 0, open_shop}, Signboard{TownPlace::temple, 2, open_temple},
    Signboard{TownPlace::guild, 3, open_guild}, Signboard{TownPlace::inn, 4, open_inn}};

void draw_board(const ui::Widgets& widgets, const ui::ControlId& id, Rect area, const Choice& choice) {
  const bool focused =
      widgets.controls().add({.id = id, .area = area, .activate = choice.action, .refusal = choice.refusal});
  widgets.panel(area, focused);
  Rect inside = area.inset(7);
  draw_framed(widgets, inside.cut_left(inside.height, 10), choice.icon);
  if (!choice.detail.empty()) widgets.label(inside.cut_bottom(20), choice.detail, ui::small_text);
  widgets.label(inside, choice.label, ui::strong_text.sized(19).in(focused ? palette::gold : choice.color));
}

// What the chosen board has to say, in the sky over the square.
void draw_speech(const ui::Painter& painter, Rect area, const Aside& speech, const std::string& note) {
  constexpr ui::TextStyle style = ui::body_text.sized(19);
  constexpr ui::TextStyle small = ui::small_text.sized(15);
  const float face = speech.picture.empty() ? 0 : 104;
  const float width = area.width - 32 - (face > 0 ? face + 16 : 0);
  const auto height_of = [&](const std::string& text, const ui::TextStyle& in) {
    return text.empty()
               ? 0
               : static_cast<float>(painter.lines_of(text, width, in).size()) * painter.line_height(in);
  };
  const float notes = std::min(height_of(note, small), 80.0F);
  area.height = std::min(area.height, std::max(face, 36 + height_of(speech.text, style) + notes) + 28);
  painter.panel(area);
  Rect inside = area.inset(16, 14);
  if (face > 0) draw_framed(painter, inside.cut_left(face, 16).cut_top(face), speech.picture);
  painter.label(inside.cut_top(28, 2), speech.name, ui::strong_text.sized(20).in(palette::gold));
  painter.paragraph(inside.cut_bottom(notes, 5), note, small);
  painter.paragraph(inside, speech.text, style);
}

class TownScene : public ScreenWith<PlayContext> {
 public:
  explicit TownScene(PlayContext& context) : ScreenWith{context} { controls().focus({"entrance"}); }

  void resume() override {
    context().audio.set_music("town");
    context().audio.set_ambience("");
    const std::map<int, Cell>& waystones = context().state().waystones;
    prepare_depth(context().viewport, context().campaign(), 1);
    if (!waystones.empty())
      prepare_depth(context().viewport, context().campaign(), waystones.rbegin()->first);
  }

  void update(double seconds) override {
    HudState& hud = context().hud();
    update_banner(hud.banner, seconds);
    if (!hud.banner) update_asides(hud.asides, seconds);
    if (context().session().campaign) offer_new_choices(context());
  }

 private:
  bool intercept(const Input& input) override {
    const auto action = context().settings.bindings.action_of(input, InputContext::exploring);
    if (!action) open_numbered_sheet(context(), input);
    return action && (!ui::nav_of(input) || action == Action::menu) &&
           perform_quick_action(context(), *action);
  }

  void go_back() override { context().navigator.open_screen_for(Action::menu); }

  void draw_toolbar(const ui::Widgets& widgets, Rect area) const {
    PlayContext& here = context();
    std::vector<Action> actions{Action::journal, Action::inventory, Action::spells, Action::stats};
    if (level_choices_waiting(here) > 0) actions.push_back(Action::level_up);
    if (!here.state().party.relics.empty() || !here.state().party.relic_offers.empty())
      actions.push_back(Action::relics);
    actions.push_back(Action::menu);
    const int count = static_cast<int>(actions.size());
    area = area.centred(176 * static_cast<float>(count), area.height);
    widgets.backing(area, 1, 60);
    for (int index = 0; index < count; ++index) {
      Choice choice =
          action_choice(here, actions[index], [&here](Action chosen) { perform_quick_action(here, chosen); });
      if (here.device != platform::Device::keyboard) choice.key.clear();
      if (choice.key.empty()) choice.align = ui::Align::centre;
      if (actions[index] == Action::level_up) choice.color = palette::gold;
      widgets.button({"action", static_cast<int>(actions[index])}, area.inset(3).column(index, count, 4),
                     choice);
    }
  }

  // The waystones stand above the entrance, the deepest at the top.
  void draw_ways_down(const ui::Widgets& widgets, Rect board) const {
    Choice enter = command_choice(context(), phrases()("town.enter"), game::EnterDungeon{1});
    enter.icon = "icons/ui/torch";
    draw_board(widgets, {"entrance"}, board, enter);
    const std::map<int, Cell>& waystones = context().state().waystones;
    if (waystones.empty()) return;
    std::vector<Choice> list;
    for (const auto& [depth, cell] : waystones) {
      list.insert(list.begin(), command_choice(context(), phrases()("town.waystone", {{"depth", depth}}),
                                               game::EnterDungeon{depth}));
    }
    const float height = 35 * std::min(static_cast<float>(list.size()), 4.0F) + 9;
    const Rect panel{board.x, board.y - height - 10, board.width, height};
    widgets.panel(panel);
    widgets.list("waystone", panel.inset(6), list, 32);
  }

  void draw_signboard(const ui::Widgets& widgets, Rect board, const Signboard& sign) const {
    const game::KeeperView keeper = keeper_at(context(), sign.place);
    draw_board(widgets, {"place", sign.column}, board,
               {.label = phrases()("place", sign.place),
                .action =
                    [&here = context(), sign] {
                      sign.open(here);
                      hear_news(here, sign.place);
                    },
                .detail = keeper.id.empty() ? "" : keeper.name,
                .icon = keeper.picture});
    if (keeper.has_news) draw_story_mark(widgets, {board.right() - 6, board.y + 2}, 13, true);
  }

  void draw_chosen(const ui::Widgets& widgets, Rect area) {
    for (const Signboard& sign : signboards) {
      if (!controls().has_focus({"place", sign.column})) continue;
      const game::KeeperView keeper = keeper_at(context(), sign.place);
      draw_speech(
          widgets, area, {keeper.name, keeper.picture, keeper.greeting},
          joined({phrases()("place_help", sign.place), joined(services_at(context(), sign.place), "\n")},
                 "\n"));
      return;
    }
    const ui::Control* current = controls().current();
    const std::string note = current ? joined({current->refusal, current->help}, " ") : "";
    draw_speech(widgets, area, {phrases()("journal.next"), "", next_aim(context())},
                note.empty() ? phrases()("town.enter_help") : note);
  }

  void compose_scenery(const ui::Painter& painter) override {
    painter.backdrop(painter.canvas().bounds(), "screens/town");
  }

  void compose(ui::Widgets& widgets) override {
    if (!context().session().campaign) return;
    const Rect screen = widgets.canvas().bounds();
    draw_vignette(widgets.canvas());
    const Rect strip = party_strip(screen);
    Rect area{strip.x, 10, strip.width, strip.y - 34};
    draw_toolbar(widgets, area.cut_top(38, 14));
    draw_party(context(), widgets, strip, context().state().party.heroes,
               {.numbered = true, .choose = [this](int hero) { open_hero_sheet(context(), hero); }});

    const Rect boards = area.cut_bottom(board_height, 16);
    draw_ways_down(widgets, boards.column(entrance_column, square_columns, 14));
    for (const Signboard& sign : signboards)
      draw_signboard(widgets, boards.column(sign.column, square_columns, 14), sign);
    draw_log(context(), widgets, Rect{area}.cut_bottom(110).cut_right(460), 14);

    const float side = (area.width - 700) / 2;
    Rect left = area.cut_left(side);
    widgets.label(left.cut_top(40), phrases()("town.title"), ui::title_text.sized(30));
    widgets.label(area.cut_right(side).cut_top(40), gold_text(context()),
                  ui::strong_text.sized(20).to_right().in(palette::gold));
    const HudState& hud = context().hud();
    if (hud.banner) {
      draw_banner(widgets, *hud.banner);
      return;
    }
    draw_chosen(widgets, area.cut_top(250));
    if (!hud.asides.empty()) draw_aside(widgets, {left.x, left.y + 10, side - 16, 230}, hud.asides.front());
  }
};

}  // namespace

ScenePointer town_scene(PlayContext& context) { return std::make_unique<TownScene>(context); }

}  // namespace delvewick::scenes
