#pragma once

#include "widgets/workspace/session.h"

#include <QTreeWidget>

namespace toon {

class LiveChecker;

/// Everything that is wrong right now, with its file and line, and then what the checker finds, with its fix. A message
/// goes as soon as its cause is mended.
class MessagesPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit MessagesPanel(Session& session, QWidget* parent = nullptr);

Q_SIGNALS:
    void missingTextureChosen(const QString& path);
    void nodeChosen(const QString& node);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Diagnostics shown() const;
    void refresh();
    void follow(const Diagnostic& problem);

    Session& m_session;
    LiveChecker* m_checker;
};

} // namespace toon
