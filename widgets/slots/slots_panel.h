#pragma once

#include "widgets/thumbnails/thumbnails.h"

#include <QListWidget>

namespace toon {

/// The model's material slots. Selecting several edits them together.
class SlotsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit SlotsPanel(Session& session, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {220, 300}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    Thumbnails::Subject subjectOf(int slot);
    void takeSelection();

    Session& m_session;
    Document& m_document;
    DerivedMaterials m_revealed;
    Thumbnails m_thumbnails;
    bool m_isRefreshing = false;
};

} // namespace toon
