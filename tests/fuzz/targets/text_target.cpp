#include "engine/core/json_peek.h"
#include "engine/core/paths.h"
#include "engine/core/ranges.h"
#include "engine/core/text.h"
#include "engine/core/utf8.h"
#include "engine/metrics/metric_filter.h"
#include "engine/platform/input.h"
#include "game/content/dice.h"
#include "tests/fuzz/targets/targets.h"
#include "tools/sound/score_reader.h"

namespace delvewick::fuzz {
namespace {

// Calls every accessor on every value. Each failure walks the whole document, so the number of calls is
// limited.
void read_as_every_type(JsonNode node, int& budget) {
  if (--budget < 0) return;
  const std::array<void (*)(JsonNode), 6> questions{
      [](JsonNode asked) { asked.as_int(-9, 9999); }, [](JsonNode asked) { asked.as_number(0, 1); },
      [](JsonNode asked) { asked.as_bool(); },        [](JsonNode asked) { asked.as_color(); },
      [](JsonNode asked) { read_plain_name(asked); }, [](JsonNode asked) { asked.expect_format("a", 1); }};
  for (const auto ask : questions) catching([&] { ask(node); });
  if (node.is_list()) {
    for (const JsonNode item : node.items()) read_as_every_type(item, budget);
  } else if (node.is_object()) {
    for (const auto& [name, value] : node.entries()) read_as_every_type(value, budget);
  }
}

bool read_as_json(std::string_view input) {
  Warnings warnings;
  const Result<std::string> text = decode_text(std::string{input});
  if (!text) return false;
  const std::string glanced = declared_format(*text);
  const auto pry_all = [&](JsonNode root) {
    require(catching([&] { return root.name_or("format", ""); }).value_or("") == glanced,
            "a glance and a parse disagree on the format");
    int budget = 12;
    read_as_every_type(root, budget);
    return true;
  };
  return read_json(*text, "input", warnings, pry_all).has_value();
}

bool read_as_flag(std::string_view input) {
  const auto filter = parse_filter(input);
  if (filter) (*filter)(Metrics{});
  const auto range = parse_range("--depths", input);
  if (range) require(range->size() > 0, "a range is empty");
  if (const auto seeds = parse_seeds("--seeds", input)) (*seeds)[seeds->size() - 1];
  const auto size = parse_two_numbers("--size", "WxH", input);
  const auto place = parse_two_numbers("--at", "X,Y", input);
  return filter || range || size || place;
}

bool read_as_word(std::string_view input) {
  const auto dice = game::parse_dice(input);
  if (dice) require(game::parse_dice(text_of(*dice)) == dice, "written dice are read as others");
  const auto button = platform::button_named(input);
  if (button)
    require(platform::button_named(name_of(*button)) == button, "a written button is read as another");
  const auto pitch = sound::parse_pitch(input);
  game::printable_length(input);
  code_points(input);
  return dice || button || pitch;
}

}  // namespace

bool read_as_text(const FuzzContext&, std::string_view input) {
  const std::array accepted{read_as_json(input), read_as_flag(input), read_as_word(input)};
  return std::ranges::count(accepted, true) > 0;
}

Seeds text_seeds(const FuzzContext&) {
  using namespace std::string_literals;
  return {
      R"({"format": "a", "Version ": "1", /* note */ "list": [1.0, -2e3, "#ffa040", null, " TRUE",],} // end)",
      "\xef\xbb\xbf[\"\\u00e9\\\"\", {\"a\": {}}]\r\n",
      "\xff\xfe[\0\"\0\x3d\xd8\x00\xde\"\0]\0"s,
      "\xfe\xff\0{\0}"s,
      "loops>=3 and (gates or not keys > 1.5) || !secret_doors && rooms != 7",
      "-5..999999999999999999",
      "1280x720",
      "3, -4",
      "2d6+1",
      "Shift+Left",
      "Pad LS Up",
      "Fs3"};
}

}  // namespace delvewick::fuzz
