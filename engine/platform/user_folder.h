#pragma once

#include <filesystem>

#include "engine/core/result.h"

namespace delvewick::platform {

/// The system's folder for this user's files of that program, which is created if need be.
Result<std::filesystem::path> user_folder(const char* program);

}  // namespace delvewick::platform
