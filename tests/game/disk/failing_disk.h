#pragma once

#include "engine/core/names.h"

namespace delvewick {

enum class DiskCall { write, flush, sync, close, rename };
constexpr auto names_of(DiskCall) { return names("write", "flush", "sync", "close", "rename"); }

/// While this exists, that C library call fails as on a full disk, after the first `spared` calls.
class FailingDisk {
 public:
  explicit FailingDisk(DiskCall call, int spared = 0);
  ~FailingDisk();
  FailingDisk(const FailingDisk&) = delete;
  FailingDisk& operator=(const FailingDisk&) = delete;
};

/// Simulates a kill: while this exists, nothing reaches the disk after `spared` renames and deletions.
/// Temporary files do not count, since nothing reads them.
class KilledDisk {
 public:
  explicit KilledDisk(int spared);
  ~KilledDisk();
  KilledDisk(const KilledDisk&) = delete;
  KilledDisk& operator=(const KilledDisk&) = delete;
};

/// While this exists, `count` attempts to open a file for reading fail, after the first `spared`.
class FailingReads {
 public:
  explicit FailingReads(int count, int spared = 0);
  ~FailingReads();
  FailingReads(const FailingReads&) = delete;
  FailingReads& operator=(const FailingReads&) = delete;
};

/// Makes the next `count` renames fail as they do while another program has the file open.
void keep_files_busy(int count);

}  // namespace delvewick
