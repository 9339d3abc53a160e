#pragma once

#include <string>

#include "engine/core/result.h"

namespace delvewick {

/// The message of a failed result, or "" for a good one, so that matchers can show it.
template <class T>
std::string error_of(const Result<T>& result) {
  return result ? std::string{} : result.error().message;
}

}  // namespace delvewick
