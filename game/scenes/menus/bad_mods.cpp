#include "game/scenes/menus/bad_mods.h"

#include "engine/core/file_names.h"
#include "game/scenes/menus/title.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {

void ask_about_bad_mods(AppContext& context, std::span<const game::BadMod> mods, std::function<void()> start,
                        const std::function<void()>& give_up) {
  std::vector<std::string> names;
  std::string causes;
  for (const game::BadMod& mod : mods) {
    names.push_back(mod.name);
    causes += (causes.empty() ? "" : "\n") + without_personal_paths(mod.error.message, context.folder.root);
  }
  const auto count = static_cast<int>(mods.size());
  context.scenes.restart(title_scene(context));
  ask(context, {.title = context.phrases("mods.failed", {{"count", count}}),
                .text = causes,
                .choices = {{.label = context.phrases("mods.start_without", {{"count", count}}),
                             .action = std::move(start),
                             .help = context.phrases("mods.start_without_help", {{"names", joined(names)}})},
                            {.label = context.phrases("action.quit"), .action = give_up}},
                .on_back = give_up});
}

}  // namespace delvewick::scenes
