#include "game/scenes/dungeon/dungeon_actions.h"

#include "game/rules/queries/surroundings.h"
#include "game/scenes/menus/pause.h"
#include "game/scenes/menus/reference.h"
#include "game/scenes/party/inventory.h"
#include "game/scenes/party/sheets.h"
#include "game/scenes/party/spell_book.h"
#include "game/scenes/screen/dialog.h"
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
                                           {Action::door, ToggleDoor{}},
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

bool open_screen_for(SceneContext& context, Action action) {
  const std::map<Action, void (*)(SceneContext&)> screens{
      {Action::inventory, open_inventory},    {Action::spells, open_spell_book},
      {Action::stats, open_party_sheet},      {Action::bestiary, open_bestiary},
      {Action::history, open_history},        {Action::help, open_help},
      {Action::bug_report, write_bug_report}, {Action::menu, open_pause_menu},
      {Action::quit, open_quit_question}};
  const auto found = screens.find(action);
  if (found != screens.end()) found->second(context);
  return found != screens.end();
}

bool perform_quick_action(SceneContext& context, Action action) {
  if (action != Action::heal && action != Action::equip_best) return open_screen_for(context, action);
  play(context, command_for(action, context.state().facing).value());
  return true;
}

std::string refusal_of(const SceneContext& context, Action action) {
  const game::State& state = context.state();
  // These two travel to stairs that are elsewhere, and a camp has more to offer than sleep.
  if (action == Action::stairs_down || action == Action::stairs_up || action == Action::camp) return {};
  const auto command = command_for(action, state.facing);
  const auto refusal = command ? game::why_not(context.campaign(), *command) : std::nullopt;
  return refusal ? context.phrases("refusal", *refusal) : "";
}

Choice action_choice(const SceneContext& context, Action action, const std::function<void(Action)>& perform) {
  return {.label = context.phrases("action", action),
          .action = [perform, action] { perform(action); },
          .key = context.prompt_for(action),
          .help = context.phrases("action_help", action),
          .refusal = refusal_of(context, action)};
}

void open_action_list(SceneContext& context, const std::function<void(Action)>& perform) {
  using enum Action;
  Dialog dialog{.title = context.phrases("action.actions"), .columns = 2};
  for (const Action action : {explore, search, stairs_down, stairs_up, door, force, disarm, pick_up, talk,
                              heal, camp, equip_best, inventory, spells, stats, map, bestiary, history}) {
    Choice& choice = dialog.choices.emplace_back(action_choice(context, action, perform));
    choice.detail = std::exchange(choice.key, "");
  }
  ask(context, std::move(dialog));
}

void open_chest(SceneContext& context) {
  open_dialog(context, [&context] {
    const Phrases& phrases = context.phrases;
    Dialog dialog{
        .title = phrases("chest.title"), .text = phrases("chest.unknown"), .picture = "props/chest"};
    dialog.on_back = [&context] { play(context, game::LeaveChest{}); };
    const auto& chest = context.state().chest;
    if (!chest) return dialog;
    Choice inspect = command_choice(context, phrases("chest.inspect"), game::InspectChest{});
    Choice disarm = command_choice(context, phrases("chest.disarm"), game::DisarmChest{});
    inspect.detail = fmt::format("{}%", game::inspect_chance(context.campaign()));
    disarm.detail = fmt::format("{}%", game::disarm_chance(context.campaign()));
    inspect.help = phrases("chest.inspect_help");
    disarm.help = phrases("chest.disarm_help");
    // The sensible next thing always comes first, so that one button, pressed twice, deals with a chest.
    if (chest->seen_trap) {
      const game::TrapKind& trap = context.content().traps[*chest->seen_trap];
      dialog.text = phrases("chest.trapped", {{"trap", trap.name}, {"description", trap.description}});
      dialog.choices.push_back(disarm);
    } else if (chest->inspected) {
      dialog.text = phrases("chest.seems_safe");
    } else {
      dialog.choices.push_back(inspect);
    }
    dialog.choices.push_back(command_choice(context, phrases("chest.open"), game::OpenChest{}));
    dialog.choices.push_back(command_choice(context, phrases("chest.leave"), game::LeaveChest{}));
    return dialog;
  });
}

}  // namespace delvewick::scenes
