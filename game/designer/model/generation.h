#pragma once

#include <atomic>
#include <future>
#include <optional>
#include <string>

#include "game/designer/model/trace.h"

// Generating a level with its trace: at once if that is quick, and otherwise on another thread.
namespace delvewick::designer {

struct Generated {
  Result<Level> level;
  Trace trace;
};

/// Gives up after about a frame's worth of work. The work is counted, so it gives up on every machine or on
/// none.
std::optional<Generated> generate_if_quick(const GeneratorInputs& inputs, std::string_view seed);

class BackgroundGeneration {
 public:
  BackgroundGeneration(GeneratorInputs inputs, std::string seed);
  /// Waits for the thread, which stops at the end of its phase.
  ~BackgroundGeneration() { cancel(); }
  BackgroundGeneration(const BackgroundGeneration&) = delete;
  BackgroundGeneration& operator=(const BackgroundGeneration&) = delete;

  void cancel() { is_cancelled_ = true; }
  bool is_done() const;
  /// Waits if need be. Call it once, and not after `cancel`.
  Generated take() { return *result_.get(); }

 private:
  std::atomic<bool> is_cancelled_ = false;
  std::future<std::optional<Generated>> result_;
};

}  // namespace delvewick::designer
