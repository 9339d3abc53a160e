#include "game/scenes/town/town.h"

#include "game/rules/queries/prices.h"
#include "game/scenes/context/preloading.h"
#include "game/scenes/hud/banner.h"
#include "game/scenes/hud/panels.h"
#include "game/scenes/hud/party_cards.h"
#include "game/scenes/party/level_up.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/party/waiting_choices.h"
#include "game/scenes/play/actions.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/screen.h"
#include "game/scenes/town/guild.h"
#include "game/scenes/town/shop.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

// A place in town: its picture, its keeper, and what the keeper says.
Page place_page(const ViewContext& context, const std::string& place, const std::string& keeper) {
  return {.title = context.phrases("place." + place),
          .backdrop = "screens/" + place,
          .status = gold_text(context),
          .draw_details =
              [&context, place, keeper](const ui::Widgets& widgets, Rect area, int) {
                widgets.picture(area.cut_top(150, 10), "portraits/" + keeper);
                widgets.paragraph(area, context.phrases("greeting." + place), ui::body_text.centred());
              },
          .shows_party = true,
          .is_small = true};
}

void open_inn(PlayContext& context) {
  open_page(context, [&context](int) {
    Page page = place_page(context, "inn", "innkeeper");
    Choice& rest =
        page.choices.emplace_back(command_choice(context, context.phrases("town.rest"), game::RestAtInn{}));
    rest.detail = context.phrases("hud.gold", {{"gold", game::inn_price(context.campaign())}});
    rest.help = context.phrases("place_help.inn");
    return page;
  });
}

void open_temple(PlayContext& context) {
  open_page(context, [&context](int) {
    Page page = place_page(context, "temple", "priestess");
    const std::vector<game::Hero>& heroes = context.state().party.heroes;
    for (int index = 0; index < std::ssize(heroes); ++index) {
      Choice& visit =
          page.choices.emplace_back(command_choice(context, heroes[index].name, game::VisitTemple{index}));
      const int price = game::temple_price(context.campaign(), heroes[index]);
      visit.icon = portrait_of(heroes[index]);
      visit.detail = price > 0 ? context.phrases("hud.gold", {{"gold", price}}) : "";
      visit.help = context.phrases("place_help.temple");
    }
    return page;
  });
}

class TownScene : public ScreenWith<PlayContext> {
 public:
  using ScreenWith::ScreenWith;

  void resume() override {
    context().audio.set_music("town");
    context().audio.set_ambience("");
    const std::map<int, Cell>& waystones = context().state().waystones;
    prepare_depth(context().viewport, context().campaign(), 1);
    if (!waystones.empty())
      prepare_depth(context().viewport, context().campaign(), waystones.rbegin()->first);
  }

  void update(double seconds) override {
    update_banner(context().hud().banner, seconds);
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

  std::vector<Choice> choices() const {
    PlayContext& here = context();
    const Phrases& phrases = context().phrases;
    std::vector<Choice> list{command_choice(here, phrases("town.enter"), game::EnterDungeon{1})};
    for (const auto& [depth, cell] : here.state().waystones) {
      list.push_back(
          command_choice(here, phrases("town.waystone", {{"depth", depth}}), game::EnterDungeon{depth}));
    }
    for (Choice& way_down : list) {
      way_down.color = palette::gold;
      way_down.icon = &way_down == list.data() ? "icons/ui/torch" : "props/waystone";
      way_down.help = phrases("town.enter_help");
    }
    const auto add = [&](const std::string& place, std::string_view keeper, void (*open)(PlayContext&)) {
      list.push_back({.label = phrases("place." + place),
                      .action = [&here, open] { open(here); },
                      .icon = fmt::format("portraits/{}", keeper),
                      .help = phrases("place_help." + place)});
    };
    add("shop", "shopkeeper", open_shop);
    add("inn", "innkeeper", open_inn);
    add("temple", "priestess", open_temple);
    add("guild", "guildmaster", open_guild);
    std::vector<std::pair<Action, const char*>> screens;
    if (level_choices_waiting(here) > 0) screens.emplace_back(Action::level_up, "skill");
    if (!here.state().party.relics.empty() || !here.state().party.relic_offers.empty())
      screens.emplace_back(Action::relics, "inspect");
    screens.insert(screens.end(), {{Action::inventory, "item"},
                                   {Action::spells, "spell"},
                                   {Action::stats, "parry"},
                                   {Action::menu, "key"}});
    for (const auto& [action, icon] : screens) {
      Choice& choice = list.emplace_back(
          action_choice(here, action, [&here](Action chosen) { perform_quick_action(here, chosen); }));
      choice.icon = fmt::format("icons/ui/{}", icon);
      choice.detail = std::exchange(choice.key, "");
      if (here.device == platform::Device::gamepad) choice.detail.clear();
    }
    return list;
  }

  void compose_scenery(const ui::Painter& painter) override {
    painter.backdrop(painter.canvas().bounds(), "screens/town");
  }

  void compose(ui::Widgets& widgets) override {
    if (!context().session().campaign) return;
    const Rect screen = widgets.canvas().bounds();
    draw_vignette(widgets.canvas());
    widgets.label(Rect{screen}.cut_top(64), phrases()("town.title"), ui::title_text.sized(30).centred());
    const Rect strip = party_strip(screen);
    draw_party(context(), widgets, strip, context().state().party.heroes,
               {.numbered = true, .choose = [this](int hero) { open_hero_sheet(context(), hero); }});
    draw_log(context(), widgets, {strip.right() - 460, strip.y - 170, 450, 140}, 14);

    if (const auto& banner = context().hud().banner) draw_banner(widgets, *banner);

    const std::vector<Choice> list = choices();
    const float rows = std::min(static_cast<float>(list.size()), 11.0F);
    const Rect panel = Rect{strip.x, 40, 310, strip.y - 70}.centred(310, rows * 37 + 108);
    widgets.panel(panel);
    Rect inside = panel.inset(14);
    widgets.label(inside.cut_top(28, 6), gold_text(context()), ui::strong_text.centred().in(palette::gold));
    const Rect help = inside.cut_bottom(42, 4);
    widgets.list("place", inside, list, 34);
    draw_help(widgets, help.inset(6, 0), ui::small_text);
  }
};

}  // namespace

ScenePointer town_scene(PlayContext& context) { return std::make_unique<TownScene>(context); }

}  // namespace delvewick::scenes
