#include "game/scenes/party/level_up.h"

#include <algorithm>

#include "game/rules/queries/talents.h"
#include "game/scenes/party/growth_words.h"
#include "game/scenes/play/actions.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/screen/sections.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

// One column of the screen: a path's talents, or the attributes.
struct GrowthColumn {
  std::string heading;
  std::vector<Choice> choices;
  /// For each choice: what it does, and what the player needs in order to plan.
  std::vector<std::pair<TextSection, TextSection>> details;
  std::optional<int> recommended;
};

std::string column_group(int column) { return fmt::format("growth/{}", column); }

// Looks from that hero on, and round to those before.
std::optional<int> next_to_choose(const ViewContext& context, int first) {
  const std::vector<game::Hero>& heroes = context.state().party.heroes;
  const int count = static_cast<int>(heroes.size());
  for (int step = 0; step < count; ++step) {
    if (game::has_choice_to_make(context.content(), heroes[(first + step) % count]))
      return (first + step) % count;
  }
  return std::nullopt;
}

// Once made, the screen moves on to the next choice, or closes if there is none.
Choice then_move_on(PlayContext& context, int hero, Choice choice) {
  if (!choice.refusal.empty()) {
    choice.action = [] {};
    return choice;
  }
  choice.action = [&context, hero, action = std::move(choice.action)] {
    action();
    context.pop();
    context.hud().level_choices_offered = level_choices_waiting(context);
    if (const auto next = next_to_choose(context, hero)) open_level_up(context, *next);
  };
  return choice;
}

Choice talent_choice(PlayContext& context, int index, const game::Talent& talent) {
  const Phrases& phrases = context.phrases;
  const game::Hero& hero = context.state().party.heroes[index];
  if (std::ranges::count(hero.talents, talent.id) > 0)
    return {.label = talent.name, .detail = phrases("growth.learned"), .color = palette::good};
  Choice choice =
      then_move_on(context, index, command_choice(context, talent.name, game::TakeTalent{index, talent.id}));
  const int lacking = talent.after - game::talents_in_path(context.content(), hero, talent.path);
  if (choice.refusal.empty()) {
    choice.help = phrases("growth.talent_help");
  } else if (talent.level > hero.level) {
    choice.detail = phrases("hero.level", {{"level", talent.level}});
    choice.refusal = phrases("growth.needs_level", {{"level", talent.level}});
  } else if (lacking > 0) {
    choice.detail = phrases("growth.after", {{"count", lacking}});
    choice.refusal = phrases("growth.needs_talents", {{"count", lacking}});
  } else {
    choice.refusal = phrases("growth.no_talent_owed");
  }
  return choice;
}

GrowthColumn path_column(PlayContext& context, int index, const game::TalentPath& path) {
  const game::Content& content = context.content();
  const auto recommended = game::recommended_talent(content, context.state().party.heroes[index],
                                                    game::recommended_path(context.campaign(), index));
  GrowthColumn column{.heading = context.phrases("growth.path", {{"path", path.name}})};
  // By level, so that a mod's talent is not left at the foot of its path.
  std::vector<const game::Talent*> talents;
  for (const game::Talent& talent : content.talents) {
    if (talent.path == path.id) talents.push_back(&talent);
  }
  std::ranges::stable_sort(talents, {}, &game::Talent::level);
  for (const game::Talent* entry : talents) {
    const game::Talent& talent = *entry;
    if (recommended == talent.id) column.recommended = static_cast<int>(column.choices.size());
    column.choices.push_back(talent_choice(context, index, talent));
    const std::string needs =
        context.phrases("growth.talent_needs", {{"count", talent.after}, {"level", talent.level}});
    column.details.push_back(
        {{talent.name, talent_lines(context, talent)}, {column.heading, {path.description, needs}}});
  }
  return column;
}

GrowthColumn attribute_column(PlayContext& context, int index) {
  const Phrases& phrases = context.phrases;
  const game::Hero& hero = context.state().party.heroes[index];
  GrowthColumn column{.heading = phrases("growth.attributes")};
  if (game::can_spend_point(hero)) {
    column.recommended = static_cast<int>(
        game::recommended_attribute(hero, game::recommended_path(context.campaign(), index)));
  }
  const TextSection classes{phrases("growth.classes"), elite_class_lines(context, hero)};
  for (const game::Attribute attribute : every<game::Attribute>()) {
    const std::string name = phrases("attribute", attribute);
    Choice choice = command_choice(context, fmt::format("{} {}", name, hero.attributes[attribute]),
                                   game::SpendAttributePoint{index, attribute});
    if (hero.attribute_points == 0) choice.refusal = phrases("growth.no_point");
    choice.help = phrases("growth.point_help");
    column.choices.push_back(then_move_on(context, index, std::move(choice)));
    column.details.push_back(
        {{name, {phrases("attribute_help", attribute), effect_of_point(context, hero, attribute)}}, classes});
  }
  return column;
}

std::vector<GrowthColumn> growth_columns(PlayContext& context, int index) {
  std::vector<GrowthColumn> columns;
  for (const game::TalentPath* path :
       paths_of(context.content(), context.state().party.heroes[index].hero_class))
    columns.push_back(path_column(context, index, *path));
  columns.push_back(attribute_column(context, index));
  for (GrowthColumn& column : columns) {
    if (!column.recommended) continue;
    column.choices[*column.recommended].detail = context.phrases("growth.recommended");
    column.choices[*column.recommended].color = palette::gold;
  }
  return columns;
}

// A hero may be owed more talents than the class has left to give.
int talents_to_choose(const game::Content& content, const game::Hero& hero) {
  return game::talents_on_offer(content, hero).empty() ? 0 : game::talents_owed(content, hero);
}

int points_to_spend(const game::Hero& hero) {
  return game::can_spend_point(hero) ? hero.attribute_points : 0;
}

std::string what_waits(const ViewContext& context, const game::Hero& hero) {
  const Phrases& phrases = context.phrases;
  const int talents = talents_to_choose(context.content(), hero);
  const int points = points_to_spend(hero);
  if (talents + points > 0) {
    return joined({talents > 0 ? phrases("growth.choose_talents", {{"count", talents}}) : "",
                   points > 0 ? phrases("growth.spend_points", {{"count", points}}) : ""},
                  " ");
  }
  const auto& levels = context.content().tuning.talent_levels;
  const auto next = std::ranges::find_if(levels, [&](int level) { return level > hero.level; });
  return next == levels.end() ? "" : phrases("growth.next_talent", {{"level", *next}});
}

void draw_growth(const ViewContext& context, const ui::Widgets& widgets, Rect area, const game::Hero& hero,
                 const std::vector<GrowthColumn>& columns) {
  Rect head = area.cut_top(52, 6);
  widgets.picture(head.cut_left(52, 14), portrait_of(hero));
  const std::string who = joined({hero.name, class_and_level_of(context.phrases, context.content(), hero)});
  head.cut_left(widgets.label(head.column(0, 2), who, ui::title_text.sized(22)), 24);
  widgets.label(
      head, what_waits(context, hero),
      ui::strong_text.in(game::has_choice_to_make(context.content(), hero) ? palette::gold : palette::muted));
  const Rect lists = area.cut_top(250, 4);
  const int count = static_cast<int>(columns.size());
  for (int index = 0; index < count; ++index) {
    const std::string group = column_group(index);
    Rect list = lists.column(index, count, 18);
    widgets.heading(list.cut_top(26, 2), columns[index].heading);
    widgets.list(group, list, columns[index].choices, 34);
    const int row = widgets.controls().selected(group);
    if (!widgets.controls().has_focus({group, row}) || row >= std::ssize(columns[index].details)) continue;
    draw_text_sections(widgets, area.column(0, 2, 30), {columns[index].details[row].first});
    draw_text_sections(widgets, area.column(1, 2, 30), {columns[index].details[row].second});
  }
}

QuickAction take_all_recommended(PlayContext& context) {
  QuickAction all = quick_action(context, Action::recommended);
  // A gamepad has no button to spare for it, so here it borrows Search's.
  if (context.device == platform::Device::gamepad && all.choice.key.empty()) {
    all.action = Action::search;
    all.choice.key = context.key_for(Action::search);
  }
  all.choice = then_move_on(context, 0, std::move(all.choice));
  return all;
}

}  // namespace

int level_choices_waiting(const ViewContext& context) {
  int count = 0;
  for (const game::Hero& hero : context.state().party.heroes)
    count += talents_to_choose(context.content(), hero) + points_to_spend(hero);
  return count;
}

void open_level_up(PlayContext& context, int hero) {
  if (context.state().party.heroes.empty()) return;
  context.hud().level_choices_offered = level_choices_waiting(context);
  const auto describe_tab = [&context](int tab) {
    const Phrases& phrases = context.phrases;
    const bool waits = level_choices_waiting(context) > 0;
    Page page{.title = phrases(waits ? "action.level_up" : "growth.talents"),
              .toggle = Action::level_up,
              .quick_actions = {take_all_recommended(context)},
              .first_focus = ui::ControlId{column_group(0)},
              .has_columns = true};
    if (waits) page.back_label = phrases("growth.later");
    for (const game::Hero& each : context.state().party.heroes) {
      page.tabs.push_back(game::has_choice_to_make(context.content(), each) ? "↑ " + each.name : each.name);
    }
    std::vector<GrowthColumn> columns = growth_columns(context, tab);
    const auto first = std::ranges::find_if(
        columns, [](const GrowthColumn& column) { return column.recommended.has_value(); });
    if (first != columns.end())
      page.first_focus = {column_group(static_cast<int>(first - columns.begin())),
                          first->recommended.value()};
    page.body = [&context, tab, shown = std::move(columns)](const ui::Widgets& widgets, Rect area) {
      draw_growth(context, widgets, area, context.state().party.heroes[tab], shown);
    };
    return page;
  };
  open_page(context, describe_tab, hero);
}

void open_next_level_up(PlayContext& context) {
  open_level_up(context, next_to_choose(context, 0).value_or(0));
}

}  // namespace delvewick::scenes
