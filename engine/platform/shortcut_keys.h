#pragma once

#include <SDL_keyboard.h>

namespace delvewick::platform {

/// What a key means together with Ctrl: the letter printed on it, wherever the layout puts it. A key of
/// another alphabet, such as Cyrillic, means the letter that a US keyboard has in its place.
SDL_Keycode shortcut_key(const SDL_Keysym& key);

/// Whether Ctrl is held as part of a shortcut. With Alt it is AltGr, which types.
bool holds_ctrl(const SDL_Keysym& key);

/// Ctrl+V or Shift+Insert.
bool is_paste(const SDL_Keysym& key);

}  // namespace delvewick::platform
