#include "game/scenes/settings/log_file.h"

#include <fmt/chrono.h>

#include <ctime>
#include <fstream>

#include "engine/core/file_names.h"
#include "engine/core/version.h"

namespace delvewick::scenes {

void add_to_log(const UserFolder& folder, const std::string& message) {
  constexpr std::uintmax_t most_bytes = 1'000'000;
  constexpr std::size_t longest_message = 4000;
  const std::filesystem::path log = folder.log();
  std::error_code error;
  std::filesystem::create_directories(log.parent_path(), error);
  if (std::filesystem::file_size(log, error) > most_bytes && !error)
    std::filesystem::rename(log, std::filesystem::path{log} += ".old", error);
  std::ofstream{log, std::ios::app} << fmt::format(
      "{:%Y-%m-%dT%H:%M:%SZ} {} {}\n", fmt::gmtime(std::time(nullptr)), program_version(),
      without_personal_paths(message.substr(0, longest_message), folder.root));
}

void log_problem(const UserFolder& folder, const std::string& message) {
  fmt::print(stderr, "delvewick: {}\n", message);
  add_to_log(folder, message);
}

}  // namespace delvewick::scenes
