#pragma once

namespace delvewick::designer {

/// Every key of the workbench, in three columns.
void show_key_list();

}  // namespace delvewick::designer
