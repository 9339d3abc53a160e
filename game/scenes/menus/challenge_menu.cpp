#include "game/scenes/menus/challenge_menu.h"

#include <algorithm>

#include "game/campaign/challenges.h"
#include "game/campaign/dungeon_plan.h"
#include "game/scenes/screen/page.h"

namespace delvewick::scenes {
namespace {

std::string challenges_in_brief(const Phrases& phrases, const game::Content& content,
                                const std::vector<game::ChallengeId>& chosen) {
  if (chosen.empty()) return phrases("challenge.none");
  int percent = 0;
  for (const game::ChallengeId& id : chosen) percent += content.challenges[id].score_percent;
  return phrases("challenge.chosen", {{"count", static_cast<int>(chosen.size())}, {"percent", percent}});
}

}  // namespace

void open_challenges(AppContext& context, std::shared_ptr<game::NewGame> game) {
  // A campaign's pack may add challenges, and its outline may rule some out.
  const auto content = std::make_shared<const game::Content>(
      game->plan ? game::planned_content(context.world.content, *game->plan) : context.world.content);
  std::vector<const game::Challenge*> offered;
  for (const game::Challenge& challenge : content->challenges) {
    if (has_effect(*content, challenge)) offered.push_back(&challenge);
  }
  open_page(context, [&context, game = std::move(game), content, offered](int) {
    const Phrases& phrases = context.phrases;
    Page page{.title = phrases("new_game.challenges"),
              .backdrop = "screens/town",
              .status = challenges_in_brief(phrases, *content, game->challenges),
              .size = {860, 600}};
    for (const game::Challenge* challenge : offered) {
      const bool is_on = std::ranges::count(game->challenges, challenge->id) > 0;
      const auto toggle = [game, id = challenge->id] {
        if (std::erase(game->challenges, id) == 0) game->challenges.push_back(id);
      };
      page.choices.push_back({.label = challenge->name,
                              .action = toggle,
                              .detail = phrases(is_on ? "challenge.on" : "challenge.off"),
                              .color = is_on ? palette::gold : palette::parchment});
    }
    page.draw_details = [&phrases, &offered](const ui::Widgets& widgets, Rect area, int line) {
      const game::Challenge& challenge = *offered[line];
      widgets.label(area.cut_top(36, 6), challenge.name, ui::title_text.sized(24).in(palette::gold));
      widgets.label(area.cut_top(26, 10), phrases("challenge.score", {{"percent", challenge.score_percent}}),
                    ui::strong_text.sized(17));
      widgets.paragraph(area, challenge.description, ui::body_text);
    };
    return page;
  });
}

}  // namespace delvewick::scenes
