#pragma once

#include "game/designer/desk.h"

// What the designer can ask for, by button or by key. Those that would lose unsaved work ask first.
namespace delvewick::designer {

void tell(Desk& desk, std::string news);
void complain(Desk& desk, std::string trouble);

/// Does the deed now, or once the designer has saved or given up the changes to the level or the preset.
void after_saving(Desk& desk, Subject subject, Deed deed);

void ask_for(Desk& desk, const Recipe& recipe);
void ask_for_seed(Desk& desk, std::string_view seed);
void step_seed(Desk& desk, int steps);
void ask_for_depth(Desk& desk, int depth);
void ask_for_preset(Desk& desk, const std::string& preset);
void start_new_level(Desk& desk);
void open_design(Desk& desk, Design design);
void quit_after_saving(Desk& desk);

void choose_tab(Desk& desk, Tab tab);
/// Through the eight phases, and round by way of the finished level.
void step_phase(Desk& desk, int steps);

void undo(Desk& desk);
void redo(Desk& desk);
/// The importers' repair does not follow teleporters, so it is not offered where there are any.
bool can_repair(const Desk& desk);
void repair(Desk& desk);

/// To the level's own file if it has one; otherwise it asks for a name.
void save(Desk& desk, Deed go_on = {});
void ask_where_to_save(Desk& desk, Subject subject, Deed go_on = {});
void ask_where_to_save_vault(Desk& desk, Area area);
std::filesystem::path folder_for(const Desk& desk, Subject subject);
/// Saves what the dialog describes. If it cannot, or would replace a file unawares, the dialog says so.
bool try_saving(Desk& desk, SaveDialog& dialog);
void browse(Desk& desk, const std::filesystem::path& folder);

void start_search(Desk& desk);
/// With the depth and the preset that it was found with.
void ask_for_hit(Desk& desk, const std::string& seed);

}  // namespace delvewick::designer
