// The Workbench's edit of a whole area.
#include <algorithm>

#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/link_edits.h"
#include "game/designer/model/workbench.h"

namespace delvewick::designer {

void Workbench::rearrange(AnnotatedLevel design, const Adventure* whole, std::string name,
                          std::vector<LevelChange> changes) {
  if (!is_editable()) return;
  commit();
  look_at(std::nullopt);
  keep_shown_level();
  Work next = work();
  next.design = std::move(design);
  if (next.floor)
    next.adventure = std::make_shared<const Adventure>(
        with_design(whole != nullptr ? *whole : *adventure(), *next.floor, next.design));
  if (next == work()) return;
  std::ranges::move(spoilt_landings(level(), next.design.level, next.adventure.get()),
                    std::back_inserter(changes));
  history_.draft(std::move(next), std::move(name));
  changes_ = std::move(changes);
  show_work();
  commit();
}

}  // namespace delvewick::designer
