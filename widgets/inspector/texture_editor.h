#pragma once

#include "widgets/inspector/pin_editor.h"

class QPushButton;
class QToolButton;

namespace toon {

class TextureSwatch;

/// A texture slot: click or drop to choose the image, and unfold for its channel, colour space and tiling.
class TextureEditor : public PinEditor {
    Q_OBJECT

public:
    TextureEditor(ColorSpace pinColorSpace, ImageCache& images);

    void setValue(const Value& value) override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void browse();
    void useImage(const QString& path);
    void change(const std::function<void(TextureRef&)>& edit, Gesture gesture = Gesture::None);
    void showOptions(bool areShown);
    void showName();

    ColorSpace m_pinColorSpace;
    TextureRef m_texture;
    TextureSwatch* m_thumbnail;
    QPushButton* m_name;
    QToolButton* m_unfold;
    QToolButton* m_clear;
    QWidget* m_options = nullptr;
    std::vector<std::function<void()>> m_optionRefreshers;
};

} // namespace toon
