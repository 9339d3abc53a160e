#pragma once

#include "engine/looks/district_file.h"
#include "engine/looks/looks_json.h"
#include "tests/support/test_files.h"

namespace delvewick {

/// The game's own looks, for tests of the layers below the content. Read once.
inline const Looks& shipped_looks() {
  static const Looks looks = [] {
    Looks read;
    Warnings warnings;
    for (const char* name : {"looks.json", "themes.json"}) {
      or_throw(read_json_file(source_root() / "assets" / "data" / name, warnings, [&](JsonNode root) {
        read_looks(root, read);
        read_theme_looks(root, read);
        return true;
      }));
    }
    read_districts(SearchPath::shipped(source_root()), read, warnings);
    return read;
  }();
  return looks;
}

/// Those, changed by the `looks` and `themes` of a mod's file.
inline Result<Looks> modded_looks(const std::string& json, Warnings& warnings) {
  return read_json(json, "mod.json", warnings, [](JsonNode root) {
    Looks looks = shipped_looks();
    read_looks(root, looks);
    read_theme_looks(root, looks);
    return looks;
  });
}

}  // namespace delvewick
