#pragma once

#include "core/assets/loading.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace toon {

/// Floats over the middle of its parent while a file opens, unless that is over in a moment.
class OpeningNotice : public QFrame {
    Q_OBJECT

public:
    explicit OpeningNotice(QWidget* parent);

    void start(const QString& name, std::shared_ptr<const Loading> loading);
    void stop();

Q_SIGNALS:
    void cancelled();

private:
    void showProgress();

    QLabel* m_title;
    QProgressBar* m_bar;
    QTimer m_poll;
    std::shared_ptr<const Loading> m_loading;
};

} // namespace toon
