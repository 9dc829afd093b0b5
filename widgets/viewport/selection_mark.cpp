#include "widgets/viewport/selection_mark.h"

namespace toon {

SelectionMark::SelectionMark(const Document& document, QObject* parent) : QObject(parent) {
    m_expiry.setSingleShot(true);
    m_expiry.setInterval(900);
    connect(&m_expiry, &QTimer::timeout, this, [this] { mark({}); });
    connect(&document, &Document::changed, this, [this, &document](Document::Changes changes) {
        const std::set<int>& selected = document.selectedSlots();
        if (changes == Document::Selection && document.isLook())
            mark({selected.begin(), selected.end()});
        else if (changes != Document::View)
            mark({});
    });
}

void SelectionMark::noteShown(const std::vector<int>& shownSlots) {
    if (!m_slots.empty() && shownSlots == m_slots && !m_expiry.isActive())
        m_expiry.start();
}

void SelectionMark::mark(std::vector<int> slots) {
    if (slots == m_slots)
        return;
    m_slots = std::move(slots);
    m_expiry.stop();
    Q_EMIT changed();
}

} // namespace toon
