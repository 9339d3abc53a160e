// The real program in a real window, played through xdotool. CTest runs this under Xvfb.

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "engine/core/files.h"
#include "engine/core/system.h"
#include "engine/platform/image_file.h"
#include "game/campaign/load_world.h"
#include "game/campaign/save_file.h"
#include "tests/support/drawn_level.h"
#include "tests/support/test_files.h"

namespace delvewick {
namespace {

using game::State;

bool succeeds(const std::string& command) { return std::system(command.c_str()) == 0; }

// The timeout is generous, because it only ends a test that has already failed.
bool eventually(const std::function<bool()>& holds) {
  for (int tries = 0; tries < 600; ++tries) {
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds{150});
  }
  return false;
}

class RunningGame {
 public:
  RunningGame(const ScratchFolder& folder, const std::string& flags, const std::string& size = "1024x600") {
    const auto program = system::program_path().parent_path().parent_path() / "bin" / "delvewick";
    // Leak checking is off here, because the display libraries never free their memory.
    const std::string command = fmt::format(
        "echo $$; SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 "
        "ASAN_OPTIONS=detect_leaks=0 exec timeout --kill-after=5 300 '{}' --window {} --data-dir '{}' "
        "{} 2>&1",
        utf8_of(program), size, utf8_of(folder.path()), flags);
    output_ = popen(command.c_str(), "r");
    EXPECT_EQ(std::fscanf(output_, "%d%*c", &process_), 1);
  }
  RunningGame(const RunningGame&) = delete;
  RunningGame& operator=(const RunningGame&) = delete;
  ~RunningGame() {
    if (!output_) return;
    terminate();
    pclose(output_);
  }

  void terminate() const { kill(process_, SIGTERM); }

  /// Waits for the end. Returns the exit status, and all that it printed.
  std::pair<int, std::string> finish() {
    std::string printed;
    for (int letter = std::fgetc(output_); letter != EOF; letter = std::fgetc(output_))
      printed += static_cast<char>(letter);
    const int status = pclose(std::exchange(output_, nullptr));
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, printed};
  }

 private:
  std::FILE* output_ = nullptr;
  int process_ = 0;
};

class RealWindow : public testing::Test {
 protected:
  RealWindow() {
    folder.write("settings.json", R"({"format": "delvewick-settings", "version": 1, "render_scale": 25})");
  }

  static void press(const std::string& keys) { ASSERT_TRUE(succeeds("xdotool mousemove 2 2 key " + keys)); }

  bool window_shows_a_picture() const {
    const auto file = folder.path() / "screen.png";
    if (!succeeds(fmt::format("import -silent -window root 'PNG24:{}'", utf8_of(file)))) return false;
    const Image screen = or_throw(platform::load_image(file));
    constexpr std::size_t colours_in_any_picture = 2000;
    return std::set(screen.pixels.begin(), screen.pixels.end()).size() > colours_in_any_picture;
  }

  bool autosave_comes_to(const std::function<bool(const State&)>& holds,
                         const std::string& keys_meanwhile = "") {
    return eventually([&] {
      const auto saved = game::load_campaign(world, folder.path() / "autosave.json", warnings);
      if (saved && holds(saved->state())) return true;
      if (!keys_meanwhile.empty()) press(keys_meanwhile);
      return false;
    });
  }

  ScratchFolder folder;
  Warnings warnings;
  game::World world = or_throw(game::load_world(resource_root(), {}, warnings));
};

TEST_F(RealWindow, WalkOpenADoorFightDescendQuitAndContinue) {
  Level level = DrawnLevel{"-----------", "|E .+. . >|", "-----------"}.level;
  level.monsters = {
      {.cell = {3, 0}, .type = "kobold", .activity = Activity::sleeping, .members = {{"kobold", 1}}}};
  folder.write("autosave.json",
               game::save_text(or_throw(game::Campaign::on_level(world, {.seed = "42"}, level))));

  RunningGame first{folder, ""};
  ASSERT_TRUE(eventually([&] { return window_shows_a_picture(); }));
  press("Return w w");
  ASSERT_TRUE(autosave_comes_to([](const State& state) {
    return state.cell == Cell{1, 0} &&
           door_in_state<Open>(state.here().level.maze.edge({{1, 0}, Direction::east}));
  }));
  ASSERT_TRUE(autosave_comes_to([](const State& state) { return state.fight.has_value(); }, "w"));
  // "A" continues a fight, and afterwards only bumps the corridor's wall. Backspace leaves any chest.
  ASSERT_TRUE(
      autosave_comes_to([](const State& state) { return state.run_stats.kills == 1 && !state.fight; }, "a"));
  ASSERT_TRUE(autosave_comes_to([](const State& state) { return state.cell == Cell{4, 0}; }, "BackSpace w"));
  press("greater");
  ASSERT_TRUE(autosave_comes_to([](const State& state) { return state.depth == 2; }));
  press("Escape Up Return");
  EXPECT_EQ(first.finish(), std::pair(0, std::string{}));
  const State left = or_throw(game::load_campaign(world, folder.path() / "autosave.json", warnings)).state();

  RunningGame second{folder, ""};
  ASSERT_TRUE(eventually([&] { return window_shows_a_picture(); }));
  press("Return e");
  EXPECT_TRUE(autosave_comes_to([&](const State& state) {
    return state.depth == 2 && state.cell == left.cell && state.facing == right_of(left.facing);
  }));
  second.terminate();
  EXPECT_EQ(second.finish(), std::pair(0, std::string{}));
}

TEST_F(RealWindow, AWindowLargerThanTheDisplayIsFittedToIt) {
  const RunningGame game{folder, "", "3000x500"};
  ASSERT_TRUE(eventually([&] { return window_shows_a_picture(); }));
  EXPECT_TRUE(
      succeeds("xdotool search --name '^Delvewick$' getwindowgeometry | grep -q 'Geometry: 1024x500'"));
}

TEST_F(RealWindow, ABadLevelIsNamedWithItsCause) {
  const auto file = folder.write("broken.json", R"({"format": "delvewick-level", "version": 1, "width": 3})");
  const auto [status, printed] = RunningGame{folder, fmt::format("--level '{}'", utf8_of(file))}.finish();
  EXPECT_EQ(status, 2);
  EXPECT_THAT(printed, testing::HasSubstr("broken.json: the field 'height' is missing"));
}

}  // namespace
}  // namespace delvewick
