#include <benchmark/benchmark.h>

#include <string_view>

#include "engine/core/exit_status.h"
#include "engine/core/result.h"
#include "engine/core/version.h"
#include "tools/bench/edits.h"
#include "tools/bench/ratios.h"

namespace {

void print_help() {
  fmt::print(
      "Times Delvewick's renderer, generator, readers and workbench.\n\n"
      "delvewick-bench --ratios    compare the renderer with its yardsticks, side by side\n"
      "delvewick-bench --edits     time an edit in the workbench, at three sizes of adventure\n"
      "delvewick-bench --version\n"
      "delvewick-bench [FLAGS]     run the cases, with Google Benchmark's flags:\n\n");
  benchmark::PrintDefaultHelp();
}

int run(int argc, char** argv) {
  using namespace delvewick;
  benchmark::Initialize(&argc, argv, print_help);
  const std::string_view flag = argc == 2 ? argv[1] : "";
  if (flag == "--version") {
    fmt::print("delvewick-bench {}\n", program_version());
  } else if (flag == "--ratios") {
    bench::print_ratios();
  } else if (flag == "--edits") {
    bench::print_edit_times();
  } else if (benchmark::ReportUnrecognizedArguments(argc, argv) || benchmark::RunSpecifiedBenchmarks() == 0) {
    return exit_bad_input;
  }
  benchmark::Shutdown();
  return exit_done;
}

}  // namespace

int main(int argc, char** argv) {
  return delvewick::run_program("delvewick-bench", [&] { return run(argc, argv); });
}
