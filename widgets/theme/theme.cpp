#include "widgets/theme/theme.h"

#include "core/base/files.h"
#include "core/base/paths.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>
#include <QToolButton>
#include <glm/common.hpp>

namespace toon::theme {
namespace {

/// Fusion makes a disabled icon lighter, which does not show on a dark window.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& picture, const QStyleOption* option) const override {
        if (mode != QIcon::Disabled)
            return QProxyStyle::generatedIconPixmap(mode, picture, option);
        QPixmap faded = picture;
        faded.fill(Qt::transparent);
        QPainter painter(&faded);
        painter.setOpacity(0.35);
        painter.drawPixmap(0, 0, picture);
        painter.end();
        return faded;
    }
};

QPalette darkPalette() {
    QPalette palette(text, raised, border, window, card, text, Qt::white, field, panel);
    palette.setColor(QPalette::Highlight, selection);
    palette.setColor(QPalette::HighlightedText, text);
    palette.setColor(QPalette::PlaceholderText, faintText);
    palette.setColor(QPalette::AlternateBase, card);
    palette.setColor(QPalette::Link, accent);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, faintText);
    return palette;
}

QString styleSheet() {
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@window", window},       {"@panel", panel},   {"@card", card},           {"@raised", raised},
        {"@field", field},         {"@border", border}, {"@text", text},           {"@dimText", dimText},
        {"@faintText", faintText}, {"@accent", accent}, {"@selection", selection}, {"@error", error}};
    QString sheet = readTextFile(dataPath("resources/theme.qss"));
    for (const auto& [name, color] : colors)
        sheet.replace(name, color.name());
    return sheet.replace("@icons", dataPath("resources/icons"));
}

} // namespace

void apply() {
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(12);
    QApplication::setFont(font);
    QApplication::setStyle(new Style);
    QApplication::setPalette(darkPalette());
    QApplication::setWindowIcon(icon("toonsmith"));
    qApp->setStyleSheet(styleSheet());
}

QIcon icon(const QString& name) {
    static const QString folder = dataPath("resources/icons");
    static QHash<QString, QIcon> icons;
    if (!icons.contains(name))
        icons.insert(name, QIcon(folder + '/' + name + ".svg"));
    return icons.value(name);
}

QToolButton* iconButton(const QString& iconName, const QString& tip, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setIcon(icon(iconName));
    button->setIconSize({14, 14});
    button->setFixedSize(fieldHeight, fieldHeight);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setObjectName(iconName);
    return button;
}

QLabel* label(const QString& content, bool isDim, QWidget* parent) {
    auto* made = new QLabel(parent);
    made->setTextFormat(Qt::PlainText);
    made->setText(content);
    made->setProperty("dim", isDim);
    return made;
}

QString wrappedTip(const QString& content) {
    return content.isEmpty() ? QString() : "<qt>" + content.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString asSentence(const QString& message) {
    return message.left(1).toUpper() + message.mid(1);
}

void keepPlace(QWidget* widget) {
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
}

void setState(QWidget* widget, const char* name, bool isOn) {
    if (widget->property(name).toBool() == isOn)
        return;
    widget->setProperty(name, isOn);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QColor toQColor(const Color& color, float alpha) {
    const glm::vec4 clipped = glm::clamp(glm::vec4(color.srgb, alpha), 0.0f, 1.0f);
    return QColor::fromRgbF(clipped.r, clipped.g, clipped.b, clipped.a);
}

Color toColor(const QColor& color) {
    return Color::fromBytes(color.red(), color.green(), color.blue());
}

QBrush checkerboard() {
    QImage tile(12, 12, QImage::Format_RGB32);
    tile.fill(QColor(0x80, 0x80, 0x80));
    QPainter painter(&tile);
    for (const int corner : {0, 6})
        painter.fillRect(corner, corner, 6, 6, QColor(0x58, 0x58, 0x58));
    painter.end();
    return tile;
}

} // namespace toon::theme
