#pragma once

#include <string_view>

namespace delvewick {

std::string_view program_version();

}  // namespace delvewick
