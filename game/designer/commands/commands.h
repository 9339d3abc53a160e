#pragma once

#include "game/designer/commands/workspace.h"

// The workbench's commands, for buttons and keys. Any that would lose unsaved work asks first.
namespace delvewick::designer {

void report_status(Workspace& workspace, std::string news);
void report_error(Workspace& workspace, std::string problem);

/// Runs the callback now, or once the designer has saved or given up the changes to the level or the preset.
void after_saving(Workspace& workspace, Subject subject, Callback callback);

void ask_for(Workspace& workspace, const LevelParams& params);
void ask_for_seed(Workspace& workspace, std::string_view seed);
void step_seed(Workspace& workspace, int steps);
void ask_for_depth(Workspace& workspace, int depth);
void ask_for_preset(Workspace& workspace, const std::string& preset);
void start_new_level(Workspace& workspace);
/// With an adventure open, it asks whether a level or a map is to be added to that.
void open_design(Workspace& workspace, DesignFile design);
void open_alone(Workspace& workspace, DesignFile design);
void open_path(Workspace& workspace, const std::filesystem::path& path);
void note_recent(const Workspace& workspace, const std::filesystem::path& file);
void quit_after_saving(Workspace& workspace);

void choose_tab(Workspace& workspace, Tab tab);
/// Steps through the eight phases and the finished level, wrapping round at the ends.
void step_phase(Workspace& workspace, int steps);

void undo(Workspace& workspace);
void redo(Workspace& workspace);

/// Opens the dialog among the designer's levels or adventures, whichever they seem to work on.
void browse_own_files(Workspace& workspace);
void browse(Workspace& workspace, const std::filesystem::path& folder);

void start_search(Workspace& workspace);
/// Shows a search result, with the depth and preset that the search used.
void ask_for_hit(Workspace& workspace, const std::string& seed);

}  // namespace delvewick::designer
