#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "engine/core/result.h"

namespace delvewick {

// The kinds of file that are not JSON. For the others, the kind is their `format`, such as "delvewick-level".
inline constexpr std::string_view png_kind = "PNG picture";
inline constexpr std::string_view delve_kind = ".delve file";
inline constexpr std::string_view text_map_kind = "text map";

/// Whether a tool may write a file of that kind at `output`; ask before doing the work. It may not replace
/// one of its `inputs` or a file in a folder among them, a read-only file, or a file of another kind.
/// An empty path and "-" stand for standard output, and pass.
Result<> check_output(const std::filesystem::path& output, std::string_view kind,
                      const std::vector<std::filesystem::path>& inputs = {});

}  // namespace delvewick
