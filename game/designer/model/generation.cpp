#include "game/designer/model/generation.h"

#include <chrono>
#include <exception>

namespace delvewick::designer {
namespace {

/// The grid's cells, added up over every phase of every try.
constexpr int most_quick_cells = 150'000;
/// A small hopeless preset is quick to try, but not to find the fault in.
constexpr int most_quick_phases = 90;

struct GenerationStopped : std::exception {};

std::optional<Generated> generate_unless(const GeneratorInputs& inputs, std::string_view seed,
                                         const std::function<bool()>& should_stop) {
  try {
    Trace trace;
    Result<Level> level = generate_with_trace(inputs, seed, trace, [&] {
      if (should_stop()) throw GenerationStopped{};
    });
    return Generated{std::move(level), std::move(trace)};
  } catch (const GenerationStopped&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<Generated> generate_if_quick(const GeneratorInputs& inputs, std::string_view seed) {
  int phases_left =
      std::min(most_quick_phases, most_quick_cells / std::max(1, inputs.preset.width * inputs.preset.height));
  if (phases_left < static_cast<int>(count_of<generator::GeneratorPhase>)) return std::nullopt;
  return generate_unless(inputs, seed, [&] { return --phases_left < 0; });
}

BackgroundGeneration::BackgroundGeneration(GeneratorInputs inputs, std::string seed)
    : result_{std::async(std::launch::async, [this, inputs = std::move(inputs), seed = std::move(seed)] {
        return generate_unless(inputs, seed, [this] { return is_cancelled_.load(); });
      })} {}

bool BackgroundGeneration::is_done() const {
  return result_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

}  // namespace delvewick::designer
