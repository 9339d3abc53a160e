#include "engine/platform/shortcut_keys.h"

namespace delvewick::platform {

SDL_Keycode shortcut_key(const SDL_Keysym& key) {
  // If the key has a Latin letter or punctuation, this layout has the US letter on another key, so no
  // fallback is needed.
  constexpr SDL_Keycode greek_begins = 0x370;
  const bool is_latin = key.sym != SDLK_UNKNOWN && key.sym < greek_begins;
  const bool is_named = (key.sym & SDLK_SCANCODE_MASK) != 0;
  const bool is_letter_place = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return is_latin || is_named || !is_letter_place ? key.sym : SDLK_a + (key.scancode - SDL_SCANCODE_A);
}

bool holds_ctrl(const SDL_Keysym& key) { return (key.mod & KMOD_CTRL) != 0 && (key.mod & KMOD_ALT) == 0; }

bool is_paste(const SDL_Keysym& key) {
  if (holds_ctrl(key)) return shortcut_key(key) == SDLK_v;
  return (key.mod & KMOD_SHIFT) != 0 && key.scancode == SDL_SCANCODE_INSERT;
}

}  // namespace delvewick::platform
