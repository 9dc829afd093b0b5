#pragma once

#include "widgets/workspace/session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace toon {

class ChoiceBox;

/// What the current material costs, and its generated code. It also edits the files of the user's own nodes,
/// writing each change through, so that the viewport follows as it would for any other editor.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(Session& session, QWidget* parent = nullptr);
    ~CodePanel() override;

    void editFile(const QString& path);
    void setInView(bool isInView);

private:
    void refresh();
    void listSources(const ResolvedMaterial& material);
    void showText(const QString& text, const QString& editedFile);
    void writeThrough();
    void showStatus();

    Session& m_session;
    ChoiceBox* m_source;
    QLabel* m_status;
    QPlainTextEdit* m_text;
    QTimer m_refreshSoon;
    QTimer m_writeSoon;
    QString m_editedFile;
    QString m_cost;
    bool m_isInView = false;
};

} // namespace toon
