#include "game/designer/pages/import_dialog.h"

#include <algorithm>
#include <deque>

#include "engine/platform/image_file.h"
#include "game/designer/commands/commands.h"
#include "game/designer/forms/form.h"
#include "game/designer/media/media_uses.h"
#include "game/designer/widgets/fields.h"
#include "game/designer/widgets/thumbnails.h"
#include "game/designer/widgets/widgets.h"

namespace delvewick::designer {
namespace {

constexpr const char* import_popup = "import";

struct ImportQuestion {
  std::vector<MediaUse> uses;
  std::size_t use = 0;
  std::string name;
  PictureFit fit;
  bool is_opaque = false;
  bool has_plain_background = false;
  /// A figure's height is left out of it, since it looks the same at any.
  Image preview;
  std::string error;
};

struct ImportQueue {
  std::deque<DroppedMedia> files;
  /// About the first of them.
  std::optional<ImportQuestion> question;
  int preview_number = 0;
};

void renew_import_preview(ImportQueue& queue) {
  ImportQuestion& question = *queue.question;
  question.error.clear();
  if (queue.files.front().is_sound()) return;
  question.fit.shape = question.uses[question.use].shape();
  const Result<Image> fitted = fitted_picture(queue.files.front().picture, question.fit);
  question.preview =
      fitted ? scaled_to_fit(*fitted, static_cast<int>(em(14)), static_cast<int>(em(12))) : Image{};
  if (!fitted) question.error = fitted.error().message;
  ++queue.preview_number;
}

void begin_import_question(Workspace& workspace, ImportQueue& queue, const std::vector<MediaOffer>& offers) {
  const DroppedMedia& media = queue.files.front();
  queue.question = {.uses = uses_for(media, workspace.workbench, offers),
                    .name = media.name,
                    .is_opaque = !media.is_sound() && !has_transparency(media.picture),
                    .has_plain_background = !media.is_sound() && has_plain_background(media.picture)};
  renew_import_preview(queue);
  ImGui::OpenPopup(import_popup);
}

Result<> bring_media_in(Workspace& workspace, const DroppedMedia& media, const ImportQuestion& question) {
  Workbench& workbench = workspace.workbench;
  const MediaUse& use = question.uses[question.use];
  const std::string name = free_media_name(workbench, use.folder, question.name);
  const std::vector<std::string> files =
      use.files.empty() ? std::vector{media_file_name(use.folder, name)} : use.files;
  return catching([&] {
    std::string bytes =
        media.is_sound()
            ? media.sound
            : or_throw(fitted_picture(media.picture, question.fit).and_then(platform::encode_png));
    workbench.draft(or_throw(with_imported(*workbench.adventure(), files, std::move(bytes))),
                    "bringing in " + media.name);
    workspace.state<MediaOffers>() = {.chosen_field = use.offer.field, .folder = use.folder, .name = name};
    report_status(workspace, "Added " + files.front());
  });
}

bool show_import_uses(ImportQuestion& question) {
  const std::size_t before = question.use;
  ImGui::BeginChild("uses", {em(22), em(14)});
  for (std::size_t index = 0; index < question.uses.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    if (ImGui::RadioButton(question.uses[index].text.c_str(), index == before)) question.use = index;
    ImGui::PopID();
  }
  ImGui::EndChild();
  return question.use != before;
}

void show_import_preview(const PanelContext& frame, const ImportQueue& queue) {
  const Image& preview = queue.question->preview;
  if (preview.pixels.empty()) return;
  ImGui::SameLine();
  const platform::Texture& texture = frame.pictures.get(
      "import preview", std::to_string(queue.preview_number), [&] { return preview; },
      platform::Texture::TextureUsage::still);
  ImGui::Image(texture.handle(), {static_cast<float>(preview.width), static_cast<float>(preview.height)});
}

/// Returns whether the preview is out of date.
bool show_import_settings(ImportQuestion& question, bool is_sound) {
  const MediaUse& use = question.uses[question.use];
  if (use.files.empty()) {
    row_label("Call it");
    text_field("##name", question.name);
  }
  if (is_sound) return false;
  if (use.shape() == PictureShape::figure) {
    row_label("Height", "A person is about 70% of a wall.");
    ImGui::SliderInt("##height", &question.fit.height_percent, 10, 110, "%d%% of a wall",
                     ImGuiSliderFlags_AlwaysClamp);
  } else if (use.shape() != PictureShape::icon) {
    return false;
  }
  if (question.has_plain_background)
    return ImGui::Checkbox("Clear its plain background", &question.fit.cuts_background);
  if (question.is_opaque) {
    paragraph(
        "It will show as a rectangle. Give it a transparent or a plain background to have it stand free.",
        palette::ember);
  }
  return false;
}

/// Returns whether it has been answered.
bool show_import_question(const PanelContext& frame, ImportQueue& queue) {
  const DroppedMedia& media = queue.files.front();
  ImportQuestion& question = *queue.question;
  label(fmt::format(R"(What is "{}" for?)", media.name), palette::gold);
  bool is_stale = show_import_uses(question);
  frame.workspace.state<MediaOffers>().marked_field = question.uses[question.use].offer.field;
  show_import_preview(frame, queue);
  is_stale |= show_import_settings(question, media.is_sound());
  if (!question.error.empty()) paragraph(question.error, palette::bad);
  ImGui::Spacing();
  if (bright_button("Bring it in", em(8)) || ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false)) {
    const Result<> brought = bring_media_in(frame.workspace, media, question);
    if (brought) return true;
    question.error = brought.error().message;
  }
  ImGui::SameLine();
  if (button("Cancel", "Esc")) return true;
  if (is_stale) renew_import_preview(queue);
  return false;
}

}  // namespace

void drop_media(Workspace& workspace, const std::filesystem::path& file) {
  if (workspace.workbench.adventure() == nullptr) {
    report_error(workspace,
                 "Pictures and sounds belong to an adventure. Start one under File, and drop it again.");
    return;
  }
  Result<DroppedMedia> media = read_dropped_media(file);
  if (!media) {
    report_error(workspace, media.error().message);
    return;
  }
  workspace.state<ImportQueue>().files.push_back(*std::move(media));
}

void show_import_dialog(const PanelContext& frame) {
  Workspace& workspace = frame.workspace;
  const std::vector<MediaOffer> offers = std::exchange(workspace.state<MediaOffers>(), {}).fields;
  auto& queue = workspace.state<ImportQueue>();
  if (workspace.workbench.adventure() == nullptr) queue = {};
  if (queue.files.empty() || !is<std::monostate>(workspace.dialog)) return;
  if (!queue.question) begin_import_question(workspace, queue, offers);
  ImGui::SetNextWindowSize({em(38), 0});
  if (begin_centred_popup(import_popup)) {
    const bool is_answered = show_import_question(frame, queue);
    if (is_answered) {
      leave_field();
      ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    if (!is_answered) return;
  }
  queue.files.pop_front();
  queue.question.reset();
}

}  // namespace delvewick::designer
