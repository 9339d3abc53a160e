// Kills the real program while it plays and autosaves. DELVEWICK_KILLS says how many times.

#include <gmock/gmock.h>
#include <poll.h>
#include <spawn.h>
#include <sys/inotify.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <random>
#include <thread>

#include "engine/core/backups.h"
#include "engine/core/files.h"
#include "engine/core/system.h"
#include "game/campaign/load_world.h"
#include "game/campaign/save_file.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick {
namespace {

/// A child process that is killed when this object is destroyed.
class KillableProcess {
 public:
  explicit KillableProcess(std::vector<std::string> words) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    if (posix_spawnp(&process_, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0)
      throw Failure{words[0] + " does not start"};
  }
  KillableProcess(const KillableProcess&) = delete;
  KillableProcess& operator=(const KillableProcess&) = delete;
  ~KillableProcess() { kill_now(); }

  /// Returns whether it was still running.
  bool kill_now() {
    if (process_ == 0) return false;
    kill(process_, SIGKILL);
    int status = 0;
    waitpid(std::exchange(process_, 0), &status, 0);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
  }

 private:
  pid_t process_ = 0;
};

/// Watches a folder for new files, since every write starts by creating one.
class WriteWatch {
 public:
  explicit WriteWatch(const std::filesystem::path& folder) {
    inotify_add_watch(events_, folder.c_str(), IN_CREATE);
  }
  WriteWatch(const WriteWatch&) = delete;
  WriteWatch& operator=(const WriteWatch&) = delete;
  ~WriteWatch() { close(events_); }

  bool hears_one_within(int milliseconds) const {
    pollfd waiting{events_, POLLIN, 0};
    return poll(&waiting, 1, milliseconds) > 0;
  }

 private:
  int events_ = inotify_init1(IN_CLOEXEC);
};

class Killing : public testing::Test {
 protected:
  Killing() {
    folder.write("settings.json",
                 R"({"format": "delvewick-settings", "version": 1, "render_scale": 25, "hints": false})");
  }

  /// Visit several depths so that the save takes a while to write. Avoid depth 1, where a stray Return would
  /// lead to town.
  void begin_a_run(int seed) const {
    game::Campaign run = or_throw(game::Campaign::quick_start(world, {.seed = std::to_string(seed)}, 8));
    const auto skip_the_story = [&] {
      while (run.run(game::SkipEvent{}) || run.run(game::Choose{})) continue;
    };
    for (int depth = 7; depth >= 2; --depth) {
      skip_the_story();
      run.run(game::Warp{depth});
    }
    skip_the_story();
    EXPECT_EQ(run.state().depth, 2);
    folder.write("autosave.json", save_text(run));
  }

  KillableProcess start_game() const {
    return KillableProcess{{"env", "SDL_AUDIODRIVER=dummy", "SDL_RENDER_DRIVER=software",
                            "SDL_FRAMEBUFFER_ACCELERATION=0",
                            utf8_of(system::program_path().parent_path().parent_path() / "bin" / "delvewick"),
                            "--window", "1024x600", "--data-dir", utf8_of(folder.path())}};
  }

  /// The timeout only ends a test that has already failed.
  static bool press_until(const std::string& keys, const std::function<bool()>& done) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes{2};
    while (std::chrono::steady_clock::now() < limit) {
      if (std::system(("xdotool mousemove 2 2 key " + keys).c_str()) != 0) return false;
      if (done()) return true;
    }
    return false;
  }

  /// Continues the run, and plays until the game has saved something new.
  bool play_until_saved() const {
    constexpr int timeout = 200;
    const std::string before = or_throw(read_file(autosave));
    // The game takes this lock as it continues the run.
    const std::filesystem::path lock = folder.path() / "locks" / "autosave.lock";
    std::filesystem::remove(lock);
    return press_until("Return",
                       [&] {
                         std::this_thread::sleep_for(std::chrono::milliseconds{timeout});
                         return exists(lock);
                       }) &&
           press_until(playing_keys, [&] {
             std::this_thread::sleep_for(std::chrono::milliseconds{timeout});
             return or_throw(read_file(autosave)) != before;
           });
  }

  bool is_in_town() {
    return or_throw(load_campaign(world, autosave, warnings)).state().depth == game::town_depth;
  }

  // Keys that search, turn, sidestep or fight on, and leave any chest. In town they would do nothing, and no
  // save would be written.
  static constexpr const char* playing_keys = "x e a BackSpace";
  ScratchFolder folder;
  std::filesystem::path autosave = folder.path() / "autosave.json";
  Warnings warnings;
  game::World world = or_throw(game::load_world(resource_root(), {}, warnings));
};

TEST_F(Killing, AlwaysLeavesASaveThatLoads) {
  const char* wanted = std::getenv("DELVEWICK_KILLS");
  const int kills = wanted ? std::stoi(wanted) : 2;
  Random dice{std::random_device{}()};
  int runs = 1;
  int turns = 0;
  begin_a_run(runs);
  for (int count = 0; count < kills; ++count) {
    KillableProcess game = start_game();
    ASSERT_TRUE(play_until_saved()) << "kill " << count;
    // Writing takes only a small part of each second, so every other kill is timed to hit a write.
    const WriteWatch watch{folder.path()};
    const bool aimed = count % 2 == 1;
    ASSERT_TRUE(
        press_until(playing_keys, [&] { return !aimed || watch.hears_one_within(1200) || is_in_town(); }));
    std::this_thread::sleep_for(std::chrono::microseconds{dice.below(aimed ? 4000 : 1'200'000)});
    ASSERT_TRUE(game.kill_now());

    const auto saved = load_campaign(world, autosave, warnings);
    ASSERT_EQ(error_of(saved), "") << "kill " << count;
    ASSERT_EQ(error_of(load_campaign(world, backup_path(autosave), warnings)), "") << "kill " << count;
    ASSERT_THAT(warnings, testing::IsEmpty());
    ASSERT_GE(saved->state().run_stats.turns, std::exchange(turns, saved->state().run_stats.turns));
    if (!is_in_town()) continue;
    begin_a_run(++runs);
    turns = 0;
  }
  fmt::print("{} kills in {} runs; {} cut a write short\n", kills, runs,
             files_in(folder.path(), ".tmp").size());
}

}  // namespace
}  // namespace delvewick
