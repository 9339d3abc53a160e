#include "engine/core/system.h"

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

#include "engine/core/file_names.h"
#include "engine/core/files.h"
#include "engine/core/text.h"
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace delvewick::system {

#ifdef _WIN32

std::FILE* open_file(const std::filesystem::path& path, Access access) {
  // An id or a path in a file may be a device's name. Refuse all but "nul", the usual way to discard output.
  if (is_device_name(utf8_of(path.filename())) && plain_name(utf8_of(path)) != "nul") {
    errno = EINVAL;
    return nullptr;
  }
  return _wfopen(path.c_str(), access == Access::read ? L"rb" : L"wb");
}

bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }

void sync_folder(const std::filesystem::path&) {}

std::error_code rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return {};
  const DWORD error = GetLastError();
  std::error_code absent;
  // A target that is open elsewhere is reported as access denied.
  const bool busy = error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION ||
                    (error == ERROR_ACCESS_DENIED && std::filesystem::is_regular_file(to, absent));
  if (busy) return std::make_error_code(std::errc::device_or_resource_busy);
  return {static_cast<int>(error), std::system_category()};
}

bool may_write(const std::filesystem::path& path) { return _waccess(path.c_str(), W_OK) == 0; }

std::filesystem::path full_path(const std::filesystem::path& path) {
  std::wstring full(32768, L'\0');
  full.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
  return full.empty() ? path : std::filesystem::path{full};
}

Lock lock_file(const std::filesystem::path& path) {
  HANDLE handle = CreateFileW(path.c_str(), GENERIC_WRITE, /*dwShareMode=*/0, nullptr, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
  return {reinterpret_cast<std::intptr_t>(handle),
          handle == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION};
}

void unlock_file(Lock lock) {
  if (lock.handle != -1) CloseHandle(reinterpret_cast<HANDLE>(lock.handle));
}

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

std::error_code rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  return error;
}

bool may_write(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

std::filesystem::path full_path(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path full =
      std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  return error ? path : full;
}

Lock lock_file(const std::filesystem::path& path) {
  const int handle = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  return {handle, handle >= 0 && flock(handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK};
}

void unlock_file(Lock lock) {
  if (lock.handle != -1) close(static_cast<int>(lock.handle));
}

std::filesystem::path program_path() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

int process_id() { return getpid(); }

#endif

}  // namespace delvewick::system
