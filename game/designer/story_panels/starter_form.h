#pragma once

#include "game/designer/story_panels/story_editor.h"

namespace delvewick::designer {

/// Its title, its questions and what is wrong with the answers. Returns whether they will do.
bool show_starter_questions(const PanelContext& frame, StarterDraft& draft);

}  // namespace delvewick::designer
