#include "game/scenes/party/inventory.h"

#include <algorithm>
#include <numeric>

#include "game/rules/queries/heroes.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/party/spell_book.h"
#include "game/scenes/play/actions.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/play/trade_offs.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/narration.h"

namespace delvewick::scenes {
namespace {

std::string name_of_item(const ViewContext& context, const game::Item& item) {
  const std::string name =
      Narrator{context.phrases, context.content(), context.state().party.heroes}.item(item);
  return is_unknown_gear(context.content(), item) ? context.phrases("item.unknown", {{"item", name}}) : name;
}

int first_able_hero(const game::Party& party) {
  const auto able =
      std::ranges::find_if(party.heroes, [](const game::Hero& hero) { return game::can_act(hero.statuses); });
  return able == party.heroes.end() ? 0 : static_cast<int>(able - party.heroes.begin());
}

// Says what the affix that would be given up does, since it is not on the screen.
std::string what_is_lost(const Phrases& phrases, const std::optional<game::Comparison>& change) {
  if (!change || change->lost == nullptr) return {};
  return phrases("affix.would_lose", {{"description", change->lost->description}});
}

void ask_who_wears(PlayContext& context, int index) {
  const game::Item& item = context.state().party.bag[index];
  ask_which_hero(
      context, name_of_item(context, item),
      [&](int hero) {
        Choice choice = command_choice(context, "", game::Equip{hero, index});
        const auto change = game::compare_with_worn(context.campaign(), hero, item);
        choice.detail = change ? describe(context.phrases, *change) : " ";
        choice.help = what_is_lost(context.phrases, change);
        return choice;
      },
      best_wearer(context, item).value_or(0));
}

Choice use_choice(PlayContext& context, const game::Item& item, int user, const game::ItemPlace& place) {
  return aimed_choice(
      context, context.phrases("item.use"), game::apparent_aim(context.content(), item).value(),
      [user, place](std::optional<int> target) { return game::UseItem{user, place, target.value_or(user)}; });
}

void ask_about_item(PlayContext& context, int index) {
  const Phrases& phrases = context.phrases;
  const game::Item& item = context.state().party.bag[index];
  const game::ItemKind& kind = context.content().items[item.kind];
  const int user = first_able_hero(context.state().party);
  Dialog dialog{.title = name_of_item(context, item), .keeps_suggestion = true};
  if (game::slot_for(kind.category)) {
    dialog.choices.push_back(
        {.label = phrases("item.equip"), .action = [&context, index] { ask_who_wears(context, index); }});
  }
  if (kind.category == game::Category::light)
    dialog.choices.push_back(command_choice(context, phrases("item.light"), game::Equip{user, index}));
  if (kind.category == game::Category::food)
    dialog.choices.push_back(command_choice(context, phrases("action.camp"), game::Camp{}));
  if (game::apparent_aim(context.content(), item))
    dialog.choices.push_back(use_choice(context, item, user, game::InBag{index}));
  if (!item.details.identified)
    dialog.choices.push_back(command_choice(context, phrases("item.identify"), game::Identify{index}));
  dialog.choices.push_back(command_choice(context, phrases("item.drop"), game::Drop{index}));
  ask(context, std::move(dialog));
}

// What the hero could do with the thing in a slot, and what else in the bag would go there.
Dialog slot_dialog(PlayContext& context, int hero, game::Slot slot) {
  const auto& worn = context.state().party.heroes[hero].gear[slot];
  Dialog dialog{.title = worn ? name_of_item(context, *worn) : context.phrases("slot", slot)};
  if (worn)
    dialog.choices.push_back(
        command_choice(context, context.phrases("item.unequip"), game::Unequip{hero, slot}));
  if (worn && game::apparent_aim(context.content(), *worn))
    dialog.choices.push_back(use_choice(context, *worn, hero, game::Worn{hero, slot}));
  const std::vector<game::Item>& bag = context.state().party.bag;
  const auto change_by = [&](int index) {
    return game::compare_with_worn(context.campaign(), hero, bag[index]);
  };
  std::vector<int> order = bag_in_order(context);
  std::ranges::stable_sort(order, {},
                           [&](int index) { return -change_by(index).value_or(game::Comparison{}).overall; });
  for (const int index : order) {
    const game::ItemKind& kind = context.content().items[bag[index].kind];
    if (game::slot_for(kind.category) != slot ||
        game::why_not_wear(context.content(), context.state().party.heroes[hero], kind))
      continue;
    Choice& choice = dialog.choices.emplace_back(
        command_choice(context, name_of_item(context, bag[index]), game::Equip{hero, index}));
    choice.icon = icon_of(context.content(), bag[index]);
    if (const auto change = change_by(index)) choice.detail = describe(context.phrases, *change);
    choice.help = what_is_lost(context.phrases, change_by(index));
  }
  if (dialog.choices.empty()) dialog.text = context.phrases("item.nothing_fits");
  return dialog;
}

void list_bag(PlayContext& context, Page& page) {
  const std::vector<game::Item>& bag = context.state().party.bag;
  const std::vector<int> order = bag_in_order(context);
  for (const int index : order) {
    page.choices.push_back(
        item_choice(context, bag[index], {.action = [&context, index] { ask_about_item(context, index); }}));
  }
  page.empty_text = context.phrases("item.empty_bag");
  page.draw_details = [&context, &bag, order](const ui::Widgets& widgets, Rect area, int line) {
    draw_item(context, widgets, area, bag[order[line]]);
  };
}

void list_gear(PlayContext& context, Page& page, int hero) {
  const game::Hero& wearer = context.state().party.heroes[hero];
  for (const game::Slot slot : every<game::Slot>()) {
    Choice choice{.label = "–", .detail = context.phrases("slot", slot)};
    choice.action = [&context, hero, slot] { ask(context, slot_dialog(context, hero, slot)); };
    if (const auto& worn = wearer.gear[slot]) {
      choice.label = name_of_item(context, *worn);
      choice.icon = icon_of(context.content(), *worn);
    }
    page.choices.push_back(std::move(choice));
  }
  page.draw_details = [&context, &wearer](const ui::Widgets& widgets, Rect area, int line) {
    draw_combat_stats(context, widgets, area.cut_bottom(168, 8), wearer);
    if (const auto& worn = wearer.gear[static_cast<game::Slot>(line)]) {
      draw_entry(widgets, area, icon_of(context.content(), *worn), name_of_item(context, *worn),
                 describe(context.phrases, context.content(), *worn));
    } else {
      widgets.paragraph(area, context.phrases("item.empty_slot"), ui::body_text.in(palette::muted));
    }
  };
}

}  // namespace

bool is_plain_upgrade(const ViewContext& context, const game::Item& item) {
  const std::vector<game::Hero>& heroes = context.state().party.heroes;
  for (int hero = 0; hero < std::ssize(heroes); ++hero) {
    const auto change = game::compare_with_worn(context.campaign(), hero, item);
    if (change && change->overall > 0 && !change->is_trade_off() && game::is_standing(heroes[hero].statuses))
      return true;
  }
  return false;
}

std::optional<int> best_wearer(const ViewContext& context, const game::Item& item) {
  std::optional<int> best;
  int best_gain = 0;
  for (int hero = 0; hero < std::ssize(context.state().party.heroes); ++hero) {
    if (!game::is_standing(context.state().party.heroes[hero].statuses)) continue;
    const int gain =
        game::compare_with_worn(context.campaign(), hero, item).value_or(game::Comparison{}).overall;
    if (gain > best_gain) best = hero;
    best_gain = std::max(gain, best_gain);
  }
  return best;
}

std::vector<int> bag_in_order(const ViewContext& context) {
  const std::vector<game::Item>& bag = context.state().party.bag;
  std::vector<int> order(bag.size());
  std::iota(order.begin(), order.end(), 0);
  // Consumables are listed before gear.
  std::ranges::stable_sort(order, {}, [&](int index) {
    const game::Category category = context.content().items[bag[index].kind].category;
    return std::pair{game::slot_for(category).has_value(), category};
  });
  return order;
}

Choice item_choice(const ViewContext& context, const game::Item& item, Choice choice) {
  choice.label = name_of_item(context, item);
  choice.icon = icon_of(context.content(), item);
  if (item.details.identified && item.details.cursed) {
    choice.color = palette::bad;
  } else if (is_plain_upgrade(context, item)) {
    choice.label = context.phrases("item.upgrade", {{"item", choice.label}});
    choice.color = palette::good;
  } else if (is_trade_off(context, item)) {
    choice.label = context.phrases("affix.trade_off", {{"item", choice.label}});
    choice.color = palette::ember;
  }
  return choice;
}

void draw_item(const ViewContext& context, const ui::Painter& painter, Rect area, const game::Item& item) {
  const std::vector<game::Hero>& heroes = context.state().party.heroes;
  std::vector<std::pair<int, game::Comparison>> changes;
  for (int hero = 0; hero < std::ssize(heroes); ++hero) {
    if (const auto change = game::compare_with_worn(context.campaign(), hero, item))
      changes.emplace_back(hero, *change);
  }
  // The description shrinks before the comparisons do.
  const auto count = static_cast<float>(changes.size());
  Rect rest =
      draw_entry(painter, Rect{area}.cut_top(area.height - 21 * count), icon_of(context.content(), item),
                 game::label_of(context.content(), item), describe(context.phrases, context.content(), item));
  rest.height = area.bottom() - rest.y;
  const float row = std::min(28.0F, rest.height / std::max(count, 1.0F));
  for (const auto& [hero, change] : changes) {
    Color verdict = change.overall > 0 ? palette::good : palette::bad;
    if (change.overall == 0) verdict = palette::muted;
    // The figures cannot weigh an affix.
    if (change.overall > 0 ? change.is_trade_off() : change.gained != nullptr) verdict = palette::ember;
    painter.labelled_value(rest.cut_top(row), heroes[hero].name, describe(context.phrases, change),
                           ui::small_text.sized(15).in(verdict));
  }
}

std::string bag_count_text(const ViewContext& context) {
  return context.phrases("item.bag_load", {{"count", static_cast<int>(context.state().party.bag.size())},
                                           {"most", context.content().tuning.bag_size}});
}

void open_inventory(PlayContext& context) {
  open_page(context, [&context](int tab) {
    Page page{.title = context.phrases("action.inventory"),
              .tabs = {context.phrases("item.bag")},
              .status = gold_text(context) + "   ·   " + bag_count_text(context),
              .shows_party = true,
              .toggle = Action::inventory,
              .quick_actions = {quick_action(context, Action::equip_best)}};
    for (const game::Hero& hero : context.state().party.heroes) page.tabs.push_back(hero.name);
    if (tab == 0 || tab >= std::ssize(page.tabs)) {
      list_bag(context, page);
    } else {
      list_gear(context, page, tab - 1);
    }
    return page;
  });
}

}  // namespace delvewick::scenes
