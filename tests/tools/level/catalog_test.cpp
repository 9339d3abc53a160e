#include <gmock/gmock.h>

#include "engine/core/files.h"
#include "engine/metrics/metric_filter.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"
#include "tests/tools/level/captured.h"

namespace delvewick::level_tool {
namespace {

using testing::HasSubstr;

TEST(Catalog, MatchesTheCommittedSample) {
  // Keep these arguments the same as in tools/update-catalog.
  const std::string now =
      capture(run_catalog, {"1..2", "1..11"}).out +
      capture(run_catalog, {.seeds = "1", .depths = "3..4", .generator_flags = {"wizardry"}, .maps = true})
          .out +
      capture(run_catalog, {"1", "9..10", {"rogue"}}).out;
  EXPECT_EQ(or_throw(read_file(source_root() / "tests/tools/level/catalog.txt")), now)
      << "Generated levels have changed. If that is meant, run tools/update-catalog.";
}

TEST(Catalog, IsTheSameOnAnyNumberOfThreads) {
  CatalogOptions options{.seeds = "1..105", .depths = "5..6", .format = "csv"};
  const Captured alone = capture(run_catalog, options);
  options.jobs = 3;
  EXPECT_EQ(capture(run_catalog, options).out, alone.out);
  EXPECT_EQ(std::ranges::count(alone.out, '\n'), 211);
  EXPECT_THAT(alone.out, testing::StartsWith("seed,preset,theme,depth,floor_share,"));
  EXPECT_THAT(alone.err, HasSubstr("210 of 210 levels made, 210 listed"));
}

TEST(Catalog, ListsOnlyWhatTheFilterAccepts) {
  const Captured run = capture(run_catalog, {.seeds = "a,b", .where = "depth > 8", .format = "CSV"});
  EXPECT_THAT(run.out, HasSubstr("\n\"a,b\",catacombs,catacombs,9,"));
  EXPECT_THAT(run.err, HasSubstr("10 levels made, 2 listed"));
}

TEST(Catalog, ListsOnlyTheDistrictAskedFor) {
  // Depths 5 to 9 pass through all five districts of the Catacombs.
  const Captured run = capture(run_catalog, {.seeds = "1..2", .depths = "5..9", .district = "Nave"});
  EXPECT_THAT(run.out, HasSubstr("district=nave"));
  EXPECT_THAT(run.err, HasSubstr("10 levels made, 2 listed"));
  EXPECT_THAT(capture(run_catalog, {.seeds = "1", .district = "knave"}).err,
              HasSubstr("no district 'knave'"));
}

TEST(Catalog, NoSeedOrPresetBecomesASpreadsheetFormula) {
  const auto row_for = [](const std::string& seed, const std::string& preset = "") {
    const std::string out =
        capture(run_catalog, {.seeds = seed, .depths = "1", .generator_flags = {preset}, .format = "csv"})
            .out;
    return out.substr(out.find('\n') + 1);
  };
  for (const std::string seed : {"=1+1", "+1", "-1+1", "@x"})
    EXPECT_THAT(row_for(seed), testing::StartsWith("'" + seed + ",caves"));
  EXPECT_THAT(row_for(" =1"), testing::StartsWith("'=1,caves"));
  EXPECT_THAT(row_for("-5"), testing::StartsWith("-5,caves"));
  const ScratchFolder folder;
  const auto preset = folder.write("=a1.json", R"({"format": "delvewick-preset", "version": 1})");
  EXPECT_THAT(row_for("=\"a\";b", utf8_of(preset)), testing::StartsWith("\"'=\"\"a\"\";b\",'=a1,"));
}

TEST(Catalog, BadFlagsAreNamed) {
  for (const auto& [options, flag] : {std::pair{CatalogOptions{"9..1"}, "--seeds"},
                                      {CatalogOptions{"1", "0..3"}, "--depths"},
                                      {CatalogOptions{.seeds = "1", .where = "loop>1"}, "'loops'"},
                                      {CatalogOptions{.seeds = "1", .format = "xml"}, "--format"}}) {
    const Captured run = capture(run_catalog, options);
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, HasSubstr(flag));
  }
}

TEST(Catalog, StopsWhenItsOutputCannotBeWritten) {
  std::ostream closed{nullptr};
  std::ostringstream err;
  EXPECT_EQ(run_catalog({.seeds = "1..1000000000", .format = "csv"}, {closed, err}), 2);
  EXPECT_THAT(err.str(), HasSubstr("cannot write"));
}

TEST(Filter, ComparesAndCombines) {
  const Metrics metrics{.floor_share = 425, .loops = 3, .secret_doors = 2};
  for (const char* text :
       {"", "loops>=3 and secret_doors>1", "floor_share=42.5", "LOOPS > secret_doors", "gates or loops",
        "loops==3 || gates && keys", "not (loops<3 or gates!=0)", "3<=loops"}) {
    EXPECT_TRUE(or_throw(parse_filter(text))(metrics)) << text;
  }
  for (const char* text : {"loops>3", "gates", "(loops or gates) and keys", "!loops", "floor_share<42.5"}) {
    EXPECT_FALSE(or_throw(parse_filter(text))(metrics)) << text;
  }
}

TEST(Filter, SaysWhatItExpected) {
  EXPECT_THAT(error_of(parse_filter("loops >")), HasSubstr("found the end"));
  EXPECT_THAT(error_of(parse_filter("(loops")), HasSubstr("expected ')'"));
  EXPECT_THAT(error_of(parse_filter("loops 3")), HasSubstr("expected 'and' or 'or', found '3'"));
  EXPECT_THAT(error_of(parse_filter(std::string(100'000, '('))), HasSubstr("limit"));
}

}  // namespace
}  // namespace delvewick::level_tool
