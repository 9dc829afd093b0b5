#pragma once

#include "widgets/workspace/workspace.h"

namespace toon {

class Autosave;

/// Starts keeping the workspace's unsaved work in the user's data folder.
Autosave* startAutosave(Workspace& workspace);

/// Asks about each piece of work that a crash left behind, until one is taken. Returns whether one was.
bool offerRecovery(Workspace& workspace, Autosave& autosave);

} // namespace toon
