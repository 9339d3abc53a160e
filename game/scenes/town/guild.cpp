#include "game/scenes/town/guild.h"

#include "game/rules/heroes.h"
#include "game/rules/prices.h"
#include "game/scenes/menus/dialog.h"
#include "game/scenes/menus/page.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/shell/flow.h"
#include "game/scenes/town/creation.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

void ask_for_class(Stage& stage, int hero) {
  const game::Hero& pupil = stage.state().party.heroes[hero];
  Dialog dialog{
      .title = stage.say("guild.change_class"),
      .text = stage.say("guild.class_price",
                        {{"hero", pupil.name}, {"gold", game::class_change_price(stage.content(), pupil)}})};
  for (const game::HeroClass& calling : stage.content().classes) {
    Choice& choice =
        dialog.choices.emplace_back(command_choice(stage, calling.name, game::ChangeClass{hero, calling.id}));
    choice.detail = needs_of(stage.say, calling);
    choice.help = calling.description;
  }
  ask(stage, std::move(dialog));
}

// A newcomer stands last, where a sword is of no use. Someone in front who has no need to be there makes way.
void bring_newcomer_within_reach(Stage& stage) {
  const std::vector<game::Hero>& heroes = stage.state().party.heroes;
  const auto reaches = [&](int hero) { return game::prowess_of(stage.content(), heroes[hero]).reach; };
  const int newcomer = static_cast<int>(heroes.size()) - 1;
  if (game::in_front_row(stage.state().party, newcomer) || reaches(newcomer)) return;
  for (int hero = game::back_row_start(heroes) - 1; hero >= 0; --hero) {
    if (!reaches(hero)) continue;
    play(stage, game::SwapHeroes{newcomer, hero});
    return;
  }
}

// The newcomer takes the very place in the ranks that the other leaves.
void ask_whom_to_replace(Stage& stage, int member) {
  ask_which_hero(stage, stage.say("guild.replace", {{"hero", stage.state().roster[member].name}}),
                 [&](int hero) {
                   const int last = static_cast<int>(stage.state().party.heroes.size()) - 1;
                   Choice choice = command_choice(stage, "", game::Bench{hero});
                   choice.detail = calling_of(stage.say, stage.content(), stage.state().party.heroes[hero]);
                   choice.help = stage.say("guild.replace_help");
                   choice.action = [&stage, hero, last, member] {
                     if (hero != last) attempt(stage, game::SwapHeroes{hero, last});
                     play(stage, game::Bench{last});
                     play(stage, game::Enlist{member});
                     if (hero != last) attempt(stage, game::SwapHeroes{hero, last});
                   };
                   return choice;
                 });
}

void ask_about_hero(Stage& stage, int hero) {
  const Phrases& say = stage.say;
  ask(stage,
      {.title = stage.state().party.heroes[hero].name,
       .choices = {
           command_choice(stage, say("guild.bench"), game::Bench{hero}),
           {.label = say("guild.change_class"), .action = [&stage, hero] { ask_for_class(stage, hero); }},
           {.label = say("hero.swap"), .action = [&stage, hero] { ask_to_swap(stage, hero); }}}});
}

void open_recruiting(Stage& stage) {
  open_hero_creation(stage, [&stage, waiting = stage.state().roster.size()] {
    if (stage.state().roster.size() > waiting) {
      ask_whom_to_replace(stage, static_cast<int>(waiting));
    } else {
      bring_newcomer_within_reach(stage);
    }
  });
}

void ask_about_member(Stage& stage, int member) {
  const std::string& name = stage.state().roster[member].name;
  Choice dismiss = command_choice(stage, stage.say("guild.dismiss"), game::Dismiss{member});
  dismiss.action = [&stage, name, action = dismiss.action] {
    confirm(stage, stage.say("guild.dismiss_question", {{"hero", name}}), stage.say("guild.dismiss"), action);
  };
  Choice enlist = command_choice(stage, stage.say("guild.enlist"), game::Enlist{member});
  enlist.action = [&stage, action = enlist.action] {
    action();
    bring_newcomer_within_reach(stage);
  };
  if (game::why_not(stage.campaign(), game::Enlist{member}) == game::Refusal::party_full) {
    enlist = {.label = enlist.label, .action = [&stage, member] { ask_whom_to_replace(stage, member); }};
  }
  ask(stage, {.title = name, .choices = {enlist, dismiss}});
}

}  // namespace

void open_guild(Stage& stage) {
  open_page(stage, [&stage](int tab) {
    const Phrases& say = stage.say;
    const std::vector<game::Hero>& heroes = tab == 0 ? stage.state().party.heroes : stage.state().roster;
    Page page{.title = say("place.guild"),
              .backdrop = "screens/guild",
              .tabs = {say("guild.party"), say("guild.roster")},
              .status = purse_of(stage),
              .size = {960, 680}};
    for (int index = 0; index < std::ssize(heroes); ++index) {
      page.choices.push_back(
          {.label = heroes[index].name,
           .action = [&stage, tab, index] { (tab == 0 ? ask_about_hero : ask_about_member)(stage, index); },
           .detail = calling_of(say, stage.content(), heroes[index]),
           .icon = portrait_of(heroes[index])});
    }
    const int price = game::recruit_price(stage.campaign());
    page.choices.push_back({.label = say("guild.create"),
                            .action = [&stage] { open_recruiting(stage); },
                            .detail = price > 0 ? say("hud.gold", {{"gold", price}}) : "",
                            .color = palette::gold});
    page.particulars = [&stage, &heroes](const ui::Widgets& widgets, Rect area, int line) {
      if (line < std::ssize(heroes)) {
        draw_gear(stage, widgets, draw_hero(stage, widgets, area, heroes[line]), heroes[line]);
      } else {
        draw_entry(widgets, area, "portraits/guildmaster", stage.say("guild.create"),
                   stage.say("greeting.guild", {{"level", game::recruit_level(stage.state())}}));
      }
    };
    return page;
  });
}

}  // namespace delvewick::scenes
