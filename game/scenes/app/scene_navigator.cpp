#include "game/scenes/app/scene_navigator.h"

#include <functional>
#include <map>

#include "game/scenes/combat/combat_scene.h"
#include "game/scenes/dungeon/dungeon_scene.h"
#include "game/scenes/dungeon/party_view.h"
#include "game/scenes/menus/bestiary.h"
#include "game/scenes/menus/ending.h"
#include "game/scenes/menus/pause.h"
#include "game/scenes/menus/reference.h"
#include "game/scenes/menus/title.h"
#include "game/scenes/party/inventory.h"
#include "game/scenes/party/level_up.h"
#include "game/scenes/party/relics.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/party/spell_book.h"
#include "game/scenes/story/event_scene.h"
#include "game/scenes/story/journal_page.h"
#include "game/scenes/town/town.h"

namespace delvewick::scenes {

void SceneNavigator::show_phase(SceneEntry entry) {
  follow_campaign_();
  if (!context_.session().campaign) {
    context_.scenes.restart(title_scene(context_));
    return;
  }
  switch (context_.campaign().phase()) {
    case game::Phase::town:
      context_.scenes.restart(town_scene(context_));
      break;
    case game::Phase::exploring:
    case game::Phase::chest:
      context_.scenes.restart(dungeon_scene(context_, entry));
      break;
    case game::Phase::event:
      context_.scenes.restart(event_scene(context_, entry, [&here = context_](platform::Canvas& canvas) {
        const view::Pose party = view::pose_at(here.state().cell, here.state().facing);
        PartyView{here.campaign()}.draw_view(here, here.viewport, canvas, party, {});
      }));
      break;
    case game::Phase::fighting:
      context_.scenes.restart(combat_scene(context_, {}));
      break;
    case game::Phase::ended:
      context_.scenes.restart(ending_scene(context_));
      break;
  }
}

void SceneNavigator::show_fight(CommandReport opening) {
  context_.scenes.restart(combat_scene(context_, std::move(opening)));
}

bool SceneNavigator::open_screen_for(Action action) {
  const std::map<Action, std::function<void(AppContext&)>> screens{
      {Action::inventory, open_inventory},    {Action::spells, open_spell_book},
      {Action::stats, open_party_sheet},      {Action::bestiary, open_bestiary},
      {Action::history, open_history},        {Action::help, open_help},
      {Action::bug_report, write_bug_report}, {Action::menu, open_pause_menu},
      {Action::level_up, open_next_level_up}, {Action::relics, open_relics},
      {Action::journal, open_journal},        {Action::quit, open_quit_question}};
  const auto found = screens.find(action);
  if (found != screens.end()) found->second(context_);
  return found != screens.end();
}

}  // namespace delvewick::scenes
