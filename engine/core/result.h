#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <tl/expected.hpp>
#include <type_traits>
#include <utility>
#include <vector>

namespace delvewick {

/// Why something failed, as a message for the user that names the file and the cause.
struct Error {
  std::string message;
};

template <class T = void>
using Result = tl::expected<T, Error>;

/// Problems in input that was still usable.
using Warnings = std::vector<std::string>;

template <class... Args>
tl::unexpected<Error> failure(fmt::format_string<Args...> format, Args&&... args) {
  return tl::unexpected{Error{fmt::format(format, std::forward<Args>(args)...)}};
}

/// An Error thrown from deep inside a reader. A function that returns a Result always catches it.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class T>
T or_throw(Result<T> result) {
  if (!result) throw Failure{result.error().message};
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

/// Runs `work`, and turns a Failure that it throws back into a Result.
template <class Work>
auto catching(Work&& work) -> Result<std::invoke_result_t<Work>> {
  try {
    if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
      std::forward<Work>(work)();
      return {};
    } else {
      return std::forward<Work>(work)();
    }
  } catch (const Failure& thrown) {
    return tl::unexpected{Error{thrown.what()}};
  }
}

}  // namespace delvewick
