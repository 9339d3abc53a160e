#pragma once

#include <string>
#include <vector>

#include "engine/ui/painter.h"

namespace delvewick::ui {

/// A box in which text is typed at the end. It grows to a few lines, and then scrolls to keep the end in
/// view.
class TextField {
 public:
  /// `composition` is an input method's unfinished text, which is shown underlined.
  TextField(const Painter& painter, float width, const std::string& text, const std::string& composition);

  float height() const;
  /// Returns where the caret is.
  Rect draw(Rect area) const;

 private:
  struct Line {
    std::string text;
    /// How many of its bytes come before the composition.
    std::size_t settled = 0;
  };

  const Painter* painter_;
  std::vector<Line> lines_{1};
};

}  // namespace delvewick::ui
