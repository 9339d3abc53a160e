#pragma once

#include "engine/core/pack.h"

namespace delvewick {

using SharedContents = std::map<std::string, std::shared_ptr<const std::string>>;

/// Like `memory_pack`, with the `shared` files too, which are not copied.
std::shared_ptr<const Pack> shared_pack(const std::filesystem::path& origin, FileContents files,
                                        SharedContents shared);

}  // namespace delvewick
