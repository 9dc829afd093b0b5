#include "core/assets/images/pixel_text.h"

#include <QPainter>
#include <stb_easy_font.h>

namespace toon {

QImage pixelText(const QString& text, const QColor& color) {
    struct Corner {
        float x, y, z;
        quint32 color;
    };
    constexpr int height = 11;
    constexpr int widestLetter = 15;
    QImage image(widestLetter * int(text.size()) + 1, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    int left = 0;
    for (const QChar letter : text) {
        // The font has no degree sign, so a raised "o" stands in.
        const bool isDegree = letter == u'°';
        std::array<char, 2> ascii{isDegree ? 'o' : letter >= ' ' && letter <= '~' ? letter.toLatin1() : '?'};
        std::array<Corner, 128> corners{};
        const int count = stb_easy_font_print(float(left), isDegree ? -1.0f : 1.0f, ascii.data(), nullptr,
                                              corners.data(), sizeof(corners));
        for (int i = 0; i < 4 * count; i += 4)
            painter.fillRect(QRectF(QPointF(corners[i].x, corners[i].y), QPointF(corners[i + 2].x, corners[i + 2].y)),
                             color);
        left += stb_easy_font_width(ascii.data());
    }
    return image.copy(0, 0, left, height);
}

} // namespace toon
