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
void repair(Desk& desk);

void browse(Desk& desk, const std::filesystem::path& folder);

void start_search(Desk& desk);
/// With the depth and the preset that it was found with.
void ask_for_hit(Desk& desk, const std::string& seed);

}  // namespace delvewick::designer
