#include "game/scenes/party/sheets.h"

#include "game/rules/heroes.h"
#include "game/rules/score.h"
#include "game/rules/surroundings.h"
#include "game/scenes/menus/dialog.h"
#include "game/scenes/menus/page.h"
#include "game/scenes/shell/flow.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

constexpr ui::TextStyle figure_text = ui::strong_text.sized(17);

void draw_journey(const Stage& stage, const ui::Painter& painter, Rect area) {
  const Phrases& say = stage.say;
  const game::State& state = stage.state();
  Rect place = area.column(0, 2, 40);
  if (state.depth == game::town_depth) {
    draw_entry(painter, place, "", say("town.title"), say("guide.town"));
  } else {
    const game::Theme& theme = game::theme_here(stage.campaign());
    place = draw_entry(painter, place, "", header_of(say, theme, state.depth), theme.description);
    draw_entry(painter, place, "", theme.hazard.name, theme.hazard.description);
  }
  Rect figures = area.column(1, 2, 40);
  painter.labelled_value(figures.cut_top(28), say("new_game.seed"), state.seed, figure_text);
  painter.labelled_value(figures.cut_top(28), say("new_game.mode"), say("mode", state.mode), figure_text);
  const game::Tally& tally = state.tally;
  for (const auto& [key, count] : {std::pair{"tally.deepest", tally.deepest},
                                   {"tally.turns", tally.turns},
                                   {"tally.fights", tally.fights},
                                   {"tally.kills", tally.kills},
                                   {"tally.secrets", tally.secrets},
                                   {"tally.gold", tally.gold_found},
                                   {"tally.deaths", tally.deaths},
                                   {"ending.score", game::score_of(state)}}) {
    painter.labelled_value(figures.cut_top(28), say(key), std::to_string(count), figure_text);
  }
}

void draw_spells(const Stage& stage, const ui::Painter& painter, Rect area, const game::Hero& hero) {
  if (hero.spells.empty()) return;
  painter.heading(area.cut_top(26, 2), stage.say("hero.spells"));
  std::vector<std::string> names;
  names.reserve(hero.spells.size());
  for (const game::SpellId& id : hero.spells) names.push_back(stage.content().spells[id].name);
  painter.paragraph(area, joined(names), ui::body_text.sized(17));
}

void draw_hero_page(Stage& stage, const ui::Widgets& widgets, Rect area, int index) {
  const game::Hero& hero = stage.state().party.heroes[index];
  const game::Content& content = stage.content();
  draw_spells(stage, widgets, draw_hero(stage, widgets, area.cut_left(area.width * 0.56F, 36), hero), hero);
  widgets.button({"swap"}, area.cut_bottom(38, 8),
                 {.label = stage.say("hero.swap"),
                  .action = [&stage, index] { ask_to_swap(stage, index); },
                  .help = stage.say("hero.swap_help"),
                  .align = ui::Align::centre});
  draw_gear(stage, widgets, area.cut_top(186), hero);
  widgets.heading(area.cut_top(36), content.classes[hero.hero_class].name);
  std::vector<std::string> lines = describe(stage.say, game::prowess_of(content, hero).defences);
  lines.insert(lines.begin(), content.classes[hero.hero_class].description);
  widgets.paragraph(area, joined(lines, "\n"), ui::body_text.sized(17));
}

void open_sheets(Stage& stage, int first_tab) {
  const auto describe_tab = [&stage](int tab) {
    Page page{.title = stage.say("action.stats"),
              .tabs = {stage.say("hero.journey")},
              .status = purse_of(stage),
              .toggle = Action::stats,
              .size = {1040, 640}};
    for (const game::Hero& hero : stage.state().party.heroes) page.tabs.push_back(hero.name);
    page.body = [&stage, tab](const ui::Widgets& widgets, Rect area) {
      tab == 0 ? draw_journey(stage, widgets, area) : draw_hero_page(stage, widgets, area, tab - 1);
    };
    return page;
  };
  open_page(stage, describe_tab, first_tab);
}

}  // namespace

void open_party_sheet(Stage& stage) { open_sheets(stage, 0); }
void open_hero_sheet(Stage& stage, int hero) { open_sheets(stage, hero + 1); }

void open_numbered_sheet(Stage& stage, const Input& input) {
  const auto hero = ui::numbered_choice(input);
  if (hero && *hero < std::ssize(stage.state().party.heroes)) open_hero_sheet(stage, *hero);
}

void draw_gear(const Stage& stage, const ui::Painter& painter, Rect area, const game::Hero& hero) {
  painter.heading(area.cut_top(26), stage.say("hero.gear"));
  for (const game::Slot slot : every<game::Slot>()) {
    const auto& worn = hero.gear[slot];
    Rect row = area.row(static_cast<int>(slot), count_of<game::Slot>);
    painter.picture(row.cut_right(row.height, 6), worn ? icon_of(stage.content(), *worn) : "");
    painter.labelled_value(row, stage.say("slot", slot), worn ? game::label_of(stage.content(), *worn) : "–",
                           figure_text);
  }
}

void draw_prowess(const Stage& stage, const ui::Painter& painter, Rect area, const game::Hero& hero) {
  const game::Prowess prowess = game::prowess_of(stage.content(), hero);
  for (const auto& [key, value] :
       {std::pair{"hero.hit_points", fmt::format("{} / {}", hero.hit_points, hero.max_hit_points)},
        {"hero.spell_points", fmt::format("{} / {}", hero.spell_points, hero.max_spell_points)},
        {"hero.armour_class", std::to_string(prowess.armour_class)},
        {"hero.attack", fmt::format("{:+}", prowess.attack_bonus)},
        {"hero.damage", game::text_of(prowess.damage)},
        {"hero.swings", std::to_string(prowess.swings)}}) {
    painter.labelled_value(area.cut_top(28), stage.say(key), value, figure_text);
  }
}

Rect draw_hero(const Stage& stage, const ui::Painter& painter, Rect area, const game::Hero& hero) {
  const Phrases& say = stage.say;
  const game::Content& content = stage.content();
  Rect head = area.cut_top(150, 16);
  const Rect face = head.cut_left(150, 18);
  painter.picture(face, portrait_of(hero));
  painter.canvas().outline(face, palette::bronze);
  painter.label(head.cut_top(40), hero.name, ui::title_text.in(palette::gold));
  painter.label(head.cut_top(26), content.races[hero.race].name + ' ' + calling_of(say, content, hero),
                ui::body_text);
  painter.label(head.cut_top(26),
                say("hero.to_next_level", {{"amount", game::experience_to_next_level(content, hero)}}),
                ui::small_text.sized(15));
  const int floor = game::experience_for_level(content, hero.level);
  const int stretch = std::max(hero.experience + game::experience_to_next_level(content, hero) - floor, 1);
  painter.meter(head.cut_top(5, 6), static_cast<float>(hero.experience - floor) / static_cast<float>(stretch),
                palette::gold);
  painter.paragraph(head, list_of(say, "status", hero.statuses), ui::strong_text.in(palette::bad));

  const Rect figures = area.cut_top(168, 8);
  Rect left = figures.column(0, 2, 30);
  for (const game::Attribute attribute : every<game::Attribute>()) {
    painter.labelled_value(left.cut_top(28), say("attribute", attribute),
                           std::to_string(hero.attributes[attribute]), figure_text);
  }
  draw_prowess(stage, painter, figures.column(1, 2, 30), hero);
  return area;
}

void ask_to_swap(Stage& stage, int hero) {
  ask_which_hero(stage, stage.say("hero.swap"),
                 [&](int other) { return command_choice(stage, "", game::SwapHeroes{hero, other}); });
}

}  // namespace delvewick::scenes
