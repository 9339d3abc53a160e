#include <benchmark/benchmark.h>

#include <chrono>

#include "engine/core/files.h"
#include "engine/core/json_parser.h"
#include "engine/importers/import.h"
#include "engine/level_file/level_file.h"
#include "engine/proof/proof.h"
#include "game/campaign/load_world.h"
#include "game/campaign/save_file.h"
#include "game/rules/new_game.h"

// How loading grows with a file's size, and how soon a file past a limit is refused.
namespace delvewick::bench {
namespace {

constexpr std::size_t largest_file = largest_file_megabytes << 20;

class ScratchFile {
 public:
  explicit ScratchFile(std::string_view text)
      : path_{std::filesystem::temp_directory_path() /
              fmt::format("delvewick-bench-{}.json",
                          std::chrono::steady_clock::now().time_since_epoch().count())} {
    or_throw(write_file(path_, text));
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

std::string list_of(std::string_view entry, std::size_t count) {
  std::string list = "[";
  list.reserve((entry.size() + 1) * count + 1);
  for (std::size_t i = 0; i < count; ++i) list.append(entry).push_back(',');
  list.back() = ']';
  return list;
}

/// All floor, with a door on the east of every cell.
std::string level_of_doors(int side) {
  std::string edges;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x + 1 < side; ++x)
      edges +=
          fmt::format(R"({{"x": {}, "y": {}, "side": "east", "kind": "door", "state": "closed"}},)", x, y);
  }
  return fmt::format(
      R"({{"format": "delvewick-level", "version": 1, "width": {0}, "height": {0}, "cells": {1},
    "features": [{{"x": 0, "y": 0, "kind": "stairs_up"}}, {{"x": 9, "y": 9, "kind": "stairs_down"}}],
    "edges": [{2}]}})",
      side, list_of(fmt::format(R"("{}")", std::string(side, '.')), side), edges);
}

std::string donjon_map(int side) {
  return fmt::format(R"({{"settings": {{}}, "cells": {}}})", list_of(list_of("2", side), side));
}

std::string cartographer_map(int side) {
  std::string rows;
  for (int y = 0; y < side; ++y)
    rows += fmt::format(R"({{"y": {}, "tdata": {}}},)", y, list_of(R"({"t": 31})", side));
  return fmt::format(R"({{"regions": [{{"grid_shape": "square", "setup": {{"origin": "tl"}},
    "floors": [{{"index": 0, "tiles": {{"bounds": {{"x0": 0}}, "rows": [{}]}}}}]}}]}})",
                     rows);
}

/// A level that is too wide, preceded by as many of the slowest values to parse as a file may hold.
std::string padded_level() {
  return fmt::format(
      R"({{"format": "delvewick-level", "version": 1, "padding": {}, "width": 257, "height": 1}})",
      list_of(R"({"a":{"b":{"c":{}}}})", most_json_values / 5 - 10));
}

void load_level(benchmark::State& state) {
  const ScratchFile file{level_of_doors(static_cast<int>(state.range()))};
  for ([[maybe_unused]] auto iteration : state) {
    Warnings warnings;
    if (!prove(or_throw(delvewick::load_level(file.path(), warnings))).holds())
      throw Failure{"the level fails its proof"};
  }
}
BENCHMARK(load_level)->Arg(64)->Arg(128)->Arg(256)->Unit(benchmark::kMillisecond);

void load_save(benchmark::State& state) {
  Warnings warnings;
  const game::World world = or_throw(game::load_world(resource_root(), {}, warnings));
  game::State deep = or_throw(game::Campaign::quick_start(world, {.seed = "1"})).state();
  for (int depth = 2; depth <= state.range(); ++depth)
    game::place_party_on(world, deep, or_throw(world.make_level(deep.seed, depth, "")));
  const ScratchFile file{game::save_text(or_throw(game::Campaign::resume(world, std::move(deep))))};
  for ([[maybe_unused]] auto iteration : state) or_throw(game::load_campaign(world, file.path(), warnings));
}
BENCHMARK(load_save)->Arg(25)->Arg(50)->Arg(100)->Unit(benchmark::kMillisecond);

enum class FileLoader : std::uint8_t { level, importer };

/// `limit` is text that the error message must contain.
void refuse(benchmark::State& state, FileLoader reader, std::string_view limit, std::string_view text) {
  const ScratchFile file{text};
  for ([[maybe_unused]] auto iteration : state) {
    Warnings warnings;
    const Result<Level> read = reader == FileLoader::level
                                   ? delvewick::load_level(file.path(), warnings)
                                   : importers::import_file(file.path()).map(&importers::Import::level);
    if (read || read.error().message.find(limit) == std::string::npos)
      throw Failure{fmt::format("expected a refusal that names '{}'", limit)};
  }
  state.counters["MB"] = static_cast<double>(text.size()) / (1 << 20);
}
BENCHMARK_CAPTURE(refuse, size, FileLoader::level, "32 MB", std::string(largest_file + 1, ' '))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, nesting, FileLoader::level, "64 levels", std::string(largest_file, '['))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, values, FileLoader::level, "values", list_of("0", largest_file / 2 - 1))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, level_257, FileLoader::level, "256", level_of_doors(257))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, level_640, FileLoader::level, "256", level_of_doors(640))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, padded_level, FileLoader::level, "256", padded_level())
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, donjon_1700, FileLoader::importer, "256x256", donjon_map(1700))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, cartographer_1200, FileLoader::importer, "256x256", cartographer_map(1200))
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace delvewick::bench
