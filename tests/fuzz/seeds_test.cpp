#include <gmock/gmock.h>

#include "engine/core/files.h"
#include "tests/fuzz/json_mutator.h"
#include "tests/fuzz/line_mutator.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/fuzz/zip_mutator.h"

namespace delvewick::fuzz {
namespace {

TEST(FuzzTargets, AcceptTheirSeedsRefuseNonsenseAndSurviveTheirFindings) {
  const FuzzContext fuzz_context;
  for (const FuzzTarget& target : targets) {
    for (const std::string& seed : target.seeds(fuzz_context))
      EXPECT_TRUE(target.read(fuzz_context, seed)) << target.name << ": " << seed.substr(0, 200);
    EXPECT_FALSE(target.read(fuzz_context, "} nonsense")) << target.name;
    for (const auto& file : files_in(source_root() / "tests/fuzz/findings" / target.name, ".input"))
      EXPECT_NO_THROW(target.read(fuzz_context, or_throw(read_file(file)))) << file;
  }
}

TEST(FuzzMutators, JsonStaysJsonAndBorrowsFromTheSeeds) {
  const Seeds seeds{R"({"kind": "door", "x": 1})", R"({"kind": "gate"})"};
  const JsonMutator mutator{seeds};
  Random dice{1};
  std::set<std::string> results;
  for (int count = 0; count < 100; ++count) results.insert(mutator.mutated(seeds[0], dice).value());
  EXPECT_THAT(results, testing::Contains(R"({"kind":"gate","x":1})"));
  for (const std::string& result : results) EXPECT_TRUE(mutator.mutated(result, dice)) << result;
}

TEST(FuzzMutators, AZipKeepsItsChecksums) {
  const Seeds seeds{source_file("tests/fuzz/seeds/macos.zip")};
  const ZipMutator mutator{seeds};
  Random dice{1};
  std::set<FileContents> results;
  for (int count = 0; count < 20; ++count) {
    const auto changed =
        mutator.mutated(seeds[0], dice, [](const std::string& bytes) { return bytes + '!'; });
    results.insert(files_in_zip(changed.value()).value());
  }
  EXPECT_GT(results.size(), 5);
}

TEST(FuzzMutators, ASourceKeepsItsLanguage) {
  const Seeds seeds{"#.model\nsphere r=3\n", "#.sound\nnote A4\n"};
  Random dice{1};
  std::set<std::string> results;
  for (int count = 0; count < 100; ++count) results.insert(with_changed_line(seeds[0], seeds, dice));
  EXPECT_GT(results.size(), 5);
  EXPECT_THAT(results, testing::Each(testing::AllOf(testing::StartsWith("#.model\n"),
                                                    testing::Not(testing::HasSubstr("A4")))));
}

}  // namespace
}  // namespace delvewick::fuzz
