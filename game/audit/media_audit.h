#pragma once

#include <set>
#include <string>
#include <vector>

#include "game/campaign/checks/picture_check.h"
#include "game/rules/model/world.h"
#include "game/view/art_check.h"

namespace delvewick::game {

/// The pictures and sounds that a world's packs name but lack. Each is told once, whatever else needs it.
class MediaAudit {
 public:
  explicit MediaAudit(const World& world);
  /// Of a campaign's world, less what the audit of the world beneath it has told.
  MediaAudit(const World& world, const MediaAudit& beneath);

  /// Of pictures.
  const std::vector<std::string>& faults() const { return faults_; }
  /// Of sounds.
  const Warnings& warnings() const { return warnings_; }
  /// A check that passes the pictures that have been told. It refers to this audit.
  PictureCheck untold() const;

 private:
  void audit(const World& world);

  view::ArtCheck pictures_;
  std::set<std::string> told_pictures_;
  /// The messages about sounds and unreadable files.
  std::set<std::string> told_messages_;
  std::vector<std::string> faults_;
  Warnings warnings_;
};

}  // namespace delvewick::game
