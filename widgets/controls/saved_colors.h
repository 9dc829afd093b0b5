#pragma once

#include "core/base/color.h"

#include <QWidget>

namespace toon {

class Swatch;

/// A row of the user's own colours, shared by every picker and kept between runs.
class SavedColors : public QWidget {
    Q_OBJECT

public:
    explicit SavedColors(QWidget* parent = nullptr);

    /// Puts a colour first, and lets the oldest go.
    static void keep(const Color& color);

Q_SIGNALS:
    void chosen(const toon::Color& color);

private:
    void refresh();

    QList<Swatch*> m_swatches;
};

} // namespace toon
