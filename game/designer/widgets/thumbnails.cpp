#include "game/designer/widgets/thumbnails.h"

#include <algorithm>
#include <map>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "game/designer/editing/words.h"
#include "game/designer/media/picture_fitting.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/widgets.h"
#include "game/view/materials/picture_file.h"

namespace delvewick::designer {
namespace {

struct CachedThumbnail {
  Image image;
  /// Names the file that it was made from, and the version of one that may change.
  std::string source;
  int content_revision = -1;
};

struct ThumbnailCache {
  std::map<std::string, CachedThumbnail> by_slot;
  int frame = 0;
  int reads_left = 0;
};

void refresh_thumbnail(const LoadedAssets& assets, const std::string& picture, ImVec2 size,
                       ThumbnailCache& cache, CachedThumbnail& thumbnail) {
  constexpr int reads_a_frame = 3;
  if (std::exchange(cache.frame, ImGui::GetFrameCount()) != ImGui::GetFrameCount())
    cache.reads_left = reads_a_frame;
  const PackFile file = assets.content.files.find(fmt::format("art/{}.png", picture));
  const std::string source = fmt::format("{} {}", file.name, file.is_shipped ? -1 : assets.media_revision);
  if (source != thumbnail.source) {
    if (cache.reads_left-- <= 0) return;
    const Result<Image> image = view::load_picture(file);
    thumbnail.image =
        image ? scaled_to_fit(*image, static_cast<int>(size.x), static_cast<int>(size.y)) : Image{};
    thumbnail.source = source;
  }
  thumbnail.content_revision = assets.content_revision;
}

bool show_sheet_tile(const PanelContext& frame, const SheetTile& tile, float side) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool pressed = ImGui::Button("##tile", {side, side + em(1.2F)});
  if (!ImGui::IsItemVisible()) return pressed;
  tip(tile.note.empty() ? tile.text : tile.text + '\n' + tile.note);
  draw_picture(frame, tile.picture, {corner.x + 4, corner.y + 4}, {side - 8, side - 8});
  const float width = std::min(ImGui::CalcTextSize(tile.text.c_str()).x, side - 4);
  ImDrawList& ink = *ImGui::GetWindowDrawList();
  ink.PushClipRect(corner, ImGui::GetItemRectMax(), true);
  ink.AddText({std::round(corner.x + (side - width) / 2), corner.y + side}, packed(palette::parchment),
              tile.text.c_str());
  ink.PopClipRect();
  return pressed;
}

}  // namespace

bool draw_picture(const PanelContext& frame, const std::string& picture, ImVec2 corner, ImVec2 size) {
  if (picture.empty() || size.x < 1 || size.y < 1) return false;
  const LoadedAssets& assets = frame.workspace.workbench.assets();
  auto& cache = frame.workspace.state<ThumbnailCache>();
  const std::string slot = fmt::format("picture {} {} {}", picture, std::round(size.x), std::round(size.y));
  CachedThumbnail& thumbnail = cache.by_slot[slot];
  if (thumbnail.content_revision != assets.content_revision)
    refresh_thumbnail(assets, picture, size, cache, thumbnail);
  const Image& image = thumbnail.image;
  if (image.pixels.empty()) return thumbnail.source.empty();
  const platform::Texture& texture = frame.pictures.get(
      slot, thumbnail.source, [&] { return image; }, platform::Texture::TextureUsage::still);
  const ImVec2 drawn{static_cast<float>(image.width), static_cast<float>(image.height)};
  const ImVec2 near{std::round(corner.x + (size.x - drawn.x) / 2),
                    std::round(corner.y + (size.y - drawn.y) / 2)};
  ImGui::GetWindowDrawList()->AddImage(texture.handle(), near, {near.x + drawn.x, near.y + drawn.y});
  return true;
}

std::vector<std::string> pictures_in(const Workbench& workbench, const std::string& folder) {
  std::vector<PackFile> files = workbench.assets().content.files.files_in("art/" + folder, ".png");
  std::ranges::stable_partition(files, [](const PackFile& file) { return !file.is_shipped; });
  std::vector<std::string> pictures;
  for (const PackFile& file : files) {
    const std::string name = utf8_of(path_from_utf8(file.name).stem());
    if (folder != "monsters" || name.ends_with("_idle"))
      pictures.push_back(fmt::format("{}/{}", folder, name));
  }
  return pictures;
}

bool begin_centred_popup(const char* name) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::PushStyleColor(ImGuiCol_Border, packed(palette::gold));
  const bool is_open = ImGui::BeginPopup(name);
  ImGui::PopStyleColor();
  return is_open;
}

std::optional<std::size_t> pick_from_sheet(const PanelContext& frame, const std::vector<SheetTile>& tiles,
                                           std::string& filter, ImVec2 size) {
  if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
      ImGui::IsWindowFocused(ImGuiFocusedFlags_RootAndChildWindows) && frame.key != "Escape")
    ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(size.x);
  text_field("##filter", filter, "Type to filter");
  const std::string wanted = spaced(plain_name(filter));
  const bool takes_first = !wanted.empty() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter));
  std::optional<std::size_t> picked;
  ImGui::BeginChild("sheet", size);
  const float side = em(6.5F);
  int shown = 0;
  const int columns = std::max(
      1, static_cast<int>(ImGui::GetContentRegionAvail().x / (side + ImGui::GetStyle().ItemSpacing.x)));
  for (std::size_t index = 0; index < tiles.size(); ++index) {
    if (plain_name(tiles[index].text + ' ' + tiles[index].note).find(wanted) == std::string::npos) continue;
    if (shown++ % columns != 0) ImGui::SameLine();
    ImGui::PushID(static_cast<int>(index));
    if (show_sheet_tile(frame, tiles[index], side) || (takes_first && shown == 1)) picked = index;
    ImGui::PopID();
  }
  if (shown == 0) label("Nothing matches.", palette::muted);
  ImGui::EndChild();
  if (picked) leave_field();
  return picked;
}

}  // namespace delvewick::designer
