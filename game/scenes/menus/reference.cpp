#include "game/scenes/menus/reference.h"

#include <ranges>

#include "game/scenes/screen/page.h"

namespace delvewick::scenes {
namespace {

void draw_controls(const ViewContext& context, const ui::Widgets& widgets, Rect area) {
  // Exploring fills two columns, and fighting the third.
  const auto explores = [&](Action action) {
    return action < Action::fight && !context.key_for(action).empty();
  };
  const int per_column =
      std::max(15, static_cast<int>(std::ranges::count_if(every<Action>(), explores) + 1) / 2);
  int place = 0;
  for (const Action action : every<Action>()) {
    const std::string key = context.key_for(action);
    if (action == Action::fight) place = 2 * per_column;
    if (action == Action::fight)
      widgets.heading(area.column(2, 3, 20).row(place++ % per_column, per_column),
                      context.phrases("help.in_a_fight"));
    if (key.empty()) continue;
    Rect row = area.column(place / per_column, 3, 20).row(place % per_column, per_column);
    const float key_width = widgets.keycap_width(key);
    widgets.keycap(row.cut_left(std::max(key_width, 60.0F), 12).cut_right(key_width), key);
    widgets.label(row, context.phrases("action", action), ui::body_text.sized(17));
    ++place;
  }
}

}  // namespace

void open_help(ScreenContext& context) {
  open_page(context, [&context](int tab) {
    const Phrases& phrases = context.phrases;
    Page page{.title = phrases("action.help"),
              .tabs = {phrases("help.controls"), phrases("help.guide")},
              .toggle = Action::help};
    if (tab == 0) {
      page.body = [&context](const ui::Widgets& widgets, Rect area) {
        draw_controls(context, widgets, area);
      };
      return page;
    }
    static constexpr auto topics = names("quest", "story", "journal", "doors", "light", "fights", "intents",
                                         "big_moves", "statuses", "talents", "relics", "rest", "traps",
                                         "puzzles", "signs", "stalkers", "items", "town", "saving");
    for (const std::string_view topic : topics)
      page.choices.push_back({.label = phrases(fmt::format("topic.{}", topic))});
    page.draw_details = [&phrases](const ui::Widgets& widgets, Rect area, int line) {
      widgets.paragraph(area, phrases(fmt::format("guide.{}", topics[line])), ui::body_text.sized(20));
    };
    return page;
  });
}

void open_history(ScreenContext& context) {
  open_page(context, [&context](int) {
    Page page{.title = context.phrases("action.history"),
              .status = context.phrases("help.newest_first"),
              .empty_text = context.phrases("help.no_history"),
              .toggle = Action::history,
              .size = {860, 680}};
    for (const Message& message : std::views::reverse(context.session().message_log.messages())) {
      page.choices.push_back({.label = message.text, .color = message.color});
    }
    return page;
  });
}

}  // namespace delvewick::scenes
