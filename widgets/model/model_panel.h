#pragma once

#include "widgets/controls/form.h"
#include "widgets/workspace/session.h"

#include <QScrollArea>

#include <set>

namespace toon {

/// What the model's file holds, the override of its axes and scale, its head, and the textures that it is missing.
class ModelPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ModelPanel(Session& session, QWidget* parent = nullptr);

    /// Asks where a missing texture is, and relinks it.
    void locate(const QString& missing);
    /// The head has handles in the viewport only while the panel can be seen.
    void setInView(bool isInView);

private:
    void refresh();
    void showHandles();
    void addSummary(QVBoxLayout& column);
    void addPlacement(QVBoxLayout& column);
    void addHead(QVBoxLayout& column);
    void addMissing(QVBoxLayout& column);

    Session& m_session;
    Document& m_document;
    std::weak_ptr<const Rig> m_rig; ///< Stands for the model, whatever its placement.
    std::set<QString> m_missing;
    Form m_form;
    bool m_isInView = false;
    bool m_wantsHandles = true;
};

} // namespace toon
