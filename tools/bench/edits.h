#pragma once

namespace delvewick::bench {

/// Prints how long the workbench's own thread takes over an edit of an adventure, and how that grows with ten
/// times the floors and ten times the cells.
void print_edit_times();

}  // namespace delvewick::bench
