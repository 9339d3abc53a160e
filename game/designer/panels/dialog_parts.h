#pragma once

#include "game/designer/panels/panels.h"

// Each dialog returns its action to run afterwards, because the action often replaces the dialog.
namespace delvewick::designer {

Callback closing(Workspace& workspace, Callback then = {});
/// The default button, which Enter presses too.
bool is_accepted(const PanelContext& frame, const char* text, float width = 6);
bool is_cancelled(const PanelContext& frame);
/// It takes the keyboard as the dialog opens.
bool name_field(const char* hint, std::string& name);

Callback show(const PanelContext& frame, NewAdventureDialog& dialog);
Callback show(const PanelContext& frame, AddFloorsDialog& dialog);
Callback show(const PanelContext& frame, PackDialog& dialog);

}  // namespace delvewick::designer
