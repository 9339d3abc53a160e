#include "game/scenes/dungeon/chest.h"

#include "game/rules/queries/surroundings.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/screen/dialog.h"

namespace delvewick::scenes {

void open_chest(PlayContext& context) {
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
