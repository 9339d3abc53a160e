#include "tests/engine/generator/shipped.h"

#include "game/campaign/load_world.h"

namespace delvewick::generator {

Preset Shipped::preset(std::string_view name) const {
  Warnings unheard;
  return or_throw(find_preset(library, name, unheard));
}

const Shipped& shipped() {
  static const Shipped loaded = [] {
    Shipped files;
    files.library = or_throw(load_library(SearchPath::shipped(resource_root()), files.warnings));
    Warnings about_content;
    files.tables = game::generator_tables(or_throw(game::load_content(resource_root(), {}, about_content)));
    return files;
  }();
  return loaded;
}

}  // namespace delvewick::generator
