#include "tests/game/scenes/player.h"

#include <SDL.h>
#include <gtest/gtest.h>

#include "engine/core/files.h"
#include "game/rules/queries/event_view.h"
#include "game/scenes/runs/lifecycle.h"
#include "game/scenes/runs/saving.h"

namespace delvewick::scenes {

Player::Player(platform::PixelSize size) : size_{size} {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  restart();
}

void Player::restart() {
  if (app_) keep_saved(context(), true);
  app_.reset();
  app_ = std::make_unique<App>(resource_root(), UserFolder{folder_.path()}, size_);
  context().settings.hints = false;
  context().navigator.show_phase(SceneEntry::returning);
  deliver();
}

void Player::start_on(const DrawnLevel& drawn) {
  game::State start =
      or_throw(game::Campaign::on_level(context().world, {.seed = "test"}, drawn.level)).state();
  start.cell = drawn.party;
  start.facing = Direction::east;
  start.workbench_used = false;
  resume(std::move(start));
}

void Player::resume(game::State changed) {
  enter_game(context(), or_throw(game::Campaign::resume(context().world, std::move(changed))),
             Origin::new_run);
  settle();
}

void Player::deliver() {
  app_->draw(platform::Canvas::DrawMode::dry);
  for (const platform::Input& input : app_->gather(0)) app_->handle(input);
}

void Player::set_button(std::string_view name, bool down, char32_t letter) {
  const platform::Button button = platform::button_named(name).value();
  if (button.device == platform::Device::gamepad) {
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(pad_)),
                                 button.code, down ? SDL_PRESSED : SDL_RELEASED);
  } else {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym = {static_cast<SDL_Scancode>(button.code), static_cast<SDL_Keycode>(letter),
                        static_cast<Uint16>(button.shift ? KMOD_LSHIFT : KMOD_NONE), 0};
    SDL_PushEvent(&event);
  }
  deliver();
}

void Player::hold(std::string_view button, char32_t letter) { set_button(button, true, letter); }
void Player::release(std::string_view button) { set_button(button, false, 0); }

void Player::tap(std::string_view button, int times) {
  for (int count = 0; count < times; ++count) {
    hold(button);
    release(button);
    settle();
  }
}

void Player::type(std::string_view text) { app_->handle(platform::TextTyped{std::string{text}}); }

void Player::click(std::string_view text) {
  std::optional<platform::Rect> topmost;
  for (const platform::Caption& caption : captions()) {
    if (caption.text == text) topmost = caption.area;
  }
  ASSERT_TRUE(topmost) << text << " is not on this screen:\n" << screen();
  click_at(topmost->centre());
}

void Player::click_at(platform::Point point) {
  SDL_Event event{};
  event.type = SDL_MOUSEBUTTONDOWN;
  event.button.button = SDL_BUTTON_LEFT;
  event.button.x = static_cast<int>(point.x * app_->canvas().scale());
  event.button.y = static_cast<int>(point.y * app_->canvas().scale());
  SDL_PushEvent(&event);
  deliver();
  settle();
}

void Player::plug_in_pad() {
  pad_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                   SDL_CONTROLLER_BUTTON_MAX, 0);
  deliver();
}

void Player::unplug_pad() {
  SDL_JoystickDetachVirtual(pad_);
  deliver();
}

void Player::wait(double seconds) {
  constexpr double frame = 0.03;
  for (auto frames = std::lround(seconds / frame); frames > 0; --frames) app_->advance(frame);
}

bool Player::turn_unread_page() {
  if (reads_events_ || !context().session().campaign || phase() != game::Phase::event) return false;
  std::string key = "Escape";
  if (game::why_not(context().campaign(), game::SkipEvent{})) {
    const std::vector<game::ChoiceView> choices = game::event_view(context().campaign()).choices;
    const auto open = std::ranges::find_if(
        choices, [](const game::ChoiceView& choice) { return !choice.refusal && !choice.takes_answer; });
    key = std::to_string(open - choices.begin() + 1);
  }
  // Straight to the scene, so that the device in use stays the test's own.
  context().scenes.top()->handle(platform::Pressed{platform::button_named(key).value()});
  return true;
}

void Player::settle() {
  constexpr int most_frames = 4000;
  wait(0.03);
  for (int frame = 0; frame < most_frames && context().scenes.top() != nullptr; ++frame) {
    if (!context().scenes.top()->is_busy() && !turn_unread_page()) break;
    wait(0.03);
  }
}

const std::vector<platform::Caption>& Player::captions() {
  app_->draw(platform::Canvas::DrawMode::dry);
  return app_->canvas().captions();
}

std::string Player::screen() {
  std::string text;
  for (const platform::Caption& caption : captions()) text += caption.text + '\n';
  return text;
}

}  // namespace delvewick::scenes
