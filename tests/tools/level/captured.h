#pragma once

#include <sstream>
#include <string>

#include "tools/level/commands.h"

namespace delvewick::level_tool {

struct Captured {
  int status = 0;
  std::string out;
  std::string err;
};

template <class Options>
Captured capture(int (*command)(const Options&, const Console&),
                 const std::type_identity_t<Options>& options) {
  std::ostringstream out;
  std::ostringstream err;
  const int status = command(options, {out, err});
  return {status, out.str(), err.str()};
}

}  // namespace delvewick::level_tool
