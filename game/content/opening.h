#pragma once

#include <string>
#include <string_view>

#include "game/content/content.h"

namespace delvewick::game {

inline constexpr std::string_view opening_event = "campaign_opening";

/// Adds the outline's opening to the story as an event, so that it is shown, skipped and saved like any.
void add_opening(Content& content, const std::string& title);

}  // namespace delvewick::game
