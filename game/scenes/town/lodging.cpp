#include "game/scenes/town/lodging.h"

#include "game/rules/queries/prices.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/town/keepers.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

Page keepers_page(const ViewContext& context, story::TownPlace place) {
  return {.title = context.phrases("place", place),
          .backdrop = fmt::format("screens/{}", name_of(place)),
          .status = gold_text(context),
          .draw_details = [&context, place](const ui::Widgets& widgets, Rect area,
                                            int) { draw_keeper(context, widgets, area, place); },
          .shows_party = true,
          .is_small = true};
}

}  // namespace

void open_inn(PlayContext& context) {
  open_page(context, [&context](int) {
    Page page = keepers_page(context, story::TownPlace::inn);
    Choice& rest =
        page.choices.emplace_back(command_choice(context, context.phrases("town.rest"), game::RestAtInn{}));
    rest.detail = context.phrases("hud.gold", {{"gold", game::inn_price(context.campaign())}});
    rest.help = context.phrases("place_help.inn");
    add_talk(context, page, story::TownPlace::inn);
    return page;
  });
}

void open_temple(PlayContext& context) {
  open_page(context, [&context](int) {
    Page page = keepers_page(context, story::TownPlace::temple);
    const std::vector<game::Hero>& heroes = context.state().party.heroes;
    for (int index = 0; index < std::ssize(heroes); ++index) {
      Choice& visit =
          page.choices.emplace_back(command_choice(context, heroes[index].name, game::VisitTemple{index}));
      const int price = game::temple_price(context.campaign(), heroes[index]);
      visit.icon = portrait_of(heroes[index]);
      visit.detail = price > 0 ? context.phrases("hud.gold", {{"gold", price}}) : "";
      visit.help = context.phrases("place_help.temple");
    }
    add_talk(context, page, story::TownPlace::temple);
    return page;
  });
}

}  // namespace delvewick::scenes
