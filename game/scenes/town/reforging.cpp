#include "game/scenes/town/reforging.h"

#include <algorithm>

#include "game/rules/inventory/loot.h"
#include "game/rules/queries/prices.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/screen/sections.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

Choice reforging_choice(PlayContext& context, const game::Item& item, const game::Reforge& command) {
  const Phrases& phrases = context.phrases;
  Choice choice = command_choice(context, game::label_of(context.content(), item), command);
  choice.icon = portrait_of(context.state().party.heroes[command.hero]);
  choice.detail = phrases("hud.gold", {{"gold", game::reforging_price(context.campaign())}});
  choice.help = phrases("shop.reforge_help");
  if (const game::Affix* affix = game::known_affix(context.content(), item)) {
    choice.action = [&context, name = affix->name, action = choice.action] {
      confirm(context, context.phrases("shop.reforge_question", {{"affix", name}}),
              context.phrases("shop.reforge"), action);
    };
  }
  return choice;
}

void draw_reforging(const ViewContext& context, const ui::Painter& painter, Rect area,
                    const game::Reforge& command) {
  const game::Content& content = context.content();
  const game::Hero& hero = context.state().party.heroes[command.hero];
  const game::Item& item = hero.gear[command.slot].value();
  const game::Affix* affix = game::known_affix(content, item);
  std::vector<std::string> names;
  for (const game::Affix* other :
       game::affixes_for(content, item, std::max(1, context.state().run_stats.deepest)))
    names.push_back(other->name);
  draw_text_sections(painter,
                     draw_entry(painter, area, icon_of(content, item), game::label_of(content, item), ""),
                     {{context.phrases("shop.worn_by", {{"hero", hero.name}}),
                       {affix ? describe(context.phrases, *affix) : context.phrases("shop.no_affix")}},
                      {context.phrases("shop.could_become"), {joined(names)}}});
}

}  // namespace

void list_reforging(PlayContext& context, Page& page) {
  const std::vector<game::Hero>& heroes = context.state().party.heroes;
  std::vector<game::Reforge> commands;
  for (int hero = 0; hero < std::ssize(heroes); ++hero) {
    for (const game::Slot slot : every<game::Slot>()) {
      const auto& worn = heroes[hero].gear[slot];
      if (!worn) continue;
      commands.push_back({hero, slot});
      page.choices.push_back(reforging_choice(context, *worn, commands.back()));
    }
  }
  page.draw_details = [&context, commands](const ui::Widgets& widgets, Rect area, int line) {
    draw_reforging(context, widgets, area, commands[line]);
  };
}

}  // namespace delvewick::scenes
