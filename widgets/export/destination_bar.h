#pragma once

#include "core/document/exporting/export_memory.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace toon {

class Switch;

/// One target's folder and its "Export on save". What the user sets here is remembered, and so agreed to, at once.
class DestinationBar : public QWidget {
    Q_OBJECT

public:
    DestinationBar(const Document& document, ExportMemory& memory, QWidget* parent = nullptr);
    ~DestinationBar() override;

    void setTarget(const QString& id);
    /// What is being typed, else the remembered folder, else one that is suggested.
    QString folder() const;
    /// Remembers folder(), and agrees to it.
    void adopt();

Q_SIGNALS:
    /// folder() may now differ.
    void folderChanged();

private:
    QString keptFolder() const;
    QString baseFolder() const;
    void adopt(const QString& folder);
    void setOnSave(bool isOn);
    void browse();
    void refresh();

    const Document& m_document;
    ExportMemory& m_memory;
    QString m_target;
    QLineEdit* m_folder;
    QToolButton* m_forget;
    Switch* m_onSave;
    QWidget* m_approval;
    QLabel* m_approvalText;
    QTimer m_typing;
};

} // namespace toon
