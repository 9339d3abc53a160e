#pragma once

namespace delvewick::platform {

/// Makes a large block go back to the system when it is freed. Call it before starting any thread.
void return_large_blocks_when_freed();

}  // namespace delvewick::platform
