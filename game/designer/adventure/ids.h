#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace delvewick::designer {

/// "The Bell-Ringer" gives "the_bell_ringer", or "the_bell_ringer_2" if that is taken. A name with no Latin
/// letter or digit gives `fallback`. The id is safe as the name of a file.
std::string id_from_name(std::string_view name, const std::function<bool(const std::string&)>& is_taken,
                         std::string_view fallback = "new");

}  // namespace delvewick::designer
