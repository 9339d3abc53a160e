#pragma once

#include "game/designer/commands/workspace.h"

// What the designer can ask for that puts work on disk, or brings it back after a kill.
namespace delvewick::designer {

/// To the level's own file if it has one; otherwise it asks for a name.
void save(Workspace& workspace, Callback go_on = {});
void ask_where_to_save(Workspace& workspace, Subject subject, Callback go_on = {});
void ask_where_to_save_vault(Workspace& workspace, Area area);
std::filesystem::path folder_for(const Workspace& workspace, Subject subject);
/// Saves what the dialog describes. If it cannot, or would replace a file unawares, the dialog says so.
bool try_saving(Workspace& workspace, SaveDialog& dialog);

/// Brings this window's recovery file up to date.
void keep_recovery_file(Workspace& workspace);
void offer_abandoned_work(Workspace& workspace);
// The answers to the first offer. Work that is passed over is offered again at the next start.
void restore_offered_work(Workspace& workspace);
void pass_over_offered_work(Workspace& workspace);
void delete_offered_work(Workspace& workspace);

}  // namespace delvewick::designer
