
#include "game/content/reading/reader.h"

namespace delvewick::game {

Relic read_relic(JsonNode entry, IdReferences& references) {
  auto relic = read_heading<Relic>(entry);
  relic.drawback = entry.text_or("drawback", "");
  relic.first_depth = entry.int_or("first_depth", 1, 1, 9999);
  relic.passive = read_passive(entry, "relic", references);
  return relic;
}

Affix read_affix(JsonNode entry, IdReferences& references) {
  auto affix = read_heading<Affix>(entry);
  affix.drawback = entry.text_or("drawback", "");
  affix.slots = read_enum_set<Slot>(entry, "slots");
  if (affix.slots.empty()) entry["slots"].fail("expected at least one slot");
  affix.first_depth = entry.int_or("first_depth", 1, 1, 9999);
  affix.weight = entry.int_or("weight", affix.weight, 0, 1000);
  affix.price = entry["price"].as_int(0, largest_amount);
  affix.passive = read_passive(entry, "affix", references);
  return affix;
}

}  // namespace delvewick::game
