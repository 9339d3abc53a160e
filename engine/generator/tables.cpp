#include "engine/generator/tables.h"

namespace delvewick::generator {

std::string theme_at(const Tables& tables, int depth) {
  const ThemeEntry* current = nullptr;
  for (const ThemeEntry& theme : tables.themes) {
    if (theme.first_depth <= depth && (!current || theme.first_depth > current->first_depth))
      current = &theme;
  }
  return current ? current->name : Tables{}.themes.front().name;
}

}  // namespace delvewick::generator
