#include "game/campaign/level_prefetch.h"

#include <chrono>
#include <future>
#include <map>
#include <mutex>
#include <tuple>

namespace delvewick::game {
namespace {

class Prefetcher {
 public:
  explicit Prefetcher(LevelMaker make_level) : make_level_{std::move(make_level)} {}

  Result<Level> take(const std::string& seed, int depth, const std::string& preset) {
    std::unique_lock lock{mutex_};
    auto started = started_.extract({seed, depth, preset});
    lock.unlock();
    return started ? started.mapped().get() : make_level_(seed, depth, preset);
  }

  void start(const std::string& seed, int depth, const std::string& preset) {
    const std::scoped_lock lock{mutex_};
    if (started_.contains({seed, depth, preset})) return;
    // Dropping one that is still running would wait for it.
    std::erase_if(started_, [](const auto& entry) {
      return entry.second.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    });
    started_[{seed, depth, preset}] =
        std::async(std::launch::async, std::cref(make_level_), seed, depth, preset);
  }

 private:
  LevelMaker make_level_;
  std::mutex mutex_;
  // Declared last, so that the threads end before the maker does.
  std::map<std::tuple<std::string, int, std::string>, std::future<Result<Level>>> started_;
};

struct PrefetchingMaker {
  std::shared_ptr<Prefetcher> prefetcher;

  Result<Level> operator()(const std::string& seed, int depth, const std::string& preset) const {
    return prefetcher->take(seed, depth, preset);
  }
};

}  // namespace

LevelMaker with_prefetch(LevelMaker make_level) {
  return PrefetchingMaker{std::make_shared<Prefetcher>(std::move(make_level))};
}

void prefetch_level(const LevelMaker& make_level, const std::string& seed, int depth,
                    const std::string& preset) {
  if (const auto* maker = make_level.target<PrefetchingMaker>())
    maker->prefetcher->start(seed, depth, preset);
}

}  // namespace delvewick::game
