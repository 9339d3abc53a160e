#include "tests/game/disk/failing_disk.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>

namespace delvewick {
namespace {

// Global, because the C library's functions have no context parameter. The autosave thread uses it too.
struct InjectedFailure {
  std::atomic<bool> armed = false;
  std::atomic<DiskCall> call = DiskCall::write;
  std::atomic<int> spared = 0;

  std::atomic<bool> killing = false;
  std::atomic<int> changes_left = 0;
  std::atomic<int> reads_spared = 0;
  std::atomic<int> reads_to_fail = 0;
  std::atomic<int> busy_renames = 0;
};

InjectedFailure& fault() {
  static InjectedFailure only;
  return only;
}

bool fails(DiskCall call) {
  if (!fault().armed || fault().call != call || fault().spared-- > 0) return false;
  errno = ENOSPC;
  return true;
}

bool is_dead() {
  if (!fault().killing || fault().changes_left-- > 0) return false;
  errno = EIO;
  return true;
}

bool is_written_file(int descriptor) {
  struct stat status{};
  return descriptor > 2 && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
         (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_WRONLY;
}

}  // namespace

FailingDisk::FailingDisk(DiskCall call, int spared) {
  fault().call = call;
  fault().spared = spared;
  fault().armed = true;
}

FailingDisk::~FailingDisk() { fault().armed = false; }

KilledDisk::KilledDisk(int spared) {
  fault().changes_left = spared;
  fault().killing = true;
}

KilledDisk::~KilledDisk() { fault().killing = false; }

FailingReads::FailingReads(int count, int spared) {
  fault().reads_spared = spared;
  fault().reads_to_fail = count;
}

FailingReads::~FailingReads() { fault().reads_to_fail = 0; }

void keep_files_busy(int count) { fault().busy_renames = count; }

std::FILE* real_open(const char*, const char*) asm("__real_fopen");
std::size_t real_write(const void*, std::size_t, std::size_t, std::FILE*) asm("__real_fwrite");
int real_flush(std::FILE*) asm("__real_fflush");
int real_close(std::FILE*) asm("__real_fclose");

std::FILE* failing_open(const char* path, const char* mode) asm("__wrap_fopen");
std::size_t failing_write(const void* bytes, std::size_t size, std::size_t count,
                          std::FILE* file) asm("__wrap_fwrite");
int failing_flush(std::FILE* file) asm("__wrap_fflush");
int failing_sync(int descriptor) asm("__wrap_fsync");
int failing_close(std::FILE* file) asm("__wrap_fclose");
// The shared C++ library calls these, so the linker cannot wrap them. They are replaced by symbol name
// instead.
int failing_rename(const char* from, const char* to) asm("rename");
int failing_remove(const char* path) asm("remove");

std::FILE* failing_open(const char* path, const char* mode) {
  if (*mode != 'r' || fault().reads_to_fail == 0 || fault().reads_spared-- > 0) return real_open(path, mode);
  --fault().reads_to_fail;
  errno = EIO;
  return nullptr;
}

std::size_t failing_write(const void* bytes, std::size_t size, std::size_t count, std::FILE* file) {
  if (!is_written_file(fileno(file)) || !fails(DiskCall::write)) return real_write(bytes, size, count, file);
  real_write(bytes, 1, size * count / 2, file);
  errno = ENOSPC;
  return count / 2;
}

int failing_flush(std::FILE* file) {
  return file != nullptr && is_written_file(fileno(file)) && fails(DiskCall::flush) ? EOF : real_flush(file);
}

// Skips the real sync, which is slow and matters only in a power cut.
int failing_sync(int descriptor) { return is_written_file(descriptor) && fails(DiskCall::sync) ? -1 : 0; }

int failing_close(std::FILE* file) {
  const bool was_written = is_written_file(fileno(file));
  const int result = real_close(file);
  return was_written && fails(DiskCall::close) ? EOF : result;
}

int failing_rename(const char* from, const char* to) {
  if (fault().busy_renames > 0) {
    --fault().busy_renames;
    errno = EBUSY;
    return -1;
  }
  return is_dead() || fails(DiskCall::rename) ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int failing_remove(const char* path) {
  if (is_dead()) return -1;
  return unlink(path) == 0 || (errno == EISDIR && rmdir(path) == 0) ? 0 : -1;
}

}  // namespace delvewick
