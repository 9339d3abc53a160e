#include "game/scenes/town/guild.h"

#include "game/rules/queries/heroes.h"
#include "game/rules/queries/prices.h"
#include "game/scenes/party/level_up.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/screen/page.h"
#include "game/scenes/town/creation.h"
#include "game/scenes/town/keepers.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

void ask_for_class(PlayContext& context, int hero) {
  const game::Hero& candidate = context.state().party.heroes[hero];
  Dialog dialog{.title = context.phrases("guild.change_class"),
                .text = context.phrases("guild.class_price",
                                        {{"hero", candidate.name},
                                         {"gold", game::class_change_price(context.content(), candidate)}})};
  for (const game::HeroClass& hero_class : context.content().classes) {
    Choice& choice = dialog.choices.emplace_back(
        command_choice(context, hero_class.name, game::ChangeClass{hero, hero_class.id}));
    choice.detail = requirements_text(context.phrases, hero_class);
    choice.help = hero_class.description;
  }
  ask(context, std::move(dialog));
}

// A new hero joins at the back, where melee weapons cannot reach, so swap with a front-row hero who can fight
// from the back.
void bring_newcomer_within_reach(PlayContext& context) {
  const std::vector<game::Hero>& heroes = context.state().party.heroes;
  const auto reaches = [&](int hero) { return game::combat_stats_of(context.content(), heroes[hero]).reach; };
  const int newcomer = static_cast<int>(heroes.size()) - 1;
  if (game::in_front_row(context.state().party, newcomer) || reaches(newcomer)) return;
  for (int hero = game::back_row_start(heroes) - 1; hero >= 0; --hero) {
    if (!reaches(hero)) continue;
    play(context, game::SwapHeroes{newcomer, hero});
    return;
  }
}

// The new hero takes the replaced hero's position in the party.
void ask_whom_to_replace(PlayContext& context, int member) {
  ask_which_hero(context, context.phrases("guild.replace", {{"hero", context.state().roster[member].name}}),
                 [&](int hero) {
                   const int last = static_cast<int>(context.state().party.heroes.size()) - 1;
                   Choice choice = command_choice(context, "", game::Bench{hero});
                   choice.detail = class_and_level_of(context.phrases, context.content(),
                                                      context.state().party.heroes[hero]);
                   choice.help = context.phrases("guild.replace_help");
                   choice.action = [&context, hero, last, member] {
                     if (hero != last) try_command(context, game::SwapHeroes{hero, last});
                     play(context, game::Bench{last});
                     play(context, game::Enlist{member});
                     if (hero != last) try_command(context, game::SwapHeroes{hero, last});
                   };
                   return choice;
                 });
}

// What is bought is a choice, so its screen opens at once.
Choice training_choice(PlayContext& context, int hero, std::string label, game::Command command, int price) {
  Choice choice = command_choice(context, std::move(label), std::move(command));
  choice.detail = context.phrases("hud.gold", {{"gold", price}});
  choice.action = [&context, hero, action = choice.action] {
    action();
    open_level_up(context, hero);
  };
  return choice;
}

void ask_about_hero(PlayContext& context, int hero) {
  const Phrases& phrases = context.phrases;
  Choice lesson = training_choice(context, hero, phrases("guild.lesson"), game::BuyLesson{hero},
                                  game::lesson_price(context.campaign(), hero));
  lesson.help = phrases("guild.lesson_help");
  Choice retrain = training_choice(context, hero, phrases("guild.retrain"), game::Retrain{hero},
                                   game::retraining_price(context.campaign(), hero));
  retrain.help = phrases("guild.retrain_help");
  retrain.action = [&context, hero, action = retrain.action] {
    confirm(context,
            context.phrases("guild.retrain_question",
                            {{"hero", context.state().party.heroes[hero].name},
                             {"gold", game::retraining_price(context.campaign(), hero)}}),
            context.phrases("guild.retrain"), action);
  };
  ask(context, {.title = context.state().party.heroes[hero].name,
                .choices = {command_choice(context, phrases("guild.bench"), game::Bench{hero}),
                            {.label = phrases("guild.change_class"),
                             .action = [&context, hero] { ask_for_class(context, hero); }},
                            lesson,
                            retrain,
                            {.label = phrases("hero.swap"),
                             .action = [&context, hero] { ask_to_swap(context, hero); }}}});
}

void open_recruiting(PlayContext& context) {
  open_hero_creation(context, [&context, waiting = context.state().roster.size()] {
    if (context.state().roster.size() > waiting) {
      ask_whom_to_replace(context, static_cast<int>(waiting));
    } else {
      bring_newcomer_within_reach(context);
    }
  });
}

void ask_about_member(PlayContext& context, int member) {
  const std::string& name = context.state().roster[member].name;
  Choice dismiss = command_choice(context, context.phrases("guild.dismiss"), game::Dismiss{member});
  dismiss.action = [&context, name, action = dismiss.action] {
    confirm(context, context.phrases("guild.dismiss_question", {{"hero", name}}),
            context.phrases("guild.dismiss"), action);
  };
  Choice enlist = command_choice(context, context.phrases("guild.enlist"), game::Enlist{member});
  enlist.action = [&context, action = enlist.action] {
    action();
    bring_newcomer_within_reach(context);
  };
  if (game::why_not(context.campaign(), game::Enlist{member}) == game::Refusal::party_full) {
    enlist = {.label = enlist.label, .action = [&context, member] { ask_whom_to_replace(context, member); }};
  }
  ask(context, {.title = name, .choices = {enlist, dismiss}});
}

}  // namespace

void open_guild(PlayContext& context) {
  open_page(context, [&context](int tab) {
    const Phrases& phrases = context.phrases;
    const std::vector<game::Hero>& heroes = tab == 0 ? context.state().party.heroes : context.state().roster;
    Page page{.title = phrases("place.guild"),
              .backdrop = "screens/guild",
              .tabs = {phrases("guild.party"), phrases("guild.roster")},
              .status = gold_text(context),
              .size = {960, 680}};
    for (int index = 0; index < std::ssize(heroes); ++index) {
      page.choices.push_back(
          {.label = heroes[index].name,
           .action = [&context, tab,
                      index] { (tab == 0 ? ask_about_hero : ask_about_member)(context, index); },
           .detail = class_and_level_of(phrases, context.content(), heroes[index]),
           .icon = portrait_of(heroes[index])});
    }
    const int price = game::recruit_price(context.campaign());
    page.choices.push_back({.label = phrases("guild.create"),
                            .action = [&context] { open_recruiting(context); },
                            .detail = price > 0 ? phrases("hud.gold", {{"gold", price}}) : "",
                            .color = palette::gold});
    page.draw_details = [&context, &heroes](const ui::Widgets& widgets, Rect area, int line) {
      if (line < std::ssize(heroes)) {
        draw_gear(context, widgets, draw_hero(context, widgets, area, heroes[line]), heroes[line]);
      } else {
        draw_entry(widgets, area, keeper_at(context, story::TownPlace::guild).picture,
                   context.phrases("guild.create"),
                   context.phrases("greeting.guild", {{"level", game::recruit_level(context.state())}}));
      }
    };
    add_talk(context, page, story::TownPlace::guild);
    return page;
  });
}

}  // namespace delvewick::scenes
