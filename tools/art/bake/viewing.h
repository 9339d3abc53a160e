#pragma once

#include "tools/art/bake/sources.h"

// Pictures to look at on a contact sheet. Nothing here touches the baked files.
namespace delvewick::art {

/// Draws the sources afresh. With `only`, just the pictures whose names contain one of those texts.
Result<Pictures> preview(const std::vector<std::filesystem::path>& sources,
                         const std::vector<std::string>& only, const DrawOptions& options);

/// The baked pictures under `folder` whose paths contain one of the texts in `only`; all if it is empty.
Result<Pictures> baked_pictures(const std::filesystem::path& folder, const std::vector<std::string>& only,
                                float size);

}  // namespace delvewick::art
