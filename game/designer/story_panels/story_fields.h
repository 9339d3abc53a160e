#pragma once

#include <functional>

#include "game/designer/adventure/known_names.h"
#include "game/designer/forms/form.h"
#include "game/designer/story_panels/story_editor.h"

// Rows that the story's forms share. Like those of form.h, each returns whether it changed its object.
namespace delvewick::designer {

/// What the form of the selection works with, for one frame.
struct StoryForm {
  const PanelContext& frame;
  StoryEditor& editor;
  const Adventure& adventure;
  const KnownNames& known;
  /// What a button asked for. It is done once the form has been laid out.
  std::function<void(Workspace&)> command;
};

NameOptions story_options(const KnownNames& known, story::IdSort sort);

/// One line, with its count of letters against the limit.
bool limited_row(JsonTree& object, const FormField& field, std::size_t longest, std::string_view hint = {});
/// A text of up to `story::longest_text` letters, under its label and its count.
bool words_row(JsonTree& object, const FormField& field, std::string_view hint = {});
/// Texts that each have a condition. One text alone counts as a list of one.
bool lines_rows(JsonTree& object, const FormField& field, const KnownNames& known);
/// A number or a list of two, under either key. A change is written under the first.
bool span_row(JsonTree& object, const FormField& field, std::string_view other_key, NumberLimits limits);

/// A button of any words that fills the rest of the line.
bool line_button(const char* name, const std::string& text);
bool has_any_field(const JsonTree& object, std::initializer_list<std::string_view> fields);

bool event_rows(StoryForm& form, JsonTree& event);
/// `part` is the path of a page or a choice.
bool page_rows(StoryForm& form, JsonTree& event, const TreePath& part);
bool choice_rows(StoryForm& form, JsonTree& event, const TreePath& part);
/// For every section but the events.
bool section_entry_rows(StoryForm& form, JsonTree& entry);
bool quest_step_rows(StoryForm& form, JsonTree& step);

struct EventEdit;
/// Makes it an undo step, or reports why not.
void apply_event_edit(Workspace& workspace, const Result<EventEdit>& edit, const char* name,
                      bool takes_focus = false);

}  // namespace delvewick::designer
