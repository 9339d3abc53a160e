#include <gtest/gtest.h>

#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

TEST(ShippedAssets, StayUnderAHundredMegabytes) {
  std::uintmax_t bytes = 0;
  for (const char* folder : {"assets", "levels"}) {
    for (std::filesystem::recursive_directory_iterator entry{source_root() / folder}, end; entry != end;
         ++entry) {
      // The sources of pictures and sounds are not installed.
      if (entry->path() == source_root() / "assets" / "source") entry.disable_recursion_pending();
      if (entry->is_regular_file()) bytes += entry->file_size();
    }
  }
  EXPECT_GT(bytes, 0U);
  EXPECT_LT(bytes, 100'000'000U);
}

}  // namespace
}  // namespace delvewick::game
