#include "engine/core/system.h"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace delvewick::system {

#ifdef _WIN32

std::FILE* open_file(const std::filesystem::path& path, Access access) {
  return _wfopen(path.c_str(), access == Access::read ? L"rb" : L"wb");
}

bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }

void sync_folder(const std::filesystem::path&) {}

std::filesystem::path program_path() {
  std::wstring path(32768, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

#else

std::FILE* open_file(const std::filesystem::path& path, Access access) {
  return std::fopen(path.c_str(), access == Access::read ? "rb" : "wb");
}

bool sync_file(std::FILE* file) { return fsync(fileno(file)) == 0; }

void sync_folder(const std::filesystem::path& folder) {
  const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY);
  if (handle < 0) return;
  fsync(handle);
  close(handle);
}

std::filesystem::path program_path() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

int process_id() { return getpid(); }

#endif

}  // namespace delvewick::system
