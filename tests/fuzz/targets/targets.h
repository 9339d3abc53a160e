#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "tests/fuzz/targets/fuzz_context.h"

// Each target reads any bytes as the game would, and uses what it gets. It returns whether they were
// accepted; a finding is a crash, a sanitizer's report, a hang or any exception.
namespace delvewick::fuzz {

using Seeds = std::vector<std::string>;

/// Text decoding, JSON syntax, `--where`, ranges, sizes, numbers, dice, buttons and pitches.
bool read_as_text(const FuzzContext& fuzz_context, std::string_view input);
Seeds text_seeds(const FuzzContext& fuzz_context);

/// Levels, campaign files, presets, vaults and furnishings.
bool read_as_level(const FuzzContext& fuzz_context, std::string_view input);
Seeds level_seeds(const FuzzContext& fuzz_context);

/// Mods, settings, the game's words, the hall of fame and party files.
bool read_as_content(const FuzzContext& fuzz_context, std::string_view input);
Seeds content_seeds(const FuzzContext& fuzz_context);

/// Events, quests and endings.
bool read_as_story(const FuzzContext& fuzz_context, std::string_view input);
Seeds story_seeds(const FuzzContext& fuzz_context);

/// Saves and replays.
bool read_as_save(const FuzzContext& fuzz_context, std::string_view input);
Seeds save_seeds(const FuzzContext& fuzz_context);

/// Other tools' maps.
bool read_as_import(const FuzzContext& fuzz_context, std::string_view input);
Seeds import_seeds(const FuzzContext& fuzz_context);

/// Gridmonger's maps, one floor and all of them.
bool read_as_gridmonger(const FuzzContext& fuzz_context, std::string_view input);
Seeds gridmonger_seeds(const FuzzContext& fuzz_context);

/// A .delve file: the zip, its pictures and sounds short of decoding them, and the campaign in it.
bool read_as_pack(const FuzzContext& fuzz_context, std::string_view input);
Seeds pack_seeds(const FuzzContext& fuzz_context);

/// The languages of models, surfaces and sounds. The first line says which.
bool read_as_source(const FuzzContext& fuzz_context, std::string_view input);
Seeds source_seeds(const FuzzContext& fuzz_context);

enum class Mutation { bytes, json, lines, zip };

struct FuzzTarget {
  std::string_view name;
  bool (*read)(const FuzzContext&, std::string_view);
  Seeds (*seeds)(const FuzzContext&);
  Mutation mutation;
};

inline constexpr std::array targets{
    FuzzTarget{"text", read_as_text, text_seeds, Mutation::bytes},
    FuzzTarget{"level", read_as_level, level_seeds, Mutation::json},
    FuzzTarget{"content", read_as_content, content_seeds, Mutation::json},
    FuzzTarget{"story", read_as_story, story_seeds, Mutation::json},
    FuzzTarget{"save", read_as_save, save_seeds, Mutation::json},
    FuzzTarget{"import", read_as_import, import_seeds, Mutation::json},
    FuzzTarget{"gridmonger", read_as_gridmonger, gridmonger_seeds, Mutation::bytes},
    FuzzTarget{"pack", read_as_pack, pack_seeds, Mutation::zip},
    FuzzTarget{"source", read_as_source, source_seeds, Mutation::lines}};

}  // namespace delvewick::fuzz
