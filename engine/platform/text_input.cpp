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

bool types_a_letter(const SDL_Keysym& key) {
  constexpr int chord = KMOD_CTRL | KMOD_ALT | KMOD_GUI | KMOD_MODE;
  return key.sym >= SDLK_SPACE && key.sym != SDLK_DELETE && utf8proc_codepoint_valid(key.sym) &&
         (key.mod & chord) == 0;
}

// The text that the key types, if its name is enough to tell. It is not for shifted digits and signs.
std::string letter_of_key(const SDL_Keysym& key) {
  if (!types_a_letter(key)) return {};
  const bool shift = (key.mod & KMOD_SHIFT) != 0;
  const SDL_Keycode capital = utf8proc_toupper(key.sym);
  if (shift && capital == key.sym) return {};
  const bool is_capital = shift != ((key.mod & KMOD_CAPS) != 0);
  return encode_utf8(static_cast<char32_t>(is_capital ? capital : key.sym));
}

}  // namespace

// SDL starts with text input on.
TextInput::TextInput() { apply_to_sdl(); }

void TextInput::set_caret(std::optional<Rect> caret) {
  if (caret == caret_) return;
  const bool was_on = std::exchange(caret_, caret).has_value();
  if (was_on != caret.has_value()) apply_to_sdl();
  if (!caret) {
    composition_.clear();
    return;
  }
  SDL_Rect box{static_cast<int>(caret->x), static_cast<int>(caret->y), static_cast<int>(caret->width),
               static_cast<int>(caret->height)};
  SDL_SetTextInputRect(&box);
}

void TextInput::apply_to_sdl() const { caret_ ? SDL_StartTextInput() : SDL_StopTextInput(); }

// A key that ends a composition, such as Enter or Space in Korean, arrives before the composed text, so it is
// held back.
bool TextInput::hold(const SDL_Event& event) {
  const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
  const bool is_its_letter = event.type == SDL_TEXTINPUT && !held_.empty() &&
                             held_.back().type == SDL_KEYDOWN && types_a_letter(held_.back().key.keysym);
  const bool must_wait = !composition_.empty() || !held_.empty();
  if (!is_its_letter && !(is_key && must_wait)) return false;
  held_.push_back(event);
  return true;
}

std::vector<SDL_Event> TextInput::release() { return std::exchange(held_, {}); }

// The input method does not see clicks, and a click may close the field. So commit its text and reset it.
std::vector<SDL_Event> TextInput::finish_composition() {
  sent_early_ = std::exchange(composition_, {});
  std::vector<SDL_Event> events;
  for (const std::string_view letter : characters(sent_early_)) events.push_back(text_event(letter));
  SDL_StopTextInput();
  apply_to_sdl();
  return events;
}

std::vector<SDL_Event> TextInput::filter(const SDL_Event& event) {
  if (hold(event)) return {};
  if (event.type == SDL_MOUSEBUTTONDOWN && !composition_.empty()) {
    std::vector<SDL_Event> events = finish_composition();
    events.push_back(event);
    return events;
  }
  switch (event.type) {
    case SDL_TEXTEDITING:
      composition_ = event.edit.text;
      if (!composition_.empty()) sent_early_.clear();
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
      // Text input starts one frame after a field opens, so a fast typist's first letter must be taken from
      // the key press.
      if (const std::string letter = letter_of_key(event.key.keysym); !caret_ && !letter.empty()) {
        return {event, text_event(letter)};
      }
      break;
    case SDL_WINDOWEVENT:
      // On Windows, SDL switches the input method only for a window that has the focus.
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) apply_to_sdl();
      break;
    default:
      break;
  }
  return {event};
}

}  // namespace delvewick::platform
