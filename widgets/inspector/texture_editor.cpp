#include "widgets/inspector/texture_editor.h"

#include "core/assets/image.h"
#include "core/base/paths.h"
#include "widgets/controls/choice_box.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/menus.h"
#include "widgets/controls/number_field.h"
#include "widgets/inspector/texture_swatch.h"
#include "widgets/theme/theme.h"

#include <QDropEvent>
#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

namespace toon {

TextureEditor::TextureEditor(ColorSpace pinColorSpace, ImageCache& images)
    : m_pinColorSpace(pinColorSpace), m_thumbnail(new TextureSwatch(images)), m_name(new QPushButton),
      m_unfold(theme::iconButton("more", tr("Channel, colour space and tiling"))),
      m_clear(theme::iconButton("remove", tr("Use no texture"))) {
    setAcceptDrops(true);
    m_thumbnail->setFixedSize(theme::fieldHeight, theme::fieldHeight);
    m_thumbnail->setFocusPolicy(Qt::NoFocus);
    m_name->setObjectName("textureName");
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_name->setFixedHeight(theme::fieldHeight);
    m_unfold->setCheckable(true);

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_thumbnail);
    row->addWidget(m_name, 1);
    row->addWidget(m_unfold);
    row->addWidget(m_clear);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(row);

    connect(m_thumbnail, &Swatch::clicked, this, &TextureEditor::browse);
    connect(m_name, &QPushButton::clicked, this, &TextureEditor::browse);
    connect(m_unfold, &QToolButton::toggled, this, &TextureEditor::showOptions);
    connect(m_clear, &QToolButton::clicked, this, [this] { Q_EMIT edited(TextureRef(), Gesture::None); });
}

void TextureEditor::setValue(const Value& value) {
    m_texture = std::get<TextureRef>(value);
    m_thumbnail->setTexture(m_texture);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_thumbnail, m_unfold, m_clear})
        widget->setVisible(m_texture.isSet());
    if (!m_texture.isSet())
        m_unfold->setChecked(false);
    m_name->setToolTip(theme::wrappedTip(m_texture.embedded ? tr("Inside the model; saving writes it out as a file")
                                                            : m_texture.path));
    showName();
    for (const auto& refresh : m_optionRefreshers)
        refresh();
}

void TextureEditor::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(imageSuffixes.contains(suffixOf(draggedReference(*event->mimeData()))));
}

void TextureEditor::dropEvent(QDropEvent* event) {
    useImage(draggedReference(*event->mimeData()));
    event->acceptProposedAction();
}

void TextureEditor::resizeEvent(QResizeEvent*) {
    showName();
}

void TextureEditor::showName() {
    const int room = width() - 3 * theme::fieldHeight - 20;
    theme::setState(m_name, "empty", !m_texture.isSet());
    m_name->setText(m_texture.isSet()
                        ? literalText(fontMetrics().elidedText(fileNameOf(m_texture.path), Qt::ElideMiddle, room))
                        : tr("Choose an image…"));
}

void TextureEditor::browse() {
    // The dialog's event loop may rebuild the panel.
    const QPointer self(this);
    if (const QString path = askFileToOpen(window(), tr("Choose Texture"), fileFilter(tr("Images"), imageSuffixes));
        self && !path.isEmpty())
        useImage(path);
}

void TextureEditor::useImage(const QString& path) {
    change([&](TextureRef& texture) {
        texture.path = path;
        texture.embedded.reset();
        texture.mayBeMissing = false;
    });
}

void TextureEditor::change(const std::function<void(TextureRef&)>& edit, Gesture gesture) {
    TextureRef texture = m_texture;
    edit(texture);
    Q_EMIT edited(texture, gesture);
}

void TextureEditor::showOptions(bool areShown) {
    if (m_options)
        return m_options->setVisible(areShown);
    m_options = new QWidget;
    auto* grid = new QGridLayout(m_options);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    int cell = 0;
    const auto place = [&](QWidget* widget, const QString& tip, const std::function<void()>& refresh) {
        widget->setToolTip(tip);
        widget->setAccessibleName(tip);
        grid->addWidget(widget, cell / 2, cell % 2);
        ++cell;
        m_optionRefreshers.push_back(refresh);
        refresh();
    };
    const auto addChoice = [&](const QString& tip, const QStringList& items, auto get, auto set) {
        auto* box = new ChoiceBox(items);
        connect(box, &QComboBox::activated, this,
                [this, set](int index) { change([&](TextureRef& texture) { set(texture, index); }); });
        place(box, tip, [this, box, get] { box->setCurrentIndex(int(get(m_texture))); });
    };
    addChoice(
        tr("Channel"), {tr("RGBA"), tr("Red"), tr("Green"), tr("Blue"), tr("Alpha")},
        [](const TextureRef& texture) { return texture.channel; },
        [](TextureRef& texture, int index) { texture.channel = Channel(index); });
    addChoice(
        tr("Colour space: sRGB for colours, linear for masks and data"), {tr("sRGB"), tr("Linear")},
        [this](const TextureRef& texture) { return texture.colorSpace.value_or(m_pinColorSpace); },
        [this](TextureRef& texture, int index) {
            texture.colorSpace = ColorSpace(index) == m_pinColorSpace ? std::nullopt : std::optional(ColorSpace(index));
        });
    addChoice(
        tr("Beyond the edges"), {tr("Repeat"), tr("Clamp"), tr("Mirror")},
        [](const TextureRef& texture) { return texture.sampling.wrapU; },
        [](TextureRef& texture, int index) { texture.sampling.wrapU = texture.sampling.wrapV = Wrap(index); });
    addChoice(
        tr("In close-up"), {tr("Smooth"), tr("Pixels")},
        [](const TextureRef& texture) { return texture.sampling.magnify; },
        [](TextureRef& texture, int index) { texture.sampling.magnify = Filter(index); });

    addChoice(
        tr("Which of the mesh's UV sets it lies on"), {tr("First UVs"), tr("Second UVs")},
        [](const TextureRef& texture) { return texture.usesSecondUvs; },
        [](TextureRef& texture, int index) { texture.usesSecondUvs = index == 1; });
    cell += cell % 2;

    for (glm::vec2 UvTransform::*member : {&UvTransform::scale, &UvTransform::offset}) {
        for (const int axis : {0, 1}) {
            const bool isScale = member == &UvTransform::scale;
            auto* field = new NumberField(isScale ? Range{0.0f, 10.0f} : Range{-1.0f, 1.0f});
            field->setCaption((isScale ? tr("Tile %1") : tr("Shift %1")).arg(axis == 0 ? 'U' : 'V'));
            connect(field, &NumberField::edited, this, [this, member, axis](float value, Gesture gesture) {
                change([&](TextureRef& texture) { (texture.transform.*member)[axis] = value; }, gesture);
            });
            place(field, field->accessibleName(),
                  [this, field, member, axis] { field->setValue((m_texture.transform.*member)[axis]); });
        }
    }
    layout()->addWidget(m_options);
}

} // namespace toon
