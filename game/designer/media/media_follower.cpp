#include "game/designer/media/media_follower.h"

#include "game/designer/media/media_offers.h"

namespace delvewick::designer {
namespace {

/// Empty if the game's own files will do, which spares the view from loading its textures again.
std::string stamp_of_media(const Workbench& workbench) {
  const Adventure* adventure = workbench.adventure();
  if (adventure == nullptr) return {};
  std::string stamp = adventure->media.empty() ? "" : std::to_string(workbench.assets().media_revision);
  for (const game::MonsterKind& kind : workbench.assets().content.monsters) {
    if (!kind.art.empty()) stamp += fmt::format(" {}:{}", kind.id.name, kind.art);
  }
  return stamp;
}

}  // namespace

void MediaFollower::follow_files(const Workbench& workbench) {
  const LoadedAssets& assets = workbench.assets();
  if (std::exchange(content_revision_, assets.content_revision) == assets.content_revision) return;
  const std::string stamp = stamp_of_media(workbench);
  if (std::exchange(stamp_, stamp) == stamp) return;
  if (!replaced_) replaced_ = context_.viewport.files();
  // The audio knows a sound by its path, so this has it forget one whose bytes have changed.
  context_.audio.set_files(*replaced_);
  context_.audio.set_files(assets.content.files);
  context_.viewport.set_files(assets.content.files);
}

void MediaFollower::stop_loop(Workspace& workspace) {
  if (std::exchange(workspace.state<SoundPreview>().looping, {}).empty()) return;
  context_.audio.set_music("");
  context_.audio.set_ambience("");
}

void MediaFollower::update(Workspace& workspace) {
  follow_files(workspace.workbench);
  if (workspace.workbench.page() != loop_page_) stop_loop(workspace);
  auto& preview = workspace.state<SoundPreview>();
  const std::optional<std::string> wanted = std::exchange(preview.wanted, std::nullopt);
  if (!wanted) return;
  const bool stops = *wanted == preview.looping;
  stop_loop(workspace);
  if (stops) return;
  const std::string name = wanted->substr(wanted->find('/') + 1);
  if (wanted->starts_with("effects/")) {
    context_.audio.play(name);
    return;
  }
  const bool is_music = wanted->starts_with("music/");
  context_.audio.set_music(is_music ? name : "");
  context_.audio.set_ambience(is_music ? "" : name);
  preview.looping = *wanted;
  loop_page_ = workspace.workbench.page();
}

void MediaFollower::restore(Workspace& workspace) {
  stop_loop(workspace);
  content_revision_ = -1;
  stamp_.clear();
  if (const std::optional<SearchPath> files = std::exchange(replaced_, std::nullopt)) {
    context_.audio.set_files(*files);
    context_.viewport.set_files(*files);
  }
}

}  // namespace delvewick::designer
