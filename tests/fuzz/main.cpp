// libFuzzer's entry points: delvewick-fuzz --target=NAME [--write-seeds=DIR] [libFuzzer's flags]. See
// tools/fuzz.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>

#include "engine/core/exit_status.h"
#include "engine/core/files.h"
#include "tests/fuzz/json_mutator.h"
#include "tests/fuzz/line_mutator.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/fuzz/zip_mutator.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace delvewick::fuzz {
namespace {

std::string changed_by_libfuzzer(std::string bytes) {
  const std::size_t size = bytes.size();
  bytes.resize(size + 64);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
  return bytes;
}

struct FuzzRun {
  explicit FuzzRun(FuzzTarget chosen) : target{chosen}, seeds{target.seeds(fuzz_context)} {
    if (target.mutation == Mutation::json) json.emplace(seeds);
    if (target.mutation == Mutation::zip) zip.emplace(seeds);
  }

  std::optional<std::string> mutated(std::string_view input, Random& dice) const {
    constexpr int percent_left_to_libfuzzer = 12;
    if (target.mutation == Mutation::bytes || dice.chance(percent_left_to_libfuzzer)) return std::nullopt;
    // The archive's own headers need their share of changed bytes.
    if (zip) return dice.chance(25) ? std::nullopt : zip->mutated(input, dice, changed_by_libfuzzer);
    return json ? json->mutated(input, dice) : with_changed_line(input, seeds, dice);
  }

  FuzzContext fuzz_context;
  FuzzTarget target;
  Seeds seeds;
  std::optional<JsonMutator> json;
  std::optional<ZipMutator> zip;
};

// A global, because libFuzzer's callbacks have no context parameter.
std::optional<FuzzRun>& current_run() {
  static std::optional<FuzzRun> run;
  return run;
}

std::string_view flag_value(std::span<char*> arguments, std::string_view flag) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(flag)) return argument.substr(flag.size());
  }
  return {};
}

std::string_view text_at(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

}  // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so.
extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
  const std::span arguments{*words, static_cast<std::size_t>(*count)};
  const auto* target = std::ranges::find(targets, flag_value(arguments, "--target="), &FuzzTarget::name);
  if (target == targets.end()) {
    for (const FuzzTarget& known : targets) fmt::print(stderr, "--target={}\n", known.name);
    std::exit(exit_bad_input);
  }
  const FuzzRun& run = current_run().emplace(*target);
  if (const std::string_view folder = flag_value(arguments, "--write-seeds="); !folder.empty()) {
    for (const std::string& seed : run.seeds)
      or_throw(write_file(path_from_utf8(folder) / fmt::format("seed-{:016x}", hash_bytes(seed)), seed));
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const FuzzRun& run = *current_run();
  run.target.read(run.fuzz_context, text_at(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
  Random dice{seed};
  const std::optional<std::string> changed = current_run()->mutated(text_at(data, size), dice);
  if (!changed || changed->empty() || changed->size() > most) return LLVMFuzzerMutate(data, size, most);
  std::ranges::copy(*changed, data);
  return changed->size();
}

}  // namespace delvewick::fuzz
