#include "engine/core/file_lock.h"

#include <chrono>
#include <thread>

#include "engine/core/system.h"

namespace delvewick {

struct FileLock::Handle {
  explicit Handle(const std::filesystem::path& file) : lock{system::lock_file(file)} {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() { system::unlock_file(lock); }

  system::Lock lock;
};

std::optional<FileLock> FileLock::try_take(const std::filesystem::path& file) {
  std::error_code ignored;
  std::filesystem::create_directories(file.parent_path(), ignored);
  FileLock taken;
  taken.handle_ = std::make_shared<Handle>(file);
  if (taken.handle_->lock.held_elsewhere) return std::nullopt;
  return taken;
}

std::optional<FileLock> FileLock::take(const std::filesystem::path& file) {
  constexpr int most_tries = 200;
  for (int tries = 0; tries < most_tries; ++tries) {
    if (auto lock = try_take(file)) return lock;
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  }
  return std::nullopt;
}

}  // namespace delvewick
