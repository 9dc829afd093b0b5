#pragma once

#include "core/document/document.h"

#include <QTimer>

namespace toon {

/// Which slots have a line around them. It shows a new selection for a moment only, and goes at the first edit, since
/// it gets in the way of judging the look.
class SelectionMark : public QObject {
    Q_OBJECT

public:
    explicit SelectionMark(const Document& document, QObject* parent = nullptr);

    const std::vector<int>& slots() const { return m_slots; }
    /// The moment starts once the mark is on screen, which may have to wait for a compile.
    void noteShown(const std::vector<int>& shownSlots);

Q_SIGNALS:
    void changed();

private:
    void mark(std::vector<int> slots);

    std::vector<int> m_slots;
    QTimer m_expiry;
};

} // namespace toon
