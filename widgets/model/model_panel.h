#pragma once

#include "core/document/document.h"

#include <QScrollArea>

#include <set>

class QVBoxLayout;

namespace toon {

/// What the model's file holds, the override of its axes and scale, and the textures that it is missing.
class ModelPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ModelPanel(Document& document, QWidget* parent = nullptr);

    /// Asks where a missing texture is, and relinks it.
    void locate(const QString& missing);

private:
    void refresh();
    void addSummary(QVBoxLayout& column);
    void addPlacement(QVBoxLayout& column);
    void addMissing(QVBoxLayout& column);

    Document& m_document;
    std::weak_ptr<const Rig> m_rig; ///< Stands for the model, whatever its placement.
    std::set<QString> m_missing;
    std::function<void()> m_showPlacement;
};

} // namespace toon
