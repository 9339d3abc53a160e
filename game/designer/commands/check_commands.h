#pragma once

#include <vector>

#include "game/designer/checking/findings.h"
#include "game/designer/commands/workspace.h"

// The check, the repair and the playtest, which all run on other threads.
namespace delvewick::designer {

/// Call it each frame. It starts whatever an edit calls for, and takes up what has finished.
void follow_checks(Workspace& workspace);
/// Whether any of them is running, or a way is being played.
bool are_checks_busy(Workspace& workspace);

/// These go to the fault, and play the way there if it has one.
void go_to_fault(Workspace& workspace, const Finding& finding);
void go_to_fault(Workspace& workspace, const Fault& fault);

/// The faults to mark on the map of the level on show.
std::vector<Fault> faults_on_show(Workspace& workspace);
/// It changes when those or the solver's route do.
int revision_of_marks(Workspace& workspace);

bool can_repair(Workspace& workspace);
bool is_repairing(Workspace& workspace);
/// The repair is dropped if anything is edited before it is ready.
void repair(Workspace& workspace);

void start_playtest(Workspace& workspace);

}  // namespace delvewick::designer
