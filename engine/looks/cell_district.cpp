#include "engine/looks/cell_district.h"

#include "engine/dungeon/painted_districts.h"

namespace delvewick {

const District& district_of_cell(const Looks& looks, const Level& level, Cell cell) {
  const District* painted = looks.find_district(painted_district_at(level, cell));
  return painted != nullptr ? *painted : district_of(looks, level);
}

}  // namespace delvewick
