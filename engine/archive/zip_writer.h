#pragma once

#include <string>

#include "engine/core/pack.h"

namespace delvewick::archive {

/// A zip archive that depends on nothing but the names and the contents: no times, no permissions, and no
/// compression, whose output differs between builds of zlib. Pictures and sounds are compressed already.
Result<std::string> write_zip(const FileContents& files);

}  // namespace delvewick::archive
