#include "game/scenes/party/sheets.h"

#include "game/rules/queries/heroes.h"
#include "game/rules/queries/passives.h"
#include "game/rules/queries/score.h"
#include "game/rules/queries/skills.h"
#include "game/rules/queries/surroundings.h"
#include "game/rules/queries/talents.h"
#include "game/scenes/party/abilities.h"
#include "game/scenes/party/level_up.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/sections.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

constexpr ui::TextStyle figure_text = ui::strong_text.sized(17);

void draw_journey(const ViewContext& context, const ui::Painter& painter, Rect area) {
  const Phrases& phrases = context.phrases;
  const game::State& state = context.state();
  Rect place = area.column(0, 2, 40);
  if (state.depth == game::town_depth) {
    draw_entry(painter, place, "", phrases("town.title"), phrases("guide.town"));
  } else {
    const game::Theme& theme = game::theme_here(context.campaign());
    place = draw_entry(painter, place, "", header_of(phrases, theme, state.depth), theme.description);
    draw_entry(painter, place, "", theme.hazard.name, theme.hazard.description);
  }
  Rect figures = area.column(1, 2, 40);
  painter.labelled_value(figures.cut_top(28), phrases("new_game.seed"), state.seed, figure_text);
  painter.labelled_value(figures.cut_top(28), phrases("new_game.mode"), phrases("mode", state.mode),
                         figure_text);
  painter.labelled_value(figures.cut_top(28), phrases("new_game.difficulty"),
                         context.content().difficulties[state.difficulty].name, figure_text);
  const game::RunStats& run_stats = state.run_stats;
  for (const auto& [key, count] : {std::pair{"tally.deepest", run_stats.deepest},
                                   {"tally.turns", run_stats.turns},
                                   {"tally.fights", run_stats.fights},
                                   {"tally.kills", run_stats.kills},
                                   {"tally.secrets", run_stats.secrets},
                                   {"tally.gold", run_stats.gold_found},
                                   {"tally.deaths", run_stats.deaths},
                                   {"ending.score", game::score_of(state)}}) {
    painter.labelled_value(figures.cut_top(28), phrases(key), std::to_string(count), figure_text);
  }
}

template <class Entry>
std::string names_in(const game::Table<Entry>& table, const std::vector<decltype(Entry::id)>& ids) {
  std::vector<std::string> names;
  names.reserve(ids.size());
  for (const auto& id : ids) names.push_back(table[id].name);
  return joined(names);
}

// "Poisoned (4 rounds left)".
std::string statuses_with_turns(const ViewContext& context, const game::Statuses& statuses) {
  if (statuses.is_dead()) return list_of(context.phrases, statuses);
  std::vector<std::string> parts;
  parts.reserve(statuses.active.size());
  for (const game::ActiveStatus& status : statuses.active) {
    parts.push_back(fmt::format("{} ({})", context.content().statuses[status.kind].name,
                                context.phrases("intent.rounds_left", {{"rounds", status.turns}})));
  }
  return joined(parts);
}

void draw_spells(const ViewContext& context, const ui::Painter& painter, Rect area, const game::Hero& hero) {
  if (hero.spells.empty()) return;
  painter.heading(area.cut_top(26, 2), context.phrases("hero.spells"));
  painter.paragraph(area, names_in(context.content().spells, hero.spells), ui::body_text.sized(17));
}

void draw_hero_page(PlayContext& context, const ui::Widgets& widgets, Rect area, int index) {
  const game::Hero& hero = context.state().party.heroes[index];
  const game::Content& content = context.content();
  draw_spells(context, widgets, draw_hero(context, widgets, area.cut_left(area.width * 0.56F, 36), hero),
              hero);
  const Phrases& phrases = context.phrases;
  const bool waits = game::has_choice_to_make(content, hero);
  const std::vector<Choice> buttons{{.label = phrases("hero.swap"),
                                     .action = [&context, index] { ask_to_swap(context, index); },
                                     .help = phrases("hero.swap_help")},
                                    {.label = phrases("growth.abilities"),
                                     .action = [&context, index] { open_abilities(context, index); },
                                     .help = phrases("growth.abilities_help")},
                                    {.label = phrases(waits ? "action.level_up" : "growth.plan"),
                                     .action = [&context, index] { open_level_up(context, index); },
                                     .help = phrases("action_help.level_up"),
                                     .color = waits ? palette::gold : palette::parchment}};
  widgets.list("sheet", area.cut_bottom(108, 8), buttons, 34);
  draw_gear(context, widgets, area.cut_top(170), hero);
  draw_text_sections(
      widgets, area,
      {{phrases("growth.skills"), {names_in(content.skills, game::skills_of(context.campaign(), index))}},
       {phrases("growth.talents_heading"), {names_in(content.talents, hero.talents)}},
       {content.classes[hero.hero_class].name,
        {content.classes[hero.hero_class].description,
         joined(describe(phrases, game::defences_of(content, hero)), " ")}}});
}

void open_sheets(PlayContext& context, int first_tab) {
  const auto describe_tab = [&context](int tab) {
    Page page{.title = context.phrases("action.stats"),
              .tabs = {context.phrases("hero.journey")},
              .status = gold_text(context),
              .toggle = Action::stats,
              .size = {1040, 680}};
    for (const game::Hero& hero : context.state().party.heroes) page.tabs.push_back(hero.name);
    if (tab > 0) page.first_focus = ui::ControlId{"sheet"};
    page.body = [&context, tab](const ui::Widgets& widgets, Rect area) {
      tab == 0 ? draw_journey(context, widgets, area) : draw_hero_page(context, widgets, area, tab - 1);
    };
    return page;
  };
  open_page(context, describe_tab, first_tab);
}

}  // namespace

void open_party_sheet(PlayContext& context) { open_sheets(context, 0); }
void open_hero_sheet(PlayContext& context, int hero) { open_sheets(context, hero + 1); }

void open_numbered_sheet(PlayContext& context, const Input& input) {
  const auto hero = ui::numbered_choice(input);
  if (hero && *hero < std::ssize(context.state().party.heroes)) open_hero_sheet(context, *hero);
}

void draw_gear(const ViewContext& context, const ui::Painter& painter, Rect area, const game::Hero& hero) {
  painter.heading(area.cut_top(26), context.phrases("hero.gear"));
  for (const game::Slot slot : every<game::Slot>()) {
    const auto& worn = hero.gear[slot];
    Rect row = area.row(static_cast<int>(slot), count_of<game::Slot>);
    painter.picture(row.cut_right(row.height, 6), worn ? icon_of(context.content(), *worn) : "");
    painter.labelled_value(row, context.phrases("slot", slot),
                           worn ? game::label_of(context.content(), *worn) : "–", figure_text);
  }
}

void draw_combat_stats(const ViewContext& context, const ui::Painter& painter, Rect area,
                       const game::Hero& hero) {
  const game::CombatStats combat_stats = game::combat_stats_of(context.content(), hero);
  for (const auto& [key, value] :
       {std::pair{"hero.hit_points", fmt::format("{} / {}", hero.hit_points, hero.max_hit_points)},
        {"hero.spell_points", fmt::format("{} / {}", hero.spell_points, hero.max_spell_points)},
        {"hero.armour_class", std::to_string(combat_stats.armour_class)},
        {"hero.attack", fmt::format("{:+}", combat_stats.attack_bonus)},
        {"hero.damage", game::text_of(combat_stats.damage)},
        {"hero.swings", std::to_string(combat_stats.swings)}}) {
    painter.labelled_value(area.cut_top(28), context.phrases(key), value, figure_text);
  }
}

Rect draw_hero(const ViewContext& context, const ui::Painter& painter, Rect area, const game::Hero& hero) {
  const Phrases& phrases = context.phrases;
  const game::Content& content = context.content();
  Rect head = area.cut_top(150, 16);
  const Rect face = head.cut_left(150, 18);
  painter.picture(face, portrait_of(hero));
  painter.canvas().outline(face, palette::bronze);
  painter.label(head.cut_top(40), hero.name, ui::title_text.in(palette::gold));
  painter.label(head.cut_top(26),
                content.races[hero.race].name + ' ' + class_and_level_of(phrases, content, hero),
                ui::body_text);
  painter.label(head.cut_top(26),
                phrases("hero.to_next_level", {{"amount", game::experience_to_next_level(content, hero)}}),
                ui::small_text.sized(15));
  const int floor = game::experience_for_level(content, hero.level);
  const int stretch = std::max(hero.experience + game::experience_to_next_level(content, hero) - floor, 1);
  painter.meter(head.cut_top(5, 6), static_cast<float>(hero.experience - floor) / static_cast<float>(stretch),
                palette::gold);
  painter.paragraph(head, statuses_with_turns(context, hero.statuses), ui::strong_text.in(palette::bad));

  const Rect figures = area.cut_top(168, 8);
  Rect left = figures.column(0, 2, 30);
  for (const game::Attribute attribute : every<game::Attribute>()) {
    painter.labelled_value(left.cut_top(28), phrases("attribute", attribute),
                           std::to_string(hero.attributes[attribute]), figure_text);
  }
  draw_combat_stats(context, painter, figures.column(1, 2, 30), hero);
  return area;
}

void ask_to_swap(PlayContext& context, int hero) {
  ask_which_hero(context, context.phrases("hero.swap"),
                 [&](int other) { return command_choice(context, "", game::SwapHeroes{hero, other}); });
}

}  // namespace delvewick::scenes
