#pragma once

#include "engine/story/field_reader.h"

namespace delvewick::story {

/// One entry of a story's `events`. What depends on other events is left for `read_story`. Throws a Failure.
StoryEvent read_event(JsonNode entry, FieldReader fields);

}  // namespace delvewick::story
