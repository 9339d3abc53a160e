#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <utility>

namespace delvewick::designer {

/// Works out the answer to the latest request on another thread. Only one request runs at a time, and only
/// `await` and the destructor ever wait for it.
template <class Answer>
class BackgroundJob {
 public:
  /// It should end soon once `stop` is set. What it then returns is thrown away.
  using Request = std::function<Answer(const std::atomic<bool>& stop)>;

  BackgroundJob() = default;
  ~BackgroundJob() { cancel(); }
  BackgroundJob(const BackgroundJob&) = delete;
  BackgroundJob& operator=(const BackgroundJob&) = delete;

  /// Replaces any earlier request.
  void start(Request request) {
    cancel();
    waiting_ = std::move(request);
    start_waiting();
  }

  void cancel() {
    stop_ = true;
    waiting_ = nullptr;
  }

  bool is_busy() const { return waiting_ != nullptr || (running_.valid() && !stop_); }

  /// Call it often. It gives each answer once.
  std::optional<Answer> collect() {
    start_waiting();
    if (stop_ || !running_.valid() || is_running()) return std::nullopt;
    return running_.get();
  }

  std::optional<Answer> await() {
    while (is_busy()) {
      if (running_.valid()) running_.wait();
      if (std::optional<Answer> answer = collect()) return answer;
    }
    return std::nullopt;
  }

 private:
  bool is_running() const {
    return running_.valid() && running_.wait_for(std::chrono::seconds{0}) != std::future_status::ready;
  }

  void start_waiting() {
    if (waiting_ == nullptr || is_running()) return;
    stop_ = false;
    running_ = std::async(std::launch::async,
                          [this, request = std::exchange(waiting_, nullptr)] { return request(stop_); });
  }

  std::atomic<bool> stop_ = false;
  Request waiting_;
  /// Last, because its destructor waits for the thread, which reads `stop_`.
  std::future<Answer> running_;
};

}  // namespace delvewick::designer
