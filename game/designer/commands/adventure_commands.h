#pragma once

#include "game/designer/commands/workspace.h"

namespace delvewick::game {
class Campaign;
}

// Starting, saving and packing a whole adventure.
namespace delvewick::designer {

void ask_for_new_adventure(Workspace& workspace);
void start_adventure(Workspace& workspace, const NewAdventureDialog& dialog);

/// Opens the campaign of a game, and shows the party's floor. Returns false if the game has none, if its
/// files cannot be found, or if the party is below its last floor.
bool show_played_adventure(Workspace& workspace, const game::Campaign& campaign);

/// Saves to the adventure's own folder, unless it has none or the designer has to be asked something first.
void save_adventure(Workspace& workspace, Callback on_saved);
/// Like `try_saving`.
bool try_saving_adventure(Workspace& workspace, SaveDialog& dialog);

/// Saves, and then checks and packs the folder on another thread, with a dialog that shows the outcome.
void pack_adventure(Workspace& workspace);
void collect_packing(Workspace& workspace, PackDialog& dialog);
void cancel_packing(Workspace& workspace);

}  // namespace delvewick::designer
