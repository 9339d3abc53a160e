#include "game/scenes/town/shop.h"

#include <algorithm>

#include "game/rules/queries/items.h"
#include "game/rules/queries/prices.h"
#include "game/scenes/party/inventory.h"
#include "game/scenes/play/actions.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/town/keepers.h"
#include "game/scenes/town/reforging.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

enum ShopTab : std::uint8_t { buying, selling, identifying, reforging };

struct Offer {
  game::Item item;
  game::Command command;
  int price;
};

std::vector<Offer> offers_at(const ViewContext& context, int tab) {
  const game::Situation situation = context.campaign();
  std::vector<Offer> offers;
  if (tab == buying) {
    for (const game::Ware& ware : game::wares(situation))
      offers.push_back({ware.item, game::Buy{static_cast<int>(offers.size())}, ware.price});
    std::ranges::stable_partition(offers,
                                  [&](const Offer& offer) { return is_plain_upgrade(context, offer.item); });
    return offers;
  }
  const std::vector<game::Item>& bag = situation.state.party.bag;
  for (const int index : bag_in_order(context)) {
    if (tab == selling)
      offers.push_back({bag[index], game::Sell{index}, game::selling_price(situation, bag[index])});
    if (tab == identifying && !bag[index].details.identified) {
      offers.push_back({bag[index], game::Identify{index}, game::identify_price(situation)});
    }
  }
  return offers;
}

// A newcomer clicks a line to look at it, so with the mouse the deal is a second click.
void make_deal(PlayContext& context, const Offer& offer) {
  if (context.device != platform::Device::mouse || is<game::Identify>(offer.command)) {
    play(context, offer.command);
    return;
  }
  const std::string deal = context.phrases(is<game::Buy>(offer.command) ? "shop.buy_for" : "shop.sell_for",
                                           {{"gold", offer.price}});
  ask(context, {.title = game::label_of(context.content(), offer.item),
                .text = describe(context.phrases, context.content(), offer.item),
                .choices = {command_choice(context, deal, offer.command)}});
}

}  // namespace

void open_shop(PlayContext& context) {
  open_page(context, [&context](int tab) {
    const Phrases& phrases = context.phrases;
    const bool in_town = context.state().depth == game::town_depth;
    Page page{.title = phrases(in_town ? "place.shop" : "feature.trader"),
              .backdrop = in_town ? "screens/shop" : "",
              .tabs = {phrases("shop.buy"), phrases("shop.sell"), phrases("item.identify")},
              .status = gold_text(context) + "   ·   " + bag_count_text(context),
              .empty_text = phrases(
                  std::array{"shop.sold_out", "item.empty_bag", "shop.all_known", "shop.nothing_worn"}[tab]),
              .shows_party = true,
              .size = {960, 680},
              .quick_actions = {quick_action(context, Action::equip_best)}};
    if (in_town) page.tabs.push_back(phrases("shop.reforge"));
    if (tab == reforging) {
      list_reforging(context, page);
      return page;
    }
    const std::vector<Offer> offers = offers_at(context, tab);
    for (const Offer& offer : offers) {
      Choice& choice = page.choices.emplace_back(
          item_choice(context, offer.item, command_choice(context, "", offer.command)));
      choice.action = [&context, offer] { make_deal(context, offer); };
      choice.detail = phrases(offer.item.count > 1 ? "shop.each" : "hud.gold", {{"gold", offer.price}});
    }
    const std::string face =
        in_town ? keeper_at(context, story::TownPlace::shop).picture : "portraits/trader";
    page.draw_details = [&context, offers, face](const ui::Widgets& widgets, Rect area, int line) {
      // A name with an affix needs the whole line.
      if (game::known_affix(context.content(), offers[line].item) == nullptr)
        widgets.picture(Rect{area}.cut_top(72).cut_right(72), face);
      draw_item(context, widgets, area, offers[line].item);
    };
    if (in_town && tab == buying) add_talk(context, page, story::TownPlace::shop);
    return page;
  });
}

}  // namespace delvewick::scenes
