#pragma once

#include "game/designer/commands/workspace.h"
#include "game/designer/forms/effect_forms.h"

namespace delvewick::designer {

/// Those of the workbench's content. They are made again only when that has changed.
inline const ContentOptions& content_options(Workspace& workspace) {
  struct Kept {
    int revision = -1;
    ContentOptions options;
  };
  const LoadedAssets& assets = workspace.workbench.assets();
  auto& kept = workspace.state<Kept>();
  if (kept.revision != assets.content_revision)
    kept = {assets.content_revision, ContentOptions{assets.content}};
  return kept.options;
}

}  // namespace delvewick::designer
