#pragma once

#include "widgets/controls/form.h"

namespace toon {

class Session;

/// The bone that the head follows, and where it is and how it faces in the rest pose.
void addHeadCard(Form& form, QVBoxLayout& column, Session& session);

} // namespace toon
