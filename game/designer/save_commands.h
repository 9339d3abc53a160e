#pragma once

#include "game/designer/desk.h"

// What the designer can ask for that puts work on disk, or brings it back after a kill.
namespace delvewick::designer {

/// To the level's own file if it has one; otherwise it asks for a name.
void save(Desk& desk, Deed go_on = {});
void ask_where_to_save(Desk& desk, Subject subject, Deed go_on = {});
void ask_where_to_save_vault(Desk& desk, Area area);
std::filesystem::path folder_for(const Desk& desk, Subject subject);
/// Saves what the dialog describes. If it cannot, or would replace a file unawares, the dialog says so.
bool try_saving(Desk& desk, SaveDialog& dialog);

/// Brings this window's recovery file up to date.
void keep_recovery_file(Desk& desk);
void offer_abandoned_work(Desk& desk);
// The answers to the first offer. Work that is passed over is offered again at the next start.
void restore_offered_work(Desk& desk);
void pass_over_offered_work(Desk& desk);
void delete_offered_work(Desk& desk);

}  // namespace delvewick::designer
