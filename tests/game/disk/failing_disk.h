#pragma once

#include "engine/core/names.h"

namespace delvewick {

enum class DiskCall { write, flush, sync, close, rename };
constexpr auto names_of(DiskCall) { return names("write", "flush", "sync", "close", "rename"); }

/// While one exists, that call of the C library fails as on a full disk, after `spared` that succeed.
class FailingDisk {
 public:
  explicit FailingDisk(DiskCall call, int spared = 0);
  ~FailingDisk();
  FailingDisk(const FailingDisk&) = delete;
  FailingDisk& operator=(const FailingDisk&) = delete;
};

}  // namespace delvewick
