#include "engine/looks/district_file.h"

#include "engine/core/pack_json.h"
#include "engine/core/paths.h"
#include "engine/core/text.h"
#include "engine/looks/district_decor.h"
#include "engine/looks/district_layout.h"
#include "engine/looks/district_look.h"
#include "engine/looks/looks_json.h"

namespace delvewick {
namespace {

template <class Block>
std::shared_ptr<const Block> read_district_block(JsonNode root, std::string_view field,
                                                 Block (*read)(JsonNode)) {
  const auto node = root.find(field);
  return node ? std::make_shared<const Block>(read(*node)) : nullptr;
}

}  // namespace

void read_district(JsonNode root, const std::string& id, Looks& looks) {
  root.expect_format(district_format, 1);
  District district{.id = id,
                    .theme = root["theme"].as_name(),
                    .name = std::string{trimmed(root["name"].as_text())},
                    .arrival = root.text_or("arrival", "")};
  if (!looks.has_theme(district.theme))
    root["theme"].fail(fmt::format(R"(there is no theme "{}")", district.theme));
  if (district.name.empty()) root["name"].fail("expected a name");
  if (const auto ambience = root.find("ambience")) district.ambience = read_plain_name(*ambience);
  for (const JsonNode row : root.items_of("props")) district.props.push_back(read_prop_row(row, looks));
  district.layout = read_district_block(root, "layout", read_district_layout);
  district.look = read_district_block(root, "look", read_district_look);
  district.decor = read_district_block(root, "decor", read_district_decor);
  looks.put_district(std::move(district));
}

void read_districts(const SearchPath& files, Looks& looks, Warnings& warnings) {
  for (const PackFile& file : files.files_in("districts", ".json")) {
    or_throw(read_json_file(file, warnings, [&](JsonNode root) {
      read_district(root, plain_name(utf8_of(file.path().stem())), looks);
      return true;
    }));
  }
}

}  // namespace delvewick
