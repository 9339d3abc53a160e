#include "tests/game/designer/workbench_driver.h"

#include <SDL.h>
#include <imgui.h>

#include "engine/core/files.h"
#include "engine/core/utf8.h"
#include "game/designer/commands/check_commands.h"

namespace delvewick::designer {
namespace {

constexpr double frame_length = 0.03;

platform::PixelSize unseen(platform::PixelSize size) {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  return size;
}

}  // namespace

WorkbenchDriver::WorkbenchDriver(platform::PixelSize size, const std::filesystem::path& user_folder)
    : app_{resource_root(), {user_folder.empty() ? folder_.path() : user_folder}, unseen(size)} {
  context().settings.hints = false;
  context().navigator.show_phase(scenes::SceneEntry::returning);
  pass_frame();
}

void WorkbenchDriver::pass_frame() {
  for (const platform::Input& input : app_.gather(0)) app_.handle(input);
  app_.advance(frame_length);
  // Frames pass faster here than threads work. ImGui has a context only while the workbench is open.
  if (ImGui::GetCurrentContext() == nullptr) return;
  while (is_repairing(workspace())) follow_checks(workspace());
  if (!workbench().is_busy()) return;
  workbench().settle();
  app_.advance(0);
}

void WorkbenchDriver::tap(std::string_view key) {
  const bool ctrl = key.starts_with("Ctrl+");
  const SDL_Scancode place = SDL_GetScancodeFromName(std::string{key.substr(ctrl ? 5 : 0)}.c_str());
  for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
    SDL_Event event{type};
    event.key.keysym = {place, SDL_GetKeyFromScancode(place),
                        static_cast<Uint16>(ctrl && type == SDL_KEYDOWN ? KMOD_LCTRL : KMOD_NONE), 0};
    SDL_PushEvent(&event);
  }
  pass_frame();
}

void WorkbenchDriver::type(std::string_view text) {
  // Wait for the field to get the keyboard focus.
  wait(0.1);
  for (const std::string_view letter : characters(text)) {
    SDL_Event event{};
    event.text = {.type = SDL_TEXTINPUT};
    letter.copy(event.text.text, letter.size());
    SDL_PushEvent(&event);
  }
  pass_frame();
}

void WorkbenchDriver::drop(const std::filesystem::path& file) {
  SDL_Event event{SDL_DROPFILE};
  event.drop.file = SDL_strdup(utf8_of(file).c_str());
  SDL_PushEvent(&event);
  pass_frame();
}

void WorkbenchDriver::close_window() {
  SDL_Event event{SDL_QUIT};
  SDL_PushEvent(&event);
  pass_frame();
}

void WorkbenchDriver::point_at(Point place, std::uint32_t event_type) {
  point_at_pixel(
      workspace().map.last_camera.pixel_of(place) + Point{workspace().map.place.x, workspace().map.place.y},
      event_type);
}

void WorkbenchDriver::point_at_pixel(Point pixel, std::uint32_t event_type) {
  const auto x = static_cast<int>(pixel.x);
  const auto y = static_cast<int>(pixel.y);
  SDL_Event event{};
  if (event_type == SDL_MOUSEMOTION) {
    event.motion = {.type = event_type, .x = x, .y = y};
  } else {
    event.button = {.type = event_type, .button = SDL_BUTTON_LEFT, .x = x, .y = y};
  }
  SDL_PushEvent(&event);
}

void WorkbenchDriver::drag(Point from, Point to) {
  point_at(from, SDL_MOUSEMOTION);
  point_at(from, SDL_MOUSEBUTTONDOWN);
  point_at(to, SDL_MOUSEMOTION);
  point_at(to, SDL_MOUSEBUTTONUP);
  pass_frame();
}

void WorkbenchDriver::click_pixel(Point pixel) {
  for (const Uint32 type : {SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP})
    point_at_pixel(pixel, type);
  // Wait so that the next click does not count as a double click.
  wait(0.36);
}

Point WorkbenchDriver::click_field(Point from, Point step) {
  constexpr int most_steps = 100;
  for (int steps = 0; steps < most_steps; ++steps, from = from + step) {
    point_at_pixel(from, SDL_MOUSEMOTION);
    pass_frame();
    if (ImGui::GetMouseCursor() != ImGuiMouseCursor_TextInput) continue;
    click_pixel(from);
    return from;
  }
  throw Failure{"no text field lies that way"};
}

void WorkbenchDriver::wait(double seconds) {
  for (auto frames = std::lround(seconds / frame_length); frames > 0; --frames) pass_frame();
}

Image WorkbenchDriver::look() {
  app_.draw();
  return app_.window().capture();
}

}  // namespace delvewick::designer
