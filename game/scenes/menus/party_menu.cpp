#include "game/scenes/menus/party_menu.h"

#include <algorithm>

#include "game/campaign/dungeon_plan.h"
#include "game/scenes/screen/page.h"

namespace delvewick::scenes {
namespace {

Choice ready_hero_choice(const Phrases& phrases, const game::Content& content, const game::HeroDesign& design,
                         const std::shared_ptr<game::NewGame>& game) {
  const auto place = std::ranges::find(game->party, design);
  const bool is_in = place != game->party.end();
  const int number = static_cast<int>(place - game->party.begin()) + 1;
  Choice choice{.label = phrases("gather.hero",
                                 {{"hero", design.name}, {"class", content.classes[design.hero_class].name}}),
                .action =
                    [game, design] {
                      if (std::erase(game->party, design) == 0) game->party.push_back(design);
                    },
                .detail = phrases("gather.stays"),
                .color = is_in ? palette::gold : palette::parchment};
  if (is_in) choice.detail = phrases(number <= game::row_size ? "gather.front" : "gather.back");
  if (!is_in && game->party.size() == game::largest_party) choice.refusal = phrases("refusal.party_full");
  return choice;
}

}  // namespace

bool needs_party_chosen(const game::NewGame& game) {
  if (game.plan == nullptr || !game.plan->outline || !game.party.empty()) return false;
  return !game.plan->outline->has_town && game.plan->outline->party.heroes.empty();
}

void open_party_menu(AppContext& context, game::NewGame game, std::function<void(game::NewGame)> begin) {
  const auto content =
      std::make_shared<const game::Content>(game::planned_content(context.world.content, *game.plan));
  for (const game::ReadyHero& ready : content->heroes) {
    if (ready.in_party && game.party.size() < game::largest_party) game.party.push_back(ready.design);
  }
  open_page(context, [&context, content, chosen = std::make_shared<game::NewGame>(std::move(game)),
                      begin = std::move(begin)](int) {
    const Phrases& phrases = context.phrases;
    Page page{.title = phrases("gather.title"), .backdrop = "screens/title", .size = {900, 660}};
    page.choices.push_back({.label = phrases("gather.begin"),
                            .action = [chosen, begin] { begin(*chosen); },
                            .color = palette::gold});
    if (chosen->party.empty()) page.choices.front().refusal = phrases("gather.nobody");
    for (const game::ReadyHero& ready : content->heroes)
      page.choices.push_back(ready_hero_choice(phrases, *content, ready.design, chosen));
    page.draw_details = [&phrases, content, chosen](const ui::Widgets& widgets, Rect area, int line) {
      if (line == 0) {
        draw_entry(widgets, area, "", chosen->plan->name, phrases("gather.help"));
        return;
      }
      const game::HeroDesign& design = (content->heroes.begin() + line - 1)->design;
      draw_entry(widgets, area, "portraits/" + design.portrait, design.name,
                 content->classes[design.hero_class].description);
    };
    return page;
  });
}

}  // namespace delvewick::scenes
