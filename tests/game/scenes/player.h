#pragma once

#include <memory>
#include <string_view>

#include "game/scenes/app/app.h"
#include "game/scenes/context/app_context.h"
#include "tests/support/drawn_level.h"
#include "tests/support/test_files.h"

namespace delvewick::scenes {

/// Plays the whole game through SDL's event queue, in a window that shows nothing and on a clock
/// of its own. It knows only what the screen says.
class Player {
 public:
  explicit Player(platform::PixelSize size = {1024, 600});

  App& app() { return *app_; }
  AppContext& context() { return app_->context(); }
  const game::State& state() { return context().state(); }
  game::Phase phase() { return context().campaign().phase(); }
  const ScratchFolder& folder() const { return folder_; }

  /// Quits, and starts the program again.
  void restart();
  /// Begins a saved game on this level, facing east.
  void start_on(const DrawnLevel& drawn);
  /// Replaces the game with one in a changed state.
  void resume(game::State changed);

  /// By the button's name, as in the settings file. `letter` is what the layout puts on that key.
  void hold(std::string_view button, char32_t letter = 0);
  void release(std::string_view button);
  /// Presses and releases, and lets the game catch up.
  void tap(std::string_view button, int times = 1);
  void type(std::string_view text);
  /// Fails the test unless the screen shows that text.
  void click(std::string_view text);
  void click_at(platform::Point point);

  void plug_in_pad();
  void unplug_pad();

  /// Until this is called, the player clicks through every event of the story without reading it.
  void read_events() { reads_events_ = true; }

  void wait(double seconds);
  /// Waits until nothing is moving.
  void settle();

  const std::vector<platform::Caption>& captions();
  /// All the text on the screen, a line each.
  std::string screen();

 private:
  void set_button(std::string_view name, bool down, char32_t letter);
  void deliver();
  /// Returns whether there was a page to turn.
  bool turn_unread_page();

  ScratchFolder folder_;
  platform::PixelSize size_;
  std::unique_ptr<App> app_;
  int pad_ = -1;
  bool reads_events_ = false;
};

}  // namespace delvewick::scenes
