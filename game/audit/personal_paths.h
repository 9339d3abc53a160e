#pragma once

#include <string>
#include <string_view>

namespace delvewick::game {

/// With each path from the root of a disk, such as /home/ann/crypt.gmm or C:\Users\Ann\crypt.gmm, cut down to
/// the name of its file. Unlike `without_personal_paths` it is for any text, and leaves prose and maps alone.
std::string without_rooted_paths(std::string text);

/// The same for each string in JSON text that has no comments.
std::string json_without_rooted_paths(std::string_view json);

}  // namespace delvewick::game
