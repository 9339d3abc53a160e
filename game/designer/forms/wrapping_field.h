#pragma once

#include <string>
#include <string_view>

namespace delvewick::designer {

/// A text field that fills the width, wraps its lines and grows with them. Returns whether the text changed.
bool wrapping_field(const char* name, std::string& text, std::string_view hint = {});

}  // namespace delvewick::designer
