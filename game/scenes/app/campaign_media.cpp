#include "game/scenes/app/campaign_media.h"

#include "game/campaign/checks/media_check.h"
#include "game/campaign/dungeon_plan.h"
#include "game/content/borrowed_art.h"

namespace delvewick::scenes {
namespace {

void add_stand_ins(SearchPath& files, const game::Content& own, const game::Content& standard) {
  const auto stand_in = [&](const std::vector<std::string>& missing,
                            const std::vector<std::string>& instead) {
    for (std::size_t index = 0; index < missing.size(); ++index) {
      const char* end = missing[index].starts_with("themes/") ? "/" : ".png";
      files.add_stand_in("art/" + missing[index] + end, "art/" + instead[index] + end);
    }
  };
  stand_in(pictures_of(own.outline), pictures_of(standard.outline));
  for (const game::Theme& theme : own.themes)
    stand_in(pictures_of(own.looks, theme.id, true),
             pictures_of(standard.looks, theme_at(standard, 1).id, true));
}

}  // namespace

SearchPath campaign_media(const game::Campaign& campaign, const game::Content& standard,
                          const game::CampaignFolders& folders, const view::ArtCheck& art_check,
                          const Phrases& phrases, Warnings& problems) {
  const game::DungeonPlan& plan = *campaign.plan();
  if (const Result<> noted = folders.remember(plan); !noted) problems.push_back(noted.error().message);
  const game::CampaignPack found{.source = plan.pack.source ? plan.pack.source : folders.find(plan)};
  SearchPath files = with_media(standard.files, found);
  game::add_borrowed_art(files, campaign.content());
  if (found.source) {
    for (std::string& fault : game::missing_pictures(campaign.content(), art_check.over(files)))
      problems.push_back(std::move(fault));
    for (std::string& fault : game::missing_furnishings(campaign.world(), art_check.over(files)))
      problems.push_back(std::move(fault));
  } else {
    problems.push_back(phrases(plan.pack.archive_id.empty() ? "mods.campaign_gone" : "adventures.gone",
                               {{"name", plan.name}}));
  }
  add_stand_ins(files, campaign.content(), standard);
  return files;
}

}  // namespace delvewick::scenes
