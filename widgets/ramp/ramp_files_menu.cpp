#include "widgets/ramp/ramp_files_menu.h"

#include "core/assets/image.h"
#include "core/assets/ramp_import.h"
#include "core/base/background.h"
#include "core/base/paths.h"
#include "core/document/edits/edits.h"
#include "core/material/ramps/ramp_file.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/ramp/picture_sampler.h"

namespace toon {

RampFilesMenu::RampFilesMenu(Session& session, QWidget* parent) : QMenu(tr("Files"), parent), m_session(session) {
    const auto add = [this](const QString& text, const std::function<void()>& action) {
        return addAction(text, this, [this, action] { m_session.attempt(action); });
    };
    add(tr("Import a Gradient, Palette or Ramp Image…"), [this] { import(); });
    add(tr("Sample a Reference Picture…"), [this] { samplePicture(); });
    addSeparator();
    add(tr("Export as PNG…"), [this] { exportPng(8); })->setObjectName("exportRampPng");
    add(tr("Export as 16-bit PNG…"), [this] { exportPng(16); });
    addSeparator();
    add(tr("Share as a .toonramp File…"), [this] { share(); });
    add(tr("Use a Shared Ramp…"), [this] {
        if (const QString path =
                askFileToOpen(parentWidget(), tr("Use Shared Ramp"), fileFilter(tr("Ramps"), {"toonramp"}));
            !path.isEmpty())
            use({loadRamp(path), path});
    });
    QAction* unshare = add(tr("Make This Material's Own Copy"), [this] { use({current().ramp}); });
    connect(this, &QMenu::aboutToShow, this, [this, unshare] { unshare->setEnabled(!current().path.isEmpty()); });
}

RampValue RampFilesMenu::current() const {
    const std::optional<PinAddress> pin = m_session.currentRamp();
    return pin ? std::get<RampValue>(*edits::pinValue(*m_session.currentMaterial(), *pin)) : RampValue();
}

void RampFilesMenu::use(const RampValue& value) {
    if (const std::optional<PinAddress> pin = m_session.currentRamp())
        edits::setPinOfSelection(m_session.document(), *pin, value.path.isEmpty() ? value : RampValue{{}, value.path});
}

void RampFilesMenu::import() {
    const QString path = askFileToOpen(parentWidget(), tr("Import Ramp"),
                                       fileFilter(tr("Ramps"), QStringList{"ggr", "gpl", "toonramp"} + imageSuffixes));
    if (path.isEmpty())
        return;
    const Ramp ramp = importRamp(path);
    if (ramp.rows.size() == 1 && !ramp.hasCoolRows())
        Q_EMIT gradientMade(ramp.rows.front().warm);
    else
        use({ramp});
}

void RampFilesMenu::samplePicture() {
    const QString path =
        askFileToOpen(parentWidget(), tr("Choose Reference Picture"), fileFilter(tr("Images"), imageSuffixes));
    if (path.isEmpty())
        return;
    const auto sample = [this](const QImage& picture) {
        PictureSampler sampler(picture, parentWidget());
        if (sampler.exec() == QDialog::Accepted)
            Q_EMIT gradientMade(sampler.gradient());
    };
    runInBackground(
        this, [path] { return encodedAs(decodeImage(readFile(path), path), ColorSpace::Srgb); }, sample,
        [this](const Diagnostic& cause) { Q_EMIT m_session.failed(cause); });
}

void RampFilesMenu::exportPng(int bits) {
    const QString path =
        askFileToSave(parentWidget(), tr("Export Ramp"), m_session.currentMaterialName() + "-ramp", "png");
    if (path.isEmpty())
        return;
    const RampTexels baked = bakeRamp(current().ramp, bits == 16 ? rampAtlasWidth : 256);
    writeFile(path, encodePng(rampImage(baked, bits)));
    Q_EMIT m_session.remarked(
        (baked.exceedsWhite() ? tr("Exported %1, with colours beyond white clipped") : tr("Exported %1"))
            .arg(fileNameOf(path)));
}

void RampFilesMenu::share() {
    const QString path = askFileToSave(parentWidget(), tr("Share Ramp"), m_session.currentMaterialName(), "toonramp");
    if (path.isEmpty())
        return;
    writeFile(path, serializeRamp(current().ramp));
    m_session.document().reload({path});
    use({{}, path});
}

} // namespace toon
