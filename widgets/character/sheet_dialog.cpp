#include "widgets/character/sheet_dialog.h"

#include "core/assets/image.h"
#include "core/base/background.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/render/render_target.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace toon {

SheetDialog::SheetDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_preview(new QLabel), m_progress(new QProgressBar) {
    setWindowTitle(tr("Contact Sheet"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* choices = new QHBoxLayout;
    const auto addChoice = [&](const QString& label, const QStringList& options, int chosen) {
        auto* box = new QComboBox;
        box->addItems(options);
        box->setCurrentIndex(chosen);
        box->setAccessibleName(label);
        choices->addWidget(theme::label(label, true));
        choices->addWidget(box);
        choices->addSpacing(12);
        connect(box, &QComboBox::currentIndexChanged, this, &SheetDialog::restart);
        return box;
    };
    const QStringList axes{tr("Light angle"), tr("Field of view"), tr("Distance")};
    m_columns = addChoice(tr("Across"), axes, m_settings.columns.kind);
    m_rows = addChoice(tr("Down"), axes + QStringList{tr("One row")}, m_settings.rows->kind);
    m_subject = addChoice(tr("Show"), {tr("Whole model"), tr("Head")}, 0);
    choices->addWidget(m_progress, 1);
    choices->addStretch();
    m_progress->setTextVisible(false);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_save = buttons->addButton(tr("Save…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &SheetDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QWidget::close);

    auto* column = new QVBoxLayout(this);
    column->addLayout(choices);
    column->addWidget(m_preview, 1);
    column->addWidget(buttons);
    resize(parent->window()->size() * 0.85);
    restart();
}

void SheetDialog::resizeEvent(QResizeEvent*) {
    showSheet();
}

void SheetDialog::restart() {
    const int down = m_rows->currentIndex();
    const bool hasRows = down < m_columns->count() && down != m_columns->currentIndex();
    m_settings.columns = SheetAxis::of(SheetAxis::Kind(m_columns->currentIndex()));
    m_settings.rows = hasRows ? std::optional(SheetAxis::of(SheetAxis::Kind(down))) : std::nullopt;
    m_settings.isCloseUp = m_subject->currentIndex() == 1;
    m_scenes = sheetScenes(m_session.scene().snapshot(), m_settings);
    m_pictures.clear();
    m_sheet = {};
    ++m_run;
    drawNext();
}

void SheetDialog::drawNext() {
    const bool isDone = m_pictures.size() == m_scenes.size();
    m_progress->setValue(int(100 * m_pictures.size() / m_scenes.size()));
    m_progress->setVisible(!isDone);
    m_save->setEnabled(isDone);
    if (isDone) {
        m_sheet = composeSheet(m_pictures, m_settings);
        return showSheet();
    }
    m_session.renderThread().submit(
        this, "cell", [this, run = m_run, scene = m_scenes[m_pictures.size()], size = m_settings.cellSize](Gpu& gpu) {
            const RenderTarget& target = gpu.target("sheet", size, 4);
            gpu.renderer.render(scene, target);
            return [this, run, picture = target.read()] {
                if (run != m_run)
                    return;
                m_pictures.push_back(picture);
                drawNext();
            };
        });
}

void SheetDialog::showSheet() {
    if (m_sheet.isNull())
        return;
    QPixmap fitted = QPixmap::fromImage(
        m_sheet.scaled(m_preview->size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    fitted.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(fitted);
}

void SheetDialog::save() {
    const QString path = askFileToSave(this, tr("Save Contact Sheet"), m_session.document().name() + "-sheet", "png");
    if (path.isEmpty())
        return;
    // The session is told, since the dialog may have been closed by then.
    const auto write = [path, sheet = m_sheet] {
        writeFile(path, encodePng(sheet));
        return tr("Saved %1").arg(fileNameOf(path));
    };
    const auto succeed = [&session = m_session, dialog = QPointer(this)](const QString& remark) {
        Q_EMIT session.remarked(remark);
        if (dialog)
            dialog->close();
    };
    runInBackground(&m_session, write, succeed,
                    [&session = m_session](const Diagnostic& cause) { Q_EMIT session.failed(cause); });
}

} // namespace toon
