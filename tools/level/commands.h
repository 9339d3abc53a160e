#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

// The subcommands of delvewick-level, with their flags as typed. Each returns its exit status.
namespace delvewick::level_tool {

struct Console {
  /// Results.
  std::ostream& out;
  /// Messages and progress.
  std::ostream& err;
};

/// What, besides the seed and the depth, decides a generated level.
struct GeneratorFlags {
  /// A name or a file; empty for the depth's own.
  std::string preset;
  std::string mods_folder;
};

struct GenerateOptions {
  std::string seed;
  int depth = 1;
  GeneratorFlags generator_flags;
  /// If empty, the output's extension decides, and the default is JSON.
  std::string format;
  std::string output;
};
int run_generate(const GenerateOptions& options, const Console& console);

struct PuzzleOptions {
  /// A family, or `order` or `liars` for that kind of clues.
  std::string family;
  std::string grade;
  std::string seed = "1";
  /// If empty, the usual size.
  std::string size;
  std::string format;
  std::string output;
};
int run_puzzle(const PuzzleOptions& options, const Console& console);

struct CatalogOptions {
  std::string seeds;
  std::string depths = "1..10";
  GeneratorFlags generator_flags;
  std::string where;
  int jobs = 1;
  std::string format = "text";
  bool maps = false;
  /// If not empty, only its levels are listed.
  std::string district;
};
int run_catalog(const CatalogOptions& options, const Console& console);

struct CheckOptions {
  std::vector<std::string> files;
  /// Where to draw the level, with its faults ringed.
  std::string map;
  std::string mods_folder;
};
int run_check(const CheckOptions& options, const Console& console);

struct PackOptions {
  std::string folder;
  std::string output;
};
int run_pack(const PackOptions& options, const Console& console);

struct ImportFlags {
  std::string file;
  std::optional<int> floor;
  std::string floor_rule = "auto";
  bool repair = false;
  std::string output;
  /// Every floor, as a campaign in the folder `output`.
  bool all = false;
};
int run_import(const ImportFlags& options, const Console& console);

struct RenderOptions {
  /// If empty, the level is generated.
  std::string file;
  std::optional<std::string> seed;
  int depth = 1;
  GeneratorFlags generator_flags;
  std::string at;
  std::string facing;
  bool fight = false;
  std::string size = "1280x720";
  std::string output;
};
int run_render(const RenderOptions& options, const Console& console);

}  // namespace delvewick::level_tool
