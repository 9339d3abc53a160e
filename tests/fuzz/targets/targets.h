#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "tests/fuzz/targets/bench.h"

// Each target reads any bytes as the game would, and uses what it gets. It returns whether they were
// accepted; a finding is a crash, a sanitizer's report, a hang or any exception.
namespace delvewick::fuzz {

using Seeds = std::vector<std::string>;

/// Text decoding, JSON syntax, `--where`, ranges, sizes, numbers, dice, buttons and pitches.
bool read_as_text(const Bench& bench, std::string_view input);
Seeds text_seeds(const Bench& bench);

/// Levels, campaign files, presets, vaults and furnishings.
bool read_as_level(const Bench& bench, std::string_view input);
Seeds level_seeds(const Bench& bench);

/// Mods, settings, the game's words, the hall of fame and party files.
bool read_as_content(const Bench& bench, std::string_view input);
Seeds content_seeds(const Bench& bench);

/// Saves and replays.
bool read_as_save(const Bench& bench, std::string_view input);
Seeds save_seeds(const Bench& bench);

/// Other tools' maps.
bool read_as_import(const Bench& bench, std::string_view input);
Seeds import_seeds(const Bench& bench);

/// The languages of models, surfaces and sounds. The first line says which.
bool read_as_source(const Bench& bench, std::string_view input);
Seeds source_seeds(const Bench& bench);

enum class Mutation { bytes, json, lines };

struct Target {
  std::string_view name;
  bool (*read)(const Bench&, std::string_view);
  Seeds (*seeds)(const Bench&);
  Mutation mutation;
};

inline constexpr std::array targets{Target{"text", read_as_text, text_seeds, Mutation::bytes},
                                    Target{"level", read_as_level, level_seeds, Mutation::json},
                                    Target{"content", read_as_content, content_seeds, Mutation::json},
                                    Target{"save", read_as_save, save_seeds, Mutation::json},
                                    Target{"import", read_as_import, import_seeds, Mutation::json},
                                    Target{"source", read_as_source, source_seeds, Mutation::lines}};

}  // namespace delvewick::fuzz
