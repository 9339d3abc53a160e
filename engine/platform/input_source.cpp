#include "engine/platform/input_source.h"

#include <algorithm>

#include "engine/platform/sdl_handle.h"
#include "engine/platform/shortcut_keys.h"
#include "engine/platform/text_input.h"

namespace delvewick::platform {
namespace {

constexpr double first_repeat_delay = 0.4;
constexpr double repeat_interval = 0.08;

// Hysteresis: a stick is pressed past the first value and released below the second, so that it cannot
// chatter.
constexpr int stick_press = 20000;
constexpr int stick_release = 12000;

Point pointer_at(int x, int y, float scale) {
  return Point{static_cast<float>(x), static_cast<float>(y)} * scale;
}

TextTyped pasted() {
  const Handle<char, SDL_free> text{SDL_GetClipboardText()};
  return {text ? text.get() : ""};
}

void translate_key(const SDL_KeyboardEvent& event, std::vector<Input>& inputs) {
  const SDL_Keysym& key = event.keysym;
  if (is_paste(key)) inputs.emplace_back(pasted());
  // Shortcuts such as Alt+Tab belong to the desktop, and a modifier alone is not a command.
  const bool chord = (key.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI)) != 0;
  const bool modifier = key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI;
  if (chord || modifier) return;
  inputs.emplace_back(
      Pressed{{Device::keyboard, key.scancode, (key.mod & KMOD_SHIFT) != 0}, event.repeat != 0});
}

Input window_input(const SDL_WindowEvent& event) {
  switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
    case SDL_WINDOWEVENT_RESTORED:
      return FocusChanged{true};
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
      return FocusChanged{false};
    default:
      return Exposed{};
  }
}

}  // namespace

struct InputSource::Pad {
  Handle<SDL_GameController, SDL_GameControllerClose> controller;
  std::set<int> held;
};

// A system with no gamepad support still has its keyboard and mouse, so failure is no error.
InputSource::InputSource() : text_{std::make_unique<TextInput>()} {
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

InputSource::~InputSource() {
  pads_.clear();
  SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<Input> InputSource::gather(double timeout, float pointer_scale, double now) {
  std::vector<Input> inputs;
  if (repeat_) {
    if (!repeat_->due) repeat_->due = now + first_repeat_delay;
    timeout = std::min(timeout, *repeat_->due - now);
  }
  const auto deliver = [&](const std::vector<SDL_Event>& events) {
    for (const SDL_Event& event : events) {
      if (listener_) listener_(event);
      translate(event, pointer_scale, inputs);
    }
  };
  SDL_Event event;
  const int milliseconds = static_cast<int>(std::max(0.0, timeout) * 1000);
  for (int waiting = SDL_WaitEventTimeout(&event, milliseconds); waiting != 0;
       waiting = SDL_PollEvent(&event)) {
    const std::string composed = composition();
    const std::vector<SDL_Event> events = text_->filter(event);
    if (composition() != composed) inputs.emplace_back(TextComposed{composition()});
    deliver(events);
  }
  deliver(text_->release());
  keep_screen_on(inputs, now);
  if (repeat_ && repeat_->due && now >= *repeat_->due) {
    inputs.emplace_back(Pressed{repeat_->button, true});
    repeat_->due = now + repeat_interval;
  }
  return inputs;
}

void InputSource::set_caret(std::optional<Rect> caret, float pointer_scale) {
  if (caret) {
    *caret = {caret->x / pointer_scale, caret->y / pointer_scale, caret->width / pointer_scale,
              caret->height / pointer_scale};
  }
  text_->set_caret(caret);
}

const std::string& InputSource::composition() const { return text_->composition(); }

void InputSource::keep_screen_on(const std::vector<Input>& inputs, double now) {
  if (std::ranges::any_of(inputs, [](const Input& input) { return device_of(input) == Device::gamepad; })) {
    pad_last_used_ = now;
    SDL_DisableScreenSaver();
  } else if (pad_last_used_ && now - *pad_last_used_ > pad_keeps_screen_on) {
    pad_last_used_.reset();
    SDL_EnableScreenSaver();
  }
}

void InputSource::translate(const SDL_Event& event, float pointer_scale, std::vector<Input>& inputs) {
  switch (event.type) {
    case SDL_KEYDOWN:
      translate_key(event.key, inputs);
      break;
    case SDL_KEYUP:
      inputs.emplace_back(Released{{Device::keyboard, event.key.keysym.scancode}});
      break;
    case SDL_TEXTINPUT:
      inputs.emplace_back(TextTyped{event.text.text});
      break;
    case SDL_MOUSEMOTION:
      // A window that opens under a still pointer gets a motion event, which must not move the focus.
      if (event.motion.xrel == 0 && event.motion.yrel == 0) break;
      inputs.emplace_back(PointerMoved{pointer_at(event.motion.x, event.motion.y, pointer_scale)});
      break;
    case SDL_MOUSEBUTTONDOWN:
      inputs.emplace_back(Clicked{pointer_at(event.button.x, event.button.y, pointer_scale),
                                  event.button.button != SDL_BUTTON_LEFT});
      break;
    case SDL_MOUSEWHEEL:
      inputs.emplace_back(Scrolled{event.wheel.y});
      break;
    case SDL_CONTROLLERDEVICEADDED:
      open_pad(event.cdevice.which);
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      unplug(event.cdevice.which, inputs);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      set_pad_button(event.cbutton.which, event.cbutton.button, event.cbutton.state == SDL_PRESSED, inputs);
      break;
    case SDL_CONTROLLERAXISMOTION:
      move_axis(event.caxis.which, event.caxis.axis, event.caxis.value, inputs);
      break;
    case SDL_DROPFILE: {
      const Handle<char, SDL_free> path{event.drop.file};
      inputs.emplace_back(FileDropped{path.get()});
      break;
    }
    case SDL_WINDOWEVENT:
      inputs.push_back(window_input(event.window));
      break;
    case SDL_QUIT:
      inputs.emplace_back(QuitRequested{});
      break;
    default:
      break;
  }
}

void InputSource::open_pad(int index) {
  SDL_GameController* opened = SDL_GameControllerOpen(index);
  if (opened == nullptr) return;
  auto& pad = pads_[SDL_JoystickGetDeviceInstanceID(index)];
  pad = std::make_unique<Pad>();
  pad->controller.reset(opened);
  if (pads_.size() == 1) SDL_GameControllerSetPlayerIndex(opened, 0);
}

void InputSource::set_pad_button(int pad, int code, bool down, std::vector<Input>& inputs) {
  const auto found = pads_.find(pad);
  if (found == pads_.end()) return;
  std::set<int>& held = found->second->held;
  const Button button{Device::gamepad, code};
  if (down && held.insert(code).second) {
    // Prompts show the labels of the first player's pad.
    SDL_GameControllerSetPlayerIndex(found->second->controller.get(), 0);
    inputs.emplace_back(Pressed{button});
    repeat_ = Repeat{button, std::nullopt};
  } else if (!down && held.erase(code) > 0) {
    inputs.emplace_back(Released{button});
    if (repeat_ && repeat_->button == button) repeat_.reset();
  }
}

void InputSource::move_axis(int pad, int axis, int value, std::vector<Input>& inputs) {
  for (const int end : {0, 1}) {
    const int push = end == 0 ? -value : value;
    if (push > stick_press || push < stick_release) {
      set_pad_button(pad, first_axis_button + 2 * axis + end, push > stick_press, inputs);
    }
  }
}

void InputSource::unplug(int pad, std::vector<Input>& inputs) {
  const auto found = pads_.find(pad);
  if (found == pads_.end()) return;
  // Release its buttons, or unplugging a pad while one is held would leave the party walking.
  for (const int code : std::set{found->second->held}) set_pad_button(pad, code, false, inputs);
  pads_.erase(found);
  if (pads_.size() == 1) SDL_GameControllerSetPlayerIndex(pads_.begin()->second->controller.get(), 0);
}

}  // namespace delvewick::platform
