#include "widgets/controls/saved_colors.h"

#include "widgets/controls/swatch.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QSettings>

namespace toon {
namespace {

constexpr int swatchCount = 10;
constexpr const char* settingsKey = "savedColors";

QStringList savedHexes() {
    const QStringList starters{"#ffffff", "#ffe3cf", "#e8a58f", "#ffd166", "#e85d5d",
                               "#6fbf8b", "#6aa5e8", "#9a94c4", "#4b4370", "#1c1826"};
    return (QSettings().value(settingsKey).toStringList() + starters).mid(0, swatchCount);
}

} // namespace

SavedColors::SavedColors(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (int i = 0; i < swatchCount; ++i) {
        auto* swatch = new Swatch;
        swatch->setFixedHeight(16);
        swatch->setMinimumWidth(8);
        connect(swatch, &Swatch::clicked, this,
                [this, i] { Q_EMIT chosen(Color::fromHex(savedHexes()[i]).value_or(Color())); });
        row->addWidget(swatch);
        m_swatches << swatch;
    }
    refresh();
}

void SavedColors::keep(const Color& color) {
    QStringList hexes = savedHexes();
    hexes.removeAll(color.hex());
    hexes.prepend(color.hex());
    QSettings().setValue(settingsKey, hexes.mid(0, swatchCount));
    for (QWidget* widget : QApplication::allWidgets())
        if (auto* row = qobject_cast<SavedColors*>(widget))
            row->refresh();
}

void SavedColors::refresh() {
    const QStringList hexes = savedHexes();
    for (int i = 0; i < swatchCount; ++i) {
        m_swatches[i]->setColor(Color::fromHex(hexes[i]).value_or(Color()));
        m_swatches[i]->setToolTip(hexes[i]);
    }
}

} // namespace toon
