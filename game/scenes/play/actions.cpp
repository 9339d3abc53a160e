#include "game/scenes/play/actions.h"

#include "game/rules/queries/puzzle_rooms.h"
#include "game/rules/queries/surroundings.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/play/trade_offs.h"
#include "game/scenes/screen/dialog.h"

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
                                           {Action::puzzle_reset, ResetPuzzle{}},
                                           {Action::puzzle_bypass, BypassPuzzle{}},
                                           {Action::heal, HealParty{}},
                                           {Action::equip_best, EquipBest{}},
                                           {Action::recommended, TakeRecommended{}}};
  const auto found = commands.find(action);
  return found == commands.end() ? std::nullopt : std::optional{found->second};
}

bool perform_quick_action(PlayContext& context, Action action) {
  if (action != Action::heal && action != Action::equip_best && action != Action::recommended)
    return context.navigator.open_screen_for(action);
  play(context, command_for(action, context.state().facing).value());
  if (action == Action::equip_best) {
    if (std::string note = trade_offs_left(context); !note.empty())
      context.log(std::move(note), palette::gold);
  }
  return true;
}

std::string name_of_action(const ViewContext& context, Action action) {
  const game::State& state = context.state();
  return action == Action::stairs_up && state.depth == 1 && !state.party.has_goal
             ? context.phrases("usage", game::UseAction::leave_dungeon)
             : context.phrases("action", action);
}

std::string refusal_of(const ViewContext& context, Action action) {
  const game::State& state = context.state();
  // Never disabled: the stairs actions also travel to known stairs, and the camp offers more than rest.
  if (action == Action::stairs_down || action == Action::stairs_up || action == Action::camp) return {};
  const auto command = command_for(action, state.facing);
  const auto refusal = command ? game::why_not(context.campaign(), *command) : std::nullopt;
  if (refusal == game::Refusal::nothing_better) {
    if (std::string note = trade_offs_left(context); !note.empty()) return note;
  }
  return refusal ? explain_refusal(context, *refusal) : "";
}

Choice action_choice(const ViewContext& context, Action action, const std::function<void(Action)>& perform) {
  return {.label = name_of_action(context, action),
          .action = [perform, action] { perform(action); },
          .key = context.prompt_for(action),
          .help = context.phrases("action_help", action),
          .refusal = refusal_of(context, action)};
}

QuickAction quick_action(PlayContext& context, Action action) {
  return {action, action_choice(context, action,
                                [&context](Action chosen) { perform_quick_action(context, chosen); })};
}

void open_action_list(PlayContext& context, const std::function<void(Action)>& perform) {
  using enum Action;
  Dialog dialog{.title = context.phrases("action.actions"), .columns = 2};
  std::vector<Action> listed{explore,  search,      stairs_down, stairs_up, door,   force,
                             disarm,   pick_up,     talk,        heal,      camp,   equip_best,
                             level_up, recommended, relics,      inventory, spells, stats,
                             map,      journal,     bestiary,    history};
  if (game::puzzle_visit(context.state()))
    listed.insert(listed.begin(), {puzzle_hint, puzzle_reset, puzzle_bypass});
  for (const Action action : listed) {
    Choice& choice = dialog.choices.emplace_back(action_choice(context, action, perform));
    choice.detail = std::exchange(choice.key, "");
  }
  ask(context, std::move(dialog));
}

}  // namespace delvewick::scenes
