#include <gmock/gmock.h>

#include <cstdlib>
#include <map>

#include "engine/level_file/level_file.h"
#include "engine/proof/proof.h"
#include "tests/game/proof/brute_force.h"
#include "tests/game/proof/random_level.h"

namespace delvewick::game {
namespace {

int families_to_try() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread runs.
  const char* wanted = std::getenv("DELVEWICK_SWEEP");
  return wanted != nullptr ? std::stoi(wanted) : 240;
}

std::string sort_of_verdict(const Proof& proof) {
  if (proof.holds()) return "sound";
  const Fault& fault = proof.faults.front();
  if (fault.kind != FaultKind::stranded)
    return fault.kind == FaultKind::needs_secret ? "needs a secret" : "out of reach";
  for (const char* cause : {"forces", "party back", "from the down stairs"}) {
    if (fault.words.substr(0, fault.words.find(" cannot")).find(cause) != std::string::npos) return cause;
  }
  return "walks";
}

// Each level is one change from a sound one, since that is where a wrong verdict would hide.
TEST(ProofAndPlay, AgreeOnSmallRandomLevels) {
  // Playing is slow, so check every rare verdict but only a sample of the common ones.
  const std::map<std::string, int> one_in{
      {"sound", 24}, {"out of reach", 24}, {"needs a secret", 3},      {"walks", 12},
      {"forces", 1}, {"party back", 1},    {"from the down stairs", 4}};
  std::map<std::string, int> played;
  for (int family = 0; family < families_to_try(); ++family) {
    Random random = Random::stream("agreement", "levels", family);
    const Mix mix = every<Mix>()[family % count_of<Mix>];
    Level sound = small_open_level(random);
    for (int change = 0; change < 40; ++change) {
      Level level = sound;
      alter_at_random(level, mix, random);
      const Proof proof = prove(level);
      if (!proof.holds() && proof.faults.front().kind == FaultKind::crowded_stairs) continue;
      const std::string sort = sort_of_verdict(proof);
      if (random.below(one_in.at(sort)) == 0) {
        ++played[sort];
        const std::string fault = fault_found_by_playing(level);
        ASSERT_EQ(proof.holds(), fault.empty())
            << fault << (proof.holds() ? "" : proof.faults.front().words) << '\n'
            << level_json(level).compact_text();
      }
      if (proof.holds()) sound = std::move(level);
    }
  }
  for (const auto& [sort, share] : one_in) {
    RecordProperty(sort, played[sort]);
    EXPECT_GT(played[sort], 0) << sort;
  }
}

}  // namespace
}  // namespace delvewick::game
