#include "game/scenes/party/inventory.h"

#include <algorithm>
#include <numeric>

#include "game/rules/heroes.h"
#include "game/scenes/menus/dialog.h"
#include "game/scenes/menus/page.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/party/spell_book.h"
#include "game/scenes/shell/flow.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/narration.h"

namespace delvewick::scenes {
namespace {

std::string name_of_item(const Stage& stage, const game::Item& item) {
  return Narrator{stage.say, stage.content(), stage.state().party.heroes}.item(item);
}

int first_able_hero(const game::Party& party) {
  const auto able =
      std::ranges::find_if(party.heroes, [](const game::Hero& hero) { return game::can_act(hero.statuses); });
  return able == party.heroes.end() ? 0 : static_cast<int>(able - party.heroes.begin());
}

void ask_who_wears(Stage& stage, int index) {
  const game::Item& item = stage.state().party.bag[index];
  ask_which_hero(
      stage, name_of_item(stage, item),
      [&](int hero) {
        Choice choice = command_choice(stage, "", game::Equip{hero, index});
        const auto change = game::compare_with_worn(stage.campaign(), hero, item);
        choice.detail = change ? describe(stage.say, *change) : " ";
        return choice;
      },
      best_wearer(stage, item).value_or(0));
}

Choice use_choice(Stage& stage, const game::Item& item, int user, const game::ItemPlace& place) {
  return aimed_choice(
      stage, stage.say("item.use"), game::apparent_aim(stage.content(), item).value(),
      [user, place](std::optional<int> target) { return game::UseItem{user, place, target.value_or(user)}; });
}

void ask_about_item(Stage& stage, int index) {
  const Phrases& say = stage.say;
  const game::Item& item = stage.state().party.bag[index];
  const game::ItemKind& kind = stage.content().items[item.kind];
  const int user = first_able_hero(stage.state().party);
  Dialog dialog{.title = name_of_item(stage, item), .insists = true};
  if (game::slot_for(kind.category)) {
    dialog.choices.push_back(
        {.label = say("item.equip"), .action = [&stage, index] { ask_who_wears(stage, index); }});
  }
  if (kind.category == game::Category::light)
    dialog.choices.push_back(command_choice(stage, say("item.light"), game::Equip{user, index}));
  if (kind.category == game::Category::food)
    dialog.choices.push_back(command_choice(stage, say("action.camp"), game::Camp{}));
  if (game::apparent_aim(stage.content(), item))
    dialog.choices.push_back(use_choice(stage, item, user, game::InBag{index}));
  if (!item.details.identified)
    dialog.choices.push_back(command_choice(stage, say("item.identify"), game::Identify{index}));
  dialog.choices.push_back(command_choice(stage, say("item.drop"), game::Drop{index}));
  ask(stage, std::move(dialog));
}

// What the hero could do with the thing in a slot, and what else in the bag would go there.
Dialog slot_dialog(Stage& stage, int hero, game::Slot slot) {
  const auto& worn = stage.state().party.heroes[hero].gear[slot];
  Dialog dialog{.title = worn ? name_of_item(stage, *worn) : stage.say("slot", slot)};
  if (worn)
    dialog.choices.push_back(command_choice(stage, stage.say("item.unequip"), game::Unequip{hero, slot}));
  if (worn && game::apparent_aim(stage.content(), *worn))
    dialog.choices.push_back(use_choice(stage, *worn, hero, game::Worn{hero, slot}));
  const std::vector<game::Item>& bag = stage.state().party.bag;
  const auto change_by = [&](int index) {
    return game::compare_with_worn(stage.campaign(), hero, bag[index]);
  };
  std::vector<int> order = bag_in_order(stage);
  std::ranges::stable_sort(order, {},
                           [&](int index) { return -change_by(index).value_or(game::Comparison{}).overall; });
  for (const int index : order) {
    const game::ItemKind& kind = stage.content().items[bag[index].kind];
    if (game::slot_for(kind.category) != slot ||
        game::why_not_wear(stage.content(), stage.state().party.heroes[hero], kind))
      continue;
    Choice& choice = dialog.choices.emplace_back(
        command_choice(stage, name_of_item(stage, bag[index]), game::Equip{hero, index}));
    choice.icon = icon_of(stage.content(), bag[index]);
    if (const auto change = change_by(index)) choice.detail = describe(stage.say, *change);
  }
  if (dialog.choices.empty()) dialog.text = stage.say("item.nothing_fits");
  return dialog;
}

void list_bag(Stage& stage, Page& page) {
  const std::vector<game::Item>& bag = stage.state().party.bag;
  const std::vector<int> order = bag_in_order(stage);
  for (const int index : order) {
    page.choices.push_back(
        item_choice(stage, bag[index], {.action = [&stage, index] { ask_about_item(stage, index); }}));
  }
  page.empty_text = stage.say("item.empty_bag");
  page.particulars = [&stage, &bag, order](const ui::Widgets& widgets, Rect area, int line) {
    draw_item(stage, widgets, area, bag[order[line]]);
  };
}

void list_gear(Stage& stage, Page& page, int hero) {
  const game::Hero& wearer = stage.state().party.heroes[hero];
  for (const game::Slot slot : every<game::Slot>()) {
    Choice choice{.label = "–", .detail = stage.say("slot", slot)};
    choice.action = [&stage, hero, slot] { ask(stage, slot_dialog(stage, hero, slot)); };
    if (const auto& worn = wearer.gear[slot]) {
      choice.label = name_of_item(stage, *worn);
      choice.icon = icon_of(stage.content(), *worn);
    }
    page.choices.push_back(std::move(choice));
  }
  page.particulars = [&stage, &wearer](const ui::Widgets& widgets, Rect area, int line) {
    draw_prowess(stage, widgets, area.cut_bottom(168, 8), wearer);
    if (const auto& worn = wearer.gear[static_cast<game::Slot>(line)]) {
      draw_entry(widgets, area, icon_of(stage.content(), *worn), name_of_item(stage, *worn),
                 describe(stage.say, stage.content(), *worn));
    } else {
      widgets.paragraph(area, stage.say("item.empty_slot"), ui::body_text.in(palette::muted));
    }
  };
}

}  // namespace

std::optional<int> best_wearer(const Stage& stage, const game::Item& item) {
  std::optional<int> best;
  int best_gain = 0;
  for (int hero = 0; hero < std::ssize(stage.state().party.heroes); ++hero) {
    if (!game::is_standing(stage.state().party.heroes[hero].statuses)) continue;
    const int gain =
        game::compare_with_worn(stage.campaign(), hero, item).value_or(game::Comparison{}).overall;
    if (gain > best_gain) best = hero;
    best_gain = std::max(gain, best_gain);
  }
  return best;
}

std::vector<int> bag_in_order(const Stage& stage) {
  const std::vector<game::Item>& bag = stage.state().party.bag;
  std::vector<int> order(bag.size());
  std::iota(order.begin(), order.end(), 0);
  // What is used up comes before what is worn.
  std::ranges::stable_sort(order, {}, [&](int index) {
    const game::Category category = stage.content().items[bag[index].kind].category;
    return std::pair{game::slot_for(category).has_value(), category};
  });
  return order;
}

Choice item_choice(const Stage& stage, const game::Item& item, Choice choice) {
  choice.label = name_of_item(stage, item);
  choice.icon = icon_of(stage.content(), item);
  if (item.details.identified && item.details.cursed) {
    choice.color = palette::bad;
  } else if (best_wearer(stage, item)) {
    choice.label = stage.say("item.upgrade", {{"item", choice.label}});
    choice.color = palette::good;
  }
  return choice;
}

void draw_item(const Stage& stage, const ui::Painter& painter, Rect area, const game::Item& item) {
  Rect rest = draw_entry(painter, area, icon_of(stage.content(), item), game::label_of(stage.content(), item),
                         describe(stage.say, stage.content(), item));
  const std::vector<game::Hero>& heroes = stage.state().party.heroes;
  const float row = std::min(28.0F, rest.height / game::largest_party);
  for (int hero = 0; hero < std::ssize(heroes); ++hero) {
    const auto change = game::compare_with_worn(stage.campaign(), hero, item);
    if (!change) continue;
    const Color verdict = change->overall > 0 ? palette::good : palette::bad;
    painter.labelled_value(rest.cut_top(row), heroes[hero].name, describe(stage.say, *change),
                           ui::small_text.sized(15).in(change->overall == 0 ? palette::muted : verdict));
  }
}

std::string bag_load(const Stage& stage) {
  return stage.say("item.bag_load", {{"count", static_cast<int>(stage.state().party.bag.size())},
                                     {"most", stage.content().tuning.bag_size}});
}

void open_inventory(Stage& stage) {
  open_page(stage, [&stage](int tab) {
    Page page{.title = stage.say("action.inventory"),
              .tabs = {stage.say("item.bag")},
              .status = purse_of(stage) + "   ·   " + bag_load(stage),
              .shows_party = true,
              .toggle = Action::inventory,
              .chores = {Action::equip_best}};
    for (const game::Hero& hero : stage.state().party.heroes) page.tabs.push_back(hero.name);
    if (tab == 0 || tab >= std::ssize(page.tabs)) {
      list_bag(stage, page);
    } else {
      list_gear(stage, page, tab - 1);
    }
    return page;
  });
}

}  // namespace delvewick::scenes
