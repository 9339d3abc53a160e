#pragma once

#include "game/designer/commands/workspace.h"

// The workbench's commands that save work, or recover it after a crash.
namespace delvewick::designer {

/// Saves to the level's own file if it has one, and otherwise asks for a name.
void save(Workspace& workspace, Callback on_saved = {});
void ask_where_to_save(Workspace& workspace, Subject subject, Callback on_saved = {});
void ask_where_to_save_vault(Workspace& workspace, Area area);
std::filesystem::path folder_for(const Workspace& workspace, Subject subject);
/// Saves what the dialog describes. If that fails, or would replace a file without a warning so far, the
/// dialog shows why.
bool try_saving(Workspace& workspace, SaveDialog& dialog);

/// Brings this window's recovery file up to date.
void keep_recovery_file(Workspace& workspace);
void offer_abandoned_work(Workspace& workspace);
// These answer the first recovery offer. Work that is skipped is offered again at the next start.
void restore_offered_work(Workspace& workspace);
void pass_over_offered_work(Workspace& workspace);
void delete_offered_work(Workspace& workspace);

}  // namespace delvewick::designer
