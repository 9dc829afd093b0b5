#pragma once

#include <QMenu>

namespace toon {

class Session;

/// The nodes that can be added to the current material without wiring, in a submenu for each category.
class EffectMenu : public QMenu {
    Q_OBJECT

public:
    explicit EffectMenu(Session& session, QWidget* parent = nullptr);

Q_SIGNALS:
    void chosen(const QString& nodeType);

private:
    void fill();

    Session& m_session;
};

} // namespace toon
