#pragma once

class QWidget;

namespace toon {

class CharacterTools;
class Document;

/// Puts the buttons that set a character up above `list`. They stand out until some material has a role.
QWidget* withSetUpBar(QWidget* list, const CharacterTools& tools, Document& document);

} // namespace toon
