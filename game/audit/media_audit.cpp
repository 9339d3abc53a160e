#include "game/audit/media_audit.h"

#include <algorithm>

#include "game/campaign/checks/media_check.h"
#include "game/campaign/story_check.h"

namespace delvewick::game {

MediaAudit::MediaAudit(const World& world) : pictures_{world.content.files} { audit(world); }

MediaAudit::MediaAudit(const World& world, const MediaAudit& beneath)
    : pictures_{beneath.pictures_.over(world.content.files)},
      told_pictures_{beneath.told_pictures_},
      told_messages_{beneath.told_messages_} {
  audit(world);
}

game::PictureCheck MediaAudit::untold() const {
  return [this](const std::string& picture) {
    return told_pictures_.contains(picture) ? Result<>{} : pictures_(picture);
  };
}

void MediaAudit::audit(const World& world) {
  const PictureCheck once = [this](const std::string& picture) {
    const Result<> drawn = pictures_(picture);
    return drawn || told_pictures_.insert(picture).second ? drawn : Result<>{};
  };
  faults_ = missing_pictures(world.content, once);
  for (std::string& fault : missing_furnishings(world, once)) faults_.push_back(std::move(fault));
  std::ranges::move(missing_story_pictures(world.content, once), std::back_inserter(faults_));
  for (std::string& fault : pictures_.unreadable_pictures()) {
    const auto tells_it = [&](const std::string& told) { return told.find(fault) != std::string::npos; };
    if (told_messages_.insert(fault).second && std::ranges::none_of(faults_, tells_it))
      faults_.push_back(std::move(fault));
  }
  for (std::string& warning : missing_sounds(world.content)) {
    if (told_messages_.insert(warning).second) warnings_.push_back(std::move(warning));
  }
}

}  // namespace delvewick::game
