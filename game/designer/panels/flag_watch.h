#pragma once

#include <optional>
#include <string>

#include "engine/ui/style.h"
#include "game/designer/model/firing_log.h"

// What a trial's panel and the preview's both show.
namespace delvewick::designer {

/// A row with a tick box, the flag's name, and buttons that count it down and up. Gives the value that is
/// asked for.
std::optional<int> show_flag_value(const std::string& name, int value, Color color = ui::palette::parchment);

/// The newest first.
void show_firing_log(FiringLog& log);

}  // namespace delvewick::designer
