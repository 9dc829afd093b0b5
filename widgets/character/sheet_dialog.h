#pragma once

#include "core/document/scene/contact_sheet.h"
#include "widgets/workspace/session.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QProgressBar;

namespace toon {

/// Draws a contact sheet of the look, cell by cell, and saves it.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    SheetDialog(Session& session, QWidget* parent);

    /// Null until every cell is drawn.
    const QImage& sheet() const { return m_sheet; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void restart();
    void drawNext();
    void showSheet();
    void save();

    Session& m_session;
    QComboBox* m_columns;
    QComboBox* m_rows;
    QComboBox* m_subject;
    QLabel* m_preview;
    QProgressBar* m_progress;
    QPushButton* m_save;
    SheetSettings m_settings;
    std::vector<Scene> m_scenes;
    std::vector<QImage> m_pictures;
    QImage m_sheet;
    int m_run = 0; ///< Tells the cells of earlier settings apart.
};

} // namespace toon
