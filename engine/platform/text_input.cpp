#include "engine/platform/text_input.h"

#include <utf8proc.h>

#include <utility>

#include "engine/core/utf8.h"
#include "engine/platform/sdl_handle.h"
#include "engine/platform/text_runs.h"

namespace delvewick::platform {
namespace {

SDL_Event text_event(std::string_view letter) {
  SDL_Event event{};
  event.text = {.type = SDL_TEXTINPUT};
  letter.copy(event.text.text, sizeof event.text.text - 1);
  return event;
}

// What the key types, where its name alone tells: that of a shifted digit or sign does not.
std::string letter_of_key(const SDL_Keysym& key) {
  constexpr int chord = KMOD_CTRL | KMOD_ALT | KMOD_GUI | KMOD_MODE;
  const bool shift = (key.mod & KMOD_SHIFT) != 0;
  const bool prints = key.sym >= SDLK_SPACE && key.sym != SDLK_DELETE && utf8proc_codepoint_valid(key.sym);
  if (!prints || (key.mod & chord) != 0) return {};
  const SDL_Keycode capital = utf8proc_toupper(key.sym);
  if (shift && capital == key.sym) return {};
  const bool is_capital = shift != ((key.mod & KMOD_CAPS) != 0);
  return utf8_letter(static_cast<char32_t>(is_capital ? capital : key.sym));
}

bool leaves_field(const SDL_Event& event) {
  if (event.type != SDL_KEYDOWN) return event.type == SDL_MOUSEBUTTONDOWN;
  const SDL_Scancode key = event.key.keysym.scancode;
  return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER || key == SDL_SCANCODE_TAB;
}

}  // namespace

// SDL starts with text input on.
TextInput::TextInput() { tell_system(); }

void TextInput::set_caret(std::optional<Rect> caret) {
  if (caret == caret_) return;
  const bool was_on = std::exchange(caret_, caret).has_value();
  if (was_on != caret.has_value()) tell_system();
  if (!caret) {
    composition_.clear();
    return;
  }
  SDL_Rect box{static_cast<int>(caret->x), static_cast<int>(caret->y), static_cast<int>(caret->width),
               static_cast<int>(caret->height)};
  SDL_SetTextInputRect(&box);
}

void TextInput::tell_system() const { caret_ ? SDL_StartTextInput() : SDL_StopTextInput(); }

std::vector<SDL_Event> TextInput::finish_composition() {
  sent_early_ = std::exchange(composition_, {});
  std::vector<SDL_Event> events;
  for (const std::string_view letter : characters(sent_early_)) events.push_back(text_event(letter));
  return events;
}

std::vector<SDL_Event> TextInput::filter(const SDL_Event& event) {
  // The input method would send the last syllable only once its field had closed.
  if (!composition_.empty() && leaves_field(event)) {
    std::vector<SDL_Event> events = finish_composition();
    events.push_back(event);
    // It knows nothing of a click, so it is started afresh.
    if (event.type == SDL_MOUSEBUTTONDOWN) {
      SDL_StopTextInput();
      tell_system();
    }
    return events;
  }
  switch (event.type) {
    case SDL_TEXTEDITING:
      composition_ = event.edit.text;
      break;
    case SDL_TEXTEDITING_EXT:
      composition_ = Handle<char, SDL_free>{event.editExt.text}.get();
      break;
    case SDL_TEXTINPUT:
      if (const std::string_view text = event.text.text; sent_early_.starts_with(text)) {
        sent_early_.erase(0, text.size());
        return {};
      }
      composition_.clear();
      break;
    case SDL_KEYDOWN:
      sent_early_.clear();
      // Text input starts a frame after the key that opens a field, and a quick typist is ahead of it.
      if (const std::string letter = letter_of_key(event.key.keysym); !caret_ && !letter.empty()) {
        return {event, text_event(letter)};
      }
      break;
    case SDL_WINDOWEVENT:
      // On Windows, SDL switches the input method only for a window that has the focus.
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) tell_system();
      break;
    default:
      break;
  }
  return {event};
}

}  // namespace delvewick::platform
