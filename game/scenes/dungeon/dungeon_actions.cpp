#include "game/scenes/dungeon/dungeon_actions.h"

#include "game/rules/surroundings.h"
#include "game/scenes/menus/dialog.h"
#include "game/scenes/menus/pause.h"
#include "game/scenes/menus/reference.h"
#include "game/scenes/party/inventory.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/party/spell_book.h"
#include "game/scenes/shell/flow.h"

namespace delvewick::scenes {

std::optional<game::Command> command_for(Action action, Direction facing) {
  using namespace game;
  const std::map<Action, Command> commands{{Action::forward, Step{facing}},
                                           {Action::back, Step{opposite(facing)}},
                                           {Action::step_left, Step{left_of(facing)}},
                                           {Action::step_right, Step{right_of(facing)}},
                                           {Action::turn_left, Face{left_of(facing)}},
                                           {Action::turn_right, Face{right_of(facing)}},
                                           {Action::use, Use{}},
                                           {Action::door, WorkDoor{}},
                                           {Action::force, ForceDoor{}},
                                           {Action::disarm, DisarmTrap{}},
                                           {Action::search, Search{}},
                                           {Action::stairs_up, Ascend{}},
                                           {Action::stairs_down, Descend{}},
                                           {Action::pick_up, PickUp{}},
                                           {Action::talk, Talk{}},
                                           {Action::camp, Camp{}},
                                           {Action::heal, HealParty{}},
                                           {Action::equip_best, EquipBest{}}};
  const auto found = commands.find(action);
  return found == commands.end() ? std::nullopt : std::optional{found->second};
}

bool open_screen_for(Stage& stage, Action action) {
  const std::map<Action, void (*)(Stage&)> screens{
      {Action::inventory, open_inventory},    {Action::spells, open_spell_book},
      {Action::stats, open_party_sheet},      {Action::bestiary, open_bestiary},
      {Action::history, open_history},        {Action::help, open_help},
      {Action::bug_report, write_bug_report}, {Action::menu, open_pause_menu},
      {Action::quit, open_quit_question}};
  const auto found = screens.find(action);
  if (found != screens.end()) found->second(stage);
  return found != screens.end();
}

bool perform_chore(Stage& stage, Action action) {
  if (action != Action::heal && action != Action::equip_best) return open_screen_for(stage, action);
  play(stage, command_for(action, stage.state().facing).value());
  return true;
}

std::string objection_to(const Stage& stage, Action action) {
  const game::State& state = stage.state();
  // These two travel to stairs that are elsewhere, and a camp has more to offer than sleep.
  if (action == Action::stairs_down || action == Action::stairs_up || action == Action::camp) return {};
  const auto command = command_for(action, state.facing);
  const auto objection = command ? game::why_not(stage.campaign(), *command) : std::nullopt;
  return objection ? stage.say("refusal", *objection) : "";
}

Choice action_choice(const Stage& stage, Action action, const std::function<void(Action)>& perform) {
  return {.label = stage.say("action", action),
          .action = [perform, action] { perform(action); },
          .key = stage.prompt_for(action),
          .help = stage.say("action_help", action),
          .refusal = objection_to(stage, action)};
}

void open_action_list(Stage& stage, const std::function<void(Action)>& perform) {
  using enum Action;
  Dialog dialog{.title = stage.say("action.actions"), .columns = 2};
  for (const Action action : {explore, search, stairs_down, stairs_up, door, force, disarm, pick_up, talk,
                              heal, camp, equip_best, inventory, spells, stats, map, bestiary, history}) {
    Choice& choice = dialog.choices.emplace_back(action_choice(stage, action, perform));
    choice.detail = std::exchange(choice.key, "");
  }
  ask(stage, std::move(dialog));
}

void open_chest(Stage& stage) {
  open_dialog(stage, [&stage] {
    const Phrases& say = stage.say;
    Dialog dialog{.title = say("chest.title"), .text = say("chest.unknown"), .picture = "props/chest"};
    dialog.on_back = [&stage] { play(stage, game::LeaveChest{}); };
    const auto& chest = stage.state().chest;
    if (!chest) return dialog;
    Choice inspect = command_choice(stage, say("chest.inspect"), game::InspectChest{});
    Choice disarm = command_choice(stage, say("chest.disarm"), game::DisarmChest{});
    inspect.detail = fmt::format("{}%", game::inspect_chance(stage.campaign()));
    disarm.detail = fmt::format("{}%", game::disarm_chance(stage.campaign()));
    inspect.help = say("chest.inspect_help");
    disarm.help = say("chest.disarm_help");
    // The sensible next thing always comes first, so that one button, pressed twice, deals with a chest.
    if (chest->seen_trap) {
      const game::TrapKind& trap = stage.content().traps[*chest->seen_trap];
      dialog.text = say("chest.trapped", {{"trap", trap.name}, {"description", trap.description}});
      dialog.choices.push_back(disarm);
    } else if (chest->inspected) {
      dialog.text = say("chest.seems_safe");
    } else {
      dialog.choices.push_back(inspect);
    }
    dialog.choices.push_back(command_choice(stage, say("chest.open"), game::OpenChest{}));
    dialog.choices.push_back(command_choice(stage, say("chest.leave"), game::LeaveChest{}));
    return dialog;
  });
}

}  // namespace delvewick::scenes
