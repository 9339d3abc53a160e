#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace delvewick::platform {

/// Whether there is a real display to show a window on.
bool has_display();

/// Shows an error in a window of its own, for when the game cannot start, and waits for the answer. Enter
/// chooses the first button and Esc the last. Returns the index of the one chosen; nothing if the window was
/// closed, and at once if there is no display.
std::optional<int> show_message_box(const std::string& title, std::string_view message,
                                    const std::vector<std::string>& buttons);

/// The message as the box shows it: no line wider, and no more lines, than fit on a small display.
std::string fitted_to_message_box(std::string_view message);

}  // namespace delvewick::platform
